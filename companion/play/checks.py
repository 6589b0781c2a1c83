"""Rolling dice against a target number that explains itself and can be overruled."""

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from companion.dice import D6, Die
from companion.play.battle import Status, Unit
from companion.play.modifiers import Modifier, Modifiers
from companion.play.procedure import Play
from companion.play.prompts import Steps, Switch, Tally, number
from companion.play.words import spaced

_OFFER_KEYS = "zxkjigfe"
_HARDER, _EASIER = Switch("+", "harder"), Switch("-", "easier")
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
        unmodified = self.modifiers.granting("unmodified")
        return self.modifiers.base(self.printed) - (0 if unmodified else self.modifiers.added) + self.overruled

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
        return "failed" in kinds or (face == 1 and "ones" in kinds)

    def __str__(self) -> str:
        parts = [f"{self.label} {self.printed}+", *self.modifiers.explained]
        parts += [f"overruled by {self.overruled:+}"] if self.overruled else []
        only = f", so only a {self.die.sides}" if self.value > self.die.sides and self.top_passes else ""
        return f"{self.shown}{only}: {', '.join(parts)}"


@frozen
class Outcome:
    """`ones` counts the first roll and `sixes` the final one; each is known only if it was asked for."""

    passed: int
    need: Need
    shown: str
    ones: int = 0
    sixes: int = 0


def offer_switches(modifiers: Modifiers) -> dict[Switch, Modifier]:
    return {
        Switch(key, f"{offer} ({_circumstance(offer)})", offer in modifiers.applied): offer
        for key, offer in zip(_OFFER_KEYS, modifiers.offers, strict=False)
    }


def _circumstance(offer: Modifier) -> str:
    return offer.effect.offer or "if " + ", ".join(offer.effect.when)


def use_name(name: str) -> str:
    """The status that counts a rule's uses."""
    return f"{name} used"


def spend(play: Play, unit: Unit, modifiers: Modifiers) -> None:
    """Count a use of each limited rule that was applied."""
    for name, per in {name: effect.per for name, effect in modifiers.applied if effect.uses}.items():
        until = play.round_end() if per == "round" else None
        play.give(unit, Status(use_name(name), play.now(unit).count(use_name(name)) + 1, until, shown=False))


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
) -> Steps[Outcome | Switch]:
    """As `check`, but the player may press one of `switches` instead of rolling."""
    detail = tuple(detail)
    verdicts = (_PASSED, _FAILED) if count == 1 else ()
    while True:
        offers = offer_switches(need.modifiers)
        prompt = Tally(title=title, count=count, die=need.die)
        prompt = prompt.explained(f"Needs {need}", *detail, *need.modifiers.reminders)
        answer = yield from prompt.offering([*verdicts, *switches, *offers, _HARDER, _EASIER])
        if not isinstance(answer, Switch):
            break
        if answer in verdicts:
            answer = int(answer == _PASSED)
            break
        if answer in switches:
            return answer
        if answer in offers:
            need = evolve(need, modifiers=need.modifiers.switched(offers[answer]))
        else:
            need = evolve(need, overruled=need.overruled + (1 if answer == _HARDER else -1))
    if need.overruled:
        play.mark("overrule")
        play.tell(f"{title} needs {need}")
    if unit:
        spend(play, unit, need.modifiers)
    return (yield from _settled(title, need, count, answer, ones, sixes))


def _settled(
    title: str, need: Need, count: int, answer: tuple[int, ...] | int, ones: bool, sixes: bool
) -> Steps[Outcome]:
    kinds = need.modifiers.rerolls
    first = yield from _counts(need, count, answer, ones or "ones" in kinds, sixes or "sixes" in kinds)
    failed = count - first.passed
    failures_again = failed if "failed" in kinds else first.ones if "ones" in kinds else 0
    failures_again += "one" in kinds and failed > failures_again
    passes_again = first.passed if "passed" in kinds else first.sixes if "sixes" in kinds else 0
    if not (again := failures_again + passes_again):
        return first
    answer = yield from Tally(title=f"{title}, re-roll", count=again, die=need.die, detail=(f"Needs {need}",))
    second = yield from _counts(need, again, answer, False, sixes)
    return Outcome(
        first.passed - passes_again + second.passed,
        need,
        f"{first.shown}, re-rolled {second.shown}",
        first.ones,
        (0 if passes_again else first.sixes) + second.sixes,
    )


def _counts(need: Need, count: int, answer: tuple[int, ...] | int, ones: bool, sixes: bool) -> Steps[Outcome]:
    """Read the dice, or ask for what a bare count hides."""
    top = need.die.sides
    if not isinstance(answer, int):
        return Outcome(sum(map(need.passes, answer)), need, spaced(answer), answer.count(1), answer.count(top))
    lowest = highest = 0
    if ones and answer < count:
        lowest = count - answer if need.value <= 2 else (yield from number("How many showed 1?", 0, count - answer, 0))
    if sixes and answer:
        highest = answer if need.value >= top else (yield from number(f"How many showed {top}?", 0, answer, 0))
    return Outcome(answer, need, f"{answer} of {count} called", lowest, highest)
