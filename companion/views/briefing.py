"""The mission's briefing, and the score line by line."""

from collections.abc import Iterable, Sequence

from companion.play.battle import Battle
from companion.play.briefing import Briefing, Entry
from companion.views import board
from companion.views.lines import Line, Span, fit, paragraph, spread, width_of, wrap

_NARROWEST, _WIDEST = 32, 100
"""Of a column of text."""
_LONGEST_LABEL = 13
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


def score_lines(battle: Battle, width: int) -> list[Line]:
    lines = paragraph(battle.result, width, "title") if battle.finished else []
    for number, side in enumerate(battle.sides):
        total = [Span(f" {battle.victory_points(number)} VP", "strong")]
        lines.append(spread([Span(side.name, f"{board.SIDE_TONES[number]} strong")], total, min(width, _TOTALS)))
        for score in (score for score in battle.scores if score.side == number):
            points = Span(f"{score.points:+4}  ", "good" if score.points >= 0 else "bad")
            lead = [Span(f"  R{score.round:<2}", "dim"), points]
            lines += wrap([*lead, Span(score.reason)], width, width_of(lead))
    return lines


def _blocks(battle: Battle, briefing: Briefing) -> Iterable[tuple[str, Sequence[Entry] | None]]:
    """In reading order; the score has no entries. It comes first once there is a result."""
    now = [("Now", briefing.state), ("Score", None)]
    return [*(reversed(now) if battle.finished else now), *briefing.sections]


def briefing_lines(battle: Battle, briefing: Briefing | None, width: int) -> list[Line]:
    """Text runs beside the map while there is room, and then under it."""
    if not briefing:
        width = min(width, _WIDEST)
        hint = paragraph("This battle has no mission. On the battle screen, + adds victory points.", width, "dim")
        return [[], *score_lines(battle, width), [], *hint]
    chart = [*board.board_lines(briefing.board), []] if briefing.board else []
    aside = min(width - board.WIDTH - 1, _WIDEST) if chart and width - board.WIDTH > _NARROWEST else 0
    whole = min(width, _WIDEST)
    story = [*paragraph(briefing.story, aside or whole), []] if briefing.story and not battle.finished else []
    beside, under = ([[], *story], []) if aside else ([], [[], *story, *([] if battle.finished else chart)])
    for title, entries in _blocks(battle, briefing):
        to_the_side = aside >= _WIDEST * 3 // 4 or (aside and not under and title in ("Now", "Score"))
        room = aside if to_the_side else whole
        body = score_lines(battle, room) if entries is None else _entries(entries, room)
        (beside if to_the_side else under).extend(_titled(title, body, room))
    if not aside:
        return [*under, *chart] if battle.finished else under
    height = max(len(chart), len(beside))
    left, right = ([*lines, *[[]] * (height - len(lines))] for lines in (chart, beside))
    return [[*fit(one, board.WIDTH + 1), *other] for one, other in zip(left, right, strict=True)] + under
