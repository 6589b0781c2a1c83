"""A list, drawn for the builder and for printing."""

from collections.abc import Sequence

from companion.play.building import Row
from companion.play.game import Force, Game
from companion.play.words import counted
from companion.rosters.reading import Roster
from companion.rosters.workbench import builder_of
from companion.views.lines import Line, Span, fit, flow, spread, text_of, width_of, wrap

_PAGE = 78


def row_lines(row: Row, width: int, selected: bool = False, click: object = None) -> list[Line]:
    lead = ("> " if selected else "  ") + "  " * (not row.heading)
    left = [Span(lead, "key"), Span(row.name, "title" if row.heading else "strong")]
    kind = [Span(f"  {row.kind}", "brass" if row.heading else "dim")] * bool(row.kind)
    price = [Span(f" {row.price} ", "dim" if row.heading else "")]
    fits = width_of([*left, *kind, *price]) <= width
    lines = [spread([*left, *kind * fits], price, width)]
    indent = Span(" " * (len(lead) + 2))
    for detail in (*[row.kind] * (not fits and bool(kind)), *row.details):
        pieces = ([Span(piece)] for piece in detail.split(" · "))
        lines += [[indent, *line] for line in flow(pieces, width - len(indent.text) - 1, " · ")]
    tone = "selected " * selected
    return [[Span(span.text, tone + span.tone, click) for span in fit(line, width)] for line in lines]


def verdict(force: Force) -> Span:
    return Span(counted(len(force.problems), "problem"), "bad") if force.problems else Span("✓ legal", "good")


def remark_lines(force: Force, width: int) -> list[Line]:
    remarks = [*(("!", "bad", each) for each in force.problems), *(("-", "dim", each) for each in force.notes)]
    return [line for mark, tone, text in remarks for line in wrap([Span(f"{mark} {text}", tone)], width, 2)]


def unit_rows(game: Game, force: Force) -> list[Row]:
    """The units alone, for any game."""
    rows = []
    for unit in force.units:
        facts = game.facts(unit)
        weapons = facts.get("weapons")
        armed = " · ".join(map(str, weapons)) if isinstance(weapons, list | tuple) else ""
        card = str(facts.get("card", "")).replace("-", " ").title()
        named = card.partition(" ")[0].casefold() in unit.name.casefold()
        rows.append(Row(unit.name, card * (not named), (armed,) * bool(armed), str(unit.points or "")))
    return rows


def sheet_text(roster: Roster, force: Force) -> str:
    """The whole list as plain text. It names the stratagems, so it is for the list's owner and the judge."""
    builder = builder_of(roster.game)
    rows: Sequence[Row] = [Row(force.side.name, force.side.player, heading=True), *unit_rows(roster.game, force)]
    if builder:
        rows = builder(roster.data).rows()
    lines = [
        spread([Span(f"  {roster.game.name}")], [Span(f"{force.points} points, "), verdict(force), Span(" ")], _PAGE)
    ]
    for row in rows:
        if row.price or row.details or row is rows[0] or not row.heading:
            lines += [[]] * row.heading + row_lines(row, _PAGE)
    lines += [[], *remark_lines(force, _PAGE)]
    return "\n".join(text_of(line).rstrip() for line in lines).rstrip() + "\n"
