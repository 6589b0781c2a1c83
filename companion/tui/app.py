"""The Textual app: themes, the command palette, and which battle is open."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from random import Random

from textual.app import App, SystemCommand
from textual.screen import Screen
from textual.theme import Theme

from companion.catalog.folders import config_folder
from companion.runner import shelf
from companion.runner.record import Record
from companion.runner.runner import Runner
from companion.tui.battle_screen import BattleScreen
from companion.views.palette import BRASS, PARCHMENT, Palette


def _theme(palette: Palette) -> Theme:
    return Theme(
        palette.name,
        primary=palette.brass,
        accent=palette.brass,
        foreground=palette.text,
        background=palette.background,
        surface=palette.background,
        panel=palette.panel,
        dark=palette.dark,
    )


class Themed(App[None]):
    """An app in the theme that the user last chose."""

    TITLE = "Moderati"

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(_theme(BRASS))
        self.register_theme(_theme(PARCHMENT))
        self._light_theme_flag = config_folder() / "light-theme"
        self.theme = (PARCHMENT if self._light_theme_flag.exists() else BRASS).name

    def action_switch_theme(self) -> None:
        light = self.current_theme.dark
        self.theme = (PARCHMENT if light else BRASS).name
        with suppress(OSError):  # It then lasts until the app closes.
            self._light_theme_flag.parent.mkdir(parents=True, exist_ok=True)
            self._light_theme_flag.touch() if light else self._light_theme_flag.unlink(missing_ok=True)

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        if isinstance(screen, BattleScreen):
            for command in screen.commands():
                yield SystemCommand(command.title, f"key: {command.shown}", partial(screen.run_command, command))
        else:
            yield SystemCommand("Switch between the dark and light themes", "", self.action_switch_theme)
            yield SystemCommand("Quit", "", self.exit)


class Moderati(Themed):
    """Opens on `record`, or without one on `first`, or else on the home screen."""

    def __init__(
        self, record: Record | None = None, first: Screen[None] | None = None, random: Random | None = None
    ) -> None:
        super().__init__()
        self.record = record
        self._first = first
        self._random = random

    def on_mount(self) -> None:
        if self.record:
            self.play(self.record)
        else:
            self.action_home()
            if self._first:
                self.push_screen(self._first)

    def play(self, record: Record) -> None:
        """Put this battle on screen, in place of whatever is there."""
        while len(self.screen_stack) > 1:
            self.pop_screen()
        if self.record and self.record is not record:
            self.call_later(self.record.close)
        self.record = record
        self.push_screen(BattleScreen(Runner(record, self._random)))
        shelf.remember(record.journal.path)

    def action_home(self) -> None:
        from companion.tui.home import HomeScreen

        self.push_screen(HomeScreen())

    def on_unmount(self) -> None:
        if self.record:
            self.record.close()
