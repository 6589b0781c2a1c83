"""A full-screen page that scrolls, and that Esc leaves."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from companion.errors import Problem
from companion.tui.canvas import Canvas
from companion.tui.keys import keys_for
from companion.views.lines import SPACE, Line, Span, flow, paragraph
from companion.views.question import Press, key_hint


class Page(Screen[None], inherit_bindings=False):
    """A subclass draws in `body` and takes keys in `press`. A `Problem` that it raises is shown above the hints."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = []
    DEFAULT_CSS = """
    Page { overflow: hidden hidden; }
    Page > #top { height: 1; }
    Page > #hints { height: 1; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.problem = ""
        self.canvas = Canvas(self.body, "body")
        self._top = Canvas(lambda width, _: [[SPACE, *self.heading(width - 1)]], "top")
        self._hints = Canvas(lambda width, _: self._hint_lines(width), "hints")

    def heading(self, width: int) -> Line:
        raise NotImplementedError

    def body(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def hints(self) -> Sequence[Line]:
        return [key_hint("escape", "back", "Esc"), [Span("↑ ↓", "key"), Span(" scroll")]]

    def press(self, key: str) -> None:
        """Call this for the keys that a subclass does not take."""
        page = max(1, self.canvas.size.height - 2)
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page, "home": -99999, "end": 99999}
        if key in rows:
            self.canvas.slide(rows[key])
        elif key in ("escape", "q"):
            self.leave()

    def clicked(self, target: object) -> None:
        if isinstance(target, Press):
            self.press(target.key)

    def leave(self) -> None:
        if self.is_active:
            self.dismiss()

    def compose(self) -> ComposeResult:
        yield from (self._top, self.canvas, self._hints)

    def on_key(self, event: events.Key) -> None:
        if keys := keys_for(self, event):
            self._handle(Press(keys[0]))

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        self._handle(message.target)

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self._hints.styles.height = max(1, len(self._hint_lines(self.app.size.width)))
        for canvas in (self._top, self.canvas, self._hints):
            canvas.redraw()

    def _handle(self, target: object) -> None:
        self.problem = ""
        try:
            self.clicked(target)
        except Problem as problem:
            self.problem = str(problem)
        if self.is_active:
            self.redraw()

    def _hint_lines(self, width: int) -> list[Line]:
        lines = paragraph(self.problem and f"! {self.problem}", width - 1, "alarm") + flow(self.hints(), width - 1)
        return [[SPACE, *line] for line in lines]
