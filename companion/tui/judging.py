"""The judge's screen at a table: the clock, notes and penalties."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from textual import events

from companion.errors import Problem
from companion.play.prompts import Ask, Menu, Prompt
from companion.play.words import plain
from companion.runner import judging
from companion.runner.log import Event, read_log
from companion.tui.page import Page
from companion.tui.seat import Seat
from companion.views.clock import clock_lines
from companion.views.lines import Line, Span, box, padded, paragraph, spread, wrap
from companion.views.log import flag_tone
from companion.views.question import key_hint, question

_TASKS = {
    "n": ("note", judging.add_note),
    "p": ("penalty", judging.add_penalty),
    "b": ("give back", judging.give_back),
    "t": ("limit", judging.set_limit),
    "c": ("chess clock", judging.set_chess_clock),
}
_LONGEST_NOTE = 500
_WIDEST = 100


class _Open(NamedTuple):
    """A task's key, all that it has been sent, and what it asks now."""

    key: str
    answers: tuple[object, ...]
    prompt: Prompt[Any]


class JudgingScreen(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat = seat
        self._record = seat.runner.record
        self._open: _Open | None = None
        self._typed = ""
        self._cursor = 0
        self._rulings: list[Event] = []
        self._read_to = 0

    def on_mount(self) -> None:
        self._tick()
        self.set_interval(1, self._tick)

    def _tick(self) -> None:
        try:
            self._read_rulings()
        except Problem as problem:
            self.problem = str(problem)
        self.redraw()

    def _read_rulings(self) -> None:
        if self._read_to != self._record.last.seq:
            self._read_to = self._record.last.seq
            self._rulings = [event for event in read_log(self._record) if event.kind in ("note", "penalty")]

    def heading(self, width: int) -> Line:
        battle = self._record.penalised(self._record.battle)
        title = [Span("Judge", "title"), Span(f" · {' v '.join(map(judging.known_as, battle.sides))}", "dim")]
        return spread(title, [Span(f" {battle.victory_points(0)} – {battle.victory_points(1)} VP ", "title")], width)

    def hints(self) -> Sequence[Line]:
        if self._open:
            return [key_hint("escape", "cancel", "Esc")]
        clock = self._record.timer.saved
        pause = key_hint("space", "start" if clock.paused else "pause", "Space")
        tasks = (key_hint(key, name) for key, (name, _) in _TASKS.items())
        return [key_hint("escape", "back", "Esc"), *[pause] * (clock.in_use and not clock.over), *tasks]

    def body(self, width: int, height: int) -> list[Line]:
        width = min(width, _WIDEST)
        clock, names = self._record.timer.read(), [judging.known_as(side) for side in self._record.battle.sides]
        state = "stopped" if clock.over else "running" if clock.running else "paused" if clock.used else "not started"
        corner = [Span(state, "good" if clock.running else "changed")] * clock.in_use
        return [
            *self._question(width),
            *box([Span("Clock", "strong")], padded(clock_lines(clock, names, width - 4)), width, corner=corner),
            *box([Span("Notes and penalties, latest first", "strong")], padded(self._ruling_lines(width - 4)), width),
        ]

    def _question(self, width: int) -> list[Line]:
        if not self._open:
            return []
        prompt = self._open.prompt
        lines = question(prompt, self._typed, self._cursor, (), False, width - 4)
        return box([Span(prompt.title, "title")], padded(lines), width, tone="brass")

    def _ruling_lines(self, width: int) -> list[Line]:
        lines = []
        for event in reversed(self._rulings):
            when = Span(f"#{event.number} {event.time:%H:%M} R{event.round} ", "dim")
            lines += wrap([when, Span(f"[{event.kind}] ", flag_tone(event.kind)), Span(event.label)], width, 2)
        return lines or paragraph("None so far.", width, "dim")

    def on_paste(self, event: events.Paste) -> None:
        self._type(" ".join(event.text.split()))
        self.redraw()

    def press(self, key: str) -> None:
        self._seat.catch_up()  # Or a move made in another window would have this refused as stale.
        if self._open and key != "escape":
            self._at_prompt(self._open.prompt, key)
        elif self._open:
            self._open = None
        elif key in _TASKS:
            self.canvas.slide(-99999)
            self._advance(key, (None,))
        elif key == "space":
            judging.start_or_pause(self._record)
        else:
            super().press("escape" if key == "j" else key)
        self._read_rulings()

    def _at_prompt(self, prompt: Prompt[Any], key: str) -> None:
        if isinstance(prompt, Menu) and key in ("left", "right", "up", "down", "tab"):
            self._cursor = (self._cursor + 1) % len(prompt.options)
        elif isinstance(prompt, Menu):
            self._answer(prompt.options[self._cursor].key if key in ("enter", "space") else key)
        elif key == "enter":
            self._answer(self._typed)
        elif key == "backspace":
            self._typed = self._typed[:-1]
        elif len(key) == 1 or key == "space":
            self._type(" " if key == "space" else key)

    def _type(self, text: str) -> None:
        if self._open and isinstance(self._open.prompt, Ask):
            self._typed = (self._typed + plain(text))[:_LONGEST_NOTE]

    def _answer(self, text: str) -> None:
        assert self._open
        key, answers, prompt = self._open
        self._advance(key, (*answers, prompt.read(text)))

    def _advance(self, key: str, answers: tuple[object, ...]) -> None:
        """The task is run afresh each time, so if it cannot save, its question and what was typed are still there."""
        task, asking = _TASKS[key][1](self._record), None
        with suppress(StopIteration):
            asking = _Open(key, answers, [task.send(answer) for answer in answers][-1])
        self._open, self._typed, self._cursor = asking, "", 0
