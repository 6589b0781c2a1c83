"""Which rules bear on a unit just now, and the closed set of facts that their conditions may test.

A rule's effect `on = "hit"` changes its owner's roll. `"hit-against"` changes the roll of whoever attacks the owner,
and its facts describe the owner. `"hit-friend"` and `"hit-enemy"` reach other units, and their facts describe those.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Battle, Unit
from companion.play.checks import use_name
from companion.play.modifiers import Fact, Modifier, Modifiers, Rule, gather

GIVEN: Mapping[str, Fact] = {
    "check": "",
    "wanted": "",
    "boosted": False,
    "purpose": "",
    "repair": "",
    "trait": frozenset(),
    "weapon": "",
    "mount": "",
    "dice": 0,
    "strength": 0,
    "range": "",
    "inches": None,
    "close": False,
    "cover": 0,
    "arc": "",
    "aimed": False,
    "location": "",
}
"""Facts that come with one roll, and what each is taken to be at any other time."""


def holofield_active(battle: Battle, unit: Unit, attacker: Fighter | None) -> bool:
    return isinstance(unit, Titan) and _holofield_works(battle, unit, attacker) and not unit.shut_down


def _holofield_works(battle: Battle, titan: Titan, attacker: Fighter | None) -> bool:
    if not titan.has_rule("holofield") or titan.burnt_out or titan.destroyed:
        return False
    sights = [each.sight for each in (attacker, *battle.mates(attacker))] if attacker else []
    return not any(s and s.disrupted and (s.target, s.moment) == (titan.id, battle.now) for s in sights)


class Situation(NamedTuple):
    battle: Battle
    unit: Fighter
    other: Fighter | None
    given: Mapping[str, Fact]

    def fact(self, name: str) -> Fact:
        """`other-` before any fact asks it of the attacker or target on the other end."""
        if name in GIVEN:
            return self.given.get(name, GIVEN[name])
        if name.startswith("other-"):
            return Situation(self.battle, self.other, self.unit, self.given).fact(name[6:]) if self.other else None
        if name not in FACTS:
            raise Problem(f"A rule's condition tests {name!r}, which the app does not know")
        return FACTS[name](self)


def _of_titan(fact: Callable[[Titan, Situation], Fact], otherwise: Fact = False) -> Callable[[Situation], Fact]:
    return lambda s: fact(s.unit, s) if isinstance(s.unit, Titan) else otherwise


def _carried(unit: Fighter) -> frozenset[str]:
    return frozenset(weapon.slot for weapon in unit.weapons if not unit.out_of_action(weapon))


FACTS: dict[str, Callable[[Situation], Fact]] = {
    "round": lambda s: s.battle.round,
    "phase": lambda s: rulebook.PHASE_IDS[s.battle.phase],
    "side": lambda s: s.unit.side,
    "card": lambda s: s.unit.card.id,
    "scale": lambda s: s.unit.card.scale,
    "titan": lambda s: isinstance(s.unit, Titan),
    "legio": lambda s: s.unit.legio,
    "order": lambda s: s.unit.order,
    "rule": lambda s: frozenset(rule.id for rule in rules_on(s.battle, s.unit)),
    "status": lambda s: frozenset(status.name.lower().replace(" ", "-") for status in s.unit.statuses),
    "corrupted": lambda s: s.unit.corrupted,
    "carries": lambda s: _carried(s.unit),
    "leader": lambda s: isinstance(s.unit, Banner) and any(knight.leader for knight in s.unit.standing.values()),
    "reactor": _of_titan(lambda titan, _: titan.zone, ""),
    "shielded": _of_titan(lambda titan, _: titan.shielded),
    "critical": _of_titan(lambda titan, _: frozenset(titan.critical_effects), frozenset()),
    "head-critical": _of_titan(lambda titan, _: titan.criticals["head"] > 0),
    "holofield": lambda s: holofield_active(s.battle, s.unit, s.other),
    "holofield-idling": _of_titan(lambda titan, s: titan.shut_down and _holofield_works(s.battle, titan, s.other)),
}


def critical_rules(titan: Titan) -> list[Rule]:
    found = [rulebook.rules("criticals")[effect] for effect in titan.critical_effects]
    return [evolve(rule, name=titan.card.called(rule.name)) for rule in found] if titan.card.names else found


def rules_on(battle: Battle, unit: Fighter) -> list[Rule]:
    return [
        *unit.rules_in_force,
        *battle.sides[unit.side].rules_in_force,
        *battle.rules_in_force,
        *(critical_rules(unit) if isinstance(unit, Titan) else ()),
        *((rulebook.order(unit.order),) if unit.order else ()),
    ]


def effects(battle: Battle, unit: Fighter, on: str, other: Fighter | None = None, **given: Fact) -> Modifiers:
    """What the unit's own rules do to `on`. Limited effects that are used up are left out."""
    found = gather(rules_on(battle, unit), on, Situation(battle, unit, other, given).fact)
    return _unspent(unit, found)


def on_roll(battle: Battle, unit: Fighter | None, on: str, other: Fighter | None = None, **given: Fact) -> Modifiers:
    """Everything that bears on a roll: the unit's own rules, those of its target, and other units' auras."""
    found = [effects(battle, other, f"{on}-against", unit, **given)] if other else []
    if unit:
        facts = Situation(battle, unit, other, given).fact
        found.insert(0, effects(battle, unit, on, other, **given))
        for reach, side in (("friend", unit.side), ("enemy", 1 - unit.side)):
            holders = (each for each in battle.side_units(side) if each.in_play and each.id != unit.id)
            auras = {rule.name: rule for each in (*holders, battle.sides[side]) for rule in each.rules_in_force}
            found.append(_unspent(unit, gather(auras.values(), f"{on}-{reach}", facts)))
    return Modifiers(sum((each.applied for each in found), ()), sum((each.offers for each in found), ()))


def granted(battle: Battle, unit: Fighter, name: str) -> str:
    """The name of the rule, if any, that gives the unit this permission or ban."""
    return effects(battle, unit, "unit").granting(name)


def _unspent(unit: Fighter, found: Modifiers) -> Modifiers:
    def left(modifier: Modifier) -> bool:
        return not modifier.effect.uses or unit.count(use_name(modifier.name)) < modifier.effect.uses

    return Modifiers(tuple(filter(left, found.applied)), tuple(filter(left, found.offers)))
