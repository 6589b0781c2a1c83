"""Lookup's results."""

from collections.abc import Mapping

from companion.play.reference import Reference
from companion.views.card import whole_card
from companion.views.lines import Line, Span, box, columns, padded, paragraph


def label(reference: Reference, game_names: Mapping[str, str]) -> str:
    return " · ".join(filter(None, [reference.kind, reference.context, game_names[reference.game]]))


def reference_lines(reference: Reference, game_names: Mapping[str, str], width: int) -> list[Line]:
    inner = width - 4
    sections = [
        paragraph(label(reference, game_names), inner, "dim") + paragraph(reference.text, inner),
        whole_card(reference.terminal(), inner) if reference.terminal else [],
        columns(reference.rows, inner),
        [line for ruling in reference.rulings for line in paragraph(f"Our ruling: {ruling}", inner, "changed")],
    ]
    body = [line for section in sections if section for line in [[], *section]][1:]
    return box([Span(reference.name, "title")], padded(body), width, tone="brass")
