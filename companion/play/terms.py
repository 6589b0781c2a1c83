"""What a battle that is being set up allows one side, which may not be what its list was built for."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from companion.play.building import Draft
from companion.play.game import Force


class Stated(NamedTuple):
    """The side's `role` in the mission, its `limit` in points, and in `text` all that the battle changes."""

    role: str = ""
    limit: int | None = None
    text: str = ""


class Terms(Protocol):
    """Stands in for a game's own `muster` and builder. The list's data is never changed by it."""

    def muster(self, data: dict[str, Any], source: object) -> Force: ...

    def draft(self, data: dict[str, Any]) -> Draft: ...

    def stated(self, data: dict[str, Any]) -> Stated:
        """The data is empty while the side has no list."""


TermsFor = Callable[[str, int, Force | None], Terms]
"""A game's `terms` facility: given a mission's id or none, the side's number, and its opponent if there is one."""
