"""The battle: rosters, terminals, and the dock in which the app asks and tells."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import Screen

from companion.play.battle import Call
from companion.runner.runner import Runner
from companion.tui import clock_face
from companion.tui.canvas import Canvas
from companion.tui.keys import Command, Open, keys_for
from companion.tui.layout import battle_lines
from companion.tui.panels import Panels
from companion.tui.seat import Seat
from companion.views.overview import Select
from companion.views.question import Press, Write

_POLL_SECONDS = 1


class BattleScreen(Screen[None], inherit_bindings=False):
    DEFAULT_CSS = "BattleScreen { overflow: hidden hidden; }"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = []

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self.seat = Seat(runner, self._elsewhere)
        self._canvas = Canvas(partial(battle_lines, self.seat, Panels(self.seat)))

    def compose(self) -> ComposeResult:
        yield self._canvas

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)
        # Loads the rules after the first frame, and most likely before the first key.
        self.set_timer(0.2, lambda: self.seat.runner.game.procedures)

    def on_screen_resume(self) -> None:
        self._canvas.redraw()

    def on_key(self, event: events.Key) -> None:
        if keys := keys_for(self, event):
            for key in keys:
                self.seat.press(key)
            self._canvas.redraw()

    def on_paste(self, event: events.Paste) -> None:
        self.seat.answering.write(" ".join(event.text.split()))
        self._canvas.redraw()

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        match message.target:
            case Call() as call:
                self.seat.start(call)
            case Select(unit):
                self.seat.click_unit(unit)
            case Press(key):
                self.seat.press(key)
            case Write(text):
                self.seat.answering.write(text)
        self._canvas.redraw()

    def run_command(self, command: Command) -> None:
        self.seat.run(command)
        self._canvas.redraw()

    def commands(self) -> Iterator[Command]:
        return iter(self.seat.commands.values())

    def _poll(self) -> None:
        if self.seat.catch_up() or clock_face.running(self.seat.runner.record):
            self._canvas.redraw()

    def _elsewhere(self, what: Open | str) -> None:
        if isinstance(what, str):
            self.app.call_later(self.app.run_action, what)
            return
        module, _, name = what.screen.partition(":")
        self.app.push_screen(getattr(import_module(f"companion.tui.{module}"), name)(self.seat))
