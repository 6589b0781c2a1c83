"""Which rules bear on a unit just now.

A rule's effect `on = "hit"` changes its owner's roll. `"hit-against"` changes the roll of whoever attacks the owner,
and its facts describe the owner. `"hit-friend"` and `"hit-enemy"` reach other units, and their facts describe those.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.facts import FACTS, GIVEN, TALLY
from companion.games.titanicus.units import DISRUPTED, Fighter, Titan
from companion.play.battle import Battle, Unit
from companion.play.modifiers import Fact, Modifier, Modifiers, Rule, condition, gather, joined, slug
from companion.play.offers import use_name

_BEARER = "{bearer}"


def holofield_active(battle: Battle, unit: Unit, attacker: Fighter | None) -> bool:
    return isinstance(unit, Titan) and bool(Situation(battle, unit, attacker, {}).fact("holofield"))


class Situation(NamedTuple):
    """`other` is the attacker or target on the other end, and `holder` the unit whose aura is being tried."""

    battle: Battle
    unit: Fighter
    other: Fighter | None
    given: Mapping[str, Fact]
    holder: Fighter | None = None

    def fact(self, name: str) -> Fact:
        """`other-` or `holder-` before a fact asks it of that unit. With no weapon in hand, every `mount` is meant."""
        if name in FACTS:
            return FACTS[name](self)
        if name == "mount" and name not in self.given:
            return frozenset(weapon.slot for weapon in self.unit.weapons)
        if name in GIVEN:
            return self.given.get(name, GIVEN[name])
        whose, _, fact = name.partition("-")
        if whose in ("other", "holder"):
            unit = self.other if whose == "other" else self.holder
            return Situation(self.battle, unit, self.unit, self.given).fact(fact) if unit else None
        if name.startswith(TALLY):
            return sum(status.count for status in self.unit.statuses if slug(status.name) == fact)
        raise Problem(f"A rule's condition tests {name!r}, which the app does not know")

    @property
    def held_rules(self) -> list[Rule]:
        battle, unit = self.battle, self.unit
        return [*unit.rules_in_force, *battle.sides[unit.side].rules_in_force, *battle.rules_in_force]

    @property
    def shut_down(self) -> bool:
        return isinstance(self.unit, Titan) and self.unit.shut_down

    @property
    def holofield_works(self) -> bool:
        battle, titan, attacker = self.battle, self.unit, self.other
        if not isinstance(titan, Titan) or not titan.has_rule("holofield") or titan.burnt_out or titan.destroyed:
            return False
        return not (attacker and any(_disrupts(battle, each, titan) for each in (attacker, *battle.mates(attacker))))


def _disrupts(battle: Battle, attacker: Fighter, titan: Titan) -> bool:
    sight = attacker.sight
    in_volley = sight is not None and sight.disrupted and (sight.target, sight.moment) == (titan.id, battle.now)
    return in_volley or attacker.count(DISRUPTED + titan.id) > 0


def felt_at(battle: Battle, titan: Titan, location: str, level: int) -> list[str]:
    """The effects of that much Critical Damage on a location, less any that the Titan's rules let it ignore."""
    found = gather(titan.rules_in_force, "criticals", Situation(battle, titan, None, {"location": location}).fact)
    track = titan.card.locations[location].criticals
    level = min(found.stat(level), len(track))
    felt = [effect for effect in (track[level - 1] if level else ()) if not found.granting(effect)]
    return felt + ["princeps-wounded"] * (location == "head" and bool(found.granting("wounds-princeps")))


def felt_criticals(battle: Battle, titan: Titan) -> list[str]:
    if not any("criticals" in rule.hooks for rule in titan.rules_in_force):
        return titan.critical_effects
    felt = (effect for name, level in titan.criticals.items() for effect in felt_at(battle, titan, name, level))
    return list(dict.fromkeys(felt))


def critical_rules(titan: Titan, ids: Iterable[str]) -> list[Rule]:
    found = [rulebook.rules("criticals")[effect] for effect in ids]
    return [evolve(rule, name=titan.card.called(rule.name)) for rule in found] if titan.card.names else found


def rules_on(battle: Battle, unit: Fighter) -> list[Rule]:
    return [
        *Situation(battle, unit, None, {}).held_rules,
        *(critical_rules(unit, felt_criticals(battle, unit)) if isinstance(unit, Titan) else ()),
        *((rulebook.order(unit.order),) if unit.order else ()),
    ]


class _Index:
    """The rules of the battle that was last asked about. A key press asks about one battle many times over."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.own: dict[str, tuple[Fighter, list[Rule]]] = {}
        self.auras: dict[str, list[tuple[int, Fighter | None, Rule]]] | None = None

    def rules_on(self, unit: Fighter) -> list[Rule]:
        if unit.id not in self.own or self.own[unit.id][0] is not unit:
            self.own[unit.id] = unit, rules_on(self.battle, unit)
        return self.own[unit.id][1]

    def reaching(self, on: str) -> list[tuple[int, Fighter | None, Rule]]:
        """Each rule with such an aura, with the side and the unit that hold it."""
        if self.auras is None:
            self.auras = {}
            units = ((unit.side, unit, unit.rules_in_force) for unit in self.battle.in_play(Fighter))
            sides = ((number, None, side.rules_in_force) for number, side in enumerate(self.battle.sides))
            for side, holder, rules in (*units, *sides):
                for rule in rules:
                    for aura in rule.auras:
                        self.auras.setdefault(aura, []).append((side, holder, rule))
        return self.auras.get(on, [])


_latest: list[_Index] = []


def _index(battle: Battle) -> _Index:
    if not _latest or _latest[0].battle is not battle:
        _latest[:] = [_Index(battle)]
    return _latest[0]


def effects(battle: Battle, unit: Fighter, on: str, other: Fighter | None = None, **given: Fact) -> Modifiers:
    """What the unit's own rules do to `on`. Limited effects that are used up are left out."""
    found = gather(_index(battle).rules_on(unit), on, Situation(battle, unit, other, given).fact)
    return found.where(lambda modifier: unspent(battle, unit, modifier))


def on_roll(battle: Battle, unit: Fighter | None, on: str, other: Fighter | None = None, **given: Fact) -> Modifiers:
    """Everything that bears on a roll: the unit's own rules, those of its target, and other units' auras."""
    against = effects(battle, other, f"{on}-against", unit, **given) if other else Modifiers()
    if not unit:
        return against.where(lambda modifier: not asks_of_other(modifier))
    return joined([effects(battle, unit, on, other, **given), against, _auras(battle, unit, on, other, given)])


def asks_of_other(modifier: Modifier) -> bool:
    """Whether it hangs on who is at the other end of the attack."""
    return any(condition(text).fact.startswith("other-") for text in modifier.effect.when)


def _auras(battle: Battle, unit: Fighter, on: str, other: Fighter | None, given: Mapping[str, Fact]) -> Modifiers:
    """However many units of either side have the same aura, it counts once."""
    found = [
        _naming(holder, gather([rule], f"{on}-{reach}", Situation(battle, unit, other, given, holder).fact))
        for reach in ("friend", "enemy")
        for side, holder, rule in _index(battle).reaching(f"{on}-{reach}")
        if (side == unit.side) == (reach == "friend") and not (holder and holder.id == unit.id)
    ]
    applied, offers = (
        tuple({(name, evolve(effect, on="")): Modifier(name, effect) for name, effect in part}.values())
        for part in joined(found)
    )
    return Modifiers(applied, offers).where(lambda modifier: unspent(battle, unit, modifier))


def _naming(holder: Fighter | None, found: Modifiers) -> Modifiers:
    def named(modifier: Modifier) -> Modifier:
        name, effect = modifier
        if _BEARER not in effect.remind:
            return modifier
        return Modifier(name, evolve(effect, remind=effect.remind.replace(_BEARER, holder.name if holder else name)))

    return Modifiers(tuple(map(named, found.applied)), tuple(map(named, found.offers)))


def granted(battle: Battle, unit: Fighter, name: str) -> str:
    """The name of the rule, if any, that gives the unit this permission or ban."""
    return effects(battle, unit, "unit").granting(name)


def unspent(battle: Battle, unit: Fighter, modifier: Modifier) -> bool:
    name, effect = modifier
    if not effect.uses:
        return True
    side = (each for each in battle.side_units(unit.side) if isinstance(each, Fighter))
    sharing = (each for each in side if effect.shared == "side" or each.maniple == unit.maniple)
    return sum(each.count(use_name(name, effect.per)) for each in (sharing if effect.shared else [unit])) < effect.uses
