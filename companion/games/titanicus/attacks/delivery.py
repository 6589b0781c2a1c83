"""The ways in which a weapon scores hits: by a Hit roll, or under a marker, a template or a beam.

Each returns the switch that was pressed at its first prompt, having done nothing, or None once the attack is over.
"""

from collections.abc import Callable, Sequence

from attrs import evolve

from companion.games.titanicus import damage, traits
from companion.games.titanicus.attacks import declaring, impale
from companion.games.titanicus.attacks.landing import land
from companion.games.titanicus.attacks.shot import BLAST_HITS, Shot
from companion.games.titanicus.attacks.strike import VORTEX_HITS, VORTEX_STRENGTH
from companion.games.titanicus.checklist import VORTEXES
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.amounts import for_each, roll_amount
from companion.play.battle import Status
from companion.play.checks import Need, check, check_or_switch
from companion.play.choosing import pick_units, unit_options
from companion.play.procedure import Play, with_status
from companion.play.prompts import Choose, Option, Steps, Switch, number
from companion.play.words import counted

_OTHERS = Switch("o", "others are hit too")
_MOST_HITS = 99
_SCATTER_DIE = 10


def delivery(shot: Shot) -> Callable[[Play, Shot], Steps[Switch | None]]:
    if "beam" in shot.traits:
        return _beam
    if "firestorm" in shot.traits or shot.weapon.automatic:
        return _automatic
    return _blast if shot.traits.keys() & {"blast", "vortex"} else _direct


def _summary(shot: Shot) -> list[str]:
    traits_now = [each for each in shot.printed_traits if traits.trait(each).id in shot.traits]
    changes = declaring.declared(shot)
    lines = [", ".join([f"Strength {shot.strength or 'X'}", *traits_now, *changes.explained]), *changes.reminders]
    if shot.target:
        # One that is in the target number already would be counted twice by a careful reader.
        applied = {name for name, _ in shot.need.modifiers.applied}
        defences = on_roll(shot.battle, shot.target, "attacked", shot.attacker, **shot.facts)
        lines += defences.where(lambda modifier: modifier.name not in applied).reminders
    if shot.too_close is not False and shot.attacker:
        lines.append(f'Carapace: a smaller target within {shot.attacker.card.scale}" is not allowed')
    if isinstance(shot.attacker, Banner) and shot.weapon.slot == "smash":
        lines.append("Knights can Smash only a unit of their own Scale or less")
    if shot.sight.blind and "barrage" not in shot.traits:
        lines.append("Only a Barrage weapon may fire without line of sight")
    return lines


def _hit_roll(play: Play, shot: Shot) -> Steps[int | Switch]:
    """Returns the hits, having added any heat from Maximal Fire."""
    hits = ones = 0
    switches: Sequence[Switch] = declaring.switches(shot, rolls_to_hit=True)
    for lot, (count, need) in enumerate(shot.needs):
        title = f"Hit roll: {shot.weapon.name}{', obscured gun' * lot}"
        heats = shot.maximal and not shot.free and not need.modifiers.granting("cool-maximal")
        outcome = yield from check_or_switch(
            play,
            title,
            need,
            count,
            switches,
            unit=shot.attacker,
            detail=_summary(shot),
            ones=heats,
            sixes=shot.doubles(need),
        )
        if isinstance(outcome, Switch):
            return outcome
        scored = outcome.passed + outcome.sixes * shot.doubles(outcome.need)
        if (rule := outcome.need.modifiers.granting("extra-hits")) and outcome.passed:
            question = number(f"Extra hits from {rule}", 0, outcome.passed, 0)
            scored += yield from question.explained(*outcome.need.modifiers.reminders)
        play.tell(f"{shot.weapon.name}: {counted(scored, 'hit')} ({outcome.shown}, needing {outcome.need.shown})")
        hits, ones, switches = hits + scored, ones + outcome.ones * heats, ()
    if ones and isinstance(shot.attacker, Titan):
        add_heat(play, shot.attacker, ones, "Maximal Fire")
    return hits


def _deliver(play: Play, shot: Shot, hits: int) -> Steps[None]:
    strike = shot.strike
    if "vortex" in shot.traits and hits:
        hits = yield from roll_amount("Vortex hits", for_each(hits, VORTEX_HITS))
        strike = evolve(strike, strength=VORTEX_STRENGTH)
    if not shot.target:
        if hits:
            play.tell(f"The target takes {counted(hits, 'hit')} at Strength {strike.strength or 'X'}", "table")
    elif "impale" in shot.traits and isinstance(shot.target, Titan) and isinstance(shot.attacker, Titan):
        yield from impale.claw_fired(play, shot, shot.attacker, shot.target, hits > 0)
    else:
        yield from land(play, shot.target, strike, hits)


def _direct(play: Play, shot: Shot) -> Steps[Switch | None]:
    if shot.band == "out":
        play.tell(f"{shot.weapon.name} is out of range")
        return None
    if isinstance(hits := (yield from _hit_roll(play, shot)), Switch):
        return hits
    yield from _deliver(play, shot, hits)
    return None


def _blast(play: Play, shot: Shot) -> Steps[Switch | None]:
    vortex = "vortex" in shot.traits
    each = 1 if vortex else BLAST_HITS
    scatter = f'D{shot.declared("scatter").base(_SCATTER_DIE)}"'
    if shot.band == "out" or (shot.too_close and shot.attacker):
        inches = shot.attacker.card.scale if shot.too_close and shot.attacker else shot.reach[-1]
        play.tell(
            f'It misses: set the marker {inches}" out on the line to the target, and scatter each shot {scatter}',
            "table",
        )
        likely: int | None = 0
    elif isinstance(hits := (yield from _hit_roll(play, shot)), Switch):
        return hits
    else:
        likely = None if shot.holofield and hits else hits * each
        if misses := max(0, shot.dice - hits):
            play.tell(f"Scatter {counted(misses, 'marker')} {scatter}", "table")
        if shot.holofield and hits:
            play.tell(f'Holofield: scatter the {counted(hits, "marker")} that hit D6"', "table")
    if vortex:
        play.battle = with_status(play.battle, Status(VORTEXES, play.battle.count(VORTEXES) + 1))
        play.tell("Leave the Vortex template where it lands", "table")
    note = (
        "Count the models that it touches"
        if vortex
        else "2 for a marker's hole over a base, 1 for any other model touched"
    )
    return (yield from _spread(play, shot, likely, note, ()))


def _automatic(play: Play, shot: Shot) -> Steps[Switch | None]:
    if shot.band == "out":
        play.tell(f"{shot.weapon.name} is out of range")
        return None
    flames = f"The closest model under the template takes {shot.weapon.dice}, and each other model 1"
    note = flames if "firestorm" in shot.traits else "These hits need no roll"
    return (yield from _spread(play, shot, shot.dice, note, declaring.switches(shot, rolls_to_hit=False)))


def _spread(play: Play, shot: Shot, likely: int | None, note: str, switches: Sequence[Switch]) -> Steps[Switch | None]:
    """The table says how many hits each unit takes; the attacker picks the order."""
    others: list[Fighter] = []
    what = "Models touched" if "vortex" in shot.traits else "Hits"
    question = number(f"{what}: {shot.target.name if shot.target else 'the target'}", 0, _MOST_HITS, likely).explained(
        note
    )
    taken = {each.id for each in (shot.target, shot.attacker if switches else None) if each}
    bystanders = [u for u in play.battle.units if isinstance(u, Fighter) and u.can_be_hit and u.id not in taken]
    more = [_OTHERS] if bystanders and not shot.weapon.automatic else []
    while isinstance(
        hits := (yield from question.offering([*(s._replace(on=bool(others)) for s in more), *switches])), Switch
    ):
        if hits in switches:
            return hits
        others = yield from pick_units(
            "Who else is hit?", play.battle, bystanders, shot.target.side if shot.target else 0
        )
    counts = []
    for other in others:
        single = "vortex" in shot.traits and not isinstance(other, Banner)
        counts.append(1 if single else (yield from number(f"{what}: {other.name}", 0, _MOST_HITS, 1)))
    if not hits and not any(counts):
        play.tell(f"{shot.weapon.name} hits nothing")
    yield from _deliver(play, shot, hits)
    for other, count in zip(others, counts, strict=True):
        yield from _deliver(play, shot.onto(play.battle, play.now(other)), count)
    return None


def _beam(play: Play, shot: Shot) -> Steps[Switch | None]:
    if shot.band == "out":
        play.tell(f"{shot.weapon.name} is out of range")
        return None
    dice, fade = shot.dice, traits.amount(shot.traits, "beam")
    switches, passed = declaring.switches(shot, rolls_to_hit=False), set()
    while dice > 0:
        name = shot.target.name if shot.target else "the target"
        question = number(f"Terrain under the beam before {name}", 0, 9, 0)
        terrain = yield from question.explained(
            f"{counted(dice, 'hit')}, less {fade} for each piece", *_summary(shot)
        ).offering(switches)
        if isinstance(terrain, Switch):
            return terrain
        dice, switches = max(0, dice - terrain * fade), []
        shot = evolve(shot, aim="") if terrain else shot
        if (
            dice
            and shot.holofield
            and not (yield from check(play, "Beam against a holofield", Need("BS", shot.skill(False)))).passed
        ):
            play.tell(f"The beam passes through {name}")
        else:
            play.tell(f"{shot.weapon.name}: {counted(dice, 'hit')} on {name}")
            yield from _deliver(play, shot, dice)
            if not shot.target or not damage.doomed(play.battle, shot.target.id):
                break
            dice -= fade
        passed |= {each.id for each in (shot.target, shot.attacker) if each}
        behind = [u for u in play.battle.units if isinstance(u, Fighter) and u.can_be_hit and u.id not in passed]
        if dice <= 0 or not behind or not shot.target:
            break
        options: list[Option[Fighter | None]] = [
            *unit_options(play.battle, behind, shot.target.side),
            Option("x", "nobody", None),
        ]
        if not (following := (yield from Choose(title="Who is next under the beam?", options=options, default="x"))):
            break
        shot = shot.onto(play.battle, following)
    return None
