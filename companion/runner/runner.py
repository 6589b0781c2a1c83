"""Runs procedures on one open battle, answer by answer."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Any

from attrs import asdict, evolve, frozen

from companion.catalog import files
from companion.errors import Problem
from companion.play.battle import Battle, Call
from companion.play.checklist import Step, next_step, remaining
from companion.play.procedure import Told
from companion.play.prompts import Dice, Prompt
from companion.play.replay import Answer, Progress, replay
from companion.runner.record import Record


@frozen
class Pending:
    """An action that has begun and not finished."""

    call: Call
    label: str
    answers: tuple[Answer, ...] = ()


class Runner:
    """Each method either saves and then changes what is shown, or raises `Problem` and changes nothing.

    `pending` holds the unfinished actions; the last is open, with its `progress`, unless it has been set aside.
    `told` holds the lines of what has just finished.
    """

    def __init__(self, record: Record, random: Random | None = None) -> None:
        self.record = record
        self.game = record.game
        self.random = random or SystemRandom()
        self.progress: Progress | None = None
        self.told: list[Told] = []
        self._steps: tuple[Battle, list[Step]] | None = None
        self._pending: tuple[object, tuple[Pending, ...]] = (None, ())

    @property
    def battle(self) -> Battle:
        return self.record.battle

    @property
    def shown(self) -> Battle:
        """The battle with the open action's effects so far."""
        return self.progress.play.battle if self.progress else self.battle

    @property
    def prompt(self) -> Prompt[Any] | None:
        return self.progress.prompt if self.progress else None

    @property
    def pending(self) -> tuple[Pending, ...]:
        if self._pending[0] is not self.record.last:
            self._pending = self.record.last, self.record.aside("pending", tuple[Pending, ...], ())
        return self._pending[1]

    @property
    def steps(self) -> list[Step]:
        """What is owed, then what is left of the phase."""
        if not self._steps or self._steps[0] is not self.battle:
            self._steps = self.battle, remaining(self.battle, self.game.steps(self.battle))
        return self._steps[1]

    def next_step(self, preferred: Sequence[str] = ()) -> Step | None:
        return next_step(self.battle, self.steps, preferred)

    def do_next(self, preferred: Sequence[str] = ()) -> None:
        """Resume what was set aside, or else do the next step, or else move the round on."""
        if self.pending:
            self.resume()
        else:
            step = self.next_step(preferred)
            self.start(step.call if step else Call("next-phase"))

    def start(self, call: Call) -> None:
        """Begin an action, or take it up again if it was set aside."""
        same = [pending for pending in self.pending if pending.call == call]
        others = tuple(pending for pending in self.pending if pending.call != call)
        self._run(same[0] if same else Pending(call, ""), others, fresh=True)
        if same and self.prompt and self.prompt.private:
            self.set_aside()

    def resume(self) -> None:
        self.start(self.pending[-1].call)

    def answer(self, text: str) -> None:
        if not text.strip() and self.battle.app_dice and isinstance(self.prompt, Dice):
            self.roll()
        else:
            self._answer(text, rolled=False)

    def roll(self) -> None:
        if not isinstance(self.prompt, Dice):
            raise Problem("There are no dice to roll here")
        self._answer(self.prompt.any_answer(self.random), rolled=True)

    def back(self) -> None:
        """Take back the last answer; at the first prompt, close the action."""
        if not self.progress or not self.progress.answers:
            self.set_aside()
            return
        *kept, last = self.progress.answers
        self._run(evolve(self.pending[-1], answers=tuple(kept)), self.pending[:-1], taken_back=last)

    def set_aside(self) -> None:
        """Close the prompt. An action with answers keeps them; one without is simply not begun."""
        if self.progress and not self.progress.answers:
            self.record.note("progress", self.pending[-1].label, {}, pending=self.pending[:-1])
        elif self.prompt and self.prompt.private:
            # Otherwise whoever pressed Space next would be shown it.
            self._abandon(self.pending[-1], self.pending[:-1])
        self.progress = None

    def waive(self, preferred: Sequence[str] = ()) -> None:
        """Drop the action that was set aside, or else waive the next step."""
        if self.pending:
            self._abandon(self.pending[-1], self.pending[:-1])
            self.told = [Told(f"Abandoned: {self.record.last.label}")]
        elif step := self.next_step(preferred):
            self.start(Call("waive", step.call.unit, {"key": step.call.key, "label": step.label}))
        else:
            raise Problem("There is nothing to waive")

    def undo(self) -> None:
        self.told = [Told(f"Undone: {self.record.undo()}")]
        self.progress = None

    def redo(self) -> None:
        self.told = [Told(f"Redone: {self.record.redo()}")]
        self.progress = None

    def refresh(self) -> bool:
        """Take in what another process has done; true if it did anything."""
        if changed := self.record.refresh():
            self.progress = None
            self.told = [Told(f"In another window: {self.record.last.label}")]
        return changed

    def _answer(self, text: str, rolled: bool) -> None:
        if not self.progress or not self.progress.prompt:
            raise Problem("Nothing is being asked")
        answers = (*self.progress.answers, Answer.to(self.progress.prompt, text, rolled))
        self._run(evolve(self.pending[-1], answers=answers), self.pending[:-1])

    def _run(
        self, action: Pending, others: tuple[Pending, ...], fresh: bool = False, taken_back: Answer | None = None
    ) -> None:
        before, seen = self.battle, self.record.last
        progress = self._replay(action, others)
        play, call = progress.play, action.call
        label = play.label or action.label or self._name(progress, call)
        try:
            if progress.prompt:
                pending = (*others, Pending(call, label, progress.answers))
                if taken_back:
                    self.record.note("retraction", label, _details(call, [taken_back]), pending=pending)
                elif pending != self.pending:
                    self.record.note("progress", label, {}, pending=pending)
            else:
                label = play.label or (play.told[0].text if play.told else label)
                told = [[line.text, line.tone] for line in play.told]
                details = _details(call, progress.answers) | {"told": told, "marks": play.marks}
                details |= {"unit": ""} if play.sides_own else {}
                self.record.act(label, play.battle, details, **({"pending": others} if others != self.pending else {}))
        except Problem:
            if self.record.last is not seen:
                self.progress = None
            raise
        self.told = [] if fresh else self.told
        self.progress = progress if progress.prompt else None
        if not progress.prompt:
            self.told = [*self.told, *play.told]
            for card, changes in play.corrections.items():
                files.save_correction("terminals", card, changes)
            # A marker moved by hand may be a slip, so what it owes is listed but not opened.
            if "by hand" not in play.marks and (step := self._follow_up(before, call)):
                begun = next((each for each in others if each.call == step.call), Pending(step.call, ""))
                self._run(begun, tuple(each for each in others if each is not begun))

    def _follow_up(self, before: Battle, call: Call) -> Step | None:
        """What comes up by itself: a consequence, or the rest of what is due in the same activation."""
        was_owed = any(owed.call == call for owed in before.owed)
        if call.rule in ("waive", "next-phase") or not self.steps:
            return None
        if self.battle.owed:
            new = [
                step for step in self.steps[: len(self.battle.owed)] if all(step.call != o.call for o in before.owed)
            ]
            return next(iter(new), self.steps[0] if was_owed else None)
        step = self.next_step()
        carries_on = was_owed or self.battle.done != before.done
        return (
            step
            if step and carries_on and step.due and step.activation and step.call.unit == self.battle.acted
            else None
        )

    def _replay(self, action: Pending, others: tuple[Pending, ...]) -> Progress:
        try:
            return replay(self.game, self.battle, action.call, action.answers)
        except Exception as error:
            if any(pending.call == action.call for pending in self.pending):
                self._abandon(action, others)
            if isinstance(error, Problem):
                raise
            raise Problem(f"A fault in the app abandoned that action; the battle is unharmed ({error!r})") from error

    def _abandon(self, action: Pending, others: tuple[Pending, ...]) -> None:
        self.record.note("abandoned", action.label, _details(action.call, action.answers), pending=others)
        self.progress = None

    def _name(self, progress: Progress, call: Call) -> str:
        listed = next((step.label for step in self.steps if step.call == call), "") if progress.prompt else ""
        return listed or (progress.prompt.title if progress.prompt else call.rule)


def _details(call: Call, answers: Sequence[Answer]) -> dict[str, Any]:
    return {"rule": call.rule, "unit": call.unit, "answers": [asdict(answer) for answer in answers]}
