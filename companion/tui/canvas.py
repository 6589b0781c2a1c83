"""The one widget that the screens are made of: it paints lines, and repaints only those that changed."""

from collections.abc import Callable

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from companion.play.words import plain
from companion.views.lines import Line, fit, width_of
from companion.views.palette import BRASS, PARCHMENT, style


class Canvas(Widget):
    """`draw` is given the width and height. A drawing taller than the widget scrolls."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; }"

    class Clicked(Message):
        def __init__(self, target: object) -> None:
            super().__init__()
            self.target = target

    def __init__(self, draw: Callable[[int, int], list[Line]], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw = draw
        self._lines: list[Line] = []
        self._drawn_for = (0, 0)
        self._top = 0

    def redraw(self) -> None:
        """Draw afresh, if it is on screen."""
        if not self.display or not self.size:
            self._drawn_for = (0, 0)
            return
        old, top = self._lines, self._top
        self._update()
        if top != self._top or top or len(old) != len(self._lines):
            self.refresh()
            return
        changed = [y for y, (before, after) in enumerate(zip(old, self._lines, strict=True)) if before != after]
        if changed:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def slide(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, len(self._lines) - self.size.height))
        self.refresh()

    def _update(self) -> None:
        self._drawn_for = width, height = self.size
        self._lines = self._draw(width, height) if width > 8 else []
        self._top = max(0, min(self._top, len(self._lines) - height))

    def _line(self, y: int) -> Line:
        if self._drawn_for != self.size:
            self._update()
        return self._lines[y + self._top] if 0 <= y + self._top < len(self._lines) else []

    def render_line(self, y: int) -> Strip:
        palette, base, width = BRASS if self.app.current_theme.dark else PARCHMENT, self.rich_style, self.size.width
        return Strip(
            [Segment(plain(span.text), base + style(palette, span.tone)) for span in fit(self._line(y), width)], width
        )

    def on_click(self, event: events.Click) -> None:
        left = 0
        for span in self._line(event.y):
            left += width_of([span])
            if event.x < left:
                if span.click is not None:
                    self.post_message(self.Clicked(span.click))
                return

    def on_mouse_scroll_down(self) -> None:
        self.slide(2)

    def on_mouse_scroll_up(self) -> None:
        self.slide(-2)
