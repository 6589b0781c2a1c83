"""A Titan's figures as its order, its rules and its state leave them."""

from companion.games.imperialis import rulebook
from companion.games.imperialis.units import Titan
from companion.play.battle import Battle
from companion.play.modifiers import Fact, Modifiers, gather


def effects(battle: Battle, titan: Titan, on: str) -> Modifiers:
    order = [rulebook.rules("orders")[titan.order]] if titan.order else []
    facts: dict[str, Fact] = {"round": battle.round}
    return gather([*order, *titan.rules_in_force], on, facts.get)


def acting_order(titan: Titan) -> str:
    return titan.order or "advance"


def allowance(battle: Battle, titan: Titan, into_contact: bool = False) -> float:
    """The inches that it may spend on this move."""
    found = effects(battle, titan, "move")
    doubled = found.granting("doubled") or (into_contact and found.granting("doubled-into-contact"))
    halved = any(modifier.effect.halve for modifier in found.applied)
    return (found.base(titan.card.move) + found.added) * (2 if doubled else 1) / (2 if halved else 1)


def turns(battle: Battle, titan: Titan) -> int:
    return effects(battle, titan, "turns").stat(1)


def caf(battle: Battle, titan: Titan) -> int:
    return effects(battle, titan, "caf").stat(titan.card.caf)
