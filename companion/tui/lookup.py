"""Lookup, as you type."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from companion import games
from companion.runner.lookup import Library
from companion.tui.page import Page
from companion.views.lines import Line, Span, fit, padded, paragraph, spread
from companion.views.question import key_hint
from companion.views.reference import label, reference_lines

if TYPE_CHECKING:
    from companion.tui.seat import Seat

_LISTED = 4


class LookupScreen(Page):
    def __init__(self, seat: Seat | None = None) -> None:
        super().__init__()
        self._library = Library(seat.runner.game.id if seat else games.DEFAULT)
        self._query = ""
        self._found = self._library.tables()
        self._at = 0

    def heading(self, width: int) -> Line:
        entry = [Span("Look up: ", "title"), Span(self._query, "strong"), Span("_", "key")]
        return spread(entry, [Span(f"{len(self._found)} found ", "dim")] * bool(self._query), width)

    def hints(self) -> Sequence[Line]:
        return [
            key_hint("escape", "back", "Esc"),
            key_hint("down", "choose", "↑ ↓"),
            key_hint("pagedown", "scroll", "PgUp PgDn"),
        ]

    def body(self, width: int, height: int) -> list[Line]:
        if not self._found:
            return padded(
                paragraph(
                    "Nothing matches. Try a table, order, trait, weapon, card, mission or ruling.", width - 2, "dim"
                )
            )
        if width < 110:
            return self._list(width, _LISTED) + reference_lines(self._found[self._at], self._library.game_names, width)
        entry = reference_lines(self._found[self._at], self._library.game_names, min(100, width - 60))
        listing = self._list(60, height)
        rows = max(len(entry), len(listing))
        return [fit(left, 60) + right for left, right in zip(listing + [[]] * rows, entry + [[]] * rows, strict=False)][
            :rows
        ]

    def _list(self, width: int, rows: int) -> list[Line]:
        start = max(0, min(self._at - rows // 2, len(self._found) - rows))
        lines = []
        for place, reference in list(enumerate(self._found))[start : start + rows]:
            tone = "selected" * (place == self._at)
            name = [Span(f"{'>' if tone else ' '} {reference.name}  ", tone, place)]
            lines.append(
                fit([*name, Span(label(reference, self._library.game_names), f"{tone} dim", place)], width, tone, place)
            )
        return lines

    def clicked(self, target: object) -> None:
        if isinstance(target, int):
            self._at = target
        super().clicked(target)

    def press(self, key: str) -> None:
        if key in ("up", "down", "tab"):
            self._at = (self._at + (-1 if key == "up" else 1)) % max(1, len(self._found))
        elif len(key) == 1 or key in ("space", "backspace"):
            self._query = (
                self._query[:-1] if key == "backspace" else (self._query + (" " if key == "space" else key))[:60]
            )
            self._found = self._library.search(self._query) if self._query.strip() else self._library.tables()
            self._at = 0
        else:
            super().press("escape" if key == "enter" else key)
            return
        self.canvas.slide(-99999)
