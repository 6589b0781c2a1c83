"""A BattleScribe or New Recruit roster, whichever container it came in, and what a game needs to import one."""

from collections.abc import Iterator
from typing import Any, Protocol

from attrs import Factory, define


@define(eq=False)
class Selection:
    """The roster, a force, or an entry in one. `costs`, by type, cover all `number` of it but not its children.

    `entry` is the id of its catalogue entry, or for the roster that of its game system.
    """

    name: str
    entry: str = ""
    number: int = 1
    custom_name: str = ""
    notes: str = ""
    is_force: bool = False
    costs: dict[str, float] = Factory(dict)
    limits: dict[str, float] = Factory(dict)
    children: list["Selection"] = Factory(list)

    def descendants(self) -> Iterator["Selection"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def cost(self, cost_type: str) -> float:
        """With its children. What a roster or a force states is already a total, so it is left out."""
        total = 0 if self.is_force else self.costs.get(cost_type, 0)
        for child in self.children:
            total += child.cost(cost_type)
        return total


class Importer(Protocol):
    """A game's `importer` facility."""

    @property
    def system_id(self) -> str: ...

    def roster(self, top: Selection) -> dict[str, Any]:
        """The plain data of our own TOML."""
