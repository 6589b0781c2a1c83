"""Turns a roster into units, and says what is wrong with it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from attrs import evolve, frozen

from companion.catalog import match
from companion.catalog.schema import checked
from companion.errors import NoMatch, Problem
from companion.games.imperialis import rulebook
from companion.games.imperialis.cards import Weapon
from companion.games.imperialis.enlisting import structure, titan
from companion.games.imperialis.units import Titan, Tracked
from companion.play.battle import Side
from companion.play.game import Force
from companion.play.naming import told_apart


@frozen(kw_only=True)
class StructureEntry:
    card: str
    name: str = ""


@frozen(kw_only=True)
class TitanEntry(StructureEntry):
    weapons: tuple[str, ...] = ()
    pack: str = ""


@frozen(kw_only=True)
class Roster:
    name: str = ""
    player: str = ""
    points: int = 0
    allegiance: Literal["", "loyalist", "traitor"] = ""
    unit: tuple[TitanEntry, ...] = ()
    structure: tuple[StructureEntry, ...] = ()


def force(data: Mapping[str, Any], source: object, limit: int | None) -> Force:
    roster = checked(data, Roster, source)
    try:
        units: list[Tracked] = [*map(enlist, roster.unit)]
        units += (structure(rulebook.find_structure(entry.card), entry.name) for entry in roster.structure)
    except Problem as problem:
        raise Problem(f"{source}: {problem}") from None
    units = told_apart(units)
    titans = [unit for unit in units if isinstance(unit, Titan)]
    points = sum(each.points for each in titans)
    problems = [f"{each.name}: {fault}" for each in titans for fault in _faults(each, roster.allegiance)]
    problems += _pack_faults(titans)
    if not titans:
        problems.append("The list has no Titans")
    if (limit := limit or roster.points) and points > limit:
        problems.append(f"{points} points is {points - limit} over the limit of {limit}")
    return Force(Side(name=roster.name, player=roster.player), tuple(units), points, tuple(problems))


def _names(weapon: Weapon) -> list[str]:
    return [weapon.name, weapon.id]


def enlist(entry: TitanEntry) -> Titan:
    """A weapon takes the first free mount that it fits, or else is carried as `extra`. Fixed ones need no naming."""
    card = rulebook.find_card(entry.card)
    free, chosen = list(card.mounts), []
    fixed = [rulebook.weapons()[weapon] for weapon in card.fixed]
    own = {weapon.id: weapon for mount in card.options for weapon in rulebook.options(card, mount)}
    for name in entry.weapons:
        try:
            weapon = match.one(name, dict.fromkeys([*own.values(), *fixed]), _names, f"weapon for a {card.short}")
        except NoMatch:
            if not (others := match.ranked(name, rulebook.weapons().values(), _names)):
                raise
            weapon = others[0][1]
        if mount := next((mount for mount in free if weapon.id in card.options[mount]), ""):
            free.remove(mount)
        if weapon not in fixed:
            chosen.append(evolve(weapon, mount=mount or "extra"))
    return evolve(titan(card, chosen), name=entry.name or card.short, group=entry.pack)


def _faults(unit: Titan, allegiance: str) -> Iterator[str]:
    card = unit.card
    for mount in card.options:
        if missing := card.mounts.count(mount) - sum(weapon.mount == mount for weapon in unit.weapons):
            yield f"needs {missing} more {mount} weapon{'s' * (missing > 1)}"
    for weapon in unit.weapons:
        if weapon.mount == "extra":
            fits = any(weapon.id in options for options in card.options.values())
            yield f"no mount is left for the {weapon.name}" if fits else f"a {card.short} cannot take the {weapon.name}"
    if allegiance == "traitor" and unit.has_rule("loyalist"):
        yield f"only a Loyalist army may take a {card.short}"


def _pack_faults(titans: Sequence[Titan]) -> Iterator[str]:
    for pack in dict.fromkeys(each.group for each in titans if each.group):
        cards = [each.card for each in titans if each.group == pack]
        if len(cards) > 1 and (loner := next((card for card in cards if card.pack == 1), None)):
            yield f"{pack} pack: a {loner.short} cannot join a pack"
        elif len(cards) > cards[0].pack:
            yield f"{pack} pack: it has {len(cards)} Titans, and {cards[0].pack} is the most"
