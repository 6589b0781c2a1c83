"""Which weapon attacks, and whether the rules allow it."""

from companion.games.titanicus import rulebook
from companion.games.titanicus.attacks.melee import SMASH, charging, strikes
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.locations import weapon_options
from companion.games.titanicus.rulebook import COMBAT, MOVEMENT
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import FIRED, Fighter, Titan
from companion.play.battle import Battle
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps

ARDEX = "ardex"
_SMASH_KEY = "m"


def choose_weapon(play: Play, unit: Fighter, cause: str, arms: str = "") -> Steps[str]:
    """Returns a slot. An attack that a rule brings is made with a working weapon, if there is one.

    The rule may limit it to `melee` or `ranged` `arms`.
    """
    options, ready = [], []
    for key, name, slot in weapon_options(unit):
        weapon = unit.weapon(slot)
        if arms and strikes(weapon) != (arms == "melee"):
            continue
        state = unit.out_of_action(weapon) or ("fired" if unit.count(FIRED + slot) else "")
        if not (cause and unit.out_of_action(weapon)):
            options.append(Option(key, f"{name} ({state})" if state else name, slot))
        if not state:
            ready.append((key, weapon))
    if not cause or not options or arms == "melee":
        options.append(Option(_SMASH_KEY, "Smash", SMASH))
        if arms != "melee" and effects(play.battle, unit, "combat").granting(ARDEX):
            options.append(Option("x", "Ardex Defensor", ARDEX))
    if charging(play.battle, unit) and not cause:
        likely = next((key for key, weapon in ready if strikes(weapon)), _SMASH_KEY)
    else:
        likely = ready[0][0] if ready else options[-1].key
    return (yield from Choose(title=f"{unit.name} attacks with", options=options, default=likely))


def objection(battle: Battle, unit: Fighter, weapon: Weapon) -> str:
    """Why the rules forbid this attack, if they do."""
    permissions = effects(battle, unit, "unit")
    if unit.destroyed:
        return "it is destroyed"
    if weapon.slot != SMASH and (state := unit.out_of_action(weapon)):
        return f"the weapon is {state}" if isinstance(unit, Titan) else state
    if isinstance(unit, Titan) and unit.shut_down:
        return "it is shut down"
    if rule := battle.phase == COMBAT and (permissions.granting("no-combat") or permissions.granting("strides")):
        return f"{rule} forbids attacks"
    if unit.count(FIRED + weapon.slot):
        return "that weapon has attacked in this phase"
    return (
        _against_its_order(unit, weapon) if battle.phase == MOVEMENT and not permissions.granting("fires-all") else ""
    )


def _against_its_order(unit: Fighter, weapon: Weapon) -> str:
    """In a Banner's Charge each Knight attacks, so it may use every kind of Melee weapon that it has."""
    if unit.order == "charge" and not strikes(weapon):
        return "a Charge ends in a Smash or a Melee attack"
    if unit.order == "quickening" and weapon.has("psi"):
        return "Quickening cannot fire a Psi weapon"
    just_one = unit.order in ("first-fire", "quickening") or (unit.order == "charge" and isinstance(unit, Titan))
    if just_one and any(status.name.startswith(FIRED) for status in unit.statuses):
        return f"{rulebook.order(unit.order).name} gives one attack in Movement"
    return ""
