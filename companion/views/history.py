"""The latest entries of the journal, for the margin of a wide screen."""

from collections.abc import Sequence

from companion.store.journal import Entry
from companion.views.lines import Line, Span, box, fit, padded

_PREFIXES = {"undo": "Undone: ", "redo": "Redone: ", "abandoned": "Abandoned: ", "retraction": "Went back in: "}


def recent(entries: Sequence[Entry], width: int, height: int) -> list[Line]:
    shown = [entry for entry in entries if entry.kind != "progress"][-max(1, height - 2) :]
    lines = [
        fit(
            [
                Span(f"R{entry.details.get('round', '')} ", "dim"),
                Span(_PREFIXES.get(entry.kind, ""), "changed"),
                Span(entry.label),
            ],
            width - 3,
        )
        for entry in shown
    ]
    return box([Span("Log", "strong")], padded(lines), width, height)
