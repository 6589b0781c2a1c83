"""A side's stratagems, and its points to buy them with."""

from attrs import evolve

from companion.play.battle import Battle, Side, Status
from companion.play.procedure import with_status


def grant(battle: Battle, side: int, stratagem_id: str, uses: int = 1, every_round: bool = False) -> Battle:
    """Give a general stratagem for nothing. Both players know of it."""
    from companion.games.titanicus.stratagems.catalogue import stratagems

    holder = battle.sides[side]
    return _with_side(battle, side, evolve(holder, hand=(*holder.hand, *[stratagems()[stratagem_id].rule] * uses)))


def set_budget(battle: Battle, side: int, points: int, only_assets: bool = False) -> Battle:
    """Replace the points that the battle's size would give."""
    return _with_side(battle, side, with_status(battle.sides[side], Status("Stratagem points", points, shown=False)))


def _with_side(battle: Battle, number: int, side: Side) -> Battle:
    return evolve(battle, sides=(battle.sides[0], side) if number else (side, battle.sides[1]))
