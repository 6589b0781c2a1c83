"""The closed set of facts that a rule's conditions may test."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from companion.games.titanicus import rulebook, traits
from companion.games.titanicus.cards import LOCATIONS, Weapon
from companion.games.titanicus.units import ORDERS_ENDED, SHAKEN, Banner, Fighter, Titan
from companion.play.modifiers import Fact, condition, slug

if TYPE_CHECKING:
    from companion.games.titanicus.situation import Situation

TALLY = "tally-"
"""Followed by a status, it is how often that status has been counted."""

GIVEN: Mapping[str, Fact] = {
    "check": "",
    "wanted": "",
    "boosted": False,
    "purpose": "",
    "repair": "",
    "trait": frozenset(),
    "weapon": "",
    "named": frozenset(),
    "mount": "",
    "dice": 0,
    "strength": 0,
    "range": "",
    "inches": None,
    "close": False,
    "cover": 0,
    "arc": "",
    "aimed": False,
    "blind": False,
    "maximal": False,
    "location": "",
    "cause": "",
    "using": frozenset(),
    "engaged": "",
}
"""Facts that come with one roll, and what each is taken to be at any other time."""


def weapon_facts(weapon: Weapon) -> dict[str, Fact]:
    words = weapon.name.lower().split()
    return {
        "weapon": "-".join(words),
        "named": frozenset(part for word in words for part in word.split("-")),
        "mount": weapon.slot,
        "dice": weapon.dice,
        "strength": weapon.strength or 0,
        "trait": frozenset(traits.in_force(weapon.every_trait)),
    }


def _of_titan(fact: Callable[[Titan, Situation], Fact], otherwise: Fact = False) -> Callable[[Situation], Fact]:
    return lambda s: fact(s.unit, s) if isinstance(s.unit, Titan) else otherwise


def _working(unit: Fighter) -> Iterator[Weapon]:
    return (weapon for weapon in unit.weapons if not unit.out_of_action(weapon))


def _damaged(titan: Titan, s: Situation) -> bool:
    place = str(s.fact("location"))
    return place in LOCATIONS and titan.card.locations[place].structure[titan.lost[place]] > 0


def _lost(s: Situation, friendly: bool = True, this_round: bool = False) -> list[Fighter]:
    units = (s.battle.unit(loss.unit) for loss in s.battle.losses if loss.round == s.battle.round or not this_round)
    return [unit for unit in units if isinstance(unit, Fighter) and (unit.side == s.unit.side) == friendly]


def _enemy_titans_lost(s: Situation, this_round: bool) -> int | None:
    """Only the table knows, if the opponent plays on cardboard."""
    return sum(isinstance(unit, Titan) for unit in _lost(s, False, this_round)) if s.battle.contested else None


def _of_legio(s: Situation, unit: Fighter) -> bool:
    return isinstance(unit, Titan) and (unit.side, unit.legio) == (s.unit.side, s.unit.legio)


def _of_maniple(s: Situation, unit: Fighter) -> bool:
    return bool(unit.maniple) and (unit.side, unit.maniple) == (s.unit.side, s.unit.maniple)


def _legend(s: Situation) -> bool:
    from companion.games.titanicus.lists.limits import legends

    return any(rule.id in legends() for rule in s.unit.rules)


def _quarry(s: Situation) -> bool | None:
    """A status that singles out an enemy ends with its name in brackets."""
    return any(status.name.endswith(f"({s.other.name})") for status in s.unit.statuses) if s.other else None


FACTS: Mapping[str, Callable[[Situation], Fact]] = {
    "round": lambda s: s.battle.round,
    "phase": lambda s: rulebook.PHASE_IDS[s.battle.phase],
    "side": lambda s: s.unit.side,
    "id": lambda s: s.unit.id,
    "card": lambda s: s.unit.card.id,
    "role": lambda s: s.unit.role or s.unit.card.id,
    "scale": lambda s: s.unit.card.scale,
    "titan": lambda s: isinstance(s.unit, Titan),
    "legio": lambda s: s.unit.legio,
    "maniple": lambda s: s.unit.maniple,
    "squadron": lambda s: s.unit.group,
    "order": lambda s: s.unit.order,
    "rule": lambda s: frozenset(rule.id for rule in s.held_rules),
    "status": lambda s: frozenset(slug(status.name) for status in s.unit.statuses),
    "corrupted": lambda s: s.unit.corrupted,
    "legend": _legend,
    "mutated": lambda s: any(effect.grant == "mutation" for rule in s.unit.rules for effect in rule.effects),
    "carries": lambda s: frozenset(weapon.slot for weapon in _working(s.unit)),
    "armed": lambda s: frozenset(name for weapon in s.unit.weapons for name in traits.in_force(weapon.every_trait)),
    "leader": lambda s: isinstance(s.unit, Banner) and any(knight.leader for knight in s.unit.standing.values()),
    "reactor": _of_titan(lambda titan, _: titan.zone, ""),
    "heat": _of_titan(lambda titan, _: titan.heat),
    "shielded": _of_titan(lambda titan, _: titan.shielded),
    "shields-lost": _of_titan(lambda titan, _: titan.shields_lost),
    "structure-lost": _of_titan(lambda titan, _: sum(titan.lost.values())),
    "compromised": _of_titan(lambda titan, _: titan.compromised),
    "disabled": _of_titan(lambda titan, _: len(titan.disabled)),
    "critical": _of_titan(lambda titan, _: frozenset(titan.critical_effects), frozenset()),
    "criticals": _of_titan(lambda titan, _: sum(titan.criticals.values())),
    "head-critical": _of_titan(lambda titan, _: titan.criticals["head"] > 0),
    "location-critical": _of_titan(lambda titan, s: titan.criticals.get(str(s.fact("location")), 0) > 0),
    "damaged": _of_titan(_damaged),
    "doomed": lambda s: any((owed.call.rule, owed.call.unit) == ("catastrophic", s.unit.id) for owed in s.battle.owed),
    "holofield": lambda s: s.holofield_works and not s.shut_down,
    "holofield-idling": lambda s: s.holofield_works and s.shut_down,
    "within-scale": lambda s: condition(f"inches<={s.unit.card.scale}").holds(s.fact),
    "outscaled": lambda s: s.other.card.scale >= s.unit.card.scale if s.other else None,
    "quarry": _quarry,
    "maniple-mate": lambda s: (mate := s.holder or s.other) is not None and _of_maniple(s, mate),
    "legio-mate": lambda s: s.holder is not None and isinstance(s.unit, Titan) and _of_legio(s, s.holder),
    "class-mate": lambda s: s.holder is not None and s.holder.card.id == s.unit.card.id,
    "copying": lambda s: s.holder is not None and s.holder.order != "" and s.holder.order == s.fact("wanted"),
    "same-orders": lambda s: sum(
        _of_legio(s, unit) and unit.order != "" and unit.order == s.fact("wanted") for unit in s.battle.in_play(Titan)
    ),
    "orders-ended": lambda s: any(each.name.startswith(ORDERS_ENDED) for each in s.battle.sides[s.unit.side].statuses),
    "banner-shaken": lambda s: any(unit.count(SHAKEN) and unit.in_play for unit in s.battle.side_units(s.unit.side)),
    "units-lost": lambda s: len(_lost(s)),
    "seniores-lost": lambda s: any(_of_maniple(s, unit) and unit.has_rule("princeps-seniores") for unit in _lost(s)),
    "legio-titans-lost": lambda s: sum(_of_legio(s, unit) for unit in _lost(s)),
    "legio-titan-fell": lambda s: any(_of_legio(s, unit) for unit in _lost(s, this_round=True)),
    "enemy-titans-lost": lambda s: _enemy_titans_lost(s, False),
    "enemy-titan-fell": lambda s: _enemy_titans_lost(s, True),
}
