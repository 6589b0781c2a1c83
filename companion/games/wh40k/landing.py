"""Hits landing on a Titan: location, then penetration, then damage."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.games.wh40k import arithmetic, damage
from companion.games.wh40k.arithmetic import Grade, Punch
from companion.games.wh40k.cards import LOCATIONS, MOST_ARMOUR, named
from companion.games.wh40k.units import Titan
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps, number
from companion.play.words import listed, spaced

LOCATION_OPTIONS = [Option(str(face), named(location), location) for face, location in enumerate(LOCATIONS, 1)]


def roll_locations(play: Play, hits: int) -> Steps[list[str]]:
    table = arithmetic.location_table()
    legend = " · ".join(f"{table.span(row)} {row.name}" for row in table.rows)
    faces = yield from Roll(title=table.name, count=hits, detail=(legend,))
    locations = [table.row(face).effect for face in faces]
    play.tell(f"Location {spaced(faces)}: {listed(map(named, locations))}")
    return locations


def locate(play: Play, hits: int, nearest: bool = False) -> Steps[list[str]]:
    if nearest:
        return [(yield from Choose(title="Which location is nearest?", options=LOCATION_OPTIONS, default="5"))] * hits
    return (yield from roll_locations(play, hits))


def penetrate(
    play: Play, what: str, armour: int, punch: Punch, hits: int, faces: Sequence[int] = ()
) -> Steps[list[Grade | None]]:
    """How each hit fares. The dice are asked for unless `faces` gives them, or no roll would do."""
    if not punch.can_harm(armour):
        play.tell(f"{what.capitalize()}, armour {armour}: {punch} cannot harm it")
        return [None] * hits
    if not faces:
        order = f"{punch.dice} dice for each hit, one hit after another" * (punch.dice > 1 and hits > 1)
        roll = Roll(title=f"Armour penetration, {what}", count=hits * punch.dice)
        faces = yield from roll.explained(f"{punch}: {armour} glances, and {armour + 1}+ penetrates", order)
    totals = [punch.total(faces[start : start + punch.dice]) for start in range(0, len(faces), punch.dice)]
    grades = [arithmetic.grade(total, armour) for total in totals]
    outcomes = ", ".join(f"{total} {hit or 'fails'}" for total, hit in zip(totals, grades, strict=True))
    play.tell(f"{what.capitalize()}, armour {armour}, {punch} ({spaced(faces)}): {outcomes}")
    return grades


def gone(play: Play, titan: Titan) -> bool:
    return bool(play.now(titan).destroyed)


def suffer_each(play: Play, titan: Titan, hits: Iterable[tuple[str, Grade, int]]) -> Steps[None]:
    """Each is a location, a grade, and the table's die or 0."""
    for hit in hits:
        if not gone(play, titan):
            yield from damage.suffer(play, titan, *hit)


def land(play: Play, titan: Titan, punch: Punch, locations: Sequence[str], faces: Sequence[int] = ()) -> Steps[None]:
    """`faces` are penetration dice already rolled, a hit at a time."""
    grades = {}
    for location, hits in Counter(locations).items():
        theirs = [face for n, face in enumerate(faces) if locations[n // punch.dice] == location]
        grades[location] = yield from penetrate(play, named(location), titan.card.armour[location], punch, hits, theirs)
    yield from suffer_each(play, titan, ((place, hit, 0) for place in locations if (hit := grades[place].pop(0))))


def take_hits(play: Play, titan: Titan, punch: Punch, hits: int, nearest: bool = False) -> Steps[None]:
    play.focus = titan.id
    if punch.can_harm(min(titan.card.armour.values())):
        yield from land(play, titan, punch, (yield from locate(play, hits, nearest)))
    else:
        play.tell(f"{punch} cannot harm {titan.name} anywhere")


def land_on_cardboard(play: Play, side: int, punch: Punch, hits: int) -> Steps[None]:
    """A Titan that its owner tracks on paper: the results are read out, not applied."""
    who = "The enemy Titan"
    for location, count in Counter((yield from roll_locations(play, hits))).items():
        armour = yield from number(f"Armour of its {named(location)}", 1, MOST_ARMOUR)
        for hit in filter(None, (yield from penetrate(play, named(location), armour, punch, count))):
            row = yield from damage.roll_result(play, who, location, hit)
            if row.effect == "annihilated":
                play.tell(row.text, "table")
                row = yield from damage.roll_result(play, who, "body", "penetrating")
            if row.effect != "none":
                play.tell(row.text, "table")
            if row.effect == "explodes":
                yield from damage.explode(play, who.lower(), side)
            if arithmetic.kills(row):
                return


def blast(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    play.tell(f"{titan.name} takes one hit from {call.text('from')}'s explosion")
    yield from take_hits(play, titan, damage.BLAST, 1)
