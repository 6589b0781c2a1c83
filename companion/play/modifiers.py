"""The one mechanism by which any rule changes a roll or a stat, or is remembered at the right moment."""

import operator
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Literal, NamedTuple

from attrs import field, frozen

Fact = bool | int | str | frozenset[str] | None
"""What is so about the situation; None where only the table knows."""
Facts = Callable[[str], Fact]
Reroll = Literal["", "ones", "sixes", "failed", "passed", "one"]

_COMPARISONS = {"=": operator.eq, "<=": operator.le, ">=": operator.ge}


class Condition(NamedTuple):
    """`fact`, `fact=word|word`, `fact=3`, `fact<=3` or `fact>=3`, each with an optional leading `not`."""

    negated: bool
    fact: str
    comparison: str | None
    value: str

    def holds(self, facts: Facts) -> bool | None:
        fact = facts(self.fact)
        if fact is None:
            return None
        if not self.comparison:
            found = bool(fact)
        elif isinstance(fact, int):
            found = _COMPARISONS[self.comparison](fact, int(self.value))
        else:
            found = not ({fact} if isinstance(fact, str) else fact).isdisjoint(self.value.split("|"))
        return found != self.negated


@cache
def condition(text: str) -> Condition:
    found = re.fullmatch(r"(not )?([a-z-]+)(?:(=|[<>]=(?=\d+$))([\w|-]+))?", text)
    if not found:
        raise ValueError(f"{text!r} is not a condition")
    return Condition(bool(found[1]), found[2], found[3], found[4] or "")


@frozen
class Effect:
    """One change to the roll, stat or moment named by `on`, while every condition in `when` holds.

    An effect with an `offer` (a choice, or something only the table can see) waits for a key at the prompt.
    """

    on: str
    add: int = 0
    to: int | None = None
    halve: bool = False
    reroll: Reroll = ""
    grant: str = ""
    remind: str = ""
    when: tuple[str, ...] = field(default=(), validator=lambda _, __, texts: [condition(text) for text in texts])
    offer: str = ""
    uses: int = 0
    per: Literal["battle", "round"] = "battle"


@frozen
class Rule:
    """A named rule in plain words, with its effects."""

    id: str
    name: str
    text: str
    effects: tuple[Effect, ...] = ()
    brief: str = ""
    aliases: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()


class Modifier(NamedTuple):
    name: str
    effect: Effect

    def __str__(self) -> str:
        effect = self.effect
        changes = [
            f"{effect.add:+}" if effect.add else "",
            f"{effect.to} by" if effect.to is not None else "",
            "halved by" if effect.halve else "",
            f"re-roll {effect.reroll} by" if effect.reroll else "",
        ]
        return " ".join([*filter(None, changes), self.name])


def plus(amount: int, name: str) -> Modifier:
    return Modifier(name, Effect("", add=amount))


def reroll(dice: Reroll, name: str) -> Modifier:
    return Modifier(name, Effect("", reroll=dice))


class Modifiers(NamedTuple):
    """What bears on one roll or stat: those that apply, and those that a player may switch on."""

    applied: tuple[Modifier, ...] = ()
    offers: tuple[Modifier, ...] = ()

    def also(self, *modifiers: Modifier) -> "Modifiers":
        return self._replace(applied=(*modifiers, *self.applied))

    def switched(self, offer: Modifier) -> "Modifiers":
        """With an offer taken up, or put back."""
        others = tuple(modifier for modifier in self.applied if modifier != offer)
        return self._replace(applied=others if offer in self.applied else (*others, offer))

    @property
    def added(self) -> int:
        return sum(modifier.effect.add for modifier in self.applied)

    def base(self, printed: int) -> int:
        return next((m.effect.to for m in reversed(self.applied) if m.effect.to is not None), printed)

    def stat(self, printed: int) -> int:
        value = self.base(printed) + self.added
        return max(0, value >> sum(modifier.effect.halve for modifier in self.applied))

    def granting(self, name: str) -> str:
        """The name of the rule that grants `name`, if one does."""
        return next((modifier.name for modifier in self.applied if modifier.effect.grant == name), "")

    @property
    def grants(self) -> list[str]:
        return [modifier.effect.grant for modifier in self.applied if modifier.effect.grant]

    @property
    def rerolls(self) -> frozenset[Reroll]:
        return frozenset(modifier.effect.reroll for modifier in self.applied if modifier.effect.reroll)

    @property
    def reminders(self) -> list[str]:
        return [f"{name}: {effect.remind}" for name, effect in self.applied if effect.remind]

    @property
    def explained(self) -> list[str]:
        return [text for modifier in self.applied if (text := str(modifier)) != modifier.name]


def gather(rules: Iterable[Rule], on: str, facts: Facts) -> Modifiers:
    """An effect is offered, not applied, if it says so or if one of its conditions is unknown."""
    applied: list[Modifier] = []
    offers: list[Modifier] = []
    for rule in rules:
        for effect in rule.effects:
            if effect.on == on:
                verdicts = [condition(text).holds(facts) for text in effect.when]
                if False not in verdicts:
                    (offers if effect.offer or None in verdicts else applied).append(Modifier(rule.name, effect))
    return Modifiers(tuple(applied), tuple(offers))
