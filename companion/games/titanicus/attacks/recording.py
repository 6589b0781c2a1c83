"""Results first: the players roll aloud and record only what came of it."""

from collections.abc import Sequence

from companion.errors import Problem
from companion.games.titanicus import armour, banners, damage
from companion.games.titanicus.attacks import damage_line
from companion.games.titanicus.attacks.damage_line import Entry
from companion.games.titanicus.attacks.landing import apply_rolls, disrupt_holofield
from companion.games.titanicus.attacks.strike import Strike
from companion.games.titanicus.facts import GIVEN
from companion.games.titanicus.situation import asks_of_other, effects, holofield_active, on_roll
from companion.games.titanicus.units import Banner, Fighter, Sight, Titan
from companion.play.battle import Battle, Call
from companion.play.checklist import next_step, remaining
from companion.play.choosing import unit_options
from companion.play.modifiers import joined, plus
from companion.play.procedure import Play
from companion.play.prompts import DIGITS, Ask, Steps, choose
from companion.play.words import counted, spaced

_SPECIAL_HINT = "sp in place of b is a Special result, which drops the holofield"
_ANY_SHOT = dict.fromkeys(GIVEN.keys() - {"engaged"})
_PLACES = (("h ", ""), ("b ", ""), ("l ", ""))
_OUTCOMES = (("d", ""), ("v", ""), ("c", ""))


def record_damage(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    banner, field = isinstance(unit, Banner), holofield_active(play.battle, unit, None)
    entries = yield from Ask(
        title=f"Damage to {unit.name}",
        detail=(
            *on_roll(play.battle, unit, "attacked").reminders,
            *_bonuses(play.battle, unit),
            *[_SPECIAL_HINT] * field,
        ),
        parse=lambda text: _read(text, unit),
        examples=("8 652", "dv", "c") if banner else ("b 8 652", "h 10 6 4 side", "l dvc", "b cc"),
        hint=damage_line.BANNER_HINT if banner else damage_line.TITAN_HINT,
        words=(*DIGITS, (" ", "space"), *(() if banner else _PLACES), *_OUTCOMES),
    )
    play.label = f"Damage to {unit.name}"
    for entry in entries:
        if isinstance(target := play.now(unit), Titan) and target.shielded and not entry.saves:
            play.tell("Its shields are up: recorded as an attack that bypassed them")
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
    if field and any(entry.special for entry in entries) and not damage.doomed(play.battle, unit.id):
        disrupt_holofield(play, play.unit(unit.id, Titan), (yield from _attacker(play, unit)))


def _bonuses(battle: Battle, target: Fighter) -> list[str]:
    """The line does not say who attacks, so whatever any enemy might add to the Armour dice is named."""
    if isinstance(target, Titan) and target.shielded:
        return []
    enemies = [unit for unit in battle.in_play(Fighter) if unit.side != target.side]
    theirs = (effects(battle, enemy, "armour", target, **_ANY_SHOT) for enemy in enemies)
    attackers: Sequence[Fighter | None] = enemies or (None,)
    marked = (effects(battle, target, "armour-against", each, **_ANY_SHOT) for each in attackers)
    found = joined([*theirs, joined(marked).where(asks_of_other)])
    bonuses = dict.fromkeys(str(each) for each in (*found.applied, *found.offers) if each.effect.add)
    return [f"Add to the line if it applies: {', '.join(bonuses)}"] if bonuses else []


def _attacker(play: Play, target: Fighter) -> Steps[Fighter | None]:
    battle = play.battle
    options = unit_options(battle, (u for u in battle.in_play(Fighter) if u.side != target.side), 1 - target.side)
    if not options:
        return None
    acting = next_step(battle, [step for step in remaining(battle, play.game.steps(battle)) if step.activation])
    likely = (option.key for option in options if acting and option.value.id == acting.call.unit)
    return (yield from choose("Whose attack dropped the holofield?", options, next(likely, None)))


def _read(text: str, unit: Fighter) -> list[Entry]:
    entries = damage_line.read(text, unit)
    if isinstance(unit, Titan) and not unit.shielded and any(entry.saves for entry in entries):
        raise Problem(f"{unit.name} has no shields up to fail saves; say where it was hit, as in b 8 652")
    return entries


def _totals(play: Play, unit: Fighter, entry: Entry) -> list[int]:
    if not entry.dice:
        return []
    strike = Strike(name="", strength=entry.strength, sight=Sight(near=2, arc=entry.arc))
    roll = strike.armour_roll(play.battle, play.now(unit), entry.location)
    roll = roll._replace(modifiers=roll.modifiers.also(plus(entry.bonus, "as typed")))
    totals = [armour.total(face, roll.bonus + rending) for face, rending in entry.dice]
    sums = ", ".join([f"Strength {roll.strength}", *roll.modifiers.explained])
    play.tell(f"Armour {spaced(face for face, _ in entry.dice)} with {sums}: {armour.spelt(totals)}")
    return totals
