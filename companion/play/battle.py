"""A battle, as a value."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from attrs import Factory, field, frozen

from companion.errors import Problem
from companion.play.modifiers import Rule
from companion.play.words import plain

PRINTED = {"printed": True}
"""Marks a field that holds cards. They seldom change, so the battle file keeps them apart from the markers."""

MOST_UNITS = 400

Moment = tuple[int, int]
"""A round, and a phase within it."""


@frozen
class Call:
    """A procedure to run, as plain data: what a key, a checklist step and an owed roll all come down to."""

    rule: str
    unit: str = ""
    args: dict[str, int | str] = Factory(dict)

    @property
    def key(self) -> str:
        return " ".join([self.rule, self.unit, *(f"{name}={value}" for name, value in sorted(self.args.items()))])

    def number(self, name: str, default: int = 0) -> int:
        return int(self.args.get(name, default))

    def text(self, name: str) -> str:
        return str(self.args.get(name, ""))


@frozen
class Owed:
    label: str
    call: Call


@frozen
class Status:
    """Something that is so for now. It lapses as the phase `until` ends, and may bring a rule with it."""

    name: str
    count: int = 1
    until: Moment | None = None
    rule: Rule | None = None
    shown: bool = True


@frozen(kw_only=True)
class Holder:
    """Whatever rules and statuses can attach to: a unit, a side or the whole battle."""

    rules: tuple[Rule, ...] = field(default=(), metadata=PRINTED)
    statuses: tuple[Status, ...] = ()

    def count(self, status: str) -> int:
        return next((held.count for held in self.statuses if held.name == status), 0)

    @property
    def rules_in_force(self) -> list[Rule]:
        return [*self.rules, *(status.rule for status in self.statuses if status.rule)]


@frozen(kw_only=True)
class Unit(Holder):
    """Each game adds its card and markers. Units of one `group` activate together.

    `destroyed` and `away` hold the reason: how it died, or why it is off the table.
    A kind that is `terrain` has a terminal, but is no part of a force.
    """

    terrain: ClassVar[bool] = False
    id: str = ""
    side: int = 0
    name: str = field(converter=plain)
    points: int = 0
    group: str = ""
    order: str = ""
    destroyed: str = ""
    away: str = ""
    notes: tuple[str, ...] = field(default=(), metadata=PRINTED)

    @property
    def in_play(self) -> bool:
        return not (self.destroyed or self.away)


@frozen(kw_only=True)
class Side(Holder):
    """`hand` holds the rules that the side keeps concealed until it plays them."""

    name: str = field(converter=plain)
    player: str = field(default="", converter=plain)
    hand: tuple[Rule, ...] = field(default=(), metadata=PRINTED)


@frozen
class Score:
    """A `final` one was won as the battle ended, and goes if the battle is played on."""

    side: int
    round: int
    points: int
    reason: str
    final: bool = False


@frozen
class Loss:
    unit: str
    round: int
    cause: str


U = TypeVar("U", bound=Unit)


@frozen(kw_only=True)
class Battle(Holder):
    """`done` holds the keys of this phase's finished steps; `acted` is the unit that activated last.

    `mission` is the mission's file as it stood when the battle began.
    """

    game: str
    sides: tuple[Side, Side]
    units: tuple[Unit, ...]
    mission: dict[str, object] = field(factory=dict, metadata=PRINTED)
    round: int = 1
    phase: int = 0
    first: int = 0
    done: tuple[str, ...] = ()
    acted: str = ""
    owed: tuple[Owed, ...] = ()
    scores: tuple[Score, ...] = ()
    losses: tuple[Loss, ...] = ()
    round_limit: int = 6
    ends_on_wipe_out: bool = True
    finished: bool = False
    app_dice: bool = False
    tournament: bool = False

    @property
    def now(self) -> Moment:
        return self.round, self.phase

    @property
    def title(self) -> str:
        return " v ".join(side.name for number, side in enumerate(self.sides) if self.side_units(number))

    @property
    def contested(self) -> bool:
        """False when the opponent plays on cardboard."""
        return len({unit.side for unit in self.units}) == 2

    @property
    def wiped_out(self) -> bool:
        return self.contested and any(all(unit.destroyed for unit in self.side_units(side)) for side in (0, 1))

    @property
    def result(self) -> str:
        ours, theirs = self.victory_points(0), self.victory_points(1)
        if not (self.scores or self.mission):
            lost = [unit.side for unit in self.units if unit.destroyed and not unit.terrain]
            losses = (f"{side.name} lost {lost.count(n)}" for n, side in enumerate(self.sides) if self.side_units(n))
            return f"Not scored: {', '.join(losses)}"
        if ours == theirs:
            return f"A draw, {ours} all"
        return f"Victory to {self.sides[theirs > ours].name}, {max(ours, theirs)} to {min(ours, theirs)}"

    def unit(self, unit_id: str) -> Unit:
        for unit in self.units:
            if unit.id == unit_id:
                return unit
        raise Problem("Select a unit first")

    def side_units(self, side: int) -> list[Unit]:
        return [unit for unit in self.units if unit.side == side]

    def in_play(self, kind: type[U]) -> list[U]:
        return [unit for unit in self.units if isinstance(unit, kind) and unit.in_play]

    def mates(self, unit: U) -> list[U]:
        """The rest of its group that is still in play."""
        others: Iterable[U] = self.in_play(type(unit)) if unit.group else ()
        return [
            other for other in others if (other.side, other.group) == (unit.side, unit.group) and other.id != unit.id
        ]

    def victory_points(self, side: int) -> int:
        return sum(score.points for score in self.scores if score.side == side)
