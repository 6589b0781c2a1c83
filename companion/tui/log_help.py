"""The log's keys, and what its marks mean."""

from companion.runner.log import KINDS
from companion.tui.page import Page
from companion.views.lines import Line, Span, columns, padded

_KEYS = (
    ("↑ ↓ ← →", "Step through the entries; the terminals show the battle as it stood after each"),
    ("Enter", "The whole entry and every terminal, or back to the list"),
    ("u r k", "Show only one unit, one round, or one of the kinds below"),
    ("c", "Show everything again"),
    ("Esc", "Back. Nothing done in the log changes the battle"),
)


class LogHelp(Page):
    def heading(self, width: int) -> Line:
        return [Span("Keys", "title"), Span(" · the log", "dim")]

    def body(self, width: int, height: int) -> list[Line]:
        kinds = columns(KINDS.items(), width - 2, ("strong",))
        return padded([*columns(_KEYS, width - 2), [], [Span("Kinds of entry", "title")], *kinds])

    def press(self, key: str) -> None:
        super().press("escape" if key == "?" else key)
