"""Where to begin: the sample, a new battle, your lists, lookup, or an earlier battle."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from companion import games
from companion.errors import Problem
from companion.rosters.reading import sample_forces
from companion.runner import shelf
from companion.runner.record import Record
from companion.tui.app import Moderati
from companion.tui.lookup import LookupScreen
from companion.tui.page import Page
from companion.views.lines import Line, Span, fit, padded
from companion.views.question import Press, key_hint

_NAME = ("█▀▄▀█ █▀█ █▀▄ █▀▀ █▀█ ▄▀█ ▀█▀ █", "█ ▀ █ █▄█ █▄▀ ██▄ █▀▄ █▀█  █  █")
_CHOICES = {
    "s": "Play the sample battle",
    "n": "Set up a new battle",
    "l": "Build or import a list",
    "/": "Look up a table, weapon or rule",
}


class HomeScreen(Page):
    def __init__(self) -> None:
        super().__init__()
        self._battles = shelf.battles()
        self._described: dict[Path, Line] = {}
        self._at = 0

    def heading(self, width: int) -> Line:
        return []

    def hints(self) -> Sequence[Line]:
        back = key_hint("escape", "back to the battle", "Esc") if self._moderati.record else key_hint("q", "quit")
        return [key_hint("down", "choose", "↑ ↓"), key_hint("enter", "open", "Enter"), back]

    def body(self, width: int, height: int) -> list[Line]:
        lines: list[Line] = [
            *([Span(f" {row}", "title")] for row in _NAME),
            [Span(" The command terminal for Titan wargames", "dim")],
            [],
        ]
        lines += [self._row(place, key, [Span(label)], width) for place, (key, label) in enumerate(_CHOICES.items())]
        if self._battles:
            lines += [[], [Span(" Earlier battles", "title")]]
            rows = max(1, height - len(lines))
            start = max(0, self._at - len(_CHOICES) - rows + 1)
            for number, path in list(enumerate(self._battles))[start : start + rows]:
                key = str(number + 1) if number < 9 else " "
                lines.append(self._row(number + len(_CHOICES), key, self._describe(path), width))
        return padded(lines)

    def _row(self, place: int, key: str, label: Line, width: int) -> Line:
        here = place == self._at
        line = fit([Span(">" if here else " ", "key"), Span(f"{key}  ", "key"), *label], min(width - 2, 100))
        return [Span(span.text, f"selected {span.tone}" if here else span.tone, place) for span in line]

    def _describe(self, path: Path) -> Line:
        if path not in self._described:
            try:
                record = Record.open(path, read_only=True)
                record.close()
                battle, day = record.battle, time.strftime("%d %b %Y", time.localtime(record.last.time))
                state = "finished" if battle.finished else f"round {battle.round}"
                self._described[path] = [Span(battle.title), Span(f"  {state} · {day}", "dim")]
            except Problem:
                self._described[path] = [Span(path.name), Span("  cannot be opened", "bad")]
        return self._described[path]

    @property
    def _moderati(self) -> Moderati:
        return cast(Moderati, self.app)

    def clicked(self, target: object) -> None:
        if isinstance(target, int):
            self._at, target = target, Press("enter")
        super().clicked(target)

    def press(self, key: str) -> None:
        keys = [*_CHOICES, *map(str, range(1, len(self._battles) + 1))]
        key = keys[self._at] if key in ("enter", "space") else key
        if key in ("up", "down"):
            self._at = (self._at + (1 if key == "down" else -1)) % len(keys)
        elif key == "s":
            game = games.game(games.DEFAULT)
            self._moderati.play(shelf.start(game.new_battle(sample_forces(game))))
        elif key == "n":
            from companion.tui.new_battle import NewBattleScreen

            self.app.push_screen(NewBattleScreen())
        elif key == "l":
            from companion.tui.saved_lists import SavedListsScreen

            self.app.push_screen(SavedListsScreen())
        elif key == "/":
            self.app.push_screen(LookupScreen())
        elif key in keys:
            self._moderati.play(Record.open(self._battles[int(key) - 1]))
        elif key == "q" or (key == "escape" and not self._moderati.record):
            self.app.exit()
        else:
            super().press(key)
