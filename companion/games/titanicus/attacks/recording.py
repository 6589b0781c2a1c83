"""Results first: the players roll aloud and record only what came of it."""

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import armour, banners, damage
from companion.games.titanicus.attacks import damage_line
from companion.games.titanicus.attacks.damage_line import Entry
from companion.games.titanicus.attacks.landing import apply_rolls
from companion.games.titanicus.attacks.strike import Strike
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import Banner, Fighter, Sight, Titan
from companion.play.battle import Call
from companion.play.modifiers import plus
from companion.play.procedure import Play
from companion.play.prompts import Ask, Steps
from companion.play.words import counted, spaced


def record_damage(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    banner = isinstance(unit, Banner)
    entries = yield from Ask(
        title=f"Damage to {unit.name}",
        detail=tuple(on_roll(play.battle, unit, "attacked").reminders),
        parse=lambda text: _read(text, unit),
        examples=("8 652", "dv", "c") if banner else ("b 8 652", "h 10 6 4 side", "l dvc", "b cc"),
        hint=damage_line.BANNER_HINT if banner else damage_line.TITAN_HINT,
    )
    play.label = f"Damage to {unit.name}"
    for entry in entries:
        if isinstance(unit, Banner):
            rolls = _totals(play, unit, entry)
            yield from banners.take_hits(
                play, unit, entry.outcomes or [armour.grade(r, unit.card.armour) for r in rolls]
            )
        elif entry.saves:
            play.tell(f"{unit.name} fails {counted(entry.saves, 'save')}")
            damage.lose_shields(play, play.unit(unit.id, Titan), entry.saves)
        elif entry.outcomes:
            damage.take_hits(play, play.unit(unit.id, Titan), entry.location, entry.outcomes)
        else:
            yield from apply_rolls(play, play.unit(unit.id, Titan), entry.location, _totals(play, unit, entry))


def _read(text: str, unit: Fighter) -> list[Entry]:
    entries = damage_line.read(text, unit)
    if isinstance(unit, Titan) and not unit.shielded and any(entry.saves for entry in entries):
        raise Problem(f"{unit.name} has no shields up to fail saves; say where it was hit, as in b 8 652")
    return entries


def _totals(play: Play, unit: Fighter, entry: Entry) -> list[int]:
    if not entry.dice:
        return []
    strike = Strike(name="", strength=entry.strength, sight=evolve(Sight(near=2), arc=entry.arc))
    roll = strike.armour_roll(play.battle, play.now(unit), entry.location)
    roll = roll._replace(modifiers=roll.modifiers.also(plus(entry.bonus, "as typed")))
    totals = [armour.total(face, roll.bonus + rending) for face, rending in entry.dice]
    sums = ", ".join([f"Strength {roll.strength}", *roll.modifiers.explained])
    play.tell(f"Armour {spaced(face for face, _ in entry.dice)} with {sums}: {spaced(t or 'nothing' for t in totals)}")
    return totals
