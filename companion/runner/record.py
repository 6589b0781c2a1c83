"""A battle and its file, kept in step: nothing changes here until it is on disk."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

from attrs import evolve
from cattrs.errors import CattrsError

from companion import games
from companion.errors import Problem
from companion.play.battle import Battle, Score
from companion.runner import codec
from companion.runner.clock import Clock, Timer
from companion.store.journal import Entry, Journal, Parts, Stale
from companion.store.rescue import rescued

T = TypeVar("T")


class Record:
    battle: Battle
    last: Entry
    timer: Timer
    penalties: tuple[Score, ...]
    _parts: dict[str, str]
    _version: int

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.notice = ""
        self._decoder = codec.Decoder()
        self._load()
        self.game = games.game(self.battle.game)

    @classmethod
    def open(cls, path: Path, read_only: bool = False) -> Self:
        journal = Journal.open(path, read_only)
        try:
            return cls(journal)
        except Problem:
            journal.close()
            raise

    @classmethod
    def create(cls, path: Path, battle: Battle) -> Self:
        first = Entry(1, time.time(), "start", f"New battle: {battle.title}", _when(battle))
        return cls(Journal.create(path, first, codec.changed_parts(None, battle)))

    def close(self) -> None:
        self.journal.close()

    def refresh(self) -> bool:
        """Catch up with another process; true if it had written anything."""
        self._safeguard()
        changed = self.journal.version() != self._version
        if changed:
            self._load()
        return changed

    def battle_at(self, seq: int) -> Battle:
        """The battle as it stood after that entry, with the penalties given by then."""
        parts = self.journal.parts(seq)
        with self.decoding():
            return _with(self._decoder.battle(parts), _penalties(parts))

    def penalised(self, battle: Battle) -> Battle:
        """The battle with a judge's penalties among its scores, for showing."""
        return _with(battle, self.penalties)

    def aside(self, key: str, kind: type[T], default: T) -> T:
        with self.decoding():
            return codec.aside(self._parts, f"aside/{key}", kind, default)

    def act(self, label: str, battle: Battle, details: Mapping[str, Any], **aside: object) -> None:
        """Record an action, which undo can take back."""
        self._safeguard()
        parts = codec.changed_parts(self.battle, battle) | _aside(aside)
        self._append("action", label, details, parts, battle, undo=self.last.seq + 1, redo=0)

    def note(self, kind: str, label: str, details: Mapping[str, Any], **aside: object) -> None:
        """Record something outside the battle, which undo passes over."""
        self._safeguard()
        self._append(kind, label, details, _aside(aside), self.battle, self.last.undo, self.last.redo)

    def penalise(self, label: str, score: Score) -> None:
        penalties = (*self.penalties, score)
        self.note("penalty", label, {}, penalties=penalties)
        self.penalties = penalties

    def set_clock(self, label: str, clock: Clock) -> None:
        self._safeguard()
        self._append("clock", label, {}, {}, self.battle, self.last.undo, self.last.redo, clock)

    def undo(self) -> str:
        """Returns the name of the action taken back."""
        self._safeguard()
        if not (seq := self.last.undo):
            raise Problem("Nothing to undo")
        return self._revert("undo", seq, undo=self.journal.entry(seq - 1).undo, redo=self.last.seq + 1)

    def redo(self) -> str:
        self._safeguard()
        if not (seq := self.last.redo):
            raise Problem("Nothing to redo")
        return self._revert("redo", seq, undo=self.last.seq + 1, redo=self.journal.entry(seq - 1).redo)

    def _revert(self, kind: str, seq: int, undo: int, redo: int) -> str:
        """Undo reverts an action and redo reverts an undo, each by appending the parts as they were."""
        target = self.journal.entry(seq)
        parts = {key: text for key, text in self.journal.reverted(seq).items() if not key.startswith("aside/")}
        with self.decoding():
            battle = self._decoder.battle(self._parts | parts)
        details = {"unit": target.details.get("unit", ""), "of": target.details.get("of", seq)}
        self._append(kind, target.label, details, parts, battle, undo, redo)
        return target.label

    def _append(
        self,
        kind: str,
        label: str,
        details: Mapping[str, Any],
        parts: dict[str, str],
        battle: Battle,
        undo: int,
        redo: int,
        clock: Clock | None = None,
    ) -> None:
        """Every entry carries a running clock forward, so the file holds the clock as of its last entry."""
        clock = (clock or self.timer.read()).following(self.game, battle)
        if clock != self.timer.saved:
            parts = parts | _aside({"clock": clock})
        entry = Entry(self.last.seq + 1, time.time(), kind, label, {**_when(self.battle), **details}, undo, redo)
        try:
            self.journal.append(entry, parts)
        except Stale:
            self._load()
            raise
        self.battle, self.last, self.timer = battle, entry, Timer(clock, entry.time)
        self._parts |= parts

    def _safeguard(self) -> None:
        """If the file has gone from under us, carry on in a new one, and leave word in `notice`."""
        if not (self.journal.read_only or (self.journal.in_place() and self.journal.holds(self.last))):
            self.journal, self.notice = rescued(self.journal, self.last, self._parts)
            self._load()

    def _load(self) -> None:
        version, last = self.journal.version(), self.journal.last()
        parts = self.journal.parts(last.seq)
        with self.decoding():
            battle, penalties = self._decoder.battle(parts), _penalties(parts)
            self.timer = Timer(codec.aside(parts, "aside/clock", Clock, Clock()), last.time)
        self.battle, self.penalties = battle, penalties
        self._version, self.last, self._parts = version, last, parts

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Reports data that makes no sense as damage to the file."""
        try:
            yield
        except (KeyError, ValueError, TypeError, AttributeError, IndexError, OverflowError, CattrsError) as error:
            raise Problem(f"{self.journal.path}: the file is damaged: cannot make sense of {error}") from None


def _when(battle: Battle) -> dict[str, int]:
    return {"round": battle.round, "phase": battle.phase}


def _penalties(parts: Parts) -> tuple[Score, ...]:
    return codec.aside(parts, "aside/penalties", tuple[Score, ...], ())


def _with(battle: Battle, penalties: tuple[Score, ...]) -> Battle:
    return evolve(battle, scores=battle.scores + penalties) if penalties else battle


def _aside(values: Mapping[str, object]) -> dict[str, str]:
    return {f"aside/{key}": codec.to_json(value) for key, value in values.items()}
