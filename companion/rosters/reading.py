"""Roster files of every kind, read into forces."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from stat import S_ISREG
from typing import TYPE_CHECKING, NamedTuple

from companion import games
from companion.catalog import files, match
from companion.errors import Problem
from companion.play.game import Force, Game

if TYPE_CHECKING:
    from companion.play.selections import Importer

ENDINGS = (".toml", ".ros", ".rosz", ".json")
MOST_BYTES = 50_000_000
_MOST_TOML_BYTES = 1_000_000
_OPENING = re.compile(rb"[\xef\xbb\xbf\xff\xfe\s\x00]*(.?)", re.DOTALL)
_TOML_KEY = re.compile(rb"^[ \t]*(\w+ *= *[\"'\[\d]|\[\[)", re.MULTILINE)
_NOT_A_ROSTER = "not a roster that can be read; a text export will not do, so save the list as .ros, .rosz or .json"


class Roster(NamedTuple):
    """`data` is the plain data of our TOML, without its `game` key."""

    game: Game
    data: files.Data


def load(path: Path, game_id: str | None = None, usual: str = games.DEFAULT) -> Roster:
    """The bytes decide what kind of file it is, not its name; and the file decides the game, if it says.

    That must be `game_id`, if given. A file that does not say is for that game, or else the `usual` one.
    """
    content = _read(path)
    if content.startswith(b"PK"):
        from companion.rosters.archives import unzipped

        with _blaming(path):
            content = unzipped(content, MOST_BYTES)
    opening = found[1] if (found := _OPENING.match(content)) else b""
    roster = _imported(content, opening, path) if opening in (b"<", b"{") else _ours(content, path, game_id or usual)
    if game_id and roster.game.id != game_id:
        raise Problem(f"{path}: this roster is for {roster.game.name}, not {games.game(game_id).name}")
    return roster


def read_roster(path: Path, game_id: str | None = None, points: int | None = None) -> tuple[Game, Force]:
    game, data = load(path, game_id)
    return game, game.muster(data, path, points)


def rosters_in(folder: Path) -> list[Path]:
    return sorted(
        (path for path in folder.glob("[!.]*") if path.suffix.lower() in ENDINGS and path.is_file()),
        key=lambda path: path.name.casefold(),
    )


def samples(game: Game) -> list[tuple[files.Data, Path]]:
    folder = f"{game.id}/samples"
    found = [files.read("tables", f"{folder}/{name}") for name in files.names("tables", folder)]
    return [({key: value for key, value in data.items() if key != "game"}, path) for data, path in found]


def sample_forces(game: Game) -> list[Force]:
    return [game.muster(data, path) for data, path in samples(game)]


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Problem(f"{path}: {problem}") from None


def _read(path: Path) -> bytes:
    try:
        if (status := path.stat()).st_size > MOST_BYTES:
            raise Problem(f"{path}: it is over {MOST_BYTES // 1_000_000} MB, far more than any roster")
        with path.open("rb") as file:
            content = file.read() if S_ISREG(status.st_mode) else file.read(MOST_BYTES)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from None
    if not content or content.isspace():
        raise Problem(f"{path}: the file is empty")
    return content


def _ours(content: bytes, path: Path, game_id: str) -> Roster:
    """A text export is told from TOML with a mistake in it by having no `key =` line at all."""
    if len(content) > _MOST_TOML_BYTES or not (path.suffix.lower() == ".toml" or _TOML_KEY.search(content[:4096])):
        raise Problem(f"{path}: {_NOT_A_ROSTER}")
    data = files.parse_toml(content, path)
    with _blaming(path):
        return Roster(_game(str(data.pop("game", game_id))), data)


def _game(name: str) -> Game:
    if name in games.PACKAGES:
        return games.game(name)
    return match.one(name, games.every_game(), lambda game: [game.id, game.name], "game")


def _imported(content: bytes, opening: bytes, path: Path) -> Roster:
    from companion.rosters import battlescribe

    with _blaming(path):
        export = battlescribe.parse(content, is_xml=opening == b"<")
        for game_id in games.PACKAGES:
            if (importer := _importer(game_id)) and importer.system_id == export.game_system_id:
                battlescribe.refuse_excess(export)
                return Roster(games.game(game_id), importer.roster(export))
        raise Problem(
            f"this roster is for {export.game_system_name or export.game_system_id}, which cannot be imported"
        )


@cache
def _importer(game_id: str) -> "Importer | None":
    importer: Importer | None = games.facility(game_id, "importer")
    return importer
