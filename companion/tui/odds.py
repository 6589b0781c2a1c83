"""Exact odds and advice for the selected unit."""

import asyncio
import gc
from collections.abc import Iterator, Sequence
from time import perf_counter

from companion import games
from companion.errors import Problem
from companion.play.odds import Odds, Section, Tip
from companion.tui.enquiry import Enquiry
from companion.tui.page import Page
from companion.tui.seat import Seat
from companion.views.lines import Line, Span, padded, paragraph, spread
from companion.views.odds import WEAPON_KEYS, control_lines, question_lines, section_lines, tip_lines
from companion.views.question import key_hint

_SLICE_SECONDS = 0.002
_REST_SECONDS = 0.001
"""A key passes through a dozen queues on its way to the screen. Resting for no time would let it through only one."""
_VOLLEY, _ADVICE, _ROLLS = _TABS = ("Volley", "Advice", "Before a roll")
_TAB_KEYS = {"a": _ADVICE, "p": _ROLLS}


class OddsScreen(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        battle = seat.runner.shown
        self._unit = battle.unit(seat.selected)
        self._enquiry: Enquiry | None = None
        self._rolls: Sequence[Section] = ()
        self._tab = _VOLLEY
        self._work: Iterator[Tip | None] | None = None
        self._why_not = "No enemy in the app can be attacked."
        odds: Odds | None = None if battle.tournament else games.facility(battle.game, "odds")
        if not odds:
            game = "A tournament game" if battle.tournament else seat.runner.game.name
            self._why_not = f"{game} has no odds and no advice."
            return
        try:
            self._rolls = odds.before_rolling(battle, self._unit.id)
            if targets := odds.targets(battle, self._unit.id):
                self._enquiry = Enquiry(odds, battle, self._unit.id, targets, seat.facing)
        except Problem as problem:
            self._why_not = str(problem)

    def on_mount(self) -> None:
        self._start()

    def heading(self, width: int) -> Line:
        tabs = [Span(f" {tab} ", "badge" if tab == self._tab else "dim", tab) for tab in _TABS if self._enquiry]
        return spread([Span("Odds", "title"), Span(f" · {self._unit.name}")], tabs, width)

    def body(self, width: int, height: int) -> list[Line]:
        enquiry, width = self._enquiry, width - 2
        if not enquiry:
            return padded([[], *paragraph(self._why_not, width), *section_lines(self._rolls, width)])
        if self._tab == _ROLLS:
            return padded(section_lines(self._rolls, width) or [[], *paragraph("It has no roll to weigh.", width)])
        question = enquiry.volley, enquiry.weapons, enquiry.settings, width
        if self._tab == _ADVICE:
            status = "Working it out…" if self._work else "" if enquiry.tips else "There is nothing to choose between."
            tips = tip_lines(enquiry.tips, width, WEAPON_KEYS)
            return padded([*question_lines(*question), *tips, [], *paragraph(status, width, "dim")])
        answer = section_lines(enquiry.sections, width)
        if not enquiry.answered:
            answer = [[Span("Working it out…" if self._work else "", "dim")], *map(_faded, answer[1:])]
        lines, rolls = control_lines(*question) + answer, section_lines(self._rolls, width)
        return padded(lines + rolls if enquiry.sections and len(lines) + len(rolls) <= height else lines)

    def hints(self) -> Sequence[Line]:
        if not self._enquiry:
            return super().hints()
        if self._tab == _VOLLEY:
            return [*super().hints(), key_hint("a", "advice"), key_hint("p", "before a roll")]
        trying = self._tab == _ADVICE and any(tip.volley for tip in self._enquiry.tips)
        return [
            *super().hints(),
            key_hint("tab", "next page", "Tab"),
            *[[Span("1-9", "key"), Span(" try it")]] * trying,
        ]

    def press(self, key: str) -> None:
        enquiry = self._enquiry
        if not enquiry:
            super().press("escape" if key == "%" else key)
        elif key in ("tab", "right", "left", "shift+tab"):
            self._show(_TABS[(_TABS.index(self._tab) + (1 if key in ("tab", "right") else -1)) % len(_TABS)])
        elif key in _TAB_KEYS:
            self._show(_VOLLEY if self._tab == _TAB_KEYS[key] else _TAB_KEYS[key])
        elif self._tab == _VOLLEY and enquiry.change(key):
            self._start()
        elif self._tab == _ADVICE and key in tuple(WEAPON_KEYS):
            volleys = dict(zip(WEAPON_KEYS, (tip.volley for tip in enquiry.tips if tip.volley), strict=False))
            if key in volleys:
                enquiry.ask(volleys[key])
                self._show(_VOLLEY)
        else:
            super().press("escape" if key == "%" else key)

    def clicked(self, target: object) -> None:
        if target in _TABS:
            self._show(str(target))
        super().clicked(target)

    def _show(self, tab: str) -> None:
        self._tab = tab
        super().press("home")
        self._start()

    def _start(self) -> None:
        """Begin what the open page lacks. Whatever was under way stops at the end of its slice."""
        enquiry, self._work = self._enquiry, None
        if enquiry and self._tab == _VOLLEY and not enquiry.answered:
            self._work = enquiry.answer()
        elif enquiry and self._tab == _ADVICE and not enquiry.advised:
            self._work = enquiry.advise()
        if self._work:
            self.run_worker(self._in_slices(self._work))

    async def _in_slices(self, work: Iterator[Tip | None]) -> None:
        try:
            while work is self._work:
                until = perf_counter() + _SLICE_SECONDS
                while perf_counter() < until:
                    if next(work):
                        self.redraw()
                # A full collection over the growing caches would hold up a key for a tenth of a second.
                gc.freeze()
                await asyncio.sleep(_REST_SECONDS)
        except StopIteration:
            self._stop()
        except Problem as problem:
            self.problem = str(problem)
            self._stop()
        finally:
            gc.unfreeze()

    def _stop(self) -> None:
        self._work = None
        self.redraw()


def _faded(line: Line) -> Line:
    return [Span(span.text, "border") for span in line]
