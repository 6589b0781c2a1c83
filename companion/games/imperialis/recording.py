"""Results first: the players roll aloud and record only what came of it."""

from companion.errors import Problem
from companion.games.imperialis import damage, damage_line
from companion.games.imperialis.damage_line import Entry
from companion.games.imperialis.hits import Strike, Target
from companion.games.imperialis.landing import land, survivor
from companion.games.imperialis.units import Structure, Titan, Tracked, tracked
from companion.play.battle import Battle, Call
from companion.play.procedure import Play
from companion.play.prompts import Ask, Steps
from companion.play.words import counted


def record_damage(play: Play, call: Call) -> Steps[None]:
    unit = tracked(play.battle, call.unit)
    if unit.destroyed:
        raise Problem(f"{unit.name} is destroyed: X brings it back")
    hint = damage_line.TITAN_HINT if isinstance(unit, Titan) else damage_line.STRUCTURE_HINT
    play.label = f"Damage to {unit.name}"
    entries = yield from Ask(
        title=play.label,
        parse=lambda text: _read(text, play.battle, unit, hint),
        examples=("1", "3 -2", "4 -1 light at shieldbane", "2 ek1 quake", "2 -3 rear; 1 -1 shock pulse"),
        hint=hint,
        words=damage_line.TITAN_WORDS if isinstance(unit, Titan) else damage_line.STRUCTURE_WORDS,
    )
    for entry in entries:
        if target := survivor(play, Target.of(unit, entry.rear)):
            yield from _apply(play, entry, target)


def _read(text: str, battle: Battle, unit: Tracked, hint: str) -> list[Entry]:
    enemies = [each for each in battle.in_play(Titan) if each.side != unit.side or isinstance(unit, Structure)]
    entries = damage_line.read(text, [weapon for each in enemies for weapon in each.weapons], hint)
    if any(entry.shields for entry in entries) and not (isinstance(unit, Titan) and unit.shields):
        raise Problem(f"{unit.name} has no void shields up")
    return entries


def _apply(play: Play, entry: Entry, target: Target) -> Steps[None]:
    unit = tracked(play.battle, target.unit)
    # Whoever records hits on a Structure by their AP alone knows that they can harm it.
    traits = entry.traits if entry.name else {**entry.traits, "demolisher": ""}
    strike = Strike(entry.name or "enemy fire", entry.ap or 0, traits, target)
    if entry.shields:
        damage.lose_shields(play, play.unit(unit.id, Titan), entry.number)
    elif entry.ap is not None:
        play.tell(f"{unit.name} takes {counted(entry.number, 'hit')}: {entry.name or f'AP {entry.ap}'}")
        failed = yield from land(play, strike, entry.number)
        if failed and "deflagrate" in traits:
            play.tell(f"Deflagrate: roll to hit {counted(failed, 'more time')}, and record those too", "table")
    else:
        damage.lose_wounds(play, unit, entry.number * strike.wounds_each, strike.name)
        if isinstance(unit, Titan):
            damage.afflict(play, unit, entry.traits)
