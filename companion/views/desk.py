"""The judge's desk: a row for each battle, and the standings."""

import math
import time
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from companion.play.words import counted
from companion.runner.clock import Clock
from companion.runner.desk import Entrant, Row, Summary
from companion.runner.standings import DRAW, WIN, Placing
from companion.store.journal import SUFFIX
from companion.views.clock import clock_state, time_tone
from companion.views.lines import SPACE, Line, Span, fit, flow, padded, paragraph, text_of, width_of

STANDINGS_NOTE = (
    f"Finished battles only. Our scoring: {WIN} for a win and {DRAW} for a draw, then VP difference, then VP scored."
)


def _sizes(width: int) -> dict[str, int]:
    """Each column's width. The names share what the figures leave; the players' come first, the file's last."""
    state = 17 if width >= 110 else 11 if width >= 76 else 5
    figures = {"Round": state, "VP": 5, "Left": 6, "Last": 4, "Ovr": 3}
    spare = min(100, width - sum(figures.values()) - len(figures) - 5)
    if width < 76:
        return {"Players": spare + 2} | figures
    if width < 110:
        return {"Players": spare + 1 - spare // 4, "Mission": spare // 4} | figures
    return {"File": spare * 2 // 9, "Players": spare - spare * 2 // 9 - spare // 4, "Mission": spare // 4} | figures


def _cells(cells: Mapping[str, Span], sizes: Mapping[str, int]) -> Line:
    return [span for name, size in sizes.items() for span in (SPACE, *fit([cells[name]], size))]


def headings(width: int) -> Line:
    sizes = _sizes(width)
    return [SPACE, *_cells({name: Span(name, "brass") for name in sizes}, sizes)]


def battle_row(row: Row, width: int, copy_of: str = "", selected: bool = False) -> Line:
    sizes, name = _sizes(width), row.file[: -len(SUFFIX)]
    if battle := row.summary:
        cells = {
            "File": Span(name, "dim"),
            "Players": _players(battle, sizes["Players"]),
            "Mission": Span(battle.mission or "–", "dim"),
            "Round": _state(battle, sizes["Round"], bool(copy_of)),
            "VP": Span("–".join(str(side.victory_points) for side in battle.sides), "strong"),
            "Left": _time_left(battle.timer.read()),
            "Last": Span(_ago(time.time() - battle.last_activity.timestamp()), "dim"),
            "Ovr": Span(str(battle.overrules), "alarm" if battle.overrules else "dim"),
        }
        line = _cells(cells, sizes)
    else:
        trouble = Span(f"! {row.problem}", "alarm") if row.problem else Span("…", "dim")
        line = [SPACE, *fit([Span(name, "dim")], sizes.get("File", width // 4)), SPACE, trouble]
    line = fit([Span(">" if selected else " ", "key"), *line], width)
    return [Span(span.text, f"selected {span.tone}" if selected else span.tone, row) for span in line]


def _players(battle: Summary, width: int) -> Span:
    """If the names must be cut, the longer gives way first, so that the second side is always shown."""
    first, second = ([Span(side.name)] for side in battle.sides)
    room = width - len(" v ")
    first = fit(first, min(width_of(first), max(room // 2, room - width_of(second))))
    return Span(f"{text_of(first)} v {text_of(second)}")


def _state(battle: Summary, width: int, copy: bool) -> Span:
    if battle.finished:
        return Span("copy", "changed") if copy else Span("finished" if width > 7 else "over", "good")
    return Span(f"R{battle.round} {battle.phase}" if width > 7 else f"R{battle.round}")


def _time_left(clock: Clock) -> Span:
    """To the minute, so that a desk left alone has little to paint."""
    if not clock.in_use:
        return Span("–", "dim")
    hours, minutes = divmod(math.ceil(max(0, clock.left if clock.limit else min(clock.sides_left)) / 60), 60)
    if not clock.over and any(left <= 0 for left in clock.sides_left):
        return Span(f"{hours}:{minutes:02}!", "alarm")
    return Span(f"{hours}:{minutes:02}{clock_state(clock)[1]}", time_tone(clock))


def _ago(seconds: float) -> str:
    for size, unit in ((86400, "d"), (3600, "h"), (60, "m")):
        if seconds >= size:
            return f"{int(seconds // size)}{unit}"
    return "now"


def battle_details(row: Row, copy_of: str, width: int) -> list[Line]:
    """What the row has no room for."""
    if not (battle := row.summary):
        return paragraph(row.problem, width, "alarm")
    clock = battle.timer.read()
    state = "finished" if battle.finished else f"{battle.phase} phase"
    facts = [
        battle.mission,
        f"Round {battle.round}/{battle.round_limit}, {state}",
        counted(battle.overrules, "overrule"),
    ]
    pieces = [[Span(fact, "dim")] for fact in facts if fact]
    pieces += [[Span(f"not counted: a copy of {copy_of}", "changed")]] * bool(copy_of)
    pieces += [[Span(clock_state(clock)[0], time_tone(clock))]] * bool(clock.in_use and clock_state(clock)[0])
    return [
        *(_entrant(side, left, width) for side, left in zip_longest(battle.sides, clock.sides_left)),
        *flow(pieces, width, " · "),
    ]


def _entrant(side: Entrant, seconds_left: float | None, width: int) -> Line:
    facts = [f"{side.penalties:+} from a judge"] * bool(side.penalties)
    if seconds_left is not None:
        facts.append(f"{math.ceil(seconds_left / 60)} min left" if seconds_left > 0 else "out of time")
    facts += [side.force * bool(side.player), "on cardboard" * side.on_cardboard]
    about = Span("".join(f" · {fact}" for fact in facts if fact), "dim")
    return fit([Span(f"{side.victory_points:>3} VP  ", "title"), Span(side.name, "strong"), about], width)


def standings_lines(placings: Sequence[Placing], width: int) -> list[Line]:
    sizes = {"#": 3, "Player": min(40, width - 32), "Pts": 3, "P": 2, "W": 2, "D": 2, "L": 2, "VP": 8}
    lines = [_cells({name: Span(name, "brass") for name in sizes}, sizes)]
    for each in placings:
        values = (each.place, each.player, each.points, each.played, each.won, each.drawn, each.lost)
        cells = zip(sizes, (*values, f"{each.vp_for}–{each.vp_against}"), strict=True)
        lines.append(_cells({name: Span(str(value), "strong" * (name == "Pts")) for name, value in cells}, sizes))
    return [*lines, [], *padded(paragraph(STANDINGS_NOTE, width - 2, "dim"))]
