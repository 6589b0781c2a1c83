"""Deeds that attack, harm or mend."""

from attrs import evolve

from companion.dice import D3
from companion.games.titanicus import damage, orders
from companion.games.titanicus.attacks import sequence
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.locations import random_weapon
from companion.games.titanicus.overload import overload
from companion.games.titanicus.repair import repair_roll
from companion.games.titanicus.specials import commanding, targeting
from companion.games.titanicus.specials.deed import Deed, Deeds
from companion.play.amounts import roll_amount
from companion.play.battle import Call
from companion.play.prompts import Steps, roll_one

_TEMPEST_STRENGTH, _BILE_STRENGTH = 10, 5


def _attack(deed: Deed) -> Steps[None]:
    """With each weapon that was picked, or else with one of the player's choice."""
    for slot in deed.slots or [""]:
        yield from sequence.attack(deed.play, Call("attack", deed.unit.id, {"cause": deed.rule.name, "weapon": slot}))


def _bile(deed: Deed) -> Steps[None]:
    """The shot has no attacker, so that none of the Titan's other rules improve it."""
    dice = yield from roll_one(f"{deed.rule.name}: how many dice", D3)
    weapon = Weapon(name=deed.rule.name, range=(), dice=dice, strength=_BILE_STRENGTH, traits=("Firestorm", "Fusion"))
    yield from sequence.fire(deed.play, Shot(battle=deed.play.battle, weapon=weapon), deed.unit.side)


def _tempest(deed: Deed) -> None:
    for unit in deed.units:
        damage.owe_hits(deed.play, unit, deed.rule.name, 1, _TEMPEST_STRENGTH, damage.NO_SHIELDS, deed.location)


def _body_hit(deed: Deed) -> None:
    damage.owe_hits(deed.play, deed.unit, deed.rule.name, 1, deed.effect.to or 1, damage.NO_VOIDS, "body")


def _set_disabled(deed: Deed, disabled: bool) -> None:
    for slot in deed.slots:
        damage.set_disabled(deed.play, deed.titan, slot, disabled)


def _madness(deed: Deed) -> Steps[None]:
    play = deed.play
    face = yield from roll_one(deed.rule.name, D3, "1 Charge · 2 a weapon overloads · 3 a scream of static")
    if face == 1:
        yield from orders.take_order(play, deed.titan, "charge")
        play.tell("Charge the nearest visible enemy by the shortest way", "table")
    elif face == 2:
        yield from orders.take_order(play, deed.titan, "first-fire")
        guns = tuple(w for w in deed.titan.weapons if not (w.has("melee") or deed.titan.out_of_action(w)))
        if gun := (yield from random_weapon(evolve(deed.titan, weapons=guns))):
            play.tell(f"The {gun.name} fires at the nearest enemy", "table")
            deed.slots = [gun.slot]
            yield from _attack(deed)
            _set_disabled(deed, True)
    else:
        yield from targeting.others(deed)
        commanding.lose_order(deed)


def _cool(deed: Deed) -> Steps[None]:
    add_heat(deed.play, deed.titan, -(yield from roll_amount(deed.rule.name, "D3+1")), deed.rule.name)


def _raise_shields(deed: Deed, amount: str) -> Steps[int]:
    levels = yield from roll_amount("Shield levels regained", amount)
    damage.lose_shields(deed.play, deed.titan, -min(levels, deed.titan.shields_lost))
    return levels


def _rekindle(deed: Deed) -> Steps[None]:
    yield from _raise_shields(deed, "D3" if deed.titan.shielded else "1")


def _overcharge(deed: Deed) -> Steps[None]:
    levels = yield from _raise_shields(deed, "D3")
    add_heat(deed.play, deed.titan, levels, deed.rule.name)


DEEDS: Deeds = {
    "attack": _attack,
    "bile": _bile,
    "tempest": _tempest,
    "madness": _madness,
    "body-hit": _body_hit,
    "disable": lambda deed: _set_disabled(deed, True),
    "mend-weapon": lambda deed: _set_disabled(deed, False),
    "repair": lambda deed: repair_roll(deed.play, deed.titan, "stalwart"),
    "emergency-repair": lambda deed: repair_roll(deed.play, deed.titan, "emergency-repairs"),
    "cool": _cool,
    "rekindle": _rekindle,
    "overcharge": _overcharge,
    "overload": lambda deed: overload(deed.play, Call("overload", deed.unit.id, {"zone": "orange"})),
    "catastrophic": lambda deed: damage.owe_catastrophe(deed.play, deed.titan),
}
