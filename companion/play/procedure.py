"""What a rule works on while it runs."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeVar

from attrs import Factory, define, evolve, frozen

from companion.errors import Problem
from companion.play.battle import Battle, Call, Holder, Loss, Moment, Owed, Score, Side, Status, U, Unit
from companion.play.prompts import Steps

if TYPE_CHECKING:
    from companion.play.game import Game

H = TypeVar("H", bound=Holder)
Tone = Literal["", "good", "bad", "table"]
Mark = Literal["by hand", "overrule", "waiver"]


@frozen
class Told:
    """A line for the screen and the log. The `table` tone is an instruction to do something with the models."""

    text: str
    tone: Tone = ""


@define
class Play:
    """One run of one procedure: the battle as it now stands, and what has been said about it.

    It is made afresh for each replay and thrown away, so a procedure stays a pure function of its answers.
    """

    game: Game
    battle: Battle
    told: list[Told] = Factory(list)
    marks: list[Mark] = Factory(list)
    corrections: dict[str, dict[str, object]] = Factory(dict)
    label: str = ""
    focus: str = ""
    sides_own: bool = False
    """Whether the action is a side's, and so none of the selected unit's doing."""

    def tell(self, text: str, tone: Tone = "") -> None:
        self.told.append(Told(text, tone))

    def mark(self, mark: Mark) -> None:
        """Flag the action for a judge."""
        if mark not in self.marks:
            self.marks.append(mark)

    def keep(self, card: str, changes: dict[str, object]) -> None:
        """Once the action is done, save `changes` to the user's own copy of a card such as `titanicus/reaver`."""
        self.corrections[card] = changes

    def unit(self, unit_id: str, kind: type[U]) -> U:
        unit = self.battle.unit(unit_id)
        if not isinstance(unit, kind):
            raise Problem(f"That is for a {kind.__name__}, and {unit.name} is not one")
        return unit

    def now(self, unit: U) -> U:
        """The unit with every change made since it was fetched."""
        return self.unit(unit.id, type(unit))

    def put(self, unit: U) -> U:
        self.battle = evolve(self.battle, units=tuple(unit if u.id == unit.id else u for u in self.battle.units))
        self.focus = unit.id
        return unit

    def put_side(self, number: int, side: Side) -> None:
        first, second = self.battle.sides
        self.battle = evolve(self.battle, sides=(first, side) if number else (side, second))

    def give(self, unit: U, status: Status) -> U:
        return self.put(with_status(self.now(unit), status))

    def give_side(self, number: int, status: Status) -> None:
        self.put_side(number, with_status(self.battle.sides[number], status))

    def lift(self, unit: U, status: str) -> U:
        return self.put(without_status(self.now(unit), status))

    def round_end(self, rounds_on: int = 0) -> Moment:
        return self.battle.round + rounds_on, len(self.game.phases) - 1

    def next_end_of(self, phase: int) -> Moment:
        """The end of the next such phase to begin."""
        return self.battle.round + (self.battle.phase >= phase), phase

    def owe(self, label: str, call: Call) -> None:
        """Leave a consequence to an action of its own."""
        self.battle = evolve(self.battle, owed=(*self.battle.owed, Owed(label, call)))

    def forgive(self, gone: Callable[[Call], bool]) -> None:
        self.battle = evolve(self.battle, owed=tuple(owed for owed in self.battle.owed if not gone(owed.call)))

    def settle(self, key: str) -> None:
        """Strike off the owed call, or else the checklist step, that has this key."""
        battle = self.battle
        for place, owed in enumerate(battle.owed):
            if owed.call.key == key:
                self.battle = evolve(battle, owed=battle.owed[:place] + battle.owed[place + 1 :])
                return
        for step in self.game.steps(battle):
            if step.call.key == key and key not in battle.done:
                acted = step.call.unit if step.activation else battle.acted
                self.battle = evolve(battle, done=(*battle.done, key), acted=acted)
                return

    def score(self, side: int, points: int, reason: str) -> None:
        score = Score(side, self.battle.round, points, reason)
        self.battle = evolve(self.battle, scores=(*self.battle.scores, score))
        self.tell(f"{self.battle.sides[side].name}: {points:+} VP, {reason}", "good")

    def destroy(self, unit: Unit, cause: str) -> None:
        unit = self.now(unit)
        if not unit.destroyed:
            self.battle = evolve(self.battle, losses=(*self.battle.losses, Loss(unit.id, self.battle.round, cause)))
            self.tell(f"{unit.name} is destroyed: {cause}", "bad")
        self.put(evolve(unit, destroyed=cause, order=""))

    def restore(self, unit: Unit) -> None:
        """Take back a destruction that was recorded in error."""
        losses = self.battle.losses
        last = max((place for place, loss in enumerate(losses) if loss.unit == unit.id), default=len(losses))
        self.battle = evolve(self.battle, losses=losses[:last] + losses[last + 1 :])
        self.put(evolve(self.now(unit), destroyed=""))
        self.tell(f"{unit.name} is back in play")


Procedure = Callable[[Play, Call], Steps[None] | None]


def with_status(holder: H, status: Status) -> H:
    return evolve(holder, statuses=(*without_status(holder, status.name).statuses, status))


def without_status(holder: H, name: str) -> H:
    return evolve(holder, statuses=tuple(status for status in holder.statuses if status.name != name))
