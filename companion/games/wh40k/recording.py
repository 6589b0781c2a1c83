"""Results first: the players roll aloud and record what came of it, or roll on one table."""

from itertools import repeat

from companion.catalog import roll_tables
from companion.errors import Problem
from companion.games.wh40k import arithmetic, damage, damage_line, landing
from companion.games.wh40k.cards import GAME, LOCATIONS, named, part
from companion.games.wh40k.units import Titan
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import Ask, Choose, Option, Steps, choose, keyed
from companion.play.tables import roll_on


def standing(play: Play, call: Call) -> Titan:
    titan = play.unit(call.unit, Titan)
    if titan.destroyed:
        raise Problem(f"{titan.name} is destroyed; X brings it back")
    return titan


def record_damage(play: Play, call: Call) -> Steps[None]:
    titan = standing(play, call)
    play.label = f"Damage to {titan.name}"
    examples = ("b p 4", "la 9 652", "3x9", "h gg", "2x8 melta melee", "ra p 6; rl g 3", "10 46 ordnance")
    line = Ask(
        title=play.label, parse=damage_line.read, examples=examples, hint=damage_line.HINT, words=damage_line.WORDS
    )
    for entry in (yield from line):
        if landing.gone(play, titan):
            break
        if entry.punch and not (entry.location or entry.faces):
            yield from landing.take_hits(play, titan, entry.punch, entry.hits, entry.nearest)
            continue
        locations = [entry.location] * entry.hits
        if not entry.location:
            locations = yield from landing.locate(play, entry.hits, entry.nearest)
        if entry.punch:
            yield from landing.land(play, titan, entry.punch, locations, entry.faces)
        else:
            hits = zip(locations, entry.grades, entry.faces or repeat(0), strict=False)
            yield from landing.suffer_each(play, titan, hits)


def roll_on_a_table(play: Play, call: Call) -> Steps[None]:
    """A small letter is a glancing hit, and its capital a penetrating one. The user's own tables are only read out."""
    titan = standing(play, call)
    hits = {
        arithmetic.damage_table(location, hit).id: (part(location), hit)
        for location in LOCATIONS
        for hit in arithmetic.GRADES
    }
    where = arithmetic.location_table().id
    options = [Option("t", "location", where)]
    options += [
        Option(place[0] if hit == "glancing" else place[0].upper(), f"{place} {hit}", name)
        for name, (place, hit) in hits.items()
    ]
    others = (table for table in roll_tables.tables(GAME) if table.id not in (*hits, where) and table.die)
    options += keyed(((table.name, table.id) for table in others), "123456789")
    name = yield from Choose(title=f"Table roll: {titan.name}", options=options)
    if name == where:
        yield from landing.roll_locations(play, 1)
    elif name in hits:
        place, hit = hits[name]
        sides = [Option(location[0], named(location), location) for location in LOCATIONS if part(location) == place]
        yield from damage.suffer(play, titan, (yield from choose(f"Which {place}?", sides)), hit)
    else:
        play.tell((yield from roll_on(play, roll_tables.table(GAME, name), titan.name)).text, "table")
