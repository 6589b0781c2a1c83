"""The Ursus claw's tug of war."""

from companion.games.imperialis import damage
from companion.games.imperialis.hits import IMPALE_SCALE, Strike, impale_bonus
from companion.games.imperialis.landing import land
from companion.games.imperialis.units import Titan
from companion.play.procedure import Play
from companion.play.prompts import Roll, Steps, number
from companion.play.words import counted


def impale(play: Play, titan: Titan, strike: Strike, hits: int) -> Steps[None]:
    target = strike.target
    if target.unit:
        for _ in range(hits):
            if (victim := play.unit(target.unit, Titan)).in_play:
                lost = yield from _tug(play, titan, victim.name, impale_bonus(victim.card.scale, victim.wounds))
                if lost:
                    damage.lose_wounds(play, victim, lost, strike.name)
        return
    scale = (yield from number(f"Scale of the {target.name}", 1, 5)) if hits and target.heavy else 1
    if scale < IMPALE_SCALE:
        yield from land(play, strike, hits)
        return
    for _ in range(hits):
        wounds = yield from number("Wounds left on the model", 1, 20)
        if lost := (yield from _tug(play, titan, target.name, impale_bonus(scale, wounds))):
            play.tell(f"{target.name}: one model loses {counted(lost, 'Wound')}, with no save", "table")


def _tug(play: Play, titan: Titan, name: str, theirs: int) -> Steps[int]:
    """The attacker's winning margin."""
    ours = impale_bonus(titan.card.scale, titan.wounds)
    detail = f"{titan.name} at {ours:+}, then {name} at {theirs:+}, for Scale and Wounds left"
    first, second = yield from Roll(title="Impale", count=2, detail=(detail,))
    margin = max(0, first + ours - second - theirs)
    play.tell(f"Impale: {first + ours} against {second + theirs}" + f"; {name} pulls free" * (not margin))
    return margin
