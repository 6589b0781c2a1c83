"""Titans that return together may form a new maniple or Squadron, by the same rules as in a list."""

from collections.abc import Sequence

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.lists import naming, places
from companion.games.titanicus.lists.battlegroup import Maniple
from companion.games.titanicus.lists.checks import squadron_ways
from companion.games.titanicus.lists.entries import UnitEntry
from companion.games.titanicus.lists.maniple_checks import maniple_problems, most_commanders
from companion.games.titanicus.lists.members import Member
from companion.games.titanicus.lists.naming import Found
from companion.games.titanicus.missions.markers import returned
from companion.games.titanicus.missions.script import fighters
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Call
from companion.play.choosing import pick_units, unit_options
from companion.play.overruling import overruled
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, Switch, choose, keyed
from companion.play.words import listed

_SENIORES = "princeps-seniores"
_ANY_TYPE = Switch("+", "any type, as an overrule")


def reform(play: Play, call: Call) -> Steps[None]:
    titans = [unit for unit in returned(play.battle) if isinstance(unit, Titan) and call.unit in ("", unit.id)]
    if not titans:
        raise Problem("Only a Titan that has returned in this round can re-form")
    titan = yield from choose("Which Titan?", unit_options(play.battle, titans, titans[0].side))
    kinds = [Option("s", "a Squadron", True), Option("m", "a maniple", False)]
    squadron = yield from Choose(title=f"Re-form {titan.name} in", options=kinds)
    back = [unit for unit in returned(play.battle) if unit.side == titan.side and unit.id != titan.id]
    others = [unit for unit in back if isinstance(unit, Titan) or not squadron]
    units = [titan, *(yield from pick_units("With whom?", play.battle, others, titan.side))]
    yield from (_form_squadron if squadron else _form_maniple)(play, units)


def _named(units: Sequence[Fighter]) -> str:
    return listed(unit.name for unit in units)


def _listed(units: Sequence[Fighter]) -> list[Member]:
    """As a list's checks would see them, with the first in command."""
    return [
        Member(UnitEntry(seniores=unit is units[0]), unit.card, unit.name, unit.points, unit.rules, legio=unit.legio)
        for unit in units
        if isinstance(unit, Titan | Banner)
    ]


def _squadron_fault(units: Sequence[Fighter]) -> str:
    ways = squadron_ways(_listed(units), all(unit.maniple for unit in units))
    if not ways:
        return "no rule lets these Titans form a Squadron"
    if len(units) > (most := max(way.most for way in ways)):
        return f"this Squadron may have only {most} Titans"
    apart = len({unit.maniple for unit in units}) > 1 and not any(way.across for way in ways)
    return "a Squadron's Titans share a maniple, so form that first" * apart


def _group(play: Play, units: Sequence[Fighter]) -> None:
    for unit in units:
        play.put(evolve(play.now(unit), group=_named(units) if units[1:] else ""))
    play.tell(f"A new Squadron: {_named(units)}" if units[1:] else f"{units[0].name} is in no Squadron")


def _form_squadron(play: Play, units: Sequence[Fighter]) -> Steps[None]:
    fault = _squadron_fault(units) if units[1:] else ""
    if fault and not (yield from overruled(play, f"By the rules they cannot: {fault}")):
        play.tell(f"{_named(units)} stay as they were")
    else:
        _group(play, units)


def _maniple(kind: Found | None, units: Sequence[Fighter]) -> Maniple:
    fit = places.fit(kind, members := _listed(units))
    return Maniple("", kind, units[0].legio, places.with_roles(members, fit), False, fit)


def _maniple_type(play: Play, units: Sequence[Fighter]) -> Steps[Found | None]:
    types = naming.general("maniple")
    fitting = [kind for kind in types if not any(maniple_problems(_maniple(kind, units)))]
    anything = False
    while True:
        offered = keyed((kind.name, kind) for kind in (types if anything else fitting))
        options: list[Option[Found | None]] = [*offered, Option("0", "none: reinforcements", None)]
        question = Choose(title="Which maniple?", options=options, default=options[0].key)
        if not isinstance(kind := (yield from question.offering([_ANY_TYPE._replace(on=anything)])), Switch):
            break
        anything = not anything
    if kind and kind not in fitting:
        play.mark("overrule")
    return kind


def _commanders(play: Play, units: Sequence[Fighter]) -> Steps[list[Fighter]]:
    """One is named. A second keeps its rank only where a Legio allows two."""
    titans: list[Fighter] = [unit for unit in units if isinstance(unit, Titan)]
    ranking = [titan for titan in titans if titan.has_rule(_SENIORES)]
    options = unit_options(play.battle, titans, titans[0].side)
    likely = next((option.key for option in options if option.value in ranking), None)
    named = yield from choose("Who is its Princeps Seniores?", options, likely)
    return [named, *(titan for titan in ranking if titan != named)][: most_commanders(_maniple(None, units))]


def _form_maniple(play: Play, units: Sequence[Fighter]) -> Steps[None]:
    kind = yield from _maniple_type(play, units)
    commanders = (yield from _commanders(play, units)) if kind else []
    old = {_SENIORES, "acting-seniores", *(each.id for each in naming.general("maniple"))}
    maniple = "+".join(each.id for each in units) if kind else ""
    for unit, member in zip(units, _maniple(kind, units).members, strict=True):
        rank = [rulebook.rules("unit-rules")[_SENIORES]] * (unit in commanders)
        rules = (*rank, *(rule for rule in unit.rules if rule.id not in old), *([kind.rule] if kind else ()))
        play.put(evolve(unit, rules=rules, maniple=maniple, role=member.role))
    play.tell(
        f"A new {kind.name} under {_named(commanders)}: {_named(units)}"
        if kind
        else f"Now in no maniple: {_named(units)}"
    )
    for group in dict.fromkeys(unit.group for unit in units if unit.group):
        if _squadron_fault([unit for unit in fighters(play.battle, units[0].side) if unit.group == group]):
            _group(play, [unit for unit in units if unit.group == group])
