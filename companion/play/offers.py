"""A roll with keys beside it: offers to take up, a figure to overrule, and dice to roll again."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from attrs import define

from companion.dice import Die
from companion.play.battle import Status, Unit
from companion.play.modifiers import Effect, Modifier, Modifiers, Period
from companion.play.procedure import Play
from companion.play.prompts import Prompt, Roll, Steps, Switch

T = TypeVar("T")

BONUS = (Switch("+", "add 1"), Switch("-", "take 1 off"))
_OFFER_KEYS = "zxkjifeZXKJIFE"


class Answered(NamedTuple, Generic[T]):
    """`answer` is None if a grant made the roll needless. `modifiers` has the offers that were taken up."""

    answer: T | Switch | None
    modifiers: Modifiers
    overruled: int


@define
class Draft:
    """The offers taken up and the overrule made at a roll, kept while some other key has the roll asked for again."""

    taken: tuple[Modifier, ...] = ()
    overruled: int = 0


def ask(
    prompt: Callable[[Modifiers, int], Prompt[T]],
    modifiers: Modifiers,
    switches: Sequence[Switch] = (),
    overrules: Sequence[Switch] = (),
    settling: Iterable[str] = (),
    overruled: int = 0,
) -> Steps[Answered[T]]:
    """Ask until the dice are given, one of `switches` is pressed, or one of the `settling` grants is in force.

    `prompt` is made afresh from the modifiers and the overrule so far; `overrules` are the keys for up and down.
    """
    settled_by = set(settling)
    while settled_by.isdisjoint(modifiers.grants):
        offers = {
            Switch(key, f"{offer} ({offer.effect.offer})", offer in modifiers.applied): offer
            for key, offer in zip(_OFFER_KEYS, modifiers.offers, strict=False)
        }
        question = prompt(modifiers, overruled).explained(*modifiers.reminders)
        answer = yield from question.offering([*switches, *offers, *overrules])
        if not isinstance(answer, Switch) or answer in switches:
            return Answered(answer, modifiers, overruled)
        if answer in offers:
            modifiers = modifiers.switched(offers[answer])
        else:
            overruled += 1 if answer == overrules[0] else -1
    return Answered(None, modifiers, overruled)


def faces(answer: tuple[int, ...] | Switch | None) -> tuple[int, ...]:
    """The dice of an answer; none if a switch or a grant took their place."""
    return () if answer is None or isinstance(answer, Switch) else answer


def rerolled(
    title: str, die: Die, faces: Sequence[int], modifiers: Modifiers, failed: Sequence[bool] = ()
) -> Steps[tuple[list[int], bool]]:
    """The faces after any re-rolls, lowest failures first, and whether there were any. `failed` goes with `faces`."""
    fails = [face == 1 or bool(failed and failed[place]) for place, face in enumerate(faces)]
    whole = "all" in modifiers.rerolls
    count = len(faces) if whole else modifiers.failures_again(sum(fails), faces.count(1), faces.count(2))
    if not count:
        return list(faces), False
    places = sorted(range(len(faces)), key=lambda place: (not fails[place], faces[place]))[:count]
    again = [faces[place] for place in places]
    which = "" if whole else " 1s" if set(again) == {1} else " " + " ".join(map(str, again))
    new = yield from Roll(title=f"{title}, re-roll{which}", count=count, die=die)
    return [*(face for place, face in enumerate(faces) if place not in places), *new], True


def use_name(name: str, per: Period = "battle") -> str:
    """The status that counts a rule's uses."""
    return f"{name} used" if per == "battle" else f"{name} used this {per}"


def spend(play: Play, unit: Unit, modifiers: Modifiers, rerolled: bool = True) -> None:
    """Count a use of each limited rule that was applied. A re-roll that was not needed is kept for later."""
    used = dict.fromkeys((name, effect.per) for name, effect in modifiers.applied if _used(effect, rerolled))
    for name, per in used:
        until = {"battle": None, "round": play.round_end(), "phase": play.battle.now}[per]
        status, focus = use_name(name, per), play.focus
        play.give(unit, Status(status, play.now(unit).count(status) + 1, until, shown=False))
        play.focus = focus


def _used(effect: Effect, rerolled: bool) -> bool:
    """A bare reminder with `uses` only goes quiet once its rule is spent."""
    changes = effect.add or effect.to is not None or effect.halve or effect.grant
    return bool(effect.uses and (changes or (rerolled if effect.reroll else effect.offer)))
