"""The battle: rosters, terminals, and the dock in which the app asks and tells."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, Horizontal
from textual.screen import Screen

from companion.play.battle import Call
from companion.runner.runner import Runner
from companion.tui import clock_face
from companion.tui.canvas import Canvas
from companion.tui.keys import Command, Open, keys_for
from companion.tui.panels import Panels
from companion.tui.seat import Seat
from companion.views.overview import Select
from companion.views.question import Press, Write

_POLL_SECONDS = 1


class BattleScreen(Screen[None], inherit_bindings=False):
    CSS_PATH = "battle_screen.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = []
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (76, "-normal"), (96, "-roomy"), (140, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]  # noqa: RUF012

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self.seat = Seat(runner, self._elsewhere)
        self._panels = panels = Panels(self.seat)
        self._heading = Canvas(panels.heading, "heading")
        self._dock = Canvas(panels.dock, "dock")
        self._canvases = {
            name: Canvas(getattr(panels, name), name)
            for name in ("strips", "rosters", "card", "facing", "everyone", "log", "footer")
        }
        self._dock_height = 0
        self._under_dock = Container(self._canvases["log"], id="under-dock")

    def compose(self) -> ComposeResult:
        canvases = self._canvases
        yield self._heading
        yield canvases["strips"]
        yield Horizontal(canvases["rosters"], canvases["card"], canvases["facing"], id="terminals")
        yield canvases["everyone"]
        yield self._under_dock
        yield canvases["footer"]
        yield self._dock

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self._poll)
        # Loads the rules after the first frame, and most likely before the first key.
        self.set_timer(0.2, lambda: self.seat.runner.game.procedures)

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        if keys := keys_for(self, event):
            for key in keys:
                self.seat.press(key)
            self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        self.seat.answering.write(" ".join(event.text.split()))
        self.redraw()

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
        self.redraw()

    def run_command(self, command: Command) -> None:
        self.seat.run(command)
        self.redraw()

    def commands(self) -> Iterator[Command]:
        return iter(self.seat.commands.values())

    def redraw(self) -> None:
        """The dock grows over the terminals when it must, so that they are not laid out again."""
        if self._dock.size:
            height = max(
                self._under_dock.size.height, self._panels.dock_height(self._dock.size.width, self.size.height)
            )
            if height != self._dock_height:
                self._dock.styles.height = self._dock_height = height
        for canvas in (self._heading, *self._canvases.values(), self._dock):
            canvas.redraw()

    def _poll(self) -> None:
        if self.seat.catch_up():
            self.redraw()
        elif clock_face.running(self.seat.runner.record):
            self._heading.redraw()

    def _elsewhere(self, what: Open | str) -> None:
        if isinstance(what, str):
            self.app.call_later(self.app.run_action, what)
            return
        module, _, name = what.screen.partition(":")
        self.app.push_screen(getattr(import_module(f"companion.tui.{module}"), name)(self.seat))
