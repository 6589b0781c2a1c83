"""A mission's place in the round."""

from companion.errors import Problem
from companion.games.titanicus.missions import scoring, setting_up
from companion.games.titanicus.missions.catalogue import mission_of
from companion.games.titanicus.missions.script import doing, is_owed, script_of
from companion.games.titanicus.rulebook import END, STRATEGY
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call
from companion.play.checklist import Step
from companion.play.procedure import Play, Procedure
from companion.play.prompts import Choose, Option, Steps

_SET_UP = doing("set-up")
_BEFORE_MISSION_ROLLS = ("wounded-princeps", "initiative")
_BEFORE_DEPLOYMENT = ("stratagem-buy", "stratagem-set-up")


def amend(battle: Battle, steps: list[Step]) -> list[Step]:
    if battle.phase == STRATEGY:
        steps = _strategy(battle, steps)
    elif battle.phase == END:
        steps = [*steps, *scoring.round_steps(battle)]
    return script_of(mission_of(battle)).amend(battle, steps)


def _strategy(battle: Battle, steps: list[Step]) -> list[Step]:
    mission = mission_of(battle)
    script = script_of(mission)
    place = max((n for n, step in enumerate(steps, 1) if step.call.rule in _BEFORE_MISSION_ROLLS), default=0)
    steps = [*script.opening(battle), *steps[:place], *script.rolls(battle), *steps[place:]]
    if battle.round > 1:
        return steps
    if mission.picks_first:
        pick = Step(f"The {mission.picks_first.title()} picks the First Player", doing("first-player"), due=True)
        steps = [pick if step.call.rule == "initiative" else step for step in steps]
    steps.sort(key=lambda step: step.call.rule not in _BEFORE_DEPLOYMENT)
    return [Step(f"Set up {mission.name}", _SET_UP, due=True, notes=("m shows the briefing and the map",)), *steps]


def run(play: Play, call: Call) -> Steps[None]:
    own = script_of(mission_of(play.battle)).procedures
    yield from {**_SHARED, **own}[call.text("do")](play, call) or ()


def _act(play: Play, call: Call) -> Steps[None]:
    """The menu of what can be done out of sequence."""
    battle, unit = play.battle, play.unit(call.unit, Fighter)
    mission = mission_of(battle)
    options = [*script_of(mission).actions(battle, unit), *scoring.actions(battle, unit)]
    if not battle.count(setting_up.BEGUN):
        options = [Option("b", "set up the mission", _SET_UP)]
    if battle.finished or not options:
        raise Problem(f"{mission.name} has no action for {unit.name} just now")
    action = yield from Choose(title=mission.name, options=options, default=options[0].key)
    play.settle(action.key)
    yield from run(play, action)


def leave_phase(play: Play) -> None:
    scoring.score_round_unasked(play)
    script_of(mission_of(play.battle)).leave_phase(play)


def catch_up(play: Play) -> Steps[None]:
    """The result must not miss a set-up or an End phase that was put off, nor the End phase that it is called in."""
    script_of(mission_of(play.battle)).before_finish(play.battle)
    for call in (_SET_UP, *map(scoring.round_call, range(1, play.battle.round + 1))):
        if is_owed(play.battle, call):
            play.settle(call.key)
            yield from run(play, call)
    scoring.score_round_unasked(play)
    for step in scoring.round_steps(play.battle) if scoring.awaits_scoring(play.battle) else ():
        if step.due:
            yield from run(play, step.call)


_SHARED: dict[str, Procedure] = {
    "": _act,
    "set-up": setting_up.set_up,
    "first-player": setting_up.first_player,
    "score": scoring.score_round,
    "crippled": scoring.overrule_crippled,
}
