"""A player's place at one battle: which unit is selected and where each key goes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from attrs import evolve

from companion.errors import Problem
from companion.play.battle import Battle, Call
from companion.play.checklist import Step
from companion.play.procedure import Told
from companion.play.prompts import Ask, Dice, Menu
from companion.runner import shelf
from companion.runner.runner import Runner
from companion.tui.answering import Answering
from companion.tui.keys import Command, Open, commands
from companion.tui.stray_dice import StrayDice

_NUMBERS = tuple("1234567890")


class Seat:
    """`elsewhere` is handed the commands that open a screen or belong to the app."""

    def __init__(self, runner: Runner, elsewhere: Callable[[Open | str], None]) -> None:
        self.runner = runner
        self.commands = commands(runner.game)
        self.side = runner.battle.units[0].side
        self.cursors = ["", ""]
        self._mend_cursors()
        self.answering = Answering(runner)
        self.stray_dice = StrayDice()
        self.problem = ""
        self.told_in_full = False
        self._victim = ""
        self._elsewhere = elsewhere
        if runner.pending:
            with self._acting():
                runner.resume()

    @property
    def selected(self) -> str:
        return self.cursors[self.side]

    @property
    def in_view(self) -> str:
        """The unit whose card is shown: the one that an open action is working on, or else the selected one."""
        progress = self.runner.progress
        return (progress and progress.play.focus) or self.selected

    @property
    def facing(self) -> str:
        """The unit shown beside it on a wide screen."""
        return self.cursors[1 - self.runner.shown.unit(self.in_view).side]

    @property
    def step(self) -> Step | None:
        return self.runner.next_step(self._preferred)

    @property
    def _preferred(self) -> list[str]:
        """With no other side to Tab to, a unit that was selected to take damage is not the one that is acting."""
        return [unit for unit in (self.selected, self.cursors[1 - self.side]) if unit != self._victim]

    def press(self, key: str) -> None:
        with self._acting():
            if self.runner.prompt and self.answering.wants(key):
                self.answering.press(key)
                return
            self.stray_dice.screen(key)
            if key in self.commands:
                self._run(self.commands[key])
            elif key in _NUMBERS:
                units = self.runner.battle.side_units(self.side)[_NUMBERS.index(key) :]
                self.select(units[0].id if units else "")

    def run(self, command: Command) -> None:
        """From the palette or the footer, whatever is open."""
        with self._acting():
            if not isinstance(command.does, Open):
                self.runner.set_aside()
            self._run(command)

    def start(self, call: Call) -> None:
        """From a click on a hole, a weapon or a step."""
        with self._acting():
            self.runner.set_aside()
            self.select(call.unit)
            self.runner.start(call)

    def select(self, unit_id: str) -> None:
        self.stray_dice.clear()
        if unit_id:
            self._victim = ""
            self.side = self.runner.battle.unit(unit_id).side
            self.cursors[self.side] = unit_id

    def click_unit(self, unit_id: str) -> None:
        """At a prompt that lists units, this answers it."""
        prompt = self.runner.prompt
        options = prompt.options if isinstance(prompt, Menu) else ()
        if key := next((option.key for option in options if getattr(option.value, "id", None) == unit_id), None):
            self.press(key)
        else:
            with self._acting():
                self.runner.set_aside()
                self.select(unit_id)

    def catch_up(self) -> bool:
        """True if another process has changed the battle, or it can no longer be read."""
        try:
            return self.runner.refresh() | self._take_notice()
        except Problem as problem:
            news, self.problem = self.problem != str(problem), str(problem)
            return news
        finally:
            self._mend_cursors()

    def _mend_cursors(self) -> None:
        """Undo can take away a unit that was added during play."""
        for side in (0, 1):
            units = [unit.id for unit in self.runner.battle.side_units(side)]
            if self.cursors[side] not in units:
                self.cursors[side] = next(iter(units), "")

    def do_next(self) -> None:
        step = self.step
        self.runner.do_next(self._preferred)
        if step and self.runner.prompt:
            self.select(self.runner.pending[-1].call.unit)

    def act_now(self) -> None:
        step = next((step for step in self.runner.steps if step.call.unit == self.selected), None)
        if not step:
            raise Problem(f"{self.runner.battle.unit(self.selected).name} has nothing left to do in this phase")
        self.runner.start(step.call)

    def waive(self) -> None:
        self.runner.waive(self._preferred)

    def undo(self) -> None:
        self.runner.undo()

    def redo(self) -> None:
        self.runner.redo()

    def write_report(self) -> None:
        from companion.runner.exports import export
        from companion.views.report.page import report

        path = self.runner.record.journal.path.resolve().with_suffix(".html")
        export(path, report(self.runner.record))
        self.runner.told = [Told(f"The report is in {path}", "good")]

    def other_side(self) -> None:
        """With no other side, it goes back to the unit that is to act."""
        step = self.step
        self.select(self.cursors[1 - self.side] or (step.call.unit if step else ""))

    def next_unit(self, by: int = 1) -> None:
        units = [unit.id for unit in self.runner.battle.side_units(self.side)]
        self.select(units[(units.index(self.selected) + by) % len(units)])

    def previous_unit(self) -> None:
        self.next_unit(-1)

    def _run(self, command: Command) -> None:
        if isinstance(command.does, Call):
            if command.does.rule == "damage" and not self.runner.battle.contested:
                self._victim = self.selected
            whole_battle = command.does.rule in ("next-phase", "settings")
            self.runner.start(command.does if whole_battle else evolve(command.does, unit=self.selected))
        elif isinstance(command.does, Open) or command.does.startswith("app."):
            self._elsewhere(command.does)
        else:
            getattr(self, command.does)()

    def _take_notice(self) -> bool:
        record = self.runner.record
        notice, record.notice = record.notice, ""
        if notice:
            self.problem = notice
            shelf.remember(record.journal.path)
        return bool(notice)

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Show a problem instead of raising it; then follow the battle to its next prompt or its next unit."""
        runner = self.runner
        progress, before, told = runner.progress, runner.battle, runner.told
        self.problem = ""
        try:
            yield
        except Problem as problem:
            self.problem = str(problem)
        self._take_notice()
        if runner.progress is not progress:
            self.answering = Answering(runner)
            if runner.progress and (focus := runner.shown.unit(self.in_view)).side != self.side:
                self.cursors[focus.side] = focus.id
        if runner.battle is not before:
            moved_on = self._follow(before)
            if progress and not runner.prompt and isinstance(progress.prompt, Dice | Ask):
                self.stray_dice.after_roll(moved_on)
        self.told_in_full = runner.told is not told or bool(runner.prompt) or self.stray_dice.held

    def _follow(self, before: Battle) -> bool:
        """If a step was finished, select the unit likeliest to act next, and say so."""
        runner, after = self.runner, self.runner.battle
        self._mend_cursors()
        if (after.now, after.done) == (before.now, before.done) and (after.owed or not before.owed):
            return False
        step = runner.next_step()
        self.select(runner.pending[-1].call.unit if runner.prompt else step.call.unit if step else "")
        return True
