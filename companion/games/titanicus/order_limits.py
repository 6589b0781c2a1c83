"""Who may still take an order."""

from companion.games.titanicus.situation import granted
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle

ORDERS_ENDED = "Orders ended"
"""A side's status after a failed check, followed by the maniple that may carry on, if one may."""
JUST_SHUT_DOWN = "Just shut down"


def barred_from_orders(battle: Battle, unit: Fighter) -> str:
    if rule := granted(battle, unit, "no-orders"):
        return rule
    if unit.order:
        return "it has one already"
    for status in battle.sides[unit.side].statuses:
        spared = status.name.removeprefix(ORDERS_ENDED).strip()
        if status.name.startswith(ORDERS_ENDED) and not (spared and spared == unit.maniple):
            return "its side has failed a check"
    return ""
