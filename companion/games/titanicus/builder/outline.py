"""The roster being edited, as the places that the cursor can stand on."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from companion.catalog.schema import checked
from companion.games.titanicus.lists.battlegroup import Battlegroup, Maniple, assemble
from companion.games.titanicus.lists.entries import Roster
from companion.games.titanicus.lists.members import Member
from companion.play.building import Asking

Table = dict[str, Any]
Offer = tuple[str, str, Callable[["Outline"], Asking[None] | None]]
"""An edit's key, title and procedure."""


class Place(NamedTuple):
    """`table` is its own part of the roster, and `home` the maniple, or the whole roster, that units there join."""

    kind: Literal["list", "maniple", "unit", "reinforcements", "stratagems", "extra"]
    table: Table
    home: Table
    maniple: Maniple | None = None
    member: Member | None = None


def put(table: Table, key: str, value: object) -> None:
    """A key with nothing to say is left out of the file."""
    if value:
        table[key] = value
    else:
        table.pop(key, None)


def without(table: Table, key: str, item: Table) -> None:
    put(table, key, [each for each in table.get(key, ()) if each is not item])


class Outline:
    """`bound` holds the list to the terms of the battle that it is being built for."""

    def __init__(self, data: Table, bound: Callable[[Battlegroup], Battlegroup] = lambda group: group) -> None:
        self.data, self._bound = data, bound
        self.at = 0

    @property
    def group(self) -> Battlegroup:
        return self._bound(assemble(checked(self.data, Roster, "the list")))

    def places(self, group: Battlegroup) -> list[Place]:
        data = self.data
        places = [Place("list", data, data)]
        for table, maniple in zip([*data.get("maniple", ()), *data.get("conclave", ())], group.maniples, strict=True):
            units = zip(table.get("unit", ()), maniple.members, strict=True)
            places += [
                Place("maniple", table, table, maniple),
                *(Place("unit", u, table, maniple, m) for u, m in units),
            ]
        units = zip(data.get("unit", ()), group.reinforcements, strict=True)
        places += [Place("reinforcements", data, data), *(Place("unit", u, data, None, m) for u, m in units)]
        places += [Place("stratagems", data, data)] * bool(group.hand or not group.eldar)
        return places + [Place("extra", table, data) for table in data.get("extra", ())]

    @property
    def every_place(self) -> list[Place]:
        return self.places(self.group)

    @property
    def place(self) -> Place:
        places = self.every_place
        return places[min(self.at, len(places) - 1)]

    @property
    def member(self) -> Member:
        member = self.place.member
        assert member
        return member

    def go_to(self, table: Table) -> None:
        self.at = next(number for number, place in enumerate(self.every_place) if place.table is table)

    def refit(self, key: str, value: object) -> None:
        """Change what the unit under the cursor has bought, after which an imported price no longer holds."""
        table = self.place.table
        if value != table.get(key, type(value)()):
            table.pop("points", None)
            put(table, key, value)
