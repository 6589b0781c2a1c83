"""What objectives count: what the app knows for itself, and what it must ask the table."""

from collections.abc import Callable
from typing import NamedTuple

from companion.games.titanicus.missions.catalogue import Counts
from companion.games.titanicus.missions.markers import fallen_titans
from companion.games.titanicus.missions.script import fighters
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Battle

VERDICTS = {True: "Scored as crippled", False: "Scored as not crippled"}
"""The statuses by which the players overrule the markers."""


class Count(NamedTuple):
    """One side's count, over the rounds `since` to `until`. `placed` holds the units that a position has scored."""

    battle: Battle
    side: int
    since: int
    until: int
    placed: set[str]

    @property
    def enemies(self) -> list[Fighter]:
        return fighters(self.battle, 1 - self.side)

    def unplaced(self, side: int) -> list[Fighter]:
        return [unit for unit in fighters(self.battle, side) if unit.in_play and unit.id not in self.placed]


class Counter(NamedTuple):
    """`units` finds the enemy units that score or, if `own`, the side's own that might, depending where they are."""

    own: bool
    each: str
    units: Callable[[Count], list[Fighter]]


def crippled(unit: Fighter) -> bool:
    for verdict, status in VERDICTS.items():
        if unit.count(status):
            return verdict
    halved = isinstance(unit, Banner) and 2 * len(unit.fallen) >= len(unit.knights)
    return halved or (isinstance(unit, Titan) and unit.compromised)


def titans_on_table(battle: Battle, side: int) -> int:
    return sum(titan.side == side for titan in battle.in_play(Titan))


def outnumbers(battle: Battle, side: int) -> bool:
    return titans_on_table(battle, side) >= max(1, 2 * titans_on_table(battle, 1 - side))


def _every_kill(count: Count) -> list[Fighter]:
    enemies = {unit.id: unit for unit in count.enemies}
    losses = (loss for loss in count.battle.losses if count.since <= loss.round <= count.until)
    return [enemies[loss.unit] for loss in losses if loss.unit in enemies]


COUNTERS: dict[Counts, Counter] = {
    "kills": Counter(False, "unit", lambda count: list({unit.id: unit for unit in _every_kill(count)}.values())),
    "every-kill": Counter(False, "unit, each time that it is destroyed", _every_kill),
    "crippled": Counter(
        False,
        "Structurally Compromised Titan, or Banner at half strength or less",
        lambda count: [unit for unit in count.enemies if not unit.destroyed and crippled(unit)],
    ),
    "enemies-elsewhere": Counter(False, "unit", lambda count: count.unplaced(1 - count.side)),
    "absent-titans": Counter(
        False, "Titan", lambda count: [unit for unit in count.enemies if isinstance(unit, Titan) and not unit.in_play]
    ),
    "units": Counter(True, "unit", lambda count: count.unplaced(count.side)),
    "titans": Counter(True, "Titan", lambda count: [u for u in count.unplaced(count.side) if isinstance(u, Titan)]),
    "fallen-titans": Counter(
        True, "marker", lambda count: [each.titan for each in fallen_titans(count.battle) if each.side == count.side]
    ),
}
