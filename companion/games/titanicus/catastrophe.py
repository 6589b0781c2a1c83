"""Catastrophic Damage: how a Titan dies, and whom it takes with it."""

from attrs import evolve

from companion.catalog.roll_tables import Row
from companion.dice import D3, D10
from companion.games.titanicus import rulebook
from companion.games.titanicus.damage import NO_SHIELDS, NO_VOIDS, owe_fall, owe_hits
from companion.games.titanicus.reminders import happen
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import SILENCED, Banner, Fighter, Titan, hittable
from companion.play.amounts import for_each
from companion.play.battle import Call
from companion.play.choosing import pick_units
from companion.play.offers import spend
from companion.play.procedure import Play
from companion.play.prompts import Steps, number, roll_one
from companion.play.tables import roll_for

WILD_FIRE, WILD_FIRE_BS = "Wild Fire", 5
_SPARED_ON = range(6, 10)


def catastrophic(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    table = rulebook.table("catastrophic")
    row = next((row for row in table.rows if row.effect and row.effect == call.text("result")), None)
    if not (row := row or (yield from _fate(play, titan))):
        return
    if row.effect == "meltdown":
        yield from meltdown(play, titan, row.name)
        return
    _kill(play, titan, SILENCED if row.effect == "silenced" else row.name)
    if row.effect == "silenced":
        play.tell(f"Leave {titan.name} standing; any more damage topples it", "table")
    elif row.effect == "laid-low":
        play.tell(f'Move {titan.name} D6" where a Scatter die points (f for a collision); then it falls', "table")
        owe_fall(play, titan)
    elif row.effect == "wild-fire":
        _wild_fire(play, titan)
    elif row.effect == "magazine":
        yield from _magazine(play, titan, row.name)
    else:
        play.tell(row.text, "table")


def _fate(play: Play, titan: Titan) -> Steps[Row | None]:
    """None if a rule lets the Titan off."""
    table, modifiers = rulebook.table("catastrophic"), effects(play.battle, titan, "catastrophic")
    if rule := modifiers.granting("all-or-nothing"):
        spend(play, titan, modifiers, rerolled=False)
        row = next((row for row in table.rows if row.effect == "meltdown"), table.rows[-1])
        spared = (yield from roll_one(rule, D10, f"6-9 it survives · otherwise {row.name}")) in _SPARED_ON
    else:
        why = titan.card.called(f"{titan.zone} reactor")
        row, total, modifiers = yield from roll_for(play, table, titan, modifiers, titan.zone, why)
        rule = modifiers.granting("defied") if total else ""
        spared = bool(rule) and (yield from roll_one(rule, D10, f"It survives on {total} or more")) >= total
    if spared:
        play.tell(f"{titan.name} survives its Catastrophic Damage: {rule}", "good")
    return None if spared else row


def _kill(play: Play, titan: Titan, cause: str) -> None:
    play.forgive(lambda call: call.unit == titan.id)
    play.put(evolve(play.now(titan), shields_lost=len(titan.card.shields)))
    play.destroy(titan, cause)
    happen(play, titan, "destroyed")


def _wild_fire(play: Play, titan: Titan) -> None:
    play.tell(
        f"Turn {titan.name} where a Scatter die points. Each weapon fires at the closest unit, friend or foe",
        "table",
    )
    for weapon in titan.weapons:
        if not titan.out_of_action(weapon):
            call = Call("attack", titan.id, {"cause": WILD_FIRE, "weapon": weapon.slot, "bs": WILD_FIRE_BS})
            play.owe(f"{titan.name}: Wild Fire, {titan.named(weapon)}", call)
    owe_fall(play, titan)


def _blast_scale(play: Play, titan: Titan) -> int:
    return effects(play.battle, titan, "blast-scale").stat(titan.card.scale)


def meltdown(play: Play, titan: Titan, cause: str) -> Steps[None]:
    _kill(play, titan, cause)
    radius = len(titan.card.reactor) + (
        yield from roll_one("Blast radius", D3, f"D3 + {len(titan.card.reactor)} holes")
    )
    strength = _blast_scale(play, titan) + 1
    play.tell(
        f'Every unit within {radius}" takes D6 S{strength} hits, with no void saves; then remove {titan.name}', "table"
    )
    for unit in (yield from caught(play, titan, f'Who is within {radius}"?')):
        owe_hits(play, unit, f"{titan.name}'s meltdown", "D6", strength, NO_VOIDS)


def _magazine(play: Play, titan: Titan, cause: str) -> Steps[None]:
    ranged = [weapon for weapon in titan.weapons if not weapon.has("melee")]
    strength = max((max(weapon.strength or 0, weapon.strength_long or 0) for weapon in ranged), default=0)
    if not strength:
        play.tell(f"It has nothing to detonate. Remove {titan.name}", "table")
        return
    scale = _blast_scale(play, titan)
    radius = scale + (yield from roll_one("Blast radius", D3, f"D3 + Scale {scale}"))
    play.tell(f'Every model within {radius}" takes D3 S{strength} hits; then remove {titan.name}', "table")
    for unit in (yield from caught(play, titan, f'Who is within {radius}"?')):
        owe_hits(play, unit, cause, for_each((yield from models_caught(unit)), "D3"), strength)


def caught(play: Play, source: Fighter, question: str, *detail: str) -> Steps[list[Fighter]]:
    """Ask which other units, of either side, something reaches."""
    return (yield from pick_units(question, play.battle, hittable(play.battle, source), 1 - source.side, *detail))


def models_caught(unit: Fighter) -> Steps[int]:
    if isinstance(unit, Banner) and (standing := len(unit.standing)) > 1:
        return (yield from number(f"How many of {unit.name}?", 1, standing, standing))
    return 1


def fall(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    play.tell(f"{titan.name} falls where a Scatter die points, on whatever is there; then remove it", "table")
    for unit in (yield from caught(play, titan, "Who is under it?", f"Each takes D6 S{titan.card.scale} hits")):
        owe_hits(play, unit, f"{titan.name}'s fall", "D6", titan.card.scale, NO_SHIELDS)
