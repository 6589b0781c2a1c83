"""Guns that fire with no unit behind them: strongpoints and Fallen Titans."""

from collections.abc import Sequence

from companion.games.titanicus.cards import Weapon
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import Option, Pick, Steps


def line_up(play: Play, title: str, guns: Sequence[Option[Call]]) -> Steps[None]:
    """Ask once which have a target. Each then fires as an action of its own."""
    play.label = title
    firing = (yield from Pick(title=title, options=guns, detail=("Which have a target?",))) if guns else []
    for call in firing:
        play.owe(f"Fire: {next(gun.label for gun in guns if gun.value == call)}", call)
    if not firing:
        play.tell("They hold their fire")


def shoot(play: Play, side: int, weapon: Weapon, bs: int, ws: int, drained: bool = False) -> Steps[None]:
    from companion.games.titanicus.attacks.sequence import fire
    from companion.games.titanicus.attacks.shot import Shot

    shot = Shot(battle=play.battle, weapon=weapon, bs=bs, ws=ws, drained=drained, free=True)
    yield from fire(play, shot, side)
