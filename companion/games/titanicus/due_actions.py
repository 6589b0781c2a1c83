"""Which special actions a unit may take just now."""

from companion.games.titanicus.rulebook import COMBAT, MOVEMENT
from companion.games.titanicus.situation import Situation, effects
from companion.games.titanicus.units import SHUTDOWN, Fighter
from companion.play.battle import Battle
from companion.play.modifiers import Effect, Modifier, all_hold, condition

_ATTACKS = frozenset(["attack", "bile", "tempest"])
_EXERTIONS = _ATTACKS | {"activation", "again", "madness", "push"}
_LASTING = ("card", "role", "scale", "titan")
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


def ever_open(battle: Battle, unit: Fighter, action: Effect) -> bool:
    """A maniple's or a Legio's rule is on every card in it, though its action may be for one class alone."""
    lasting = (text for text in action.when if condition(text).fact in _LASTING)
    return all_hold(lasting, Situation(battle, unit, None, {}).fact)


def _exempt(action: Effect) -> bool:
    """One that is made for an order, or for the Titan's last moment, goes ahead whatever the order forbids."""
    return any(text == "doomed" or text.startswith("order=full-stride") for text in action.when)
