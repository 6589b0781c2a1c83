"""Runs a procedure against a list of answers. Going back and resuming are both just replays."""

from collections.abc import Sequence
from typing import Any, Literal

from attrs import evolve, frozen

from companion.errors import Problem
from companion.play.battle import Battle, Call
from companion.play.game import Game
from companion.play.procedure import Play
from companion.play.prompts import SWITCH, Ask, Dice, Pick, Prompt


@frozen
class Answer:
    """`dice` says whether the text is a roll, and `rolled` whether the app made it.

    `kind` marks a typed `line`, or a list `picked` from a menu, whose `labels` are kept because its keys mean nothing
    later. The answer to a private prompt has neither.
    """

    asked: str
    text: str
    dice: bool = False
    rolled: bool = False
    kind: Literal["", "line", "picked"] = ""
    labels: str = ""

    @classmethod
    def to(cls, prompt: Prompt[Any], text: str, rolled: bool = False) -> "Answer":
        """Raises `Problem` if the prompt cannot use the text."""
        text = text.strip() or prompt.default or ""
        prompt.understand(text)
        switched = text.startswith(SWITCH)
        answer = cls(prompt.title, text, isinstance(prompt, Dice) and not switched, rolled)
        if switched or prompt.private or not text:
            return answer
        if isinstance(prompt, Pick):
            labels = (prompt.option(key).label for key in dict.fromkeys(text.split()))
            return evolve(answer, kind="picked", labels=", ".join(labels))
        return evolve(answer, kind="line") if isinstance(prompt, Ask) else answer


@frozen
class Progress:
    """How far the answers got: to `prompt`, or to the end if that is None."""

    play: Play
    prompt: Prompt[Any] | None
    answers: tuple[Answer, ...]


def replay(game: Game, battle: Battle, call: Call, answers: Sequence[Answer] = ()) -> Progress:
    """If the battle was corrected meanwhile and an answer no longer fits, it stops there and asks again."""
    play = Play(game, battle, focus=call.unit)
    play.settle(call.key)
    steps = game.procedures[call.rule](play, call)
    used = 0
    try:
        prompt = next(steps) if steps else None
        while steps and prompt and used < len(answers) and answers[used].asked == prompt.title:
            try:
                value = prompt.understand(answers[used].text)
            except Problem:
                break
            used += 1
            prompt = steps.send(value)
    except StopIteration:
        prompt = None
    return Progress(play, prompt, tuple(answers[:used]))
