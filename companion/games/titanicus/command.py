"""Command checks."""

from collections.abc import Sequence

from attrs import evolve

from companion.games.titanicus.heat import pay
from companion.games.titanicus.units import Fighter
from companion.play.checks import Need, check_or_switch
from companion.play.modifiers import Modifier
from companion.play.offers import Draft, spend
from companion.play.procedure import Play
from companion.play.prompts import Option, Steps, Switch, choose, keyed

_WAIVE = Switch("w", "waive the check")


def command_check(play: Play, unit: Fighter, title: str, need: Need, *detail: str) -> Steps[bool]:
    passed = yield from command_check_or_switch(play, unit, title, need, (), Draft(), *detail)
    return passed is True


def command_check_or_switch(
    play: Play, unit: Fighter, title: str, need: Need, switches: Sequence[Switch], draft: Draft, *detail: str
) -> Steps[bool | Switch]:
    if need.modifiers.granting("fails") and not need.modifiers.granting("passes"):
        need = yield from _last_resort(title, need)
    if rule := need.modifiers.granting("passes"):
        play.tell(f"{unit.name} needs no Command check: {rule}")
        spend(play, unit, need.modifiers.where(lambda modifier: modifier.effect.grant == "passes"))
        return True
    if rule := need.modifiers.granting("fails"):
        play.tell(f"{unit.name} fails its Command check: {rule}", "bad")
        return False
    if rule := need.modifiers.granting("worse-of-two"):
        detail = (*detail, f"{rule}: two dice, and both must pass")
    dice = 2 if rule else 1
    outcome = yield from check_or_switch(
        play, title, need, dice, [*switches, _WAIVE], unit=unit, detail=detail, draft=draft
    )
    if outcome == _WAIVE:
        play.mark("waiver")
        play.tell(f"{unit.name}: Command check waived")
        return True
    if isinstance(outcome, Switch):
        return outcome
    verdict = "passes" if outcome.passed == dice else "fails"
    play.tell(f"{unit.name} {verdict} its Command check ({outcome.shown}, needing {outcome.need.shown})")
    pay(play, unit, outcome.need.modifiers)
    return outcome.passed == dice


def _last_resort(title: str, need: Need) -> Steps[Need]:
    """No die can pass this check, but a rule that is on offer may."""
    ways = (each for each in need.modifiers.offers if each.effect.grant == "passes")
    options: list[Option[Modifier | None]] = [
        *keyed((f"{way.name} ({way.effect.offer})", way) for way in ways),
        Option("n", "let it fail", None),
    ]
    way = yield from choose(f"{title}: it fails by {need.modifiers.granting('fails')}, unless", options, "n")
    return evolve(need, modifiers=need.modifiers.also(way)) if way else need
