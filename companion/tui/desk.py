"""The judge's desk: every battle in a folder, kept up to date and never changed."""

import time
from collections.abc import Sequence

from companion.errors import Problem
from companion.play.words import counted
from companion.runner.desk import Desk, Row
from companion.runner.standings import copies, standings
from companion.tui.app import Themed
from companion.tui.listing import ListPage
from companion.tui.page import Page
from companion.views.desk import battle_details, battle_row, headings, standings_lines
from companion.views.lines import Line, Span, box, padded, paragraph, spread
from companion.views.question import Press, key_hint

POLL_SECONDS = 2
_SLICE_SECONDS = 0.04
_DETAILS_HEIGHT = 5
_NOT_ROWS = _DETAILS_HEIGHT + 3


class JudgesDesk(Themed):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk

    def on_mount(self) -> None:
        self.push_screen(DeskScreen(self._desk))


class DeskScreen(ListPage):
    """A screenful of files is read at once, and the rest in slices between paints, so a large folder stalls nothing."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._news = ""
        self._reading = False
        self._lost = ""

    def on_mount(self) -> None:
        for _ in self._desk.unread[: max(0, self.app.size.height - _NOT_ROWS)]:
            self._desk.read_next()
        self.call_after_refresh(self._read)
        self.set_interval(POLL_SECONDS, self.poll)

    def poll(self) -> None:
        selected = self._selected
        try:
            self._desk.look()
            self._lost = ""
        except Problem as problem:
            self._lost = str(problem).removeprefix(f"{self._desk.folder}: ")
        files = [row.file for row in self._desk.rows]
        if selected and selected.file in files:
            self.cursor.at = files.index(selected.file)
        if not self._reading:
            self._read()

    def _read(self) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        while self._desk.unread and time.monotonic() < until:
            self._desk.read_next()
        self._reading = bool(self._desk.unread)
        if self._reading:
            self.set_timer(0.005, self._read)
        if isinstance(self.app.screen, DeskScreen | StandingsPage):
            self.app.screen.redraw()

    @property
    def _selected(self) -> Row | None:
        return next(iter(self._desk.rows[self.cursor.at :]), None)

    def heading(self, width: int) -> Line:
        rows = self._desk.rows
        finished = sum(bool(row.summary and row.summary.finished) for row in rows)
        damaged = sum(bool(row.problem) for row in rows)
        state = f"{finished} finished" if all(row.summary or row.problem for row in rows) else "reading"
        counts = [Span(f" {counted(len(rows), 'battle')} · {state} ", "dim")]
        counts += [Span(f"· {damaged} unreadable ", "alarm")] * bool(damaged)
        return spread([Span("Judge's desk", "title"), Span(f" · {self._desk.folder}", "dim")], counts, width)

    def hints(self) -> Sequence[Line]:
        return [
            *[[Span(f"! {self._lost}", "alarm")]] * bool(self._lost),
            *[[Span(self._news, "good")]] * bool(self._news),
            key_hint("down", "choose", "↑ ↓"),
            key_hint("enter", "terminals and log", "Enter"),
            key_hint("s", "standings"),
            key_hint("e", "export CSV"),
            key_hint("T", "theme"),
            key_hint("q", "quit"),
        ]

    def body(self, width: int, height: int) -> list[Line]:
        rows = self._desk.rows
        if not rows:
            return padded(paragraph("No .battle files here yet. They will appear as they arrive.", width - 2, "dim"))
        repeated, framed = copies(rows), _DETAILS_HEIGHT + (width < 76)
        room = max(1, height - 1 - framed)
        lines = [
            battle_row(rows[place], width, repeated.get(rows[place].file, ""), place == self.cursor.at)
            for place in self.cursor.window(len(rows), room)
        ]
        row = rows[self.cursor.at]
        details = padded(battle_details(row, repeated.get(row.file, ""), width - 4))
        return [
            headings(width),
            *(lines + [[]] * room)[:room],
            *box([Span(row.file, "strong")], details, width, framed),
        ]

    def clicked(self, target: object) -> None:
        if isinstance(target, Row):
            place = next((n for n, row in enumerate(self._desk.rows) if row.file == target.file), -1)
            self.cursor.at, target = max(0, place), Press("enter" if place == self.cursor.at else "")
        super().clicked(target)

    def press(self, key: str) -> None:
        self._news = ""
        if key == "enter" and (row := self._selected):
            from companion.tui.watching import WatchScreen

            self.app.push_screen(WatchScreen(self._desk.folder / row.file))
        elif key == "s":
            self.app.push_screen(StandingsPage(self._desk))
        elif key == "e":
            self._export()
        elif key == "T":
            self.app.call_later(self.app.run_action, "switch_theme")
        elif key in ("q", "escape"):
            self.app.exit()
        else:
            self.cursor.move(key, len(self._desk.rows))

    def _export(self) -> None:
        from companion.runner.exports import export_results, export_standings

        self._desk.look()
        rows, folder = self._desk.read_all(), self._desk.folder
        export_results(results := folder / "moderati-results.csv", rows)
        export_standings(table := folder / "moderati-standings.csv", rows)
        self._news = f"Wrote {results.name} and {table.name} in the battles' folder."


class StandingsPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk

    def heading(self, width: int) -> Line:
        return [Span("Standings", "title"), Span(f" · {self._desk.folder}", "dim")]

    def body(self, width: int, height: int) -> list[Line]:
        return standings_lines(standings(self._desk.rows), width)

    def press(self, key: str) -> None:
        super().press("escape" if key == "s" else key)
