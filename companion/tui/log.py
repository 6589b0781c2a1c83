"""The log, with the terminals as they stood after each entry. It changes nothing."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.errors import Problem
from companion.play.battle import Battle
from companion.play.words import counted
from companion.runner.log import KINDS, Event, Filter, read_log
from companion.runner.record import Record
from companion.tui.listing import ChoicePage, ListPage
from companion.tui.log_help import LogHelp
from companion.tui.seat import Seat
from companion.views.lines import Line, Span, padded, paragraph, spread
from companion.views.log import event_row
from companion.views.looking_back import in_full, with_terminals
from companion.views.question import Press, key_hint

_FILTER_KEYS = {"u": "unit", "r": "round", "k": "kind"}


class Review(ListPage):
    """The cursor picks an event. Enter turns to the whole of it and every terminal, where ← and → step."""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self.record = record
        self._filter = Filter()
        self._all: list[Event] = []
        self._events: list[Event] = []
        self._read_to: object = None
        self._past: tuple[Event, Battle] | None = None
        self._whole = False

    def on_mount(self) -> None:
        self.poll()
        self.set_interval(1, self.poll)

    def catch_up(self) -> None:
        """Bring `record` up to date, if nothing else does."""

    def poll(self) -> None:
        try:
            self.catch_up()
            if self._read_to == self.record.last:
                return
            self._read_to = self.record.last
            self._all = read_log(self.record)
            self._show(self._filter)
        except Problem as problem:
            self.problem = str(problem)
        self.redraw()

    def _show(self, chosen: Filter) -> None:
        """The cursor keeps its place in time, unless it is at the end, where it follows the battle."""
        at = self._events[self.cursor.at].number if self.cursor.at < len(self._events) - 1 else len(self._all)
        self._filter, self._events = chosen, chosen.apply(self._all)
        self.cursor.at = max(0, sum(event.number <= at for event in self._events) - 1)

    def _narrow(self, field: str, value: Any) -> None:
        self._show(self._filter._replace(**{field: value}))

    def heading(self, width: int) -> Line:
        unit, number, kind = self._filter
        names = [each.name for each in self.record.battle.units if each.id == unit]
        narrowed = " · ".join(filter(None, [*names, f"round {number}" * bool(number), kind]))
        about = Span(f" · {narrowed}", "changed") if narrowed else Span(f" · {self.record.battle.title}", "dim")
        count = f"{len(self._events)} of " * bool(narrowed) + counted(len(self._all), "entry", "entries")
        return spread([Span("Log", "title"), about], [Span(f" {count} ", "dim")], width)

    def hints(self) -> Sequence[Line]:
        if self._whole:
            steps = [key_hint("left", "earlier", "←"), key_hint("right", "later", "→")]
            return [key_hint("escape", "the list", "Esc"), *steps, key_hint("pagedown", "scroll", "↑ ↓")]
        return [
            key_hint("escape", "back", "Esc"),
            key_hint("up", "step", "↑ ↓"),
            key_hint("enter", "all terminals", "Enter"),
            *(key_hint(key, name) for key, name in _FILTER_KEYS.items()),
            *[key_hint("c", "clear")] * any(self._filter),
            key_hint("?", "help"),
        ]

    def body(self, width: int, height: int) -> list[Line]:
        if not self._events:
            return padded(paragraph("Nothing in the log fits.", width - 2, "dim"))
        try:
            with self.record.decoding():
                return self._drawn(self._events[self.cursor.at], width, height)
        except Problem as problem:
            return padded(paragraph(str(problem), width - 2, "alarm"))

    def _drawn(self, event: Event, width: int, height: int) -> list[Line]:
        game = self.record.game
        if not self._past or self._past[0] is not event:
            self._past = event, self.record.battle_at(event.seq)
        if self._whole:
            return in_full(game, self._past[1], event, width)
        return with_terminals(game, self._past[1], event, self._rows, width, height)

    def _rows(self, width: int, height: int) -> list[Line]:
        places = self.cursor.window(len(self._events), height)
        return [event_row(self._events[place], width, place == self.cursor.at) for place in places]

    def clicked(self, target: object) -> None:
        if isinstance(target, Event) and target in self._events:
            place = self._events.index(target)
            self.cursor.at, target = place, Press("enter" if place == self.cursor.at else "")
        super().clicked(target)

    def press(self, key: str) -> None:
        if key == "?":
            self.app.push_screen(LogHelp())
        elif key in ("left", "right"):
            self.cursor.move("up" if key == "left" else "down", len(self._events))
        elif key in ("enter", "tab") or (key == "escape" and self._whole):
            self._whole = not self._whole and bool(self._events)
            self.canvas.slide(-99999)
        elif self._whole:
            super().press(key)
        elif key in _FILTER_KEYS:
            field = _FILTER_KEYS[key]
            self.app.push_screen(ChoicePage(f"Which {field}?", self._choices(field), partial(self._narrow, field)))
        elif key == "c":
            self._show(Filter())
        elif not self.cursor.move(key, len(self._events)):
            super().press("escape" if key == "g" else key)

    def _choices(self, field: str) -> list[tuple[str, str, Any]]:
        battle = self.record.battle
        if field == "unit":
            return [("any", "", ""), *((unit.name, battle.sides[unit.side].name, unit.id) for unit in battle.units)]
        if field == "round":
            return [("any", "", 0), *((f"round {n}", "", n) for n in sorted({event.round for event in self._all}))]
        return [("any", "", ""), *((kind, meaning, kind) for kind, meaning in KINDS.items())]


class LogScreen(Review):
    """The battle screen underneath keeps the record up to date."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat.runner.record)
