"""Turns a roster into units."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve, frozen

from companion.catalog import match
from companion.catalog.schema import checked
from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import BannerCard, Chassis, Loadout, Weapon
from companion.games.titanicus.units import Banner, Fighter, Knight, Titan
from companion.play.battle import Side
from companion.play.game import Force


@frozen(kw_only=True)
class UnitEntry:
    card: str
    name: str = ""
    weapons: tuple[str, ...] = ()
    knights: tuple[tuple[str, ...], ...] = ()
    seniores: bool = False
    squadron: str = ""


@frozen(kw_only=True)
class ManipleEntry:
    type: str
    legio: str = ""
    unit: tuple[UnitEntry, ...] = ()


@frozen(kw_only=True)
class Roster:
    name: str = ""
    allegiance: str = ""
    maniple: tuple[ManipleEntry, ...] = ()
    unit: tuple[UnitEntry, ...] = ()


def muster(data: Mapping[str, Any], source: object, points: int | None) -> Force:
    roster = checked(data, Roster, source)
    units: list[Fighter] = []
    try:
        for number, maniple in enumerate(roster.maniple, 1):
            units += (evolve(enlist(entry), maniple=str(number), legio=maniple.legio) for entry in maniple.unit)
        units += map(enlist, roster.unit)
    except Problem as problem:
        raise Problem(f"{source}: {problem}") from None
    return Force(Side(name=roster.name), tuple(_told_apart(units)), sum(unit.points for unit in units))


def _told_apart(units: Sequence[Fighter]) -> list[Fighter]:
    totals, seen = Counter(unit.name for unit in units), Counter[str]()
    named = []
    for unit in units:
        seen[unit.name] += 1
        named.append(evolve(unit, name=f"{unit.name} {seen[unit.name]}") if totals[unit.name] > 1 else unit)
    return named


def enlist(entry: UnitEntry) -> Fighter:
    card = rulebook.find_card(entry.card)
    unit = titan(card, entry.weapons) if isinstance(card, Chassis) else banner(card, entry.knights)
    seniores = [rulebook.rules("unit-rules")["princeps-seniores"]] * entry.seniores
    return evolve(unit, name=entry.name or unit.name, group=entry.squadron, rules=(*seniores, *unit.rules))


def titan(card: Chassis, weapon_names: Sequence[str] = ()) -> Titan:
    """Each weapon goes on the first free mount that it fits."""
    mounted: dict[str, Weapon] = {}
    for name in weapon_names:
        free = (rulebook.armoury(card.id, slot) for slot in card.mounts if slot not in mounted)
        fitting = {
            weapon.name: weapon for armoury in reversed(list(free)) for weapon in reversed(list(armoury.values()))
        }
        weapon = match.one(
            name, fitting.values(), lambda w: [w.name, w.short, *w.aliases], f"weapon for a {card.short}"
        )
        mounted[weapon.slot] = weapon
    weapons = tuple(mounted[slot] for slot in card.mounts if slot in mounted)
    return Titan(
        name=card.short,
        card=evolve(card, weapons={}),
        weapons=weapons,
        points=card.points + sum(weapon.points for weapon in weapons),
        rules=tuple(rulebook.rules("unit-rules")[rule] for rule in card.rules),
    )


def banner(card: BannerCard, choices: Sequence[Sequence[str]] = ()) -> Banner:
    """`choices` names each Knight's options, the leader's first. Without them it is the smallest Banner allowed."""
    knights, points, rules = [], card.points, list(card.rules)
    for number, names in enumerate(choices or [_usual(card)] * card.models[0]):
        model = card.leader if card.leader and not number else card.follower
        loadouts = [_loadout(card, name) for name in names]
        weapons = (*card.fixed, *(weapon for loadout in loadouts for weapon in loadout.weapons))
        knights.append(Knight(model.name, weapons, model is card.leader))
        points += model.points + sum(loadout.points for loadout in loadouts)
        rules += (rule for loadout in loadouts for rule in loadout.rules)
    carried = dict.fromkeys(weapon for knight in knights for weapon in knight.weapons)
    return Banner(
        name=card.short,
        card=evolve(card, weapons={}, options=(), hull=(), upgrades=()),
        weapons=tuple(evolve(card.weapons[weapon], slot=weapon) for weapon in carried),
        knights=tuple(knights),
        points=points,
        rules=tuple(rulebook.rules("unit-rules")[rule] for rule in dict.fromkeys(rules)),
    )


def _usual(card: BannerCard) -> list[str]:
    return [loadout.name for loadout in (*card.options[: card.choose], *card.hull[:1])]


def _loadout(card: BannerCard, name: str) -> Loadout:
    return match.one(
        name, (*card.options, *card.hull, *card.upgrades), lambda each: [each.name], f"option for {card.short}"
    )
