"""Turns a roster into Titans, and says what is wrong with the list."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from attrs import evolve, field, frozen, validators

from companion.catalog import match
from companion.catalog.schema import checked
from companion.errors import Problem
from companion.games.wh40k import cards, units
from companion.games.wh40k.cards import MOUNTS, Card, Weapon, named
from companion.games.wh40k.units import Titan
from companion.play.battle import Side
from companion.play.game import Force
from companion.play.naming import told_apart
from companion.play.words import counted, listed

SMALL_ARMY = 3000


@frozen(kw_only=True)
class UnitEntry:
    card: str
    name: str = ""
    weapons: tuple[str, ...] | None = None


@frozen(kw_only=True)
class Roster:
    """`army_points` is the whole army's size, and `heavy_support` the slots that it has free for Titans."""

    name: str = ""
    player: str = ""
    army_points: int = field(default=0, validator=validators.ge(0))
    heavy_support: int = field(default=3, validator=validators.ge(0))
    unit: tuple[UnitEntry, ...] = ()


def muster(data: Mapping[str, Any], source: object, points: int | None) -> Force:
    roster = checked(data, Roster, source)
    try:
        titans = tuple(told_apart([enlist(entry) for entry in roster.unit]))
    except Problem as problem:
        raise Problem(f"{source}: {problem}") from None
    cost = sum(titan.points for titan in titans)
    notes = []
    if presets := dict.fromkeys(titan.card.name for titan in titans if titan.card.preset):
        notes.append(f"The figures and points of the {listed(presets)} are our presets, not Daniel Crocker's")
    if points is None and not roster.army_points:
        notes.append("Titans need an army of over 3,000 points: give army_points to have that checked")
    return Force(
        Side(name=roster.name, player=roster.player), titans, cost, tuple(_problems(roster, cost, points)), tuple(notes)
    )


def _problems(roster: Roster, cost: int, limit: int | None) -> Iterator[str]:
    army = roster.army_points or limit
    if not roster.unit:
        yield "The roster has no Titans"
    if army is not None and army <= SMALL_ARMY:
        yield f"Titans need an army of over 3,000 points, and this one has {army:,}"
    if army is not None and cost > army:
        yield f"The Titans cost {cost:,} points, more than the army's {army:,}"
    if limit is not None and roster.army_points > limit:
        yield f"The army has {roster.army_points:,} points, over the limit of {limit:,}"
    if len(roster.unit) > roster.heavy_support:
        slots = counted(len(roster.unit), "Heavy Support slot")
        yield f"The Titans fill {slots}, and the army has {roster.heavy_support}; heavy_support sets that"


def enlist(entry: UnitEntry) -> Titan:
    card = cards.find_card(entry.card)
    titan = units.titan(card, None if entry.weapons is None else _mounted(card, entry.weapons))
    return evolve(titan, name=entry.name or titan.name)


def find_weapon(card: Card, name: str) -> Weapon:
    key = match.one(name, card.weapons, lambda key: [card.weapons[key].name, key], f"weapon for a {card.name}")
    return card.weapons[key]


def _mounted(card: Card, names: Sequence[str]) -> tuple[Weapon, ...]:
    """`head: brow gun` names its mount. Others go where the card has them, or on a free arm, or on the body."""
    chosen = []
    for text in names:
        mount, name = text.split(":", 1) if ":" in text else ("", text)
        mount = mount and match.one(mount, MOUNTS, lambda each: [named(each)], "mount")
        chosen.append(evolve(find_weapon(card, name), mount=mount))
    for place, weapon in enumerate(chosen):
        if not weapon.mount:
            usual = [each.mount for each in units.carried(card) if each.name == weapon.name and "arm" not in each.mount]
            free = (mount for mount in (*usual, "right_arm", "left_arm") if all(w.mount != mount for w in chosen))
            chosen[place] = evolve(weapon, mount=next(free, "body"))
    return tuple(sorted(chosen, key=lambda weapon: MOUNTS.index(weapon.mount)))
