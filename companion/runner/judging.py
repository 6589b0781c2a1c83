"""What a judge can do at the table. Each asks as a rule does, then writes an entry that undo passes over."""

import re

from attrs import evolve

from companion.errors import Problem
from companion.play.battle import Battle, Score, Side
from companion.play.prompts import Ask, Choose, Option, Steps, whole_number
from companion.play.words import plain
from companion.runner.clock import duration
from companion.runner.record import Record

_FOR_GOOD = "This stays in the log for good: it can be answered, but not undone."
_LONGEST = 24 * 60


def known_as(side: Side) -> str:
    return f"{side.player} ({side.name})" if side.player else side.name


def unplayed(battle: Battle, side: int) -> list[str]:
    """What a side kept in its hand. Until the battle ends, that is nobody's business."""
    return [rule.name for rule in battle.sides[side].hand if battle.finished]


def add_note(record: Record) -> Steps[None]:
    text = yield from Ask(title="Judge's note", detail=(_FOR_GOOD,), parse=_note, examples=("Arc agreed as front",))
    record.note("note", text, {})


def _note(text: str) -> str:
    if not (text := plain(text).strip()):
        raise Problem("Type the note, or press Esc")
    return text


def add_penalty(record: Record) -> Steps[None]:
    yield from _adjust_score(record, "Penalty", -1)


def give_back(record: Record) -> Steps[None]:
    yield from _adjust_score(record, "Points given back", 1)


def _adjust_score(record: Record, title: str, sign: int) -> Steps[None]:
    sides = [Option(str(number + 1), known_as(side), number) for number, side in enumerate(record.battle.sides)]
    side = yield from Choose(title=f"{title}: which side?", options=sides)
    points, reason = yield from Ask(
        title=f"{title}: {sides[side].label}",
        detail=(_FOR_GOOD,),
        parse=_points,
        examples=("3 slow play",),
        hint="victory points, then the reason, as in 3 slow play",
    )
    because = f", {reason}" * bool(reason)
    score = Score(side, record.battle.round, sign * points, f"Judge: {title.lower()}{because}")
    record.penalise(f"{sides[side].label}: {score.points:+} VP{because}", score)


def _points(text: str) -> tuple[int, str]:
    points, _, reason = plain(text).strip().partition(" ")
    return whole_number(points, 1, 999), reason.strip()


def set_limit(record: Record) -> Steps[None]:
    limit = yield from Ask(
        title="Time limit for the whole battle",
        detail=("Time already used still counts, so a longer limit is an extension.",),
        parse=_seconds,
        examples=("150", "2:30"),
        hint="minutes, or hours and minutes as in 2:30 · 0 for no limit",
    )
    label = f"Time limit set to {duration(limit)}" if limit else "Time limit removed"
    record.set_clock(label, evolve(record.timer.read(), limit=limit))


def set_chess_clock(record: Record) -> Steps[None]:
    if not record.battle.contested:
        raise Problem("A chess clock follows the activations, so it needs both sides in the app")
    allowances = yield from Ask(
        title="Chess clock: each side's time",
        parse=_allowances,
        examples=("75", "1:15 1:20"),
        hint="minutes, or as in 1:15 · two times if the sides differ · 0 for no chess clock",
    )
    label = f"Chess clock set to {' and '.join(map(duration, allowances))}" if allowances else "Chess clock removed"
    record.set_clock(label, evolve(record.timer.read(), allowances=allowances))


def _allowances(text: str) -> tuple[int, ...]:
    times = [_seconds(word) for word in text.split()]
    if not 0 < len(times) <= 2 or any(times) != all(times):
        raise Problem("Give one time for both sides or one for each, or 0 for no chess clock")
    return (times[0], times[-1]) if all(times) else ()


def _seconds(text: str) -> int:
    found = re.fullmatch(r"(?:(\d{1,2}):(?=[0-5]\d$))?(\d{1,4})", text.strip())
    if not found or (minutes := 60 * int(found[1] or 0) + int(found[2])) > _LONGEST:
        raise Problem("Type minutes, as in 150, or hours and minutes, as in 2:30; a day at most")
    return 60 * minutes


def start_or_pause(record: Record) -> None:
    clock = record.timer.read()
    if not clock.in_use:
        raise Problem("Set a time limit or a chess clock first")
    if clock.over:
        raise Problem("The battle is over, so the clock has stopped")
    did = "paused" if not clock.paused else "resumed" if clock.used else "started"
    left = f" with {duration(clock.left)} left" * bool(clock.limit)
    record.set_clock(f"Clock {did}{left}", evolve(clock, paused=not clock.paused))
