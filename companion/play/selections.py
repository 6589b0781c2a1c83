"""A BattleScribe or New Recruit roster, whichever container it came in, and what a game needs to import one.

The fields bear the names that the files use, so msgspec builds and checks these directly and skips the rules text.
"""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, Protocol

from msgspec import Meta, Struct, field

if TYPE_CHECKING:
    Text = str
else:
    Text = str | int | float | None  # A list called 1750 may be saved as a number. `__post_init__` makes it text.


class Cost(Struct, rename="camel", gc=False):
    type_id: str = ""
    cost_type_id: str = ""
    value: Annotated[float, Meta(ge=-1_000_000, le=1_000_000)] = 0


def stated(costs: Iterable[Cost], cost_type: str) -> float:
    for cost in costs:
        if (cost.type_id or cost.cost_type_id) == cost_type:
            return cost.value
    return 0


class Node(Struct, rename="camel", gc=False):
    name: Text = ""
    custom_name: Text = ""
    notes: Text = field(default="", name="customNotes")
    costs: tuple[Cost, ...] = ()
    children: tuple["Selection", ...] = field(default=(), name="selections")

    def __post_init__(self) -> None:
        self.name = str(self.name or "").strip()
        if self.custom_name != "" or self.notes != "":
            self.custom_name, self.notes = str(self.custom_name or "").strip(), str(self.notes or "")[:2000]


class Selection(Node, rename="camel"):
    """An entry. `costs` cover all `number` of it but not its children. `entry_id` ends with its catalogue entry's."""

    entry_id: str = ""
    number: Annotated[int, Meta(ge=0)] = 1

    def descendants(self) -> Iterator["Selection"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def cost(self, cost_type: str) -> float:
        """With its children."""
        total = stated(self.costs, cost_type)
        for child in self.children:
            total += child.cost(cost_type)
        return total


class Detachment(Node):
    """What the files call a force. Its `costs` are a total, and it may hold other forces."""

    forces: tuple["Detachment", ...] = ()

    def selections(self) -> list[Selection]:
        """Its own, and those of its forces."""
        return [*self.children, *(each for force in self.forces for each in force.selections())]


class Export(Detachment, rename="camel"):
    game_system_id: str = ""
    game_system_name: Text = ""
    cost_limits: tuple[Cost, ...] = ()


class Importer(Protocol):
    """A game's `importer` facility."""

    @property
    def system_id(self) -> str: ...

    def roster(self, top: Export) -> dict[str, Any]:
        """The plain data of our own TOML."""
