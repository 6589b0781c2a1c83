"""The journal as a judge reads it: numbered events, with nothing in them that is still concealed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple, get_args

from attrs import asdict, evolve

from companion.play.procedure import Told, Tone
from companion.play.replay import Answer
from companion.runner.record import Record
from companion.runner.runner import Pending
from companion.store.journal import Entry

KINDS = {
    "flagged": "anything but ordinary play",
    "action": "whatever changed the battle",
    "overrule": "a target number, bonus or rule was overruled",
    "waiver": "a step was waived",
    "by hand": "a marker, order or score was set by hand",
    "undo": "undos and redos, and the actions that stay undone",
    "typed": "dice, or a line of results, that a player typed",
    "rolled": "dice that the app rolled",
    "retraction": "an answer was taken back within an action",
    "abandoned": "an action was dropped part-way",
    "unfinished": "an action has dice, and is still open",
    "note": "a judge's note",
    "penalty": "points taken or given back by a judge",
    "clock": "the clock was set, started or paused",
}
_TONES = {tone: tone for tone in get_args(Tone)}
_UNDOING = ("undo", "redo")


class Event(NamedTuple):
    """`seq` is its place in the journal, and `of` the number of the action that it undoes or redoes.

    `units` holds the ids of the unit that it was for, then of any others that it changed.
    """

    number: int
    seq: int
    time: datetime
    round: int
    phase: str
    kind: str
    label: str
    unit: str
    units: tuple[str, ...]
    answers: tuple[Answer, ...]
    told: tuple[Told, ...]
    marks: tuple[str, ...]
    of: int
    undone: bool

    @property
    def flags(self) -> list[str]:
        """Whatever sets it apart from ordinary play."""
        return [self.kind] * (self.kind not in ("start", "action")) + list(self.marks) + ["undone"] * self.undone

    def is_a(self, kind: str) -> bool:
        if kind in ("typed", "rolled"):
            return any(answer.rolled == (kind == "rolled") for answer in self.answers if answer.kind != "picked")
        if kind == "undo":
            return self.undone or self.kind in _UNDOING
        return bool(self.flags) if kind == "flagged" else kind == self.kind or kind in self.marks


class Filter(NamedTuple):
    """`unit` is a unit's id and `kind` one of `KINDS`. Whatever is left empty lets everything through."""

    unit: str = ""
    round: int = 0
    kind: str = ""

    def apply(self, events: Iterable[Event]) -> list[Event]:
        return [
            event
            for event in events
            if (not self.unit or self.unit in event.units)
            and self.round in (0, event.round)
            and (not self.kind or event.is_a(self.kind))
        ]


def read_log(record: Record) -> list[Event]:
    with record.decoding():
        entries = [e for e in record.journal.entries() if e.kind != "progress" and e.seq <= record.last.seq]
        reader = _Reader(record, entries)
        return [reader.event(number, entry) for number, entry in enumerate([*entries, *_unfinished(record)], 1)]


def _unfinished(record: Record) -> list[Entry]:
    """Dice that have been rolled are on show even if their action is set aside and never taken up again."""
    when = {"round": record.battle.round, "phase": record.battle.phase}
    return [
        record.last._replace(
            kind="unfinished",
            label=action.label,
            details={**when, "unit": action.call.unit, "answers": [asdict(answer) for answer in action.answers]},
        )
        for action in record.aside("pending", tuple[Pending, ...], ())
        if any(answer.dice for answer in action.answers)
    ]


class _Reader:
    def __init__(self, record: Record, entries: Sequence[Entry]) -> None:
        battle = record.battle
        self._phases = record.game.phases
        self._names = {unit.id: unit.name for unit in battle.units}
        self._concealed = [rule.name for side in battle.sides for rule in side.hand if not battle.finished]
        self._numbers = {entry.seq: number for number, entry in enumerate(entries, 1)}
        self._undone = {e.details["of"]: e.kind == "undo" for e in entries if e.kind in _UNDOING}
        self._changed_a_hand = {seq for seq, _ in record.journal.changes("side/*/cards")}
        self._changed: dict[int, list[str]] = defaultdict(list)
        for seq, key in record.journal.changes("unit/*"):
            self._changed[seq].append(key.split("/")[1])

    def event(self, number: int, entry: Entry) -> Event:
        details, unit = entry.details, entry.details.get("unit", "")
        changed = self._changed.get(entry.seq, ()) if entry.kind in ("action", *_UNDOING) else ()
        marks = tuple(details.get("marks", ()))
        label, answers = str(entry.label), [Answer(**answer) for answer in details.get("answers", ())]
        # Other answers could give a hand away if the action chose it, or never finished.
        lines_too = entry.kind == "action" and entry.seq not in self._changed_a_hand and "by hand" not in marks
        answers = [evolve(a, text=a.labels or a.text) for a in answers if a.dice or (lines_too and a.kind)]
        if entry.kind in ("abandoned", "retraction", "unfinished"):
            label, answers = self._veiled(label), [evolve(a, asked=self._veiled(a.asked)) for a in answers]
        return Event(
            number,
            entry.seq,
            datetime.fromtimestamp(entry.time).astimezone(),
            int(details["round"]),
            self._phases[details["phase"]],
            str(entry.kind),
            label,
            self._names.get(unit, ""),
            tuple(each for each in dict.fromkeys([unit, *changed]) if each in self._names),
            tuple(answers),
            tuple(Told(str(text), _TONES[tone]) for text, tone in details.get("told", ())),
            marks,
            self._numbers.get(details.get("of", 0), 0),
            entry.kind == "action" and self._undone.get(entry.seq, False),
        )

    def _veiled(self, text: str) -> str:
        """An action that never finished played nothing, so what it names may still be in a player's hand."""
        return "Something concealed" if any(name.casefold() in text.casefold() for name in self._concealed) else text
