"""Which special actions a unit may take just now."""

from companion.games.titanicus.rulebook import COMBAT, MOVEMENT
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import SHUTDOWN, Fighter
from companion.play.battle import Battle
from companion.play.modifiers import Effect, Modifier

_ATTACKS = frozenset(["attack", "bile", "tempest"])
_EXERTIONS = _ATTACKS | {"activation", "again", "madness", "push"}
_MISSED_BY = {MOVEMENT: "no-movement", COMBAT: "no-combat"}


def due_actions(battle: Battle, unit: Fighter) -> list[Modifier]:
    if not (offered := effects(battle, unit, "action").offers):
        return []
    bans = effects(battle, unit, "unit").grants
    if unit.order == SHUTDOWN or _MISSED_BY.get(battle.phase) in bans:
        beyond_it = _EXERTIONS
    else:
        beyond_it = _ATTACKS if battle.phase == COMBAT and "strides" in bans else frozenset()
    return [each for each in offered if beyond_it.isdisjoint(each.effect.then) or _exempt(each.effect)]


def _exempt(action: Effect) -> bool:
    """One that is made for an order, or for the Titan's last moment, goes ahead whatever the order forbids."""
    return any(text == "doomed" or text.startswith("order=full-stride") for text in action.when)
