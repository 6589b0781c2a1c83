"""Rolling saves: a D6 for a model, and 2D6 for a Structure."""

from attrs import evolve

from companion.games.imperialis.hits import TWO_DICE, Strike
from companion.play.checks import Need, check
from companion.play.procedure import Play
from companion.play.prompts import Roll, Steps, Switch
from companion.play.words import counted, spaced

_OVERRULES = {Switch("+", "harder"): 1, Switch("-", "easier"): -1}
_VERDICTS = {Switch("y", "passed"): 1, Switch("n", "failed"): 0}


def failed_saves(play: Play, strike: Strike, hits: int) -> Steps[int]:
    """Nothing is rolled for a save that must pass or must fail."""
    name, need = strike.target.name, strike.save
    if not need or need.value > need.die.sides:
        play.tell(f"{name} cannot save {counted(hits, 'hit')}" + (f", needing {need}" if need else ""))
        return hits
    if need.value <= 1 + (need.die == TWO_DICE):
        play.tell(f"{name} cannot fail to save {counted(hits, 'hit')}, needing {need}")
        return 0
    if need.die == TWO_DICE:
        passed, shown = yield from _in_pairs(play, f"Saves: {name}", need, hits)
    else:
        softened = [f"{modifier.name} makes it AP 0" for modifier in strike.effects("ap").applied]
        outcome = yield from check(play, f"Saves: {name}", need, hits, detail=softened)
        passed, shown = outcome.passed, outcome.shown
    play.tell(f"{name} fails {hits - passed} of {counted(hits, 'save')} ({shown})")
    return hits - passed


def _in_pairs(play: Play, title: str, need: Need, hits: int) -> Steps[tuple[int, str]]:
    while True:
        roll = Roll(title=title, count=2 * hits).explained(f"2D6{' a hit, in pairs,' * (hits > 1)} needs {need}")
        answer = yield from roll.offering([*(_VERDICTS if hits == 1 else ()), *_OVERRULES])
        if not isinstance(answer, Switch):
            totals = [first + second for first, second in zip(answer[::2], answer[1::2], strict=True)]
            result = sum(map(need.passes, totals)), spaced(totals)
            break
        if answer in _VERDICTS:
            result = _VERDICTS[answer], "called"
            break
        need = evolve(need, overruled=need.overruled + _OVERRULES[answer])
    if need.overruled:
        play.mark("overrule")
        play.tell(f"{title} needs {need}")
    return result
