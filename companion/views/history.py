"""The latest entries of the journal, for the margin of a wide screen."""

from collections.abc import Sequence

from companion.store.journal import Entry
from companion.views.lines import Line, Span, box, fit, padded

_PREFIXES = {"undo": "Undone: ", "redo": "Redone: ", "note": "Judge's note: ", "penalty": "Judge: "}
# An action that never finished goes unnamed, as its name could give away something concealed.
_UNNAMED = {"abandoned": "An action was abandoned", "retraction": "An answer was taken back"}


def recent(entries: Sequence[Entry], width: int, height: int) -> list[Line]:
    shown = [entry for entry in entries if entry.kind != "progress"][-max(1, height - 2) :]
    return box([Span("Log", "strong")], padded(fit(_line(entry), width - 3) for entry in shown), width, height)


def _line(entry: Entry) -> Line:
    when = Span(f"R{entry.details.get('round', '')} ", "dim")
    if entry.kind in _UNNAMED:
        return [when, Span(_UNNAMED[entry.kind], "changed")]
    return [when, Span(_PREFIXES.get(entry.kind, ""), "changed"), Span(entry.label)]
