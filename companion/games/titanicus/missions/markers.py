"""The Titandeath's markers. A Fallen Titan's is a status on the Titan, which can return and fall again meanwhile."""

from typing import NamedTuple

from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.units import Fighter, Titan
from companion.play.battle import Battle, Status

RETURNED = "Returned"
UNLIMITED = 999
_PREFIX = "Fallen marker "


class Fallen(NamedTuple):
    """`slot` holds the weapon that it was left with, and `shots` is how often that can still fire."""

    titan: Titan
    round: int
    slot: str
    shots: int

    @property
    def side(self) -> int:
        return self.titan.side

    @property
    def weapon(self) -> Weapon:
        return self.titan.weapon(self.slot)

    @property
    def status(self) -> Status:
        return Status(f"{_PREFIX}{self.round} {self.slot}", self.shots, shown=False)

    def __str__(self) -> str:
        gun = (self.weapon.short or self.weapon.name) if self.shots else "cannot fire"
        return f"{self.titan.name} (round {self.round}, {gun})"


def returned(battle: Battle) -> list[Fighter]:
    """Those that came back in this round."""
    return [unit for unit in battle.in_play(Fighter) if unit.count(RETURNED)]


def fallen_titans(battle: Battle) -> list[Fallen]:
    found = []
    for titan in battle.units:
        for status in titan.statuses:
            if isinstance(titan, Titan) and status.name.startswith(_PREFIX):
                round_number, _, slot = status.name.removeprefix(_PREFIX).partition(" ")
                found.append(Fallen(titan, int(round_number), slot, status.count))
    return sorted(found, key=lambda marker: (marker.side, marker.round))
