"""The latest entries of the journal, for the margin of a wide screen."""

from collections.abc import Sequence

from companion.play.procedure import Told
from companion.store.journal import Entry
from companion.views.gist import gist
from companion.views.lines import Line, Span, box, fit, padded

_PREFIXES = {"undo": "Undone: ", "redo": "Redone: ", "note": "Judge's note: ", "penalty": "Judge: "}
# An action that never finished goes unnamed, as its name could give away something concealed.
_UNNAMED = {"abandoned": "An action was abandoned", "retraction": "An answer was taken back"}


def recent(entries: Sequence[Entry], width: int, height: int) -> list[Line]:
    blocks = [_lines(entry, width - 3) for entry in entries if entry.kind != "progress"]
    shown: list[Line] = []
    while blocks and (not shown or len(shown) + len(blocks[-1]) <= height - 2):
        shown = blocks.pop() + shown
    return box([Span("Log", "strong")], padded(shown), width, height)


def _lines(entry: Entry, width: int) -> list[Line]:
    """The margin is narrow, so the outcome has a line of its own."""
    outcome = gist(entry.label, (Told(*line) for line in entry.details.get("told", ())), width - 3)
    return [fit(_line(entry), width), *[[Span("   "), *outcome]] * bool(outcome)]


def _line(entry: Entry) -> Line:
    when = Span(f"R{entry.details.get('round', '')} ", "dim")
    if entry.kind in _UNNAMED:
        return [when, Span(_UNNAMED[entry.kind], "changed")]
    return [when, Span(_PREFIXES.get(entry.kind, ""), "changed"), Span(entry.label)]
