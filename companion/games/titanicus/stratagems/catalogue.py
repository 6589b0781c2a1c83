"""The stratagems: `general`, and a file for each Legio that has its own."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Literal

from attrs import Factory, evolve, field, frozen

from companion.catalog import files
from companion.errors import Problem
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.lists import limits
from companion.games.titanicus.rulebook import GAME, PHASE_IDS
from companion.games.titanicus.specials import vocabulary
from companion.games.titanicus.specials.catalogue import Special
from companion.play.battle import Battle, Unit
from companion.play.modifiers import Effect, Rule, readable

GENERAL = "general"
ASSETS = "Battlefield Assets"
TIMINGS = {
    "asset": "set up with the army",
    "list-building": "before the battle",
    "deployment": "deployment",
    "start-of-round": "start of a round",
    "strategy-round-1": "first Strategy phase",
    "strategy": "Strategy phase",
    "movement": "Movement phase",
    "damage-control": "Damage Control phase",
    "movement-or-combat": "Movement or Combat",
    "combat": "Combat phase",
    "end": "End phase",
    "end-of-battle": "end of the battle",
    "reaction": "on its trigger",
    "any": "any phase",
}
_BEFORE_ORDERS_IN_ROUND_1 = ("asset", "list-building", "deployment", "strategy-round-1")
_OWN_FACTS = "away models"
"""What `state.facts_of` knows besides the usual facts."""
_AMOUNT = r"\d{1,2}|\d?D(3|6|10)(\+\d)?"

Who = Literal[
    "",
    "one friend",
    "some friends",
    "all friends",
    "one enemy",
    "some enemies",
    "all enemies",
    "one unit",
    "some units",
]
Lasts = Literal["phase", "combat", "round", "next-strategy", "battle"]


def _like(pattern: str, wanted: str) -> Callable[[Any, Any, str], None]:
    def check(_: Any, attribute: Any, value: str) -> None:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"{attribute.name} must be {wanted}, not {value!r}")

    return check


@frozen(kw_only=True)
class Hits:
    """Hits with no Hit roll. `centre` replaces `count` for the unit under a marker's hole."""

    count: str = field(validator=_like(_AMOUNT, "an amount such as 2 or D3"))
    centre: str = field(default="", validator=_like(f"|{_AMOUNT}", "an amount such as 2 or D3"))
    strength: int = 0
    traits: str = ""
    location: Literal["", "head", "body", "legs"] = ""


@frozen(kw_only=True, slots=False)
class Deed:
    """What the app does for a stratagem, in the order of these fields. docs/stratagems.md explains each."""

    tell: str = ""
    who: Who = ""
    only: tuple[str, ...] = field(default=(), validator=readable)
    any_legio: bool = False
    ask: str = ""
    works_on: int = 0
    procedure: str = ""
    hits: Hits | None = None
    saves: str = field(default="", validator=_like(f"|die|{_AMOUNT}", "die, or an amount such as D3"))
    attacks: Literal["", "one weapon", "every weapon", "a Smash or a Melee weapon"] = ""
    heat: int = 0
    each: str = ""
    spends_activation: bool = False
    effects: tuple[Effect, ...] = ()
    choices: dict[str, tuple[Effect, ...]] = Factory(dict)
    brief: str = ""
    lasts: Lasts = "round"
    on_everyone: bool = False
    yields_initiative: bool = False


@frozen(kw_only=True)
class Later(Deed):
    """A step that a played stratagem adds to the checklist while it lasts and `when` holds."""

    when: tuple[str, ...] = field(validator=readable)
    at: Literal["start", "activation", "end"] = "end"
    optional: bool = False
    times: int = 1


@frozen(kw_only=True)
class Stratagem(Special, Deed):
    """`cost` is in stratagem points, and is missing where it varies.

    `further_cost` is that of each copy after the first. `skill` is the BS and WS of its `weapon`.
    """

    cost: int | None = None
    further_cost: int | None = None
    once_a_phase: bool = False
    phase: str = field(validator=_like("|".join(TIMINGS), f"one of {', '.join(TIMINGS)}"))
    kind: str = ""
    household: bool = False
    group: str = GENERAL
    every_round: bool = False
    asset: bool = False
    weapon: Weapon | None = None
    skill: int = 4
    later: tuple[Later, ...] = ()

    @property
    def key(self) -> str:
        """Unlike the id, this is unique across the groups."""
        return self.id if self.group == GENERAL else f"{self.group}/{self.id}"

    @property
    def rule(self) -> Rule:
        """The card as it lies in a hand, where it has no effect."""
        return Rule(self.key, self.name, self.text)

    def repeatable(self, units: Iterable[Unit] = ()) -> bool:
        """Whether a side may buy it again: any side, or one that has the right Princeps among its `units`."""
        limit = limits.restriction(self.id, "" if self.group == GENERAL else self.group)
        return limit.repeatable or any(rule.id == limit.repeatable_with for unit in units for rule in unit.rules)

    def cost_after(self, copies: int) -> int:
        return self.further_cost if copies and self.further_cost is not None else self.cost or 0

    @property
    def price(self) -> str:
        return "cost varies" if self.cost is None else str(self.cost)

    def fits(self, battle: Battle) -> bool:
        """Whether this is its phase. Only the players can see a trigger, so a reaction always fits."""
        now = PHASE_IDS[battle.phase]
        if self.phase in _BEFORE_ORDERS_IN_ROUND_1:
            return battle.now == (1, 0)
        if self.phase == "start-of-round":
            return now == "strategy"
        return self.phase in ("reaction", "any") or now in self.phase.split("-or-")


def groups() -> tuple[str, ...]:
    return files.names("tables", f"{GAME}/stratagems")


@files.remembered
def stratagems(group: str = GENERAL) -> Mapping[str, Stratagem]:
    """`group` is `general` or a Legio's id."""
    file = f"{GAME}/stratagems/{group}"
    found = files.load_each(file, Stratagem) if group in groups() else {}
    for card in found.values():
        if fault := next(_faults(card), ""):
            raise Problem(f"{files.read('tables', file)[1]}: {card.id}: {fault}")
    return {card_id: evolve(card, group=group) for card_id, card in found.items()}


def _faults(card: Stratagem) -> Iterator[str]:
    """Whatever in the card would go unread."""
    for deed in (card, *card.later):
        for effects in (deed.effects, *deed.choices.values()):
            yield from (fault for effect in effects for fault in vocabulary.faults(effect))
        yield from vocabulary.condition_faults("only", deed.only, _OWN_FACTS)
        for printed in filter(None, deed.hits.traits.split(",") if deed.hits else ()):
            if not vocabulary.is_trait(printed):
                yield f"hits: no trait is called {printed!r}"
    for later in card.later:
        yield from vocabulary.condition_faults("when", later.when, _OWN_FACTS)


def every_stratagem() -> list[Stratagem]:
    return [card for group in groups() for card in stratagems(group).values()]


def stratagem(key: str) -> Stratagem:
    group, _, card_id = key.rpartition("/")
    if card_id not in (found := stratagems(group or GENERAL)):
        # Not named, as it may be a concealed one.
        raise Problem(f"A stratagem of this battle is missing from tables/{GAME}/stratagems")
    return found[card_id]
