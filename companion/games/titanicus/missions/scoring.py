"""Scoring a mission's objectives, in each End phase and at the end of the battle."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from companion.games.titanicus.missions.catalogue import Objective, mission_of
from companion.games.titanicus.missions.counting import COUNTERS, VERDICTS, Count, crippled, outnumbers
from companion.games.titanicus.missions.script import doing, fighters, script_of, side_of
from companion.games.titanicus.rulebook import END
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call, Status
from companion.play.checklist import Step
from companion.play.choosing import pick_units
from companion.play.procedure import Play
from companion.play.prompts import Option, Pick, Steps, keyed, number
from companion.play.words import counted

Award = tuple[int, int, str]
"""A side, its points and what they are for."""


def sides_of(battle: Battle, objective: Objective) -> tuple[int, ...]:
    return (0, 1) if objective.side == "both" else (side_of(battle, objective.side),)


def objectives_at(battle: Battle, when: str, round_number: int) -> list[Objective]:
    return [each for each in script_of(mission_of(battle)).objectives(battle, round_number) if each.when == when]


def round_call(round_number: int) -> Call:
    return doing("score", round=round_number)


def _unasked(battle: Battle, round_number: int) -> list[Award] | None:
    """A round's awards, if the app knows them all."""
    try:
        next(_awards(battle, "round", round_number))
    except StopIteration as finished:
        awards: list[Award] = finished.value
        return awards
    return None


def round_steps(battle: Battle) -> Iterator[Step]:
    """Points that only an opponent on cardboard can win are never owed."""
    if _unasked(battle, battle.round) is None:
        objectives = objectives_at(battle, "round", battle.round)
        ours = any(fighters(battle, side) for objective in objectives for side in sides_of(battle, objective))
        yield Step(f"Score round {battle.round}", round_call(battle.round), due=ours)


def awaits_scoring(battle: Battle) -> bool:
    """Whether this is an End phase that has not been scored or waived. A wipe-out skips it."""
    wiped_out = battle.ends_on_wipe_out and battle.wiped_out
    return battle.phase == END and not wiped_out and round_call(battle.round).key not in battle.done


def score_round_unasked(play: Play) -> None:
    if awaits_scoring(play.battle) and (awards := _unasked(play.battle, play.battle.round)) is not None:
        _give(play, play.battle.round, awards)


def _give(play: Play, round_number: int, awards: Sequence[Award]) -> None:
    """A battle that is played on after its end returns to its last End phase, which must not score again."""
    late = round_number != play.battle.round
    for side, points, reason in awards:
        play.score(side, points, reason + f", in round {round_number}" * late)
    if not late and awaits_scoring(play.battle):
        play.battle = evolve(play.battle, done=(*play.battle.done, round_call(round_number).key))


def score_round(play: Play, call: Call) -> Steps[None]:
    round_number = call.number("round")
    play.label = f"Score round {round_number}"
    awards = yield from _awards(play.battle, "round", round_number)
    _give(play, round_number, awards)
    if not awards:
        play.tell(f"Nobody scores in round {round_number}")


def score_battle(play: Play) -> Steps[None]:
    for side, points, reason in (yield from _awards(play.battle, "end", play.battle.round)):
        play.score(side, points, f"At the end: {reason}")


def _awards(battle: Battle, when: str, round_number: int) -> Steps[list[Award]]:
    awards: list[Award] = []
    placed: set[str] = set()
    for objective in objectives_at(battle, when, round_number):
        sides = sides_of(battle, objective)
        if objective.counts in COUNTERS:
            for side in sides:
                count = Count(battle, side, round_number if when == "round" else 1, round_number, placed)
                awards.append((yield from _for_units(objective, count)))
        elif objective.counts == "outnumbering" and battle.contested:
            awards += [(side, objective.worth(0), objective.name) for side in sides if outnumbers(battle, side)]
        else:
            awards += yield from _held(battle, objective, sides)
    return [award for award in awards if award[1]]


def _held(battle: Battle, objective: Objective, sides: Sequence[int]) -> Steps[list[Award]]:
    """A script can keep the count as it goes, in a status that has the objective's name."""
    each = objective.worth(0)
    if objective.most == 1:
        options = [Option(str(side + 1), battle.sides[side].name, side) for side in sides]
        holders = yield from Pick(title=objective.name, options=options, detail=(f"Who scores its {each} VP?",))
        return [(side, each, objective.name) for side in holders]
    awards = []
    for side in sides:
        question = number(
            f"{battle.sides[side].name}: {objective.name}", 0, objective.most, battle.count(objective.name)
        )
        times = yield from question.explained(f"How many? Each scores {each} VP")
        awards.append(award_times(objective, side, times))
    return awards


def award_times(objective: Objective, side: int, times: int) -> Award:
    return side, times * objective.worth(0), f"{objective.name} ({times} × {objective.worth(0)})"


def _for_units(objective: Objective, count: Count) -> Steps[Award]:
    battle, side, counter = count.battle, count.side, COUNTERS[objective.counts]
    title = f"{battle.sides[side].name}: {objective.name}"
    if not fighters(battle, side if counter.own else 1 - side):
        question = number(title, 0, 999, 0).explained(f"Those units are not in the app. Add up {worth(objective)}")
        return side, (yield from question), objective.name
    units = counter.units(count)
    if objective.counts == "fallen-titans" and units:
        units = yield from Pick(title=title, options=keyed(zip(_told_apart(units), units, strict=True)))
    elif counter.own:
        units = yield from pick_units(title, battle, units, side, f"Which? Score {worth(objective)}")
        count.placed.update(unit.id for unit in units)
    return award_for(objective, side, units)


def _told_apart(units: Sequence[Fighter]) -> list[str]:
    """A Titan that fell twice has two markers, listed in the order that they fell."""
    names = [unit.name for unit in units]
    return [name + f" (fall {names[:n].count(name) + 1})" * (names.count(name) > 1) for n, name in enumerate(names)]


def award_for(objective: Objective, side: int, units: Sequence[Fighter]) -> Award:
    values = [(unit.name, objective.worth(unit.card.scale)) for unit in units]
    named = ", ".join(f"{name}: {points}" for name, points in values)
    return side, sum(points for _, points in values), f"{objective.name} ({named})"


def worth(objective: Objective) -> str:
    """In words, such as `the Scale of each unit`."""
    if objective.counts not in COUNTERS:
        return f"{objective.points} VP" + f" each, up to {counted(objective.most, 'time')}" * (objective.most > 1)
    each = f"each {COUNTERS[objective.counts].each}"
    if objective.points is not None:
        return f"{objective.points} VP for {each}"
    return f"half the Scale of {each}, rounded down" if objective.half else f"the Scale of {each}"


def actions(battle: Battle, unit: Fighter) -> Iterator[Option[Call]]:
    against = (each for each in mission_of(battle).objectives.values() if 1 - unit.side in sides_of(battle, each))
    if not unit.destroyed and any(objective.counts == "crippled" for objective in against):
        yield Option("c", f"score {unit.name} as {'not ' * crippled(unit)}crippled", doing("crippled", unit.id))


def overrule_crippled(play: Play, call: Call) -> None:
    unit = play.unit(call.unit, Fighter)
    verdict = not crippled(unit)
    if crippled(unit := play.lift(unit, VERDICTS[not verdict])) != verdict:
        play.give(unit, Status(VERDICTS[verdict]))
    play.mark("overrule")
    play.tell(f"{unit.name} will be scored as {'not ' * (not verdict)}crippled")
