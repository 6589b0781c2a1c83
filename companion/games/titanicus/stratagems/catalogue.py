"""The stratagems: `general`, and a file for each Legio that has its own."""

from collections.abc import Mapping

from attrs import frozen

from companion.catalog import files
from companion.games.titanicus.rulebook import GAME
from companion.games.titanicus.specials.catalogue import Special


@frozen(kw_only=True)
class Stratagem(Special):
    """`cost` is in stratagem points, and is missing where it varies."""

    cost: int | None = None
    phase: str
    kind: str = ""
    household: bool = False


def stratagems(group: str = "general") -> Mapping[str, Stratagem]:
    """`group` is `general` or a Legio's id."""
    known = group in files.names("tables", f"{GAME}/stratagems")
    return files.load_each(f"{GAME}/stratagems/{group}", Stratagem) if known else {}
