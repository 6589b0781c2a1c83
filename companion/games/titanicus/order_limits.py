"""Who may still take an order."""

from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import ORDERS_ENDED, SHUTDOWN, Fighter
from companion.play.battle import Battle

JUST_SHUT_DOWN = "Just shut down"


def barred_from_orders(battle: Battle, unit: Fighter) -> str:
    permissions = effects(battle, unit, "unit")
    stubborn = permissions.granting("always-ordered") and unit.order != SHUTDOWN
    if (rule := permissions.granting("no-orders")) and not stubborn:
        return rule
    if unit.order:
        return "it has one already"
    if stubborn or permissions.granting("ignores-failure"):
        return ""
    for status in battle.sides[unit.side].statuses:
        spared = status.name.removeprefix(ORDERS_ENDED).strip()
        if status.name.startswith(ORDERS_ENDED) and not (spared and spared == unit.maniple):
            return "its side has failed a check"
    return ""
