"""The questions that a rule can ask. Every answer is text, so typed, rolled and saved answers are all alike."""

from collections.abc import Callable, Generator, Iterable, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeVar, cast

from attrs import evolve, frozen

from companion.dice import D6, Die
from companion.errors import Problem
from companion.play.words import spaced

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Steps = Generator["Prompt[Any]", Any, T]

SWITCH = "!"
"""Starts an answer that is a switch's key."""
LETTERS = "abcdefghijklmnoprstvwxyz"
"""Keys for options. `u` always goes back, and `q` is left alone."""
DIGITS = tuple((digit, "") for digit in "0123456789")


class Switch(NamedTuple):
    """A key that changes the question instead of answering it, so that a rare choice costs the usual case nothing."""

    key: str
    label: str
    on: bool = False


class Option(NamedTuple, Generic[T_co]):
    key: str
    label: str
    value: T_co


@frozen(kw_only=True)
class Prompt(Generic[T]):
    """`title` identifies the question when saved answers are replayed; figures that may change go in `detail`."""

    title: str
    detail: tuple[str, ...] = ()
    switches: tuple[Switch, ...] = ()
    default: str | None = None
    private: bool = False

    def __iter__(self) -> Steps[T]:
        return cast(T, (yield self))

    def offering(self, switches: Iterable[Switch]) -> Steps[T | Switch]:
        return cast(T | Switch, (yield evolve(self, switches=tuple(switches))))

    def explained(self, *lines: str) -> Self:
        return evolve(self, detail=(*self.detail, *filter(None, lines)))

    def understand(self, text: str) -> T | Switch:
        for switch in self.switches:
            if text == SWITCH + switch.key:
                return switch
        return self.read(text)

    def read(self, text: str) -> T:
        raise NotImplementedError

    def any_answer(self, random: Random) -> str:
        """A valid answer: a fair roll for dice, and anything that is allowed for a choice."""
        raise NotImplementedError


@frozen(kw_only=True)
class Dice(Prompt[T]):
    count: int = 1
    die: Die = D6

    def any_answer(self, random: Random) -> str:
        return spaced(self.die.face(self.die.roll(random))[: 1 if self.die.faces else 2] for _ in range(self.count))


@frozen(kw_only=True)
class Roll(Dice[tuple[int, ...]]):
    def read(self, text: str) -> tuple[int, ...]:
        if text.startswith("="):
            raise Problem("Each die matters here, so type what they show")
        return self.die.read(text, self.count)


@frozen(kw_only=True)
class Tally(Dice[tuple[int, ...] | int]):
    """A roll where only the successes matter, so `=3` will do for the dice."""

    def read(self, text: str) -> tuple[int, ...] | int:
        return whole_number(text[1:], 0, self.count) if text.startswith("=") else self.die.read(text, self.count)


@frozen(kw_only=True)
class Menu(Prompt[T]):
    options: Sequence[Option[Any]]

    def option(self, key: str) -> Option[Any]:
        for option in self.options:
            if option.key == key:
                return option
        raise Problem(f"Press one of the keys shown, not {key!r}")


@frozen(kw_only=True)
class Choose(Menu[T]):
    options: Sequence[Option[T]]

    def read(self, text: str) -> T:
        return cast(T, self.option(text).value)

    def any_answer(self, random: Random) -> str:
        return random.choice(self.options).key


@frozen(kw_only=True)
class Pick(Menu[list[T]]):
    """Any number of the options, in the order picked."""

    options: Sequence[Option[T]]
    default: str | None = ""

    def read(self, text: str) -> list[T]:
        return [self.option(key).value for key in dict.fromkeys(text.split())]

    def any_answer(self, random: Random) -> str:
        return spaced(
            option.key for option in random.sample(self.options, random.randint(0, min(2, len(self.options))))
        )


@frozen(kw_only=True)
class Ask(Prompt[T]):
    """A line of text. `parse` raises `Problem`; each of `examples` is a valid answer.

    `words` are shown under the line, each with its meaning, and a click types one.
    """

    parse: Callable[[str], T]
    examples: tuple[str, ...]
    hint: str = ""
    words: tuple[tuple[str, str], ...] = ()

    def read(self, text: str) -> T:
        return self.parse(text)

    def any_answer(self, random: Random) -> str:
        return random.choice(self.examples)


def whole_number(text: str, low: int, high: int) -> int:
    try:
        if low <= (number := int(text)) <= high:
            return number
    except ValueError:
        pass
    raise Problem(f"Type a number from {low} to {high}")


def number(title: str, low: int, high: int, default: int | None = None) -> Ask[int]:
    return Ask(
        title=title,
        parse=lambda text: whole_number(text, low, high),
        examples=tuple(str(value) for value in range(low, min(high, low + 9) + 1)),
        hint=f"{low} to {high}",
        words=DIGITS,
        default=None if default is None else str(default),
    )


def yes_no(title: str, default: bool) -> Choose[bool]:
    options = [Option("y", "yes", True), Option("n", "no", False)]
    return Choose(title=title, options=options, default="y" if default else "n")


def keyed(things: Iterable[tuple[str, T]], keys: str = LETTERS) -> list[Option[T]]:
    """Give each labelled thing a key. Those past the last key are reached by arrow or mouse."""
    return [Option(keys[n] if n < len(keys) else f"#{n}", label, value) for n, (label, value) in enumerate(things)]


def choose(title: str, options: Sequence[Option[T]], default: str | None = None) -> Steps[T]:
    """Ask, unless there is nothing to decide."""
    if len(options) == 1:
        return options[0].value
    return (yield from Choose(title=title, options=options, default=default or options[0].key))


def roll_one(title: str, die: Die = D6, *detail: str) -> Steps[int]:
    return (yield from Roll(title=title, die=die).explained(*detail))[0]
