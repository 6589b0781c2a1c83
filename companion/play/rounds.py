"""The procedures that every game shares: moving the round on, waiving, scoring and settings."""

from attrs import evolve

from companion.errors import Problem
from companion.play.battle import Battle, Call, Moment, Unit
from companion.play.checklist import remaining
from companion.play.procedure import H, Play, Procedure
from companion.play.prompts import Ask, Choose, Option, Steps, number, whole_number
from companion.play.words import plain


def activate(play: Play, call: Call) -> None:
    play.tell(f"{play.battle.unit(call.unit).name} has acted in the {play.game.phases[play.battle.phase]} phase")


def waive(play: Play, call: Call) -> None:
    play.settle(call.text("key"))
    play.mark("waiver")
    play.tell(f"Waived: {call.text('label')}")


def next_phase(play: Play, call: Call) -> Steps[None]:
    """Steps that were due and not done stay owed, unless the players waive them."""
    battle = play.battle
    if battle.finished:
        raise Problem("The battle is over. To play on, raise the round limit in the settings")
    due = [step for step in remaining(battle, play.game.steps(battle)) if step.due]
    if due:
        keep = yield from Choose(
            title="Still owed",
            detail=(" · ".join(step.label for step in due),),
            options=[Option("n", "go on, and keep them listed", True), Option("x", "waive them all", False)],
            default="n",
        )
        for step in due[len(battle.owed) if keep else 0 :]:
            if keep:
                play.owe(step.label, step.call)
            else:
                waive(play, Call("waive", args={"key": step.call.key, "label": step.label}))
    yield from advance(play)


def advance(play: Play) -> Steps[None]:
    """End the phase and begin the next, with no question about what is owed."""
    play.game.leave_phase(play)
    play.battle = battle = _lapse(play.battle)
    if battle.phase + 1 < len(play.game.phases):
        _begin(play, battle.round, battle.phase + 1)
    elif battle.round < battle.round_limit:
        _begin(play, battle.round + 1, 0)
    else:
        yield from finish(play, Call("finish"))


def _begin(play: Play, round_number: int, phase: int) -> None:
    play.battle = evolve(play.battle, round=round_number, phase=phase, done=(), acted="")
    play.label = f"Round {round_number}, {play.game.phases[phase]} phase"
    play.tell(play.label)


def _lapse(battle: Battle) -> Battle:
    first, second = (_lapsed(side, battle.now) for side in battle.sides)
    units = tuple(_lapsed(unit, battle.now) for unit in battle.units)
    return evolve(_lapsed(battle, battle.now), sides=(first, second), units=units)


def _lapsed(holder: H, now: Moment) -> H:
    kept = tuple(status for status in holder.statuses if status.until is None or status.until > now)
    return holder if kept == holder.statuses else evolve(holder, statuses=kept)


def finish(play: Play, call: Call) -> Steps[None]:
    yield from play.game.catch_up(play)
    play.label = "The battle ends"
    earlier = play.battle.scores
    yield from play.game.finish(play)
    final = (evolve(score, final=True) for score in play.battle.scores[len(earlier) :])
    play.battle = evolve(play.battle, scores=(*earlier, *final), finished=True)
    play.tell(f"The battle ends in round {play.battle.round}")


def _play_on(play: Play) -> None:
    scores = tuple(score for score in play.battle.scores if not score.final)
    play.battle = evolve(play.battle, scores=scores, finished=False)
    play.game.play_on(play)
    play.tell("The battle goes on, and its final scoring is taken back")


def destroy(play: Play, call: Call) -> None:
    unit = play.unit(call.unit, Unit)
    play.mark("by hand")
    if unit.destroyed:
        play.restore(unit)
    else:
        play.destroy(unit, "removed by hand")
        play.forgive(lambda owed: owed.unit == unit.id)


def score(play: Play, call: Call) -> Steps[None]:
    play.sides_own = True
    sides = [Option(str(n + 1), side.name, n) for n, side in enumerate(play.battle.sides)]
    likely = play.battle.unit(call.unit).side if call.unit else 0
    side = yield from Choose(title="Whose victory points?", options=sides, default=str(likely + 1))
    points, reason = yield from Ask(
        title=f"Victory points for {play.battle.sides[side].name}",
        parse=_points,
        examples=("5", "3 held the relay"),
        hint="5, or -2, then a reason if you like",
    )
    play.mark("by hand")
    play.score(side, points, reason or "entered by hand")


def _points(text: str) -> tuple[int, str]:
    points, _, reason = text.partition(" ")
    return whole_number(points, -999, 999), plain(reason).strip()


def settings(play: Play, call: Call) -> Steps[None]:
    battle = play.battle
    setting = yield from Choose(
        title="Settings",
        options=[
            Option("d", f"dice: {'the app rolls on Enter' if battle.app_dice else 'real'}", "dice"),
            Option("r", f"round limit: {battle.round_limit}", "limit"),
            Option("t", f"tournament game: {'yes' if battle.tournament else 'no'}", "tournament"),
            Option("f", f"First Player: {battle.sides[battle.first].name}", "first"),
            Option("p", "players' names", "players"),
            Option("e", "end the battle now", "end"),
        ],
    )
    if setting == "dice":
        play.battle = evolve(battle, app_dice=not battle.app_dice)
        play.tell("Real dice: * still rolls for you" if battle.app_dice else "App dice: Enter rolls for you")
    elif setting == "limit":
        limit = yield from number("Round limit", battle.round, 99, battle.round_limit)
        play.battle = evolve(battle, round_limit=limit)
        play.tell(f"The battle lasts {limit} rounds")
        if battle.finished and limit > battle.round:
            _play_on(play)
    elif setting == "tournament":
        play.battle = evolve(battle, tournament=not battle.tournament)
        play.tell("A friendly game: odds are on offer" if battle.tournament else "A tournament game: no odds or advice")
    elif setting == "first":
        play.battle = evolve(battle, first=1 - battle.first)
        play.mark("by hand")
        play.tell(f"{battle.sides[1 - battle.first].name} is First Player")
    elif setting == "players":
        for place, side in enumerate(battle.sides):
            player = yield from Ask(title=f"Who plays {side.name}?", parse=str, examples=("Sam",), default=side.player)
            play.put_side(place, evolve(side, player=player[:60]))
            play.tell(f"{side.name} is played by {play.battle.sides[place].player or 'nobody named'}")
    elif not battle.finished:
        yield from finish(play, call)


SHARED: dict[str, Procedure] = {
    "activate": activate,
    "waive": waive,
    "next-phase": next_phase,
    "finish": finish,
    "destroy": destroy,
    "score": score,
    "settings": settings,
}
