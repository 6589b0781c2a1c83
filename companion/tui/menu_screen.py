"""A page that is one menu."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.play.building import Menu
from companion.tui.asking import Chooser, Picked
from companion.tui.page import Page
from companion.views.lines import Line, Span


class MenuScreen(Page):
    """`chosen` may raise a `Problem`, which keeps the menu open."""

    def __init__(self, heading: str, menu: Menu, chosen: Callable[[Any], None], numbered: bool = True) -> None:
        super().__init__()
        self._heading, self._chosen = heading, chosen
        self.chooser = Chooser(menu, numbered)

    def heading(self, width: int) -> Line:
        return [Span(self._heading, "title")]

    def hints(self) -> Sequence[Line]:
        return self.chooser.hints()

    def body(self, width: int, height: int) -> list[Line]:
        return self.chooser.lines(min(width, 100), height)

    def clicked(self, target: object) -> None:
        if isinstance(target, Picked):
            self.chooser.at = target.place
            self.press("enter")
        else:
            super().clicked(target)

    def press(self, key: str) -> None:
        if key == "escape":
            self.leave()
        elif answered := self.chooser.press(key):
            self.take(answered.value)

    def take(self, value: Any) -> None:
        self._chosen(value)
        self.leave()
