"""A player's place at one battle: which unit is selected, what is half typed, and where each key goes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from attrs import evolve

from companion.errors import Problem
from companion.play.battle import Call
from companion.play.checklist import Step
from companion.play.prompts import SWITCH, Ask, Dice, Menu, Pick
from companion.runner import shelf
from companion.runner.runner import Runner
from companion.tui.keys import Command, Open, commands

_LONGEST_LINE = 1200


class Seat:
    """`elsewhere` is handed the commands that open a screen or belong to the app."""

    def __init__(self, runner: Runner, elsewhere: Callable[[Open | str], None]) -> None:
        self.runner = runner
        self.commands = commands(runner.game)
        self.side = runner.battle.units[0].side
        self.cursors = ["", ""]
        self._mend_cursors()
        self.typed = ""
        self.cursor = 0
        self.picked: list[str] = []
        self.problem = ""
        self.result_showing = False
        self.told_in_full = False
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
        return [self.selected, self.cursors[1 - self.side]]

    def press(self, key: str) -> None:
        with self._acting():
            if self.runner.prompt:
                self._at_prompt(key)
            elif len(key) == 1 and key in "1234567890":
                self._digit(key)
            else:
                self.result_showing = False
                if key in self.commands:
                    self._run(self.commands[key])

    def write(self, text: str) -> None:
        if isinstance(self.runner.prompt, Ask | Dice):
            self.typed = (self.typed + text)[:_LONGEST_LINE]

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
        self.result_showing = False
        if unit_id:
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

    def other_side(self) -> None:
        self.select(self.cursors[1 - self.side])

    def next_unit(self, by: int = 1) -> None:
        units = [unit.id for unit in self.runner.battle.side_units(self.side)]
        self.select(units[(units.index(self.selected) + by) % len(units)])

    def previous_unit(self) -> None:
        self.next_unit(-1)

    def _run(self, command: Command) -> None:
        if isinstance(command.does, Call):
            whole_battle = command.does.rule in ("next-phase", "settings")
            self.runner.start(command.does if whole_battle else evolve(command.does, unit=self.selected))
        elif isinstance(command.does, Open) or command.does.startswith("app."):
            self._elsewhere(command.does)
        else:
            getattr(self, command.does)()

    def _digit(self, key: str) -> None:
        if self.result_showing:
            raise Problem("That roll is finished. Press Enter or Esc, and digits will select units again")
        units = self.runner.battle.side_units(self.side)
        if (place := (int(key) - 1) % 10) < len(units):
            self.select(units[place].id)

    def _at_prompt(self, key: str) -> None:
        runner, prompt = self.runner, self.runner.prompt
        assert prompt
        writing = isinstance(prompt, Ask)
        if key == "escape":
            runner.set_aside()
        elif key == "backspace" and self.typed:
            self.typed = self.typed[:-1]
        elif key == "backspace" or (key == "u" and not writing):
            runner.back()
        elif key in ("/", "?") and not (writing and self.typed):
            self._run(self.commands[key])
        elif any(switch.key == key for switch in prompt.switches):
            runner.answer(SWITCH + key)
        elif isinstance(prompt, Menu):
            self._in_menu(prompt, key)
        elif key == "*" and isinstance(prompt, Dice):
            runner.roll()
        elif key == "enter":
            if (
                not self.typed.strip()
                and prompt.default is None
                and not (runner.battle.app_dice and isinstance(prompt, Dice))
            ):
                raise Problem(
                    "Type the dice, or press * to have them rolled"
                    if isinstance(prompt, Dice)
                    else "Type an answer, or press Esc"
                )
            runner.answer(self.typed)
        elif len(key) == 1 or (key == "space" and self.typed):
            self.write(" " if key == "space" else key)

    def _in_menu(self, prompt: Menu[object], key: str) -> None:
        keys = [option.key for option in prompt.options]
        if key in ("left", "up", "right", "down", "tab"):
            self.cursor = (self.cursor + (-1 if key in ("left", "up") else 1)) % len(keys)
        elif not isinstance(prompt, Pick):
            self.runner.answer(keys[self.cursor] if key in ("enter", "space") else prompt.option(key).key)
        elif key == "enter":
            self.runner.answer(" ".join(self.picked))
        else:
            key = keys[self.cursor] if key == "space" else prompt.option(key).key
            self.picked = [each for each in self.picked if each != key] if key in self.picked else [*self.picked, key]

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
        progress, before = runner.progress, runner.battle
        told = runner.told
        self.problem = ""
        try:
            yield
        except Problem as problem:
            self.problem = str(problem)
        self._take_notice()
        if runner.progress is not progress:
            prompt = runner.prompt
            keys = [option.key for option in prompt.options] if isinstance(prompt, Menu) else []
            self.cursor = keys.index(prompt.default) if prompt and prompt.default in keys else 0
            self.typed, self.picked = "", []
            if runner.progress and runner.progress.play.focus:
                focus = runner.shown.unit(runner.progress.play.focus)
                if focus.side != self.side:
                    self.cursors[focus.side] = focus.id
        self.told_in_full = runner.told is not told or bool(runner.prompt) or self.result_showing
        after = runner.battle
        if after is not before:
            self._mend_cursors()
            if (after.now, after.done) != (before.now, before.done) or (before.owed and not after.owed):
                step = runner.next_step()
                self.select(runner.pending[-1].call.unit if runner.prompt else step.call.unit if step else "")
            self.result_showing = bool(progress and not runner.prompt and isinstance(progress.prompt, Dice | Ask))
