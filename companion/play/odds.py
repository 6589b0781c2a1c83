"""What a game must supply for `moderati odds` and the odds screen, and the results that they draw.

A game joins in with a module or package `odds` that holds `ODDS`, an instance of its own subclass of `Odds`.
`play.chances` has the exact arithmetic of dice to build it from.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from attrs import Factory, evolve, frozen

from companion.play.battle import Battle

T = TypeVar("T")
Work = Generator[None, None, T]
"""A calculation that yields every millisecond or so, to let the screen take keys, and then returns its result."""

ON = "on"
SWITCH = {"": "off", ON: "on"}
"""The `choices` of a setting that is drawn as a tick box."""


def finished(work: Work[T]) -> T:
    """Run a calculation without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


@frozen
class Volley:
    """The question: the ids of two units of `battle`, the ids of the weapons in firing order, and each setting."""

    battle: Battle
    attacker: str
    target: str
    weapons: tuple[str, ...]
    settings: Mapping[str, str] = Factory(dict)

    def __getitem__(self, setting: str) -> str:
        return self.settings.get(setting, "")

    def set(self, setting: str, value: str) -> "Volley":
        return evolve(self, settings={**self.settings, setting: value})


class Flag(NamedTuple):
    """`--name` on the command line, and what `Odds.stage` is given for it.

    With neither `metavar` nor `choices` it is a switch, given as a bool. Any other is given as text, or None if it
    was left out; one that `repeats` is given as a list of texts.
    """

    name: str
    help: str
    metavar: str = ""
    choices: tuple[str, ...] = ()
    repeats: bool = False


class Setting(NamedTuple):
    """A key on the screen that steps `Volley.settings[name]` through `choices`, which maps values to their labels.

    The screen keeps the digits and `a`, `p`, `q` and `t` for itself. Shift steps back, so keys are lower case.
    """

    name: str
    key: str
    label: str
    choices: Mapping[str, str] = SWITCH


class Chance(NamedTuple):
    """A probability, drawn as a bar. `key` names it in `--json`, where dots nest: `criticals.head`.

    One with no `key` is only drawn, and one with no `label` is only in `--json`. `tone` is one of the palette's.
    """

    key: str
    label: str
    value: Fraction
    tone: str = "brass"


class Spread(NamedTuple):
    """The chances of 0, 1, 2... of something, drawn as a histogram.

    `--json` gives the mean as `key`, and the chances as `key` with `_spread` after it.
    """

    key: str
    label: str
    chances: Sequence[Fraction]

    @property
    def mean(self) -> Fraction:
        return sum((amount * chance for amount, chance in enumerate(self.chances)), Fraction())


class Section(NamedTuple):
    """Figures under one heading. `notes` state what they assume about the table, and are `assumptions` in `--json`."""

    title: str
    figures: Sequence[Chance | Spread] = ()
    notes: Sequence[str] = ()


class Tip(NamedTuple):
    """One piece of advice. If it has a `volley`, the screen offers to switch to that."""

    title: str
    text: str
    volley: Volley | None = None


class Odds(ABC):
    """Any method may raise `Problem`. `--attacker`, `--weapon`, `--target` and `--advice` need no `Flag`."""

    flags: tuple[Flag, ...] = ()

    @abstractmethod
    def stage(self, attacker: str, weapons: Sequence[str], target: str, given: Mapping[str, Any]) -> Volley:
        """For the command line: make a battle of two units from loosely typed names. `given` is by `Flag.name`."""

    @abstractmethod
    def volley(self, battle: Battle, attacker: str, target: str) -> Volley:
        """For the screen: the likeliest volley between two units as they now stand."""

    @abstractmethod
    def weapons(self, volley: Volley) -> Mapping[str, str]:
        """The name of each weapon that the attacker could add to the volley or drop from it, by id."""

    @abstractmethod
    def work_out(self, volley: Volley) -> Work[Sequence[Section]]:
        """The exact odds. The volley may have no weapons."""

    def settings(self, volley: Volley) -> Sequence[Setting]:
        """Those that bear on this volley. The command line prints them too, so that the question is on the page."""
        return ()

    def targets(self, battle: Battle, attacker: str) -> Sequence[str]:
        side = battle.unit(attacker).side
        return [unit.id for unit in battle.side_units(1 - side) if unit.in_play]

    def advise(self, volley: Volley) -> Iterator[Tip | None]:
        """Each tip as it is found, with None between them as often as `Work` yields."""
        return iter(())

    def before_rolling(self, battle: Battle, unit: str) -> Sequence[Section]:
        """The unit's chances that need no target, such as passing an order."""
        return ()
