"""The ways in which a weapon scores hits: by a Hit roll, or under a marker, a template or a beam.

Each returns the switch that was pressed at its first prompt, having done nothing, or None once the attack is over.
"""

from collections.abc import Sequence

from attrs import evolve

from companion.games.titanicus import damage, traits
from companion.games.titanicus.attacks import declaring, impale
from companion.games.titanicus.attacks.hit_roll import hit_roll, summary
from companion.games.titanicus.attacks.landing import land
from companion.games.titanicus.attacks.shot import BLAST_HITS, Shot
from companion.games.titanicus.attacks.strike import VORTEX_HITS, VORTEX_STRENGTH
from companion.games.titanicus.checklist import VORTEXES
from companion.games.titanicus.units import Banner, Fighter, Titan, hittable
from companion.play.amounts import for_each, roll_amount
from companion.play.battle import Battle, Status
from companion.play.checks import Need, check
from companion.play.choosing import pick_units, unit_options
from companion.play.offers import Draft
from companion.play.procedure import Play, with_status
from companion.play.prompts import Choose, Option, Steps, Switch, number
from companion.play.words import counted

_OTHERS = Switch("o", "others are hit too")
_MOST_HITS = 99
_SCATTER_DIE = 10


def deliver(play: Play, shot: Shot, draft: Draft) -> Steps[Switch | None]:
    beam, automatic = "beam" in shot.traits, "firestorm" in shot.traits or shot.weapon.automatic
    if shot.traits.keys() & {"blast", "vortex"} and not (beam or automatic):
        return (yield from _blast(play, shot, draft))
    if shot.band == "out":
        play.tell(f"{shot.weapon.name} is out of range")
        return None
    return (
        yield from _beam(play, shot) if beam else _automatic(play, shot) if automatic else _direct(play, shot, draft)
    )


def _name(shot: Shot) -> str:
    return shot.target.name if shot.target else "the target"


def _in_the_way(battle: Battle, *but: Fighter | None) -> list[Fighter]:
    return [unit for unit in hittable(battle, *but) if not damage.out_of_reach(battle, unit)]


def _land(play: Play, shot: Shot, hits: int) -> Steps[None]:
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


def _direct(play: Play, shot: Shot, draft: Draft) -> Steps[Switch | None]:
    if isinstance(hits := (yield from hit_roll(play, shot, draft)), Switch):
        return hits
    yield from _land(play, shot, hits)
    return None


def _blast(play: Play, shot: Shot, draft: Draft) -> Steps[Switch | None]:
    vortex, hits = "vortex" in shot.traits, 0
    scatter = f'D{shot.declared("scatter").base(_SCATTER_DIE)}"'
    if shot.band == "out" or shot.too_close:
        inches = shot.attacker.card.scale if shot.too_close and shot.attacker else shot.reach[-1]
        where = f'{inches}" out on the line to the target'
        play.tell(f"It misses: set the marker {where}, and scatter each shot {scatter}", "table")
    elif isinstance(rolled := (yield from hit_roll(play, shot, draft)), Switch):
        return rolled
    elif (hits := rolled) < shot.dice:
        play.tell(f"Scatter {counted(shot.dice - hits, 'marker')} {scatter}", "table")
    likely: int | None = hits if vortex else hits * BLAST_HITS
    if shot.holofield and hits:
        likely = None
        play.tell(f'Holofield: scatter the {counted(hits, "marker")} that hit D6"', "table")
    note = "2 for a marker's hole over a base, 1 for any other model touched"
    if vortex:
        note = "Count the models that it touches"
        play.battle = with_status(play.battle, Status(VORTEXES, play.battle.count(VORTEXES) + 1))
        play.tell("Leave the Vortex template where it lands", "table")
    return (yield from _spread(play, shot, likely, note, _in_the_way(play.battle, shot.target)))


def _automatic(play: Play, shot: Shot) -> Steps[Switch | None]:
    flames = f"The closest model under the template takes {shot.dice}, and each other model 1"
    note = flames if "firestorm" in shot.traits else "These hits need no roll"
    near = [] if shot.weapon.automatic else _in_the_way(play.battle, shot.target, shot.attacker)
    return (yield from _spread(play, shot, shot.dice, note, near, declaring.switches(shot, rolls_to_hit=False)))


def _spread(
    play: Play, shot: Shot, likely: int | None, note: str, bystanders: list[Fighter], switches: Sequence[Switch] = ()
) -> Steps[Switch | None]:
    """The table says how many hits each unit takes; the attacker picks the order."""
    vortex = "vortex" in shot.traits
    what = "Models touched" if vortex else "Hits"
    question = number(f"{what}: {_name(shot)}", 0, _MOST_HITS, likely).explained(note)
    others: list[Fighter] = []
    while True:
        more = [_OTHERS._replace(on=bool(others))] if bystanders else []
        if not isinstance(hits := (yield from question.offering([*more, *switches])), Switch):
            break
        if hits in switches:
            return hits
        others = yield from pick_units(
            "Who else is hit?", play.battle, bystanders, shot.target.side if shot.target else 0
        )
    counts = []
    for other in others:
        single = vortex and not isinstance(other, Banner)
        counts.append(1 if single else (yield from number(f"{what}: {other.name}", 0, _MOST_HITS, 1)))
    if not hits and not any(counts):
        play.tell(f"{shot.weapon.name} hits nothing")
    yield from _land(play, shot, hits)
    for other, count in zip(others, counts, strict=True):
        yield from _land(play, shot.onto(play.battle, play.now(other)), count)
    return None


def _beam(play: Play, shot: Shot) -> Steps[Switch | None]:
    dice, fade = shot.dice, traits.amount(shot.traits, "beam")
    switches, passed = declaring.switches(shot, rolls_to_hit=False), [shot.attacker]
    while True:
        question = number(f"Terrain under the beam before {_name(shot)}", 0, 9, 0)
        question = question.explained(f"{counted(dice, 'hit')}, less {fade} for each piece", *summary(shot))
        if isinstance(terrain := (yield from question.offering(switches)), Switch):
            return terrain
        shot = evolve(shot, aim="") if terrain else shot
        dice = yield from _beam_meets(play, shot, max(0, dice - terrain * fade), fade)
        switches, passed = [], [*passed, shot.target]
        if dice <= 0 or not shot.target or not (behind := _in_the_way(play.battle, *passed)):
            return None
        options: list[Option[Fighter | None]] = [*unit_options(play.battle, behind, shot.target.side)]
        options.append(Option("x", "nobody", None))
        if not (following := (yield from Choose(title="Who is next under the beam?", options=options, default="x"))):
            return None
        shot = shot.onto(play.battle, following)


def _beam_meets(play: Play, shot: Shot, dice: int, fade: int) -> Steps[int]:
    """Returns the dice that go on: all if a holofield fools it, fewer after a kill, and otherwise none."""
    aim = Need("BS", shot.skill(False))
    if dice and shot.holofield and not (yield from check(play, "Beam against a holofield", aim)).passed:
        play.tell(f"The beam passes through {_name(shot)}")
        return dice
    play.tell(f"{shot.weapon.name}: {counted(dice, 'hit')} on {_name(shot)}")
    yield from _land(play, shot, dice)
    return dice - fade if shot.target and damage.doomed(play.battle, shot.target.id) else 0
