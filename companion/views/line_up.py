"""One side of a battle that is being set up. Both players see it, so it never lists a hand."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.play.game import Force, Game
from companion.play.terms import Stated
from companion.views.lines import Line, Span, box, fit, padded, paragraph, spread
from companion.views.list_sheet import remark_lines, unit_rows, verdict


class OnSide(NamedTuple):
    """What a click asks for: this side, and then this key, if any."""

    side: int
    key: str = ""


def side_panel(
    game: Game,
    side: int,
    force: Force | None,
    stated: Stated,
    selected: bool,
    opposed: bool,
    sources: Sequence[tuple[str, str]],
    width: int,
    height: int,
) -> list[Line]:
    inner = width - 4
    terms = paragraph(stated.text, inner, "changed")
    if force:
        body, corner = (
            _units(game, force, side, inner, height - 2 - len(terms)),
            [Span(f"{force.points}{f'/{stated.limit}' * bool(stated.limit)} points", "title")] * bool(force.points),
        )
    else:
        body = [
            [
                Span(key, "key" if selected else "dim", OnSide(side, key)),
                Span(f"  {label}", "" if selected else "dim", OnSide(side, key)),
            ]
            for key, label in sources
        ]
        body, corner = [*body, [], *paragraph("Or nobody: a side can play on cardboard.", inner, "dim")], []
    name = (
        (force and force.side.name) or stated.role or ("Opponent" if opposed and not force else game.side_names[side])
    )
    title = [Span("> " * selected + name, "title" if selected else "strong")]
    lines = box(title, padded(terms + body), width, height, corner, "brass" if selected else "border")
    return [[span if span.click else span._replace(click=OnSide(side)) for span in line] for line in lines]


def _units(game: Game, force: Force, side: int, width: int, height: int) -> list[Line]:
    units = [
        spread([Span(row.name, "strong"), Span(f"  {row.kind}", "dim")], [Span(f" {row.price}")], width)
        for row in unit_rows(game, force)
    ]
    advice = [Span("; it can still be played", "dim")] * bool(force.problems)
    room = max(2, height - (3 if force.problems or force.notes else 1))
    units = _at_most(units, room, [Span(f"… and {len(units) - room + 1} more", "dim")])
    more = [Span("!", "key", OnSide(side, "!")), Span(" see all", "", OnSide(side, "!"))]
    lines = [*units, *[[]] * (len(units) < height - 4), fit([verdict(force), *advice], width)]
    return _at_most([*lines, *remark_lines(force, width)], height, more)


def _at_most(lines: list[Line], height: int, more: Line) -> list[Line]:
    return lines if len(lines) <= height else [*lines[: height - 1], more]
