"""Wargear that changes a card for the whole battle, written onto the card as the battle is set up."""

from attrs import evolve

from companion.games.titanicus import traits
from companion.games.titanicus.cards import Location, Weapon
from companion.games.titanicus.facts import weapon_facts
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import Titan
from companion.play.battle import Battle

_HOOKS = {"refit", "shots", "direct-hit"}


def refitted(battle: Battle) -> Battle:
    units = (
        _titan(battle, unit) if isinstance(unit, Titan) and any(_HOOKS & r.hooks.keys() for r in unit.rules) else unit
        for unit in battle.units
    )
    return evolve(battle, units=tuple(units))


def _titan(battle: Battle, titan: Titan) -> Titan:
    head, body, legs = (_plated(battle, titan, name) for name in titan.card.locations)
    weapons = tuple(_weapon(battle, titan, weapon) for weapon in titan.weapons)
    return evolve(titan, card=evolve(titan.card, head=head, body=body, legs=legs), weapons=weapons)


def _plated(battle: Battle, titan: Titan, name: str) -> Location:
    location = titan.card.locations[name]
    direct, devastating, critical = location.armour
    direct = effects(battle, titan, "direct-hit", location=name).stat(direct)
    return evolve(location, armour=(min(direct, devastating), devastating, critical))


def _weapon(battle: Battle, titan: Titan, weapon: Weapon) -> Weapon:
    given = weapon_facts(weapon)
    if weapon.arc == "corridor" and effects(battle, titan, "refit", None, **given).granting("front-arc"):
        weapon = evolve(weapon, arc="front")
    shots = effects(battle, titan, "shots", None, **given)
    if shots.applied and shots.base(weapon.shots):
        others = (each for each in weapon.traits if traits.trait(each).id != "limited")
        weapon = evolve(weapon, traits=(*others, f"Limited ({shots.stat(weapon.shots)})"))
    return weapon
