"""The mission's briefing, and the score line by line."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.play.battle import Battle
from companion.play.briefing import Briefing, Entry, Forecast
from companion.views import board
from companion.views.lines import Line, Span, fit, paragraph, spread, width_of, wrap

_NARROWEST, _WIDEST = 32, 100
"""Of a column of text."""
_LONGEST_LABEL = 13
_PROVISIONAL = "Provisional: if it ended now"
_TOTALS = 46
"""The column at which a side's total ends, near enough to its name to be read with it."""


def _titled(title: str, body: Sequence[Line], width: int) -> list[Line]:
    return [[Span(f"{title} ", "title"), Span("─" * (width - len(title) - 1), "border")], *body, []] if body else []


def _entries(entries: Sequence[Entry], width: int) -> list[Line]:
    """Short labels make a column; long ones run into their text."""
    longest = max((width_of([Span(entry.label)]) for entry in entries), default=0)
    hang = longest + 2 if longest <= min(_LONGEST_LABEL, width * 2 // 5) else 0
    lines = []
    for label, text, warning in entries:
        lead = fit([Span(label, "strong")], hang) if hang else [Span(f"{label}. ", "strong")]
        lines += wrap([*lead, Span(text), Span(f" ! {warning}" * bool(warning), "alarm")], width, hang or 2)
    return lines


def _total(battle: Battle, side: int, total: str, width: int) -> Line:
    name = Span(battle.sides[side].name, f"{board.SIDE_TONES[side]} strong")
    return spread([name], [Span(f" {total}", "strong")], min(width, _TOTALS))


def _award(when: str, points: int, reason: str, width: int) -> list[Line]:
    lead = [Span(when, "dim"), Span(f"{points:+4}  ", "good" if points >= 0 else "bad")]
    return wrap([*lead, Span(reason)], width, width_of(lead))


def score_lines(battle: Battle, width: int) -> list[Line]:
    lines = paragraph(battle.result, width, "title") if battle.finished else []
    for side in (0, 1):
        lines.append(_total(battle, side, f"{battle.victory_points(side)} VP", width))
        for score in (score for score in battle.scores if score.side == side):
            lines += _award(f"  R{score.round:<2}", score.points, score.reason, width)
    return lines


def _forecast_lines(battle: Battle, forecasts: Sequence[Forecast], width: int) -> list[Line]:
    lines = []
    for side, (total, known, unknown) in enumerate(forecasts):
        lines.append(_total(battle, side, f"{total} VP so far", width))
        if scored := total - sum(points for points, _ in known):
            lines += _award("", scored, "Already scored", width)
        lines += [line for points, reason in known for line in _award("", points, reason, width)]
        lines += [line for name in unknown for line in wrap([Span(f"   ?  {name}", "dim")], width, 6)]
    if any(each.unknown for each in forecasts):
        lines += paragraph("? waits for the end of the battle", width, "dim")
    return lines


def _blocks(battle: Battle, briefing: Briefing) -> list[tuple[str, Callable[[int], list[Line]]]]:
    """In reading order, each drawn to a width. Who is ahead comes first once there is something to tell."""
    state, score = ("Now", partial(_entries, briefing.state)), ("Score", partial(score_lines, battle))
    forecast = (_PROVISIONAL, partial(_forecast_lines, battle, briefing.forecasts))
    now = [forecast, score, state] if _has_news(battle, briefing) else [state, score, forecast]
    return [*now, *((title, partial(_entries, entries)) for title, entries in briefing.sections)]


def _has_news(battle: Battle, briefing: Briefing) -> bool:
    return battle.finished or any(each.total or each.known for each in briefing.forecasts)


def briefing_lines(battle: Battle, briefing: Briefing | None, width: int) -> list[Line]:
    """Text runs beside the map while there is room, and then under it."""
    if not briefing:
        width = min(width, _WIDEST)
        hint = paragraph("This battle has no mission. On the battle screen, + adds victory points.", width, "dim")
        return [[], *score_lines(battle, width), [], *hint]
    chart = [*board.board_lines(briefing.board), []] if briefing.board else []
    aside = min(width - board.WIDTH - 1, _WIDEST) if chart and width - board.WIDTH > _NARROWEST else 0
    whole = min(width, _WIDEST)
    news = _has_news(battle, briefing)
    story = [*paragraph(briefing.story, aside or whole), []] if briefing.story and not news else []
    beside, under = ([[], *story], []) if aside else ([], [[], *story, *([] if news else chart)])
    for title, draw in _blocks(battle, briefing):
        to_the_side = aside >= _WIDEST * 3 // 4 or (aside and not under and title in ("Now", "Score", _PROVISIONAL))
        room = aside if to_the_side else whole
        (beside if to_the_side else under).extend(_titled(title, draw(room), room))
    if not aside:
        return [*under, *chart] if news else under
    height = max(len(chart), len(beside))
    left, right = ([*lines, *[[]] * (height - len(lines))] for lines in (chart, beside))
    return [[*fit(one, board.WIDTH + 1), *other] for one, other in zip(left, right, strict=True)] + under
