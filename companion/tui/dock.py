"""The box at the foot of the battle screen, in which the app tells and asks."""

from typing import Any

from companion.catalog import match
from companion.play.procedure import Told
from companion.play.prompts import Prompt
from companion.tui.seat import Seat
from companion.views import agenda
from companion.views.lines import Line, Span, box, padded, paragraph, width_of
from companion.views.question import question, told_lines

_CLOSE_ENOUGH = 2
"""How many told lines may stand between a question's title and its answers."""


def dock(seat: Seat, width: int, least: int, most: int) -> list[Line]:
    """As tall as it needs, between `least` and `most`. What has been told gives way first."""
    runner, prompt = seat.runner, seat.runner.prompt
    problem = paragraph(seat.problem and f"! {seat.problem}", width - 4, "alarm")
    told, asked = _question(seat, prompt, width - 4) if prompt else _agenda(seat, width - 4)
    asked = _around_cursor(asked, most - 2 - len(problem))
    asked = asked + problem if prompt else problem + asked
    shown = min(len(told), max(least - 2 - len(asked), (most + 2) // 3 * seat.told_in_full), most - 3 - len(asked))
    told = told[len(told) - max(0, shown) :]
    height = max(least, len(told) + len(asked) + 2)
    if not prompt:
        title, corner = agenda.phase_title(runner.game, runner.battle, seat.step, runner.steps)
        return box(title, padded([*told, *asked]), width, height, corner)
    title, action = [Span(prompt.title, "title")], runner.pending[-1].label
    if len(told) > _CLOSE_ENOUGH:
        upper = box([Span(action, "dim")], padded(told), width, tone="brass")[:-1]
        divider, *lower = box(title, padded(asked), width, max(height - len(upper), len(asked) + 2), tone="brass")
        return [*upper, [Span("├", "brass"), *divider[1:-1], Span("┤", "brass")], *lower]
    adds = not set(match.words(action)) <= set(match.words(prompt.title))
    corner = [Span(action, "dim")] * (adds and len(action) < min(width // 2, width - width_of(title) - 8))
    return box(title, padded([*told, *asked]), width, height, corner, "brass")


def _question(seat: Seat, prompt: Prompt[Any], width: int) -> tuple[list[Line], list[Line]]:
    runner, so_far = seat.runner, seat.answering
    told = [*runner.told, *(runner.progress.play.told if runner.progress else ())]
    told += [Told(prompt.title)] * (len(prompt.title) > width - 2)  # The frame will cut it short.
    asked = question(prompt, so_far.typed, so_far.cursor, so_far.picked, runner.battle.app_dice, width)
    return told_lines(told, width), asked


def _agenda(seat: Seat, width: int) -> tuple[list[Line], list[Line]]:
    runner = seat.runner
    set_aside = runner.pending[-1].label if runner.pending else ""
    news = [line for line in runner.told if not line.text.startswith(f"Round {runner.battle.round}, ")]
    battle = runner.record.penalised(runner.battle)
    return told_lines(news, width), agenda.agenda(runner.game, battle, seat.step, runner.steps, set_aside, width)


def _around_cursor(lines: list[Line], room: int) -> list[Line]:
    """A list too long for the screen scrolls with its cursor."""
    at = next((n for n, line in enumerate(lines) if any(span.tone == "selected" for span in line)), 0)
    start = max(0, min(at - room // 2, len(lines) - room))
    return lines[start : start + max(1, room)]
