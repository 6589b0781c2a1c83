"""The user's battles: where new ones go, and which was played last."""

import re
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from companion.catalog.folders import data_folder
from companion.errors import Problem
from companion.play.battle import Battle
from companion.runner.record import Record


def _recent_file() -> Path:
    return data_folder() / "recent.txt"


def _recent() -> list[Path]:
    try:
        return [Path(line) for line in _recent_file().read_text(encoding="utf-8", errors="replace").splitlines()]
    except OSError:
        return []


def battles() -> list[Path]:
    """Those opened lately, latest first, wherever they are; then the rest of the battles folder."""
    kept = sorted((data_folder() / "battles").resolve().glob("*.battle"), reverse=True)
    return [path for path in dict.fromkeys([*_recent(), *kept]) if path.is_file()]


def remember(path: Path) -> None:
    """The list is a convenience, so failing to write it must not stop a game."""
    paths = list(dict.fromkeys([path.resolve(), *_recent()]))[:100]
    with suppress(OSError, UnicodeError):
        data_folder().mkdir(parents=True, exist_ok=True)
        _recent_file().write_text("\n".join(map(str, paths)), encoding="utf-8")


def start(battle: Battle) -> Record:
    """Save a new battle under a name made from the date and the sides."""
    folder = data_folder() / "battles"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(f"{folder}: cannot be written: {error.strerror}") from None
    stem = f"{time.strftime('%Y-%m-%d')}-{re.sub(r'[^a-z0-9]+', '-', battle.title.lower())[:60]}".strip("-")
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.battle" for number in count(1))
    return Record.create(next(path for path in paths if not path.exists()), battle)
