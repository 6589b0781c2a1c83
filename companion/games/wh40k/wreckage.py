"""The exact chances of what hits do to a Titan."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from companion.dice import D6
from companion.games.wh40k import arithmetic
from companion.games.wh40k.arithmetic import Grade, Punch
from companion.games.wh40k.cards import LOCATIONS, part
from companion.games.wh40k.units import LOST, Titan
from companion.play.chances import Chances, certain, evenly, faces, mixed
from companion.play.odds import Work

Strike = tuple[str, Grade] | None
"""Where a die of the attack gets through, and how well, if it does."""
_SLICE = 150
_STOPS = {"stunned": {"no-move", "no-shots"}, "no-move": {"no-move"}, "no-shots": {"no-shots"}}


class Wreck(NamedTuple):
    """`armed` counts the weapons left at each location. `marks` holds what this volley has done."""

    armed: tuple[int, ...] = ()
    marks: frozenset[str] = frozenset()

    @classmethod
    def of(cls, titan: Titan) -> "Wreck":
        return cls(tuple(len(titan.on(location, below=LOST)) for location in LOCATIONS))

    @property
    def dead(self) -> bool:
        return "dead" in self.marks


def locations() -> Chances[str]:
    table = arithmetic.location_table()
    return faces(D6).map(lambda face: table.row(face).effect)


def strike(titan: Titan, punch: Punch) -> Chances[Strike]:
    """One hit, on a rolled location."""
    totals = evenly(map(punch.total, product(range(1, 7), repeat=punch.dice)))

    def on(location: str) -> Chances[Strike]:
        grades = totals.map(lambda total: arithmetic.grade(total, titan.card.armour[location]))
        return grades.map(lambda hit: (location, hit) if hit else None)

    return locations().then(on)


def damage(house_rule: bool) -> Callable[[Wreck, Strike], Chances[Wreck]]:
    """What one roll on a damage table makes of a wreck. It is cached for as long as the caller keeps it."""

    @cache
    def suffer(wreck: Wreck, hit: Strike) -> Chances[Wreck]:
        if not hit or wreck.dead:
            return certain(wreck)
        return faces(D6).then(lambda face: after(wreck, *hit, face))

    def after(wreck: Wreck, location: str, hit: Grade, face: int) -> Chances[Wreck]:
        row, place = arithmetic.result(location, hit, face, house_rule), LOCATIONS.index(location)
        effect = arithmetic.effect(row, bool(wreck.armed[place]))
        if arithmetic.kills(row):
            return certain(Wreck(marks=frozenset({"dead"} | {effect} & {"explodes"})))
        if effect in ("weapon", "annihilated"):
            wreck = wreck._replace(armed=tuple(max(0, n - (at == place)) for at, n in enumerate(wreck.armed)))
            return suffer(wreck, ("body", "penetrating") if effect == "annihilated" else None)
        marks = {part(location)} if effect == "damaged" else _STOPS.get(effect, set())
        return certain(wreck._replace(marks=wreck.marks | marks))

    return suffer


def kill_chance(hit: Grade, house_rule: bool) -> Fraction:
    """Of one glancing or penetrating hit, on a rolled location. No weapon makes any difference to it."""
    suffer, unarmed = damage(house_rule), Wreck((0,) * len(LOCATIONS))
    return locations().then(lambda location: suffer(unarmed, (location, hit))).chance(lambda wreck: wreck.dead)


def battered(titan: Titan, attacks: list[tuple[Chances[Strike], int]], house_rule: bool) -> Work[Chances[Wreck]]:
    """Each attack is what one of its dice does, and how many it rolls."""
    suffer, wrecks = damage(house_rule), certain(Wreck.of(titan))
    for die, count in attacks:
        next_of: dict[Wreck, Chances[Wreck]] = {}
        for _ in range(count):
            for wreck in wrecks.weights.keys() - next_of.keys():
                next_of[wreck] = mixed([(weight, suffer(wreck, hit)) for hit, weight in die.weights.items()], die.total)
                yield
            parts, slices = [(weight, next_of[wreck]) for wreck, weight in wrecks.weights.items()], []
            for start in range(0, len(parts), _SLICE):
                slices.append((1, mixed(parts[start : start + _SLICE], wrecks.total)))
                yield
            wrecks = mixed(slices, 1)
    return wrecks
