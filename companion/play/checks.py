"""Rolling dice against a target number that explains itself and can be overruled."""

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from companion.dice import D6, Die
from companion.play import offers
from companion.play.battle import Unit
from companion.play.modifiers import Modifiers
from companion.play.procedure import Play
from companion.play.prompts import Steps, Switch, Tally, number
from companion.play.words import spaced

_OVERRULES = Switch("+", "harder"), Switch("-", "easier")
_PASSED, _FAILED = Switch("y", "passed"), Switch("n", "failed")


@frozen
class Need:
    """A target number. By default the lowest face always fails and the highest always passes."""

    label: str
    printed: int
    modifiers: Modifiers = Modifiers()  # noqa: RUF009 (a tuple)
    die: Die = D6
    one_fails: bool = True
    top_passes: bool = True
    overruled: int = 0

    @property
    def value(self) -> int:
        return self.modifiers.base(self.printed) - self.modifiers.added + self.overruled

    @property
    def shown(self) -> str:
        return f"{max(self.value, 2 if self.one_fails else 1)}+"

    def passes(self, face: int) -> bool:
        if face == 1 and self.one_fails:
            return False
        return face >= self.value or (face == self.die.sides and self.top_passes)

    def rerolled(self, face: int) -> bool:
        """Whether this face is rolled again. A single die of the player's choice is not counted here."""
        kinds = self.modifiers.rerolls
        if self.passes(face):
            return "passed" in kinds or (face == self.die.sides and "sixes" in kinds)
        return "failed" in kinds or (face == 1 and "ones" in kinds) or (face <= 2 and "ones-and-twos" in kinds)

    def __str__(self) -> str:
        parts = [f"{self.label} {self.printed}+", *self.modifiers.explained]
        parts += [f"overruled by {self.overruled:+}"] if self.overruled else []
        only = f", so only a {self.die.sides}" if self.value > self.die.sides and self.top_passes else ""
        return f"{self.shown}{only}: {', '.join(parts)}"


@frozen
class Outcome:
    """`ones` counts the first roll and `sixes` the final one; each is known only if it was asked for.

    `best` is the highest face of the last dice that were typed, and `rerolled` says whether any were rolled again.
    """

    passed: int
    need: Need
    shown: str
    ones: int = 0
    sixes: int = 0
    best: int = 0
    rerolled: bool = False


def check(
    play: Play,
    title: str,
    need: Need,
    count: int = 1,
    *,
    unit: Unit | None = None,
    detail: Iterable[str] = (),
    ones: bool = False,
    sixes: bool = False,
) -> Steps[Outcome]:
    """Roll `count` dice for `unit`, with any re-rolls. Ask for `ones` or `sixes` if they matter."""
    outcome = yield from check_or_switch(play, title, need, count, (), unit=unit, detail=detail, ones=ones, sixes=sixes)
    assert isinstance(outcome, Outcome)
    return outcome


def check_or_switch(
    play: Play,
    title: str,
    need: Need,
    count: int,
    switches: Sequence[Switch],
    *,
    unit: Unit | None = None,
    detail: Iterable[str] = (),
    ones: bool = False,
    sixes: bool = False,
    draft: offers.Draft | None = None,
) -> Steps[Outcome | Switch]:
    """As `check`, but the player may press one of `switches` instead of rolling. Ask again with the same `draft`."""
    detail, draft = tuple(detail), draft or offers.Draft()

    def prompt(modifiers: Modifiers, overruled: int) -> Tally:
        needs = evolve(need, modifiers=modifiers, overruled=overruled)
        return Tally(title=title, count=count, die=need.die).explained(f"Needs {needs}", *detail)

    keys = [*_verdicts(count), *switches]
    answer, modifiers, overruled = yield from offers.ask(
        prompt, need.modifiers.taking(draft.taken), keys, _OVERRULES, ["passes"], need.overruled + draft.overruled
    )
    draft.taken = tuple(offer for offer in modifiers.offers if offer in modifiers.applied)
    draft.overruled = overruled - need.overruled
    if isinstance(answer, Switch) and answer in switches:
        return answer
    need = evolve(need, modifiers=modifiers, overruled=overruled)
    if overruled:
        play.mark("overrule")
        play.tell(f"{title} needs {need}")
    if answer is None:
        outcome = Outcome(count, need, f"by {modifiers.granting('passes')}")
    else:
        outcome = yield from _settled(title, need, count, _called(answer), ones, sixes)
    if unit:
        offers.spend(play, unit, modifiers, outcome.rerolled)
    return outcome


def _verdicts(count: int) -> tuple[Switch, ...]:
    return (_PASSED, _FAILED) if count == 1 else ()


def _called(answer: tuple[int, ...] | int | Switch) -> tuple[int, ...] | int:
    return int(answer == _PASSED) if isinstance(answer, Switch) else answer


def _settled(
    title: str, need: Need, count: int, answer: tuple[int, ...] | int, ones: bool, sixes: bool
) -> Steps[Outcome]:
    kinds = need.modifiers.rerolls
    low = any(effect.reroll in ("ones", "ones-and-twos") for _, effect in need.modifiers.counted)
    first = yield from _counts(need, count, answer, ones or low, sixes or "sixes" in kinds)
    failed = count - first.passed
    twos = (yield from _twos(need, answer, failed - first.ones)) if "ones-and-twos" in kinds else 0
    failures_again = failed if "all" in kinds else need.modifiers.failures_again(failed, first.ones, twos)
    passes_again = first.passed if kinds & {"passed", "all"} else first.sixes if "sixes" in kinds else 0
    if not (again := failures_again + passes_again):
        return first
    prompt = Tally(title=f"{title}, re-roll", count=again, die=need.die, detail=(f"Needs {need}",))
    second = yield from _counts(need, again, _called((yield from prompt.offering(_verdicts(again)))), False, sixes)
    return Outcome(
        first.passed - passes_again + second.passed,
        need,
        f"{first.shown}, re-rolled {second.shown}",
        first.ones,
        (0 if passes_again else first.sixes) + second.sixes,
        second.best,
        rerolled=True,
    )


def _twos(need: Need, answer: tuple[int, ...] | int, most: int) -> Steps[int]:
    if need.passes(2) or not most:
        return 0
    return (yield from number("How many showed 2?", 0, most, 0)) if isinstance(answer, int) else answer.count(2)


def _counts(need: Need, count: int, answer: tuple[int, ...] | int, ones: bool, sixes: bool) -> Steps[Outcome]:
    """Read the dice, or ask for what a bare count hides."""
    top = need.die.sides
    if not isinstance(answer, int):
        passed = sum(map(need.passes, answer))
        return Outcome(passed, need, spaced(answer), answer.count(1), answer.count(top), max(answer, default=0))
    lowest = highest = 0
    if ones and answer < count:
        lowest = count - answer if need.value <= 2 else (yield from number("How many showed 1?", 0, count - answer, 0))
    if sixes and answer:
        highest = answer if need.value >= top else (yield from number(f"How many showed {top}?", 0, answer, 0))
    return Outcome(answer, need, f"{answer} of {count}, as called" if count > 1 else "as called", lowest, highest)
