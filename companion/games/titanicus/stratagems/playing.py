"""One stratagem as it is being resolved, and the units that it reaches."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.games.titanicus.stratagems import hand
from companion.games.titanicus.stratagems.catalogue import GENERAL, Deed, Stratagem
from companion.games.titanicus.stratagems.state import facts_of
from companion.games.titanicus.units import Fighter, Titan
from companion.play.battle import Call
from companion.play.choosing import pick_units, unit_options
from companion.play.modifiers import all_hold
from companion.play.procedure import Play
from companion.play.prompts import Steps, choose


class Playing(NamedTuple):
    """`deed` is the card itself, or one of its later steps. `units` are those picked for it."""

    play: Play
    side: int
    card: Stratagem
    deed: Deed
    units: Sequence[Fighter] = ()

    @property
    def titans(self) -> list[Titan]:
        return [self.play.now(unit) for unit in self.units if isinstance(unit, Titan)]

    def keep_card(self) -> None:
        side = self.play.battle.sides[self.side]
        self.play.put_side(self.side, hand.kept(side, self.card, self.play.round_end()))
        self.play.tell(f"{self.card.name} fails, and may be played again in a later round")

    def owe_attack(self, unit: Fighter, slot: str = "", **args: int | str) -> None:
        what = unit.named(unit.weapon(slot)) if slot else "one weapon"
        call = Call("attack", unit.id, {"cause": self.card.name, "weapon": slot, **args})
        self.play.owe(f"{unit.name}: {self.card.name}, {what}", call)


OneOff = Callable[[Playing], Steps[None] | None]


def picked(playing: Playing) -> Steps[list[Fighter]]:
    """If the rules leave nobody to pick, anybody may be picked, as an overrule."""
    play, side, card, deed, _ = playing
    if not deed.who:
        return []
    many, whom = deed.who.split()
    sides = {"friend": [side], "enem": [1 - side], "unit": [side, 1 - side]}
    wanted = next(numbers for stem, numbers in sides.items() if whom.startswith(stem))
    living = (unit for unit in play.battle.units if isinstance(unit, Fighter) and not unit.destroyed)
    pool = [unit for unit in living if unit.side in wanted and (not unit.away or _reaches_reserves(playing))]
    tests = [*deed.only]
    if card.group != GENERAL and wanted == [side]:
        tests += ["titan"] + [f"legio={card.group}"] * (not deed.any_legio)
    allowed = [u for u in pool if all_hold(tests, facts_of(play.battle, u))]
    if many == "all":
        return allowed
    numbered = wanted[-1]
    if many == "some":
        return (yield from pick_units(deed.ask or "Which units?", play.battle, allowed, numbered))
    if not allowed:
        pool = [unit for unit in pool if isinstance(unit, Titan) or "titan" not in tests]
        if not pool:
            return []
        play.mark("overrule")
        play.tell(f"By the rules, no unit qualifies for {card.name}", "bad")
    options = unit_options(play.battle, allowed or pool, numbered)
    owing = [option.key for option in options if any(owed.call.unit == option.value.id for owed in play.battle.owed)]
    return [(yield from choose(deed.ask or f"{card.name}: which unit?", options, next(iter(owing), None)))]


def _reaches_reserves(playing: Playing) -> bool:
    """A refit before the battle, or a rule for everyone, holds for a unit that has yet to arrive."""
    deed = playing.deed
    if deed.hits or deed.saves or deed.attacks or deed.heat:
        return False
    return playing.card.phase == "strategy-round-1" or (deed.who.startswith("all") and not deed.procedure)


def spend_activation(play: Play, unit: Fighter) -> None:
    for step in play.game.steps(play.battle):
        if step.activation and not step.due and step.call.unit == unit.id:
            play.settle(step.call.key)
