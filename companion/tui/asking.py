"""The two questions of the set-up screens: a menu that typing narrows, and a line of text."""

from typing import Any, NamedTuple

from companion.catalog import match
from companion.play.building import Choice, Menu, Typed
from companion.views.lines import SPACE, Line, Span, box, fit, padded, paragraph, spread
from companion.views.question import key_hint

_DIGITS = "1234567890"
_LONGEST = 60


class Picked(NamedTuple):
    """What clicking a menu's row asks for."""

    place: int


class Answered(NamedTuple):
    value: Any


def edited(text: str, key: str) -> str:
    return text[:-1] if key == "backspace" else text + (" " if key == "space" else key * (len(key) == 1))


def scrolled(at: int, total: int, rows: int) -> int:
    """The first of the rows to show, so that `at` is among them."""
    return max(0, min(at - rows // 2, total - rows))


class Chooser:
    """A digit picks one of the first ten rows, unless `numbered` is off and digits are part of names."""

    def __init__(self, menu: Menu, numbered: bool = True) -> None:
        self.menu, self.typed, self._numbered = menu, "", numbered
        self.at = 0 if menu.several else next((n for n, choice in enumerate(menu.choices) if choice.on), 0)

    def again(self, menu: Menu) -> None:
        """The same menu after a choice: the cursor stays on that choice, and what was typed is cleared."""
        last = self.current
        self.menu, self.typed = menu, ""
        same = (n for n, each in enumerate(menu.choices) if last and (each.label, each.note) == (last.label, last.note))
        self.at = next(same, 0)

    @property
    def shown(self) -> list[Choice[Any]]:
        if not self.typed.strip():
            return list(self.menu.choices)
        by_name = match.ranked(self.typed, self.menu.choices, lambda each: [each.label])
        ranked = by_name or match.ranked(self.typed, self.menu.choices, lambda each: [f"{each.label} {each.note}"])
        return [choice for _, choice in ranked]

    @property
    def current(self) -> Choice[Any] | None:
        return next(iter(self.shown[self.at :]), None)

    def pick(self, place: int) -> Answered | None:
        if place >= len(self.shown):
            return None
        self.at = place
        return Answered(self.shown[place].value)

    def press(self, key: str) -> Answered | None:
        steps = {"up": -1, "down": 1, "tab": 1, "pageup": -8, "pagedown": 8, "home": -9999, "end": 9999}
        if key in steps:
            self.at = max(0, min(self.at + steps[key], len(self.shown) - 1))
        elif key == "enter" or (key == "space" and not self.typed):
            return self.pick(self.at)
        elif self._numbered and key in _DIGITS:
            return self.pick(_DIGITS.index(key))
        elif (text := edited(self.typed, key)) != self.typed:
            self.typed, self.at = text, 0
        return None

    def hints(self) -> list[Line]:
        keys = [[Span("1-0", "key"), Span(" pick")]] * self._numbered
        return [
            *keys,
            key_hint("down", "choose", "↑ ↓"),
            key_hint("enter", "tick" if self.menu.several else "pick", "Enter"),
            [Span("type to narrow", "dim")],
            key_hint("escape", "done" if self.menu.several else "back", "Esc"),
        ]

    def lines(self, width: int, height: int) -> list[Line]:
        """At most `height` lines."""
        shown, current, inner = self.shown, self.current, width - 2
        spare = min(
            max((len(paragraph(each.text, inner - 2)) for each in self.menu.choices[:40]), default=0), height // 4
        )
        rows = max(1, min(len(self.menu.choices), height - 2 - spare))
        start = scrolled(self.at, len(shown), rows)
        body = [self._row(place, shown[place], inner) for place in range(start, min(start + rows, len(shown)))]
        body = body or [[Span(" Nothing matches" if self.typed else " There is nothing here", "dim")]]
        about = paragraph(current.text if current else "", inner - 2, "dim")
        if len(about) > spare > 0:
            about[spare - 1] = fit([*about[spare - 1], *about[spare]], inner - 2)
        body += [[]] * (rows - len(body)) + padded(about[:spare])
        title = [
            Span(self.menu.title, "title"),
            *[Span(f"  {self.typed}", "strong"), Span("_", "key")] * bool(self.typed),
        ]
        corner = [Span(f"{self.at + 1}/{len(shown)}", "dim")] * (len(shown) > rows)
        return box(title, body, width, rows + spare + 2, corner, "brass")

    def _row(self, place: int, choice: Choice[Any], width: int) -> Line:
        here = place == self.at
        digit = f"{_DIGITS[place] if place < len(_DIGITS) else ' '} " * self._numbered
        left = [Span(">" if here else " ", "key"), Span(digit or " ", "key"), Span(choice.label, "good" * choice.on)]
        left += [Span(" ✓ " if choice.on else "  ", "good"), Span(choice.note, "dim")]
        line = spread(left, [SPACE, Span(choice.price), SPACE], width)
        return [Span(span.text, f"{'selected ' * here}{span.tone}", Picked(place)) for span in line]


class Typing:
    """The text that is there already is replaced by typing, and kept by Enter."""

    def __init__(self, question: Typed) -> None:
        self._title, self._text, self._untouched = question.title, question.text, True

    def press(self, key: str) -> Answered | None:
        if key == "enter":
            return Answered(self._text)
        if edited("x", key) != "x":
            self._text = edited("" if self._untouched and key != "backspace" else self._text, key)[:_LONGEST]
            self._untouched = False
        return None

    def hints(self) -> list[Line]:
        return [key_hint("enter", "keep", "Enter"), key_hint("escape", "back", "Esc")]

    def lines(self, width: int, height: int) -> list[Line]:
        text = Span(self._text[-(width - 6) :], "selected" if self._untouched else "strong")
        return box([Span(self._title, "title")], [[SPACE, text, Span("_", "key")]], width, tone="brass")
