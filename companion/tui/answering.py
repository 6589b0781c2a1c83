"""Answering the open prompt, key by key."""

from attrs import Factory, define

from companion.errors import Problem
from companion.play.prompts import SWITCH, Ask, Dice, Menu, Pick
from companion.runner.runner import Runner

_LONGEST_LINE = 1200
_NOWHERE = -1


@define
class Answering:
    """What is typed or picked so far. A list starts with no cursor, so that Space by habit answers nothing."""

    runner: Runner
    typed: str = ""
    cursor: int = _NOWHERE
    picked: list[str] = Factory(list)

    def __attrs_post_init__(self) -> None:
        prompt = self.runner.prompt
        if isinstance(prompt, Menu) and not isinstance(prompt, Pick):
            self.cursor = next((n for n, option in enumerate(prompt.options) if option.key == prompt.default), 0)

    def wants(self, key: str) -> bool:
        """Lookup, help and quit stay within reach, except where their keys could be part of the answer."""
        prompt = self.runner.prompt
        if isinstance(prompt, Ask):
            return bool(self.typed) or key not in ("/", "?")
        return key not in ("/", "?", "q")

    def write(self, text: str) -> None:
        if isinstance(self.runner.prompt, Ask | Dice):
            self.typed = (self.typed + text)[:_LONGEST_LINE]

    def press(self, key: str) -> None:
        runner, prompt = self.runner, self.runner.prompt
        assert prompt
        if key == "escape":
            runner.set_aside()
        elif key in ("backspace", "ctrl+u") and (self.typed or key == "ctrl+u"):
            self.typed = self.typed[:-1] if key == "backspace" else ""
        elif key == "backspace" or (key == "u" and not isinstance(prompt, Ask)):
            runner.back()
        elif any(switch.key == key for switch in prompt.switches):
            runner.answer(SWITCH + key)
        elif isinstance(prompt, Menu):
            self._in_menu(prompt, key)
        elif key == "*" and isinstance(prompt, Dice):
            runner.roll()
        elif key == "enter" or (key == "space" and not self.typed and prompt.default is not None):
            self._submit(isinstance(prompt, Dice), prompt.default is not None)
        elif len(key) == 1 or (key == "space" and self.typed):
            self.write(" " if key == "space" else key)

    def _submit(self, dice: bool, has_default: bool) -> None:
        if not (self.typed.strip() or has_default or (dice and self.runner.battle.app_dice)):
            raise Problem("Type the dice, or press * to have them rolled" if dice else "Type an answer, or press Esc")
        self.runner.answer(self.typed)

    def _in_menu(self, prompt: Menu[object], key: str) -> None:
        keys = [option.key for option in prompt.options]
        if key in ("left", "up"):
            self.cursor = (max(0, self.cursor) - 1) % len(keys)
        elif key in ("right", "down", "tab"):
            self.cursor = (self.cursor + 1) % len(keys)
        elif not isinstance(prompt, Pick):
            self.runner.answer(keys[self.cursor] if key in ("enter", "space") else prompt.option(key).key)
        elif key == "enter":
            self.runner.answer(" ".join(self.picked))
        elif key == "space" and self.cursor == _NOWHERE:
            raise Problem("Press the key of each one that applies, if any, and then Enter")
        else:
            key = keys[self.cursor] if key == "space" else prompt.option(key).key
            self.picked = [each for each in self.picked if each != key] if key in self.picked else [*self.picked, key]
