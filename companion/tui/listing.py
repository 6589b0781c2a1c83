"""A cursor in a long list, and a page for choosing from one."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from companion.tui.page import Page
from companion.views.lines import Line, Span, fit, padded, paragraph
from companion.views.question import Press, key_hint

T = TypeVar("T")


class Cursor:
    """The window scrolls only when the cursor would leave it, so a row stays under the mouse that clicked it."""

    def __init__(self) -> None:
        self.at = 0
        self._top = 0
        self._rows = 1

    def window(self, count: int, rows: int) -> range:
        self._rows = rows = max(1, rows)
        self.at = max(0, min(self.at, count - 1))
        self._top = max(0, self.at - rows + 1, min(self._top, self.at, count - rows))
        return range(self._top, min(count, self._top + rows))

    def move(self, key: str, count: int) -> bool:
        """True if it is a key that moves a cursor."""
        moves = {"up": -1, "down": 1, "pageup": -self._rows, "pagedown": self._rows, "home": -count, "end": count}
        self.at = max(0, min(self.at + moves.get(key, 0), count - 1))
        return key in moves


class ListPage(Page):
    """A page whose mouse wheel moves its cursor."""

    def __init__(self) -> None:
        super().__init__()
        self.cursor = Cursor()

    def on_mouse_scroll_down(self) -> None:
        self._handle(Press("down"))

    def on_mouse_scroll_up(self) -> None:
        self._handle(Press("up"))


class ChoicePage(ListPage, Generic[T]):
    """Each option is a name, a remark and the value for `chosen`. Typing narrows the list."""

    def __init__(self, title: str, options: Sequence[tuple[str, str, T]], chosen: Callable[[T], None]) -> None:
        super().__init__()
        self._asked = title
        self._options = options
        self._chosen = chosen
        self._typed = ""

    @property
    def _fitting(self) -> list[tuple[str, str, T]]:
        return [option for option in self._options if self._typed.casefold() in option[0].casefold()]

    def heading(self, width: int) -> Line:
        return [Span(f"{self._asked} ", "title"), Span(self._typed, "strong"), Span("_", "key")]

    def hints(self) -> Sequence[Line]:
        return [
            key_hint("escape", "back", "Esc"),
            key_hint("down", "or type", "↑ ↓"),
            key_hint("enter", "choose", "Enter"),
        ]

    def body(self, width: int, height: int) -> list[Line]:
        options, lines = self._fitting, []
        for place in self.cursor.window(len(options), height):
            name, remark, _ = options[place]
            tone = "selected" * (place == self.cursor.at)
            row = [Span(f"{'>' if tone else ' '} {name:<11} ", tone, place), Span(remark, f"{tone} dim", place)]
            lines.append(fit(row, width, tone, place))
        return lines or padded(paragraph("Nothing fits.", width - 2, "dim"))

    def clicked(self, target: object) -> None:
        if isinstance(target, int):
            self.cursor.at, target = target, Press("enter")
        super().clicked(target)

    def press(self, key: str) -> None:
        if key == "enter" and self._fitting:
            self._chosen(self._fitting[self.cursor.at][2])
            self.leave()
        elif len(key) == 1 or key in ("space", "backspace"):
            self._typed = self._typed[:-1] if key == "backspace" else (self._typed + key.replace("space", " "))[:40]
            self.cursor.at = 0
        elif not self.cursor.move(key, len(self._fitting)):
            super().press(key)
