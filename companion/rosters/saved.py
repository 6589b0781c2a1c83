"""The user's own lists, kept as our TOML in the data folder."""

from itertools import count
from pathlib import Path

from companion.catalog import files, match
from companion.catalog.folders import data_folder
from companion.errors import Problem
from companion.rosters.reading import Roster, rosters_in


def folder() -> Path:
    return data_folder() / "rosters"


def saved_lists() -> list[Path]:
    return rosters_in(folder())


def is_ours(path: Path) -> bool:
    """Only these are changed in place. Any other file is copied first."""
    return path.suffix == ".toml" and path.resolve().parent == folder().resolve()


def unused_path(name: str, within: Path | None = None, ending: str = ".toml") -> Path:
    stem = "-".join(match.words(name))[:50] or "list"
    paths = ((within or folder()) / f"{stem}{f'-{number}' if number > 1 else ''}{ending}" for number in count(1))
    return next(path for path in paths if not path.exists())


def save(roster: Roster, path: Path | None = None) -> Path:
    path = path or unused_path(str(roster.data.get("name", "")))
    files.write_toml(path, {"game": roster.game.id, **roster.data})
    return path


def move(path: Path, to: Path) -> Path:
    """Into the folder `to`, never over another file."""
    target = unused_path(path.stem, to, path.suffix)
    try:
        to.mkdir(parents=True, exist_ok=True)
        return path.rename(target)
    except OSError as error:
        raise Problem(f"{path}: not moved: {error.strerror}") from None


def write_sheet(path: Path, text: str) -> Path:
    """A text file to print, named after the list at `path`."""
    sheet = folder() / "printed" / f"{path.stem}.txt"
    try:
        sheet.parent.mkdir(parents=True, exist_ok=True)
        sheet.write_text(text, encoding="utf-8")
    except OSError as error:
        raise Problem(f"{sheet}: not written: {error.strerror}") from None
    return sheet
