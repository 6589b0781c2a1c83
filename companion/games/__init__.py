"""The registry of games. Each is imported when it is first asked for."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from companion.errors import Problem

if TYPE_CHECKING:
    from companion.play.game import Game

PACKAGES = {"titanicus": "titanicus", "imperialis": "imperialis", "40k": "wh40k"}
DEFAULT = "titanicus"


def game(game_id: str) -> "Game":
    if game_id not in PACKAGES:
        raise Problem(f"no game is called {game_id!r}; choose from {', '.join(PACKAGES)}")
    found: Game = import_module(f"{__name__}.{PACKAGES[game_id]}.game").GAME
    return found


def facility(game_id: str, name: str) -> Any:
    """A game's optional extra, such as its `odds`: the object `ODDS` in its module `odds`, or None."""
    module = f"{__name__}.{PACKAGES[game(game_id).id]}.{name}"
    return getattr(import_module(module), name.upper()) if find_spec(module) else None


def every_game() -> "list[Game]":
    return [game(game_id) for game_id in PACKAGES]
