"""Roster files, read into forces."""

from pathlib import Path

from companion import games
from companion.catalog import files
from companion.errors import Problem
from companion.play.game import Force, Game


def read_roster(path: Path, game_id: str | None = None, points: int | None = None) -> tuple[Game, Force]:
    """The roster's own `game` key decides the game, and must agree with `game_id` if both are given."""
    roster = files.read_toml(path)
    named = str(roster.pop("game", game_id or games.DEFAULT))
    if game_id and named != game_id:
        raise Problem(f"{path}: this roster is for {named}, not {game_id}")
    game = games.game(named)
    return game, game.muster(roster, path, points)


def sample_forces(game: Game) -> list[Force]:
    folder = f"{game.id}/samples"
    return [game.muster(*files.read("tables", f"{folder}/{name}")) for name in files.names("tables", folder)]
