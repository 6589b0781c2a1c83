"""A special action under way. Each name in its effect's `then` is a procedure that works on this."""

from collections.abc import Callable, Mapping
from typing import Self

from attrs import Factory, define

from companion.games.titanicus.units import Fighter, Titan
from companion.play.modifiers import Effect, Rule
from companion.play.procedure import Play
from companion.play.prompts import Steps


@define
class Deed:
    """It falls on `units`, at first its own; with none left, it ends. `slots` and `location` are what was picked.

    What it leaves in force is narrowed by `conditions`, gains the `extra` effects, and has `detail` in its name.
    """

    play: Play
    unit: Fighter
    rule: Rule
    effect: Effect
    units: list[Fighter]
    slots: list[str]
    location: str = ""
    detail: str = ""
    conditions: list[str] = Factory(list)
    extra: list[Effect] = Factory(list)

    @classmethod
    def begun(cls, play: Play, unit: Fighter, rule: Rule, effect: Effect) -> Self:
        """Wargear that was bought for one weapon has picked that weapon already."""
        slots = [text.removeprefix("mount=") for text in effect.when if text.startswith("mount=")]
        return cls(play, unit, rule, effect, [unit], slots)

    @property
    def titan(self) -> Titan:
        """The Titan that takes the action, as it now stands."""
        return self.play.unit(self.unit.id, Titan)

    @property
    def fighters(self) -> list[Fighter]:
        return [self.play.now(unit) for unit in self.units]


Deeds = Mapping[str, Callable[[Deed], Steps[None] | None]]
