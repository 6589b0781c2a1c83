"""Weapons that catch whoever is in the way: Blast, Firestorm, Beams and Saturation Fire."""

from companion.dice import SCATTER
from companion.errors import Problem
from companion.games.imperialis.assignments import Share, spread
from companion.games.imperialis.cards import Profile, amount
from companion.games.imperialis.hits import Target
from companion.games.imperialis.targets import caught
from companion.games.imperialis.units import Titan, Tracked
from companion.play.amounts import roll_amount
from companion.play.checks import Need, check
from companion.play.procedure import Play
from companion.play.prompts import DIGITS, Ask, Steps, roll_one, whole_number
from companion.play.words import counted

_QUESTIONS = {
    "template": "Who is under the template?",
    "line": "Who is on the line?",
    "all-around": "Who is in range and sight?",
}
_MOST_MODELS = 40


def shares(play: Play, titan: Titan, profile: Profile, aimed: Target, dice: int) -> Steps[tuple[Share, ...]]:
    """Each Detachment that it catches, with the dice that it is attacked with."""
    if "blast" in profile.has:
        yield from _scatter(play, amount(profile.has, "blast"))
    way = spread(profile)
    units = [unit for unit in play.battle.units if isinstance(unit, Tracked) and unit.in_play and unit.id != titan.id]
    found = []
    for target in (yield from caught(play.battle, _QUESTIONS[way], 1 - titan.side, units, aimed, "Friend or foe")):
        models = (yield from _covered(play, target, "firestorm" in profile.has)) if way == "template" else 1
        if models:
            found.append(Share(target, models * dice))
    return tuple(found)


def _scatter(play: Play, size: int) -> Steps[None]:
    if SCATTER.face((yield from roll_one("Scatter", SCATTER))) == "hit":
        play.tell("The template stays where it was placed")
    else:
        inches = yield from roll_amount("Scatter distance", "D6+1" if size > 3 else "D3+1")
        play.tell(f'Move the {size}" template {inches}" along the arrow', "table")


def _covered(play: Play, target: Target, by_half: bool) -> Steps[int]:
    sure = "at least half" if by_half else "wholly"
    whole, partial = yield from Ask(
        title=f"Models covered: {target.name}",
        parse=_counts,
        examples=("1", "0 1") if target.unit else ("1", "3 2"),
        default="1",
        words=(*DIGITS, (" + ", "then those only touched")),
        hint=f"3 2 = three {sure} under it, and two only touched · 0 1 = one only touched",
    )
    if not partial:
        return whole
    outcome = yield from check(play, f"Partly covered: {target.name}", Need("Caught on", 4), partial)
    play.tell(f"{target.name}: {counted(whole + outcome.passed, 'model')} caught ({outcome.shown})")
    return whole + outcome.passed


def _counts(text: str) -> tuple[int, int]:
    counts = [whole_number(word, 0, _MOST_MODELS) for word in text.replace("+", " ").split()]
    if len(counts) not in (1, 2):
        raise Problem("Type the models covered, then any that are only touched, as in 3 2")
    return counts[0], sum(counts[1:])
