"""Reactor Overload, and the Phantom's like of it."""

from attrs import evolve

from companion.games.titanicus import rulebook
from companion.games.titanicus.catastrophe import meltdown
from companion.games.titanicus.damage import NO_VOIDS, collapse_shields, owe_own_hits
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import Titan
from companion.play.battle import Call
from companion.play.offers import spend
from companion.play.procedure import Play
from companion.play.prompts import Steps
from companion.play.tables import roll_for

_STRENGTH = 9


def overload(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    table = rulebook.table(titan.card.overload)
    modifiers = effects(play.battle, titan, "overload")
    if rule := modifiers.granting("skipped"):
        spend(play, titan, modifiers, rerolled=False)
        play.tell(f"{titan.name} is spared the {table.name} roll by {rule}", "good")
        return
    small = modifiers.granting("small-die")
    zone = call.text("zone") or ("red" if titan.zone == "red" and not small else "orange")
    why = f"always a D6: {small}" if small else titan.card.called(f"{titan.zone} reactor")
    row = (yield from roll_for(play, table, titan, modifiers, zone, why)).row
    if row.effect == "housing":
        owe_own_hits(play, titan, row.name, 1, _STRENGTH, NO_VOIDS, "body")
    elif row.effect == "power-failure" and titan.shielded:
        collapse_shields(play, titan)
    elif row.effect == "burnout" and not titan.burnt_out:
        play.put(evolve(play.now(titan), burnt_out=True))
    elif row.effect in ("power-failure", "burnout", "leak"):
        owe_own_hits(play, titan, "Plasma Leak", "D3", _STRENGTH, NO_VOIDS, "body")
    elif row.effect == "meltdown":
        yield from meltdown(play, titan, row.name)
    else:
        play.tell(row.text, "table")
