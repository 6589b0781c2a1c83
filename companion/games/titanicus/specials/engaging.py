"""Deeds that leave something in force: the rule's effects that wait `when` it is `engaged`."""

from attrs import evolve

from companion.games.titanicus.rulebook import COMBAT, DAMAGE_CONTROL, END
from companion.games.titanicus.specials.deed import Deed, Deeds
from companion.play.battle import Moment, Status
from companion.play.modifiers import slug
from companion.play.words import listed


def _engage(deed: Deed, until: Moment | None) -> None:
    """An action's `grant` tells it from the rule's other actions, for effects that wait on `engaged=` that word."""
    waiting = {"engaged", f"engaged={deed.effect.grant}"}
    engaged = (
        evolve(effect, when=(*(text for text in effect.when if text not in waiting), *deed.conditions))
        for effect in deed.rule.effects
        if waiting.intersection(effect.when)
    )
    rule = evolve(deed.rule, effects=(*engaged, *deed.extra), brief="" if deed.detail else deed.effect.offer)
    name = f"{rule.name} ({deed.detail})" if deed.detail else rule.name
    for unit in deed.units:
        deed.play.give(unit, Status(name, until=until, rule=rule))
    deed.play.tell(f"{name} is in force for {listed(unit.name for unit in deed.units)}", "good")


def _lapse(deed: Deed) -> None:
    for status in deed.unit.statuses:
        if slug(status.name) == slug(deed.rule.name):
            deed.play.lift(deed.unit, status.name)


def _tally(deed: Deed) -> None:
    count = deed.unit.count(deed.rule.name) + 1
    deed.play.give(deed.unit, Status(deed.rule.name, count))
    deed.play.tell(f"{deed.unit.name}: {deed.rule.name} stands at {count}", "good")


DEEDS: Deeds = {
    "for-phase": lambda deed: _engage(deed, deed.play.battle.now),
    "for-round": lambda deed: _engage(deed, deed.play.round_end()),
    "for-battle": lambda deed: _engage(deed, None),
    "through-round": lambda deed: _engage(deed, (deed.effect.to or 0, END)),
    "through-combat": lambda deed: _engage(deed, (deed.play.battle.round, COMBAT)),
    "until-combat": lambda deed: _engage(deed, deed.play.next_end_of(DAMAGE_CONTROL)),
    "lapse": _lapse,
    "tally": _tally,
}
