"""The one mechanism by which any rule changes a roll or a stat, or is remembered at the right moment."""

import operator
import re
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from companion.errors import Problem

Fact = bool | int | str | range | frozenset[str] | None
"""What is so about the situation: a range for a number that is known only roughly, None where only the table knows."""
Facts = Callable[[str], Fact]
Reroll = Literal["", "ones", "sixes", "failed", "passed", "one", "ones-and-twos", "all"]
Period = Literal["battle", "round", "phase"]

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
            found = self._compared(fact)
        elif isinstance(fact, range):
            found = self._compared(fact[0])
            if found != self._compared(fact[-1]) or (not found and int(self.value) in fact):
                return None
        else:
            found = not ({fact} if isinstance(fact, str) else fact).isdisjoint(self.value.split("|"))
        return found != self.negated

    def _compared(self, number: int) -> bool:
        if not self.value.isdigit():
            raise Problem(f"A rule's condition compares {self.fact!r}, which is a number, with {self.value!r}")
        return bool(_COMPARISONS[self.comparison or "="](number, int(self.value)))

    def __str__(self) -> str:
        """In words, for a player who is asked whether it holds."""
        fact, value = self.fact.replace("other-", "other unit's ").replace("-", " "), self.value.replace("|", " or ")
        if self.fact == "inches" and self.comparison in ("<=", ">="):
            words = f'within {value}"' if self.comparison == "<=" else f'beyond {int(value) - 1}"'
        elif self.comparison:
            words = f"{fact} is {value}{ {'=': '', '<=': ' or less', '>=': ' or more'}[self.comparison] }"
        else:
            words = fact.replace("unit's", "unit:")
        return f"not {words}" if self.negated else words


@lru_cache(maxsize=1024)
def slug(name: str) -> str:
    """A name as conditions spell it: `Hunter Shells (left arm)` is `hunter-shells`."""
    return "-".join(re.sub(r"\(.*\)|'", "", name.lower()).split())


@cache
def condition(text: str) -> Condition:
    found = re.fullmatch(r"(not )?([a-z-]+)(?:(=|[<>]=(?=\d+$))([\w|-]+))?", text)
    if not found:
        raise ValueError(f"{text!r} is not a condition")
    return Condition(bool(found[1]), found[2], found[3], found[4] or "")


def readable(_: object, __: object, texts: Iterable[str]) -> None:
    """The validator of a field that holds conditions."""
    for text in texts:
        condition(text)


def all_hold(texts: Iterable[str], facts: Facts) -> bool:
    return all(condition(text).holds(facts) for text in texts)


@frozen
class Effect:
    """One change to the roll, stat or moment named by `on`, while every condition in `when` holds.

    An effect with an `offer` (a choice, or something only the table can see) waits for a key at the prompt.
    `dice` limits a re-roll. `each` names a count, capped at `most`, that multiplies `add`, `dice` or else `uses`.
    The game gives `shared`, `cost`, `then` and `only` their meaning: who shares the uses, a price, what follows, and
    the conditions on whatever that picks.
    """

    on: str
    add: int = 0
    to: int | None = None
    halve: bool = False
    reroll: Reroll = ""
    grant: str = ""
    remind: str = ""
    when: tuple[str, ...] = field(default=(), validator=readable)
    offer: str = ""
    uses: int = 0
    per: Period = "battle"
    shared: Literal["", "maniple", "side"] = ""
    dice: int = 0
    each: str = ""
    most: int = 0
    cost: int = 0
    then: tuple[str, ...] = ()
    only: tuple[str, ...] = field(default=(), validator=readable)

    def times(self, count: int) -> "Effect":
        count = min(count, self.most or count)
        uses = self.uses if self.add or self.dice else self.uses * count
        return evolve(self, add=self.add * count, dice=self.dice * count, uses=uses)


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

    @cached_property
    def hooks(self) -> Mapping[str, tuple[Effect, ...]]:
        """Its effects, by what they are `on`."""
        return {on: tuple(each for each in self.effects if each.on == on) for on in (e.on for e in self.effects)}

    @cached_property
    def auras(self) -> tuple[str, ...]:
        return tuple(on for on in self.hooks if on.endswith(("-friend", "-enemy")))


class Modifier(NamedTuple):
    name: str
    effect: Effect

    def __str__(self) -> str:
        effect = self.effect
        changes = [
            f"{effect.add:+}" if effect.add else "",
            f"{effect.to} by" if effect.to is not None else "",
            "halved by" if effect.halve else "",
            f"re-roll {effect.dice or ''} {effect.reroll.replace('-', ' ')} by".replace("  ", " ")
            * bool(effect.reroll),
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

    def taking(self, taken: Container[Modifier]) -> "Modifiers":
        """With those of its offers that have been taken up."""
        fresh = [offer for offer in self.offers if offer in taken and offer not in self.applied]
        return self.also(*fresh) if fresh else self

    def switched(self, offer: Modifier) -> "Modifiers":
        """With an offer taken up, or put back."""
        others = tuple(modifier for modifier in self.applied if modifier != offer)
        return self._replace(applied=others if offer in self.applied else (*others, offer))

    def where(self, keep: Callable[[Modifier], object]) -> "Modifiers":
        if not (self.applied or self.offers):
            return self
        return Modifiers(tuple(filter(keep, self.applied)), tuple(filter(keep, self.offers)))

    @property
    def counted(self) -> tuple[Modifier, ...]:
        """Those applied, less any that another's grant cancels."""
        if not (grants := self.grants):
            return self.applied
        penalised = any(effect.add < 0 for _, effect in self.applied)
        return tuple(each for each in self.applied if not _cancelled(each.effect, grants, penalised))

    @property
    def added(self) -> int:
        return sum(modifier.effect.add for modifier in self.counted)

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
        """The kinds that no number of `dice` limits."""
        return frozenset(effect.reroll for _, effect in self.counted if effect.reroll and not effect.dice)

    def failures_again(self, failed: int, ones: int, twos: int = 0) -> int:
        """How many of the failed dice are rolled again, given how many of them show 1 and 2."""
        covered = {"failed": failed, "ones-and-twos": ones + twos, "ones": ones}
        kinds = [(effect.reroll, effect.dice) for _, effect in self.counted]
        whole = max((covered.get(kind, 0) for kind, dice in kinds if not dice), default=0)
        some_ones = min(ones, sum(dice for kind, dice in kinds if kind == "ones"))
        others = sum(dice or kind == "one" for kind, dice in kinds if kind in ("failed", "one"))
        return min(failed, max(whole, some_ones) + others)

    @property
    def reminders(self) -> list[str]:
        return list(dict.fromkeys(f"{name}: {effect.remind}" for name, effect in self.applied if effect.remind))

    @property
    def explained(self) -> list[str]:
        counted = self.counted
        shield = self.granting("never-penalised") or self.granting("no-penalties")
        lifted = [f"no penalties by {shield}"] * bool(shield and len(counted) < len(self.applied))
        return [text for modifier in counted if (text := str(modifier)) != modifier.name] + lifted


def _cancelled(effect: Effect, grants: list[str], penalised: bool) -> bool:
    """`no-penalties` spares a `binding` penalty, and `no-re-rolls` a `second-die`. What `offsets` needs a penalty.

    A worse `characteristic` is no penalty at all.
    """
    if (effect.add < 0 and effect.grant != "characteristic") or effect.reroll == "passed":
        if "never-penalised" in grants or ("no-penalties" in grants and effect.grant != "binding"):
            return True
    elif effect.reroll and "no-re-rolls" in grants:
        return effect.grant != "second-die"
    elif effect.grant == "offsets" and not penalised:
        return True
    return bool(effect.add) and "unmodified" in grants


def joined(parts: Iterable[Modifiers]) -> Modifiers:
    parts = list(parts)
    return Modifiers(sum((each.applied for each in parts), ()), sum((each.offers for each in parts), ()))


def gather(rules: Iterable[Rule], on: str, facts: Facts) -> Modifiers:
    """An effect is offered, not applied, if it says so or if one of its conditions is unknown."""
    applied: list[Modifier] = []
    offers: list[Modifier] = []
    for rule in rules:
        for effect in rule.hooks.get(on, ()):
            if found := _in_force(effect, facts):
                (offers if found.offer else applied).append(Modifier(rule.name, found))
    return Modifiers(tuple(applied), tuple(offers))


def _in_force(effect: Effect, facts: Facts) -> Effect | None:
    doubts = []
    for test in map(condition, effect.when):
        if (verdict := test.holds(facts)) is False:
            return None
        doubts += [test] * (verdict is None)
    if effect.each and (count := facts(effect.each)) is None:
        doubts.append(condition(f"{effect.each}>=1"))
    elif effect.each:
        if not (isinstance(count, int) and count):
            return None
        effect = effect.times(count)
    return evolve(effect, offer=f"if {', '.join(map(str, doubts))}") if doubts and not effect.offer else effect
