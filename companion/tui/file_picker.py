"""Finds a roster file: browse, type part of its name, or type or paste its path. A slash enters a folder."""

# ruff: noqa: PTH111, PTH112 (os.path answers where pathlib would raise, as for a forbidden folder or an unknown ~user)

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from platformdirs import user_downloads_path
from textual import events

from companion.errors import Problem
from companion.play.building import Choice, Menu
from companion.rosters.reading import rosters_in
from companion.tui.asking import Chooser
from companion.tui.menu_screen import MenuScreen
from companion.views.lines import Line, Span
from companion.views.question import key_hint


class FilePicker(MenuScreen):
    _last_folder: ClassVar[Path | None] = None
    """The opponent's list is usually beside one's own."""

    def __init__(self, chosen: Callable[[Path], None]) -> None:
        last = self._last_folder
        self._folder = last if last and os.path.isdir(last) else Path.cwd()
        super().__init__("Open a roster", Menu("", []), chosen, numbered=False)
        try:
            self._enter(self._folder)
        except Problem as problem:
            self.problem = str(problem)

    def heading(self, width: int) -> Line:
        folder, room = str(self._folder), width - 16
        return [
            *super().heading(width),
            Span("  " + (folder if len(folder) <= room else "…" + folder[1 - room :]), "dim"),
        ]

    def hints(self) -> Sequence[Line]:
        return [
            key_hint("down", "choose", "↑ ↓"),
            key_hint("enter", "open", "Enter"),
            key_hint("left", "up a folder", "←"),
            [Span("type a name or a path", "dim")],
            key_hint("escape", "back", "Esc"),
        ]

    def on_paste(self, event: events.Paste) -> None:
        """A file dropped on the terminal arrives as its path, perhaps quoted."""
        self.chooser.typed, self.chooser.at = event.text.strip().strip("'\""), 0
        self.redraw()

    def press(self, key: str) -> None:
        typed = self.chooser.typed.strip()
        path = self._folder / os.path.expanduser(typed or os.sep)
        if key in ("/", os.sep) and os.path.isdir(path):
            self._enter(path.resolve())
        elif key == "enter" and (Path(typed).name != typed or typed.startswith(("~", "."))):
            self.take(path)
        elif key == "left" or (key == "backspace" and not self.chooser.typed):
            self._enter(self._folder.parent)
        else:
            super().press(key)

    def take(self, value: Any) -> None:
        if os.path.isdir(value):
            self._enter(value.resolve())
        else:
            super().take(value)
            FilePicker._last_folder = value.parent

    def _enter(self, folder: Path) -> None:
        try:
            inside = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
            choices = [Choice(path.name, path) for path in rosters_in(folder)]
            choices += [Choice(f"{path.name}/", path) for path in inside if path.name[0] != "." and os.path.isdir(path)]
        except OSError as error:
            raise Problem(f"{folder}: {error.strerror}") from None
        places = [("..", folder.parent, "up a folder"), ("Downloads", user_downloads_path(), "where browsers save")]
        choices += [Choice(name, path, note=note) for name, path, note in places if path != folder and path.is_dir()]
        self._folder, self.chooser = folder, Chooser(Menu(".ros .rosz .json .toml", choices), numbered=False)
