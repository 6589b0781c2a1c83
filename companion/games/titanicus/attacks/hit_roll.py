"""The Hit roll, and what is said beside an attack's first prompt."""

from collections.abc import Sequence

from companion.games.titanicus import traits
from companion.games.titanicus.attacks import declaring
from companion.games.titanicus.attacks.melee import SMASH
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import Banner, Titan
from companion.play.checks import Need, Outcome, check_or_switch
from companion.play.offers import Draft
from companion.play.procedure import Play
from companion.play.prompts import Steps, Switch, number
from companion.play.words import counted


def summary(shot: Shot) -> list[str]:
    in_use = shot.traits.keys() - ({"maximal-fire"} if not shot.maximal else set())
    traits_now = [each for each in shot.printed_traits if traits.trait(each).id in in_use]
    changes = declaring.declared(shot)
    lines = [", ".join([f"Strength {shot.strength or 'X'}", *traits_now, *changes.explained]), *changes.reminders]
    if shot.target:
        # One that is in the target number already would be counted twice by a careful reader.
        applied = {name for name, _ in shot.need.modifiers.applied}
        defences = on_roll(shot.battle, shot.target, "attacked", shot.attacker, **shot.facts)
        lines += defences.where(lambda modifier: modifier.name not in applied).reminders
    if shot.too_close is not False and shot.attacker:
        lines.append(f'Carapace: a smaller target within {shot.attacker.card.scale}" is not allowed')
    if isinstance(shot.attacker, Banner) and shot.weapon.slot == SMASH:
        lines.append("Knights can Smash only a unit of their own Scale or less")
    if shot.sight.blind and "barrage" not in shot.traits:
        lines.append("Only a Barrage weapon may fire without line of sight")
    return lines


def hit_roll(play: Play, shot: Shot, draft: Draft) -> Steps[int | Switch]:
    """Returns the hits, having added any heat from Maximal Fire."""
    hits = heat = 0
    switches: Sequence[Switch] = declaring.switches(shot, rolls_to_hit=True)
    for lot, (count, need) in enumerate(shot.needs):
        outcome = yield from check_or_switch(
            play,
            f"Hit roll: {shot.weapon.name}{', obscured gun' * lot}",
            need,
            count,
            switches,
            unit=shot.attacker,
            detail=summary(shot),
            ones=_heats(shot, need),
            # An offer or an overrule may yet make a 6 count double.
            sixes="rapid" in shot.traits or "sixes-double" in need.modifiers.taking(need.modifiers.offers).grants,
            draft=draft,
        )
        if isinstance(outcome, Switch):
            return outcome
        hits += yield from _scored(play, shot, outcome)
        heat += outcome.ones * _heats(shot, outcome.need)
        switches, draft.taken = (), tuple(offer for offer in draft.taken if not offer.effect.uses)
    if heat and isinstance(shot.attacker, Titan):
        add_heat(play, shot.attacker, heat, "Maximal Fire")
    return hits


def _heats(shot: Shot, need: Need) -> bool:
    return shot.maximal and not shot.free and not need.modifiers.granting("cool-maximal")


def _scored(play: Play, shot: Shot, outcome: Outcome) -> Steps[int]:
    need = outcome.need
    scored = outcome.passed + outcome.sixes * shot.doubles(need)
    if (rule := need.modifiers.granting("extra-hits")) and outcome.passed:
        scored += yield from number(f"Extra hits from {rule}", 0, outcome.passed, 0).explained(
            *need.modifiers.reminders
        )
    play.tell(f"{shot.weapon.name}: {counted(scored, 'hit')} ({outcome.shown}, needing {need.shown})")
    return scored
