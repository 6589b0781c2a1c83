"""A folder of battles, as a judge watches it. Files are only ever read, and only when they have changed."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from companion.errors import Problem
from companion.play.words import plain
from companion.runner.clock import Timer
from companion.runner.record import Record
from companion.store.journal import SUFFIX

_COARSEST_STAMP = 3
"""Seconds. On some file systems, two writes this close together leave one modification time."""


class Entrant(NamedTuple):
    player: str
    force: str
    victory_points: int
    penalties: int
    on_cardboard: bool

    @property
    def name(self) -> str:
        return self.player or self.force


class Summary(NamedTuple):
    """`began` is the time of the first entry, and `entries` is how many there are: copies share the first."""

    game: str
    mission: str
    sides: tuple[Entrant, ...]
    round: int
    round_limit: int
    phase: str
    finished: bool
    timer: Timer
    last_activity: datetime
    overrules: int
    began: float
    entries: int

    @property
    def margin(self) -> int:
        return self.sides[0].victory_points - self.sides[1].victory_points


class Row(NamedTuple):
    """With neither a `summary` nor a `problem`, the file has yet to be read."""

    file: str
    summary: Summary | None = None
    problem: str = ""


class Stamp(NamedTuple):
    modified: float
    changed: float
    size: int
    inode: int


def stamp_of(file: Path | os.DirEntry[str]) -> Stamp:
    try:
        status = file.stat()
    except OSError:  # Opening it will say what is wrong.
        return Stamp(0, 0, 0, 0)
    return Stamp(status.st_mtime, status.st_ctime, status.st_size, status.st_ino)


def summarise(record: Record) -> Summary:
    battle = record.penalised(record.battle)
    sides = (
        Entrant(
            side.player.strip(),
            side.name,
            battle.victory_points(number),
            sum(score.points for score in record.penalties if score.side == number),
            not battle.side_units(number),
        )
        for number, side in enumerate(battle.sides)
    )
    with record.decoding():
        return Summary(
            battle.game,
            plain(str(battle.mission.get("name", ""))),
            tuple(sides),
            battle.round,
            battle.round_limit,
            record.game.phases[battle.phase],
            battle.finished,
            record.timer,
            datetime.fromtimestamp(record.last.time).astimezone(),
            sum("overrule" in entry.details.get("marks", ()) for entry in record.journal.mentioning("overrule")),
            record.journal.entry(1).time,
            record.last.seq,
        )


class Desk:
    """`look` finds which files have changed, and `read_next` reads one, so that a screen can draw in between."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unread: list[str] = []
        self._rows: dict[str, Row] = {}
        self._stamps: dict[str, Stamp] = {}
        self._trusted: dict[str, Stamp] = {}
        self.look()

    @property
    def rows(self) -> list[Row]:
        return list(self._rows.values())

    def look(self) -> None:
        try:
            self._stamps = dict(_stamps(self.folder))
        except OSError as error:
            raise Problem(f"{self.folder}: the folder cannot be read: {error.strerror}") from None
        if self._stamps.keys() != self._rows.keys():
            self._rows = {file: self._rows.get(file, Row(file)) for file in sorted(self._stamps, key=_in_order)}
            self._trusted = {file: stamp for file, stamp in self._trusted.items() if file in self._rows}
        self.unread = [file for file in self._rows if self._trusted.get(file) != self._stamps[file]]

    def read_next(self) -> None:
        file = self.unread.pop(0)
        path = self.folder / file
        if abs(time.time() - self._stamps[file].modified) > _COARSEST_STAMP:
            self._trusted[file] = self._stamps[file]
        try:
            with closing(Record.open(path, read_only=True)) as record:
                self._rows[file] = Row(file, summarise(record))
        except Problem as problem:
            self._rows[file] = Row(file, problem=str(problem).removeprefix(f"{path}: "))

    def read_all(self) -> list[Row]:
        while self.unread:
            self.read_next()
        return self.rows


def _stamps(folder: Path | str, deeper: bool = True) -> Iterator[tuple[str, Stamp]]:
    """The battles in a folder and in the folders directly inside it. Hidden files are a sync tool's own."""
    with os.scandir(folder) as found:
        for each in found:
            if each.name.startswith("."):
                continue
            with suppress(OSError):  # A folder that is closed to us holds nothing to show.
                if each.name.lower().endswith(SUFFIX):
                    yield each.name, stamp_of(each)
                elif deeper and each.is_dir():
                    yield from ((f"{each.name}/{file}", stamp) for file, stamp in _stamps(each.path, deeper=False))


def _in_order(file: str) -> str:
    """Table 2 comes before table 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), file.casefold())
