"""The dice of a Smash and of a Charge."""

from attrs import evolve

from companion.dice import D3, D6
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.rulebook import MOVEMENT
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import Banner, Fighter
from companion.play.battle import Battle, Status
from companion.play.procedure import Play
from companion.play.prompts import Roll, Steps, number

SMASH, SMASH_REACH = "smash", 1
_CHARGED, _SPARE_DICE = "Charged", "Charge dice left"
_INCHES_PER_DIE = 3


def smash_weapon(unit: Fighter) -> Weapon:
    """Its Dice are rolled; each Knight of a Banner makes its own."""
    strength = unit.card.scale + 1
    return Weapon(name="Smash Attack", slot=SMASH, range=(SMASH_REACH,), dice=1, strength=strength, traits=("Melee",))


def strikes(weapon: Weapon) -> bool:
    return "Melee" in weapon.traits_at("short")


def charging(battle: Battle, unit: Fighter) -> bool:
    return unit.order == "charge" and battle.phase == MOVEMENT


def with_dice(play: Play, shot: Shot, attacker: Fighter) -> Steps[Shot]:
    if shot.weapon.slot == SMASH:
        shot = evolve(shot, weapon=evolve(shot.weapon, dice=(yield from _smash_dice(play, attacker))), firing=1)
    if charging(play.battle, attacker) and "melee" in shot.traits and not shot.cause:
        shot = evolve(shot, extra_dice=(yield from _charge_dice(play, play.now(attacker))))
    return shot


def _smash_dice(play: Play, attacker: Fighter) -> Steps[int]:
    standing = len(attacker.standing) if isinstance(attacker, Banner) else 1
    models = (yield from number("How many Knights are in reach?", 1, standing, standing)) if standing > 1 else 1
    rules = effects(play.battle, attacker, "smash-dice")
    roll = Roll(title="Smash: how many dice", count=models, die=D6 if rules.granting("large-die") else D3)
    return rules.base(0) * models or sum((yield from roll))


def _charge_dice(play: Play, attacker: Fighter) -> Steps[int]:
    """A Charge earns its dice once. A Banner may keep some for a Melee weapon that has yet to strike."""
    spare = taken = attacker.count(_SPARE_DICE)
    if not attacker.count(_CHARGED):
        spare = taken = (yield from number("Whole inches charged", 0, 99)) // _INCHES_PER_DIE
        play.give(attacker, Status(_CHARGED, until=play.battle.now, shown=False))
    if spare and isinstance(attacker, Banner) and any(strikes(w) and attacker.ready(w) for w in attacker.weapons):
        question = number("Charge dice for this attack", 0, spare, spare)
        taken = yield from question.explained("The rest go to the Banner's next Melee attack")
    play.give(attacker, Status(_SPARE_DICE, spare - taken, play.battle.now, shown=False))
    return taken
