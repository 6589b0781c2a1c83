"""A Hole in the Sky: the storm's tokens, its acid and fog, and the geysers."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import evolve

from companion.dice import D6
from companion.games.titanicus import banners, damage, rulebook
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks import saves
from companion.games.titanicus.attacks.strike import Strike
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.locations import random_location
from companion.games.titanicus.missions.script import Script, chosen, doing, state
from companion.games.titanicus.rulebook import COMBAT, DAMAGE_CONTROL, MOVEMENT
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Battle, Call, Status
from companion.play.briefing import Entry
from companion.play.checklist import Step
from companion.play.choosing import pick_units, unit_options
from companion.play.procedure import Play, with_status
from companion.play.prompts import Pick, Steps, Switch, number, roll_one

TOKENS = "Storm tokens"
ACID, FOG, BREAKS = 2, 3, 4
STRENGTH = 8
CLOUDS = 6
_RAINED_ON = "Rained on"
_SEVERAL = Switch("+", "a unit is in more than one")


def roll_storm(play: Play, call: Call) -> Steps[None]:
    round_number = call.number("round")
    face = yield from roll_one("The Coming Storm", D6, f"{round_number} or less adds a Storm token")
    if face > round_number:
        play.tell(f"The storm holds off ({face})")
        return
    tokens = min(play.battle.count(TOKENS) + 1, BREAKS)
    play.battle = with_status(with_status(play.battle, state(play.battle, "getting-darker")), Status(TOKENS, tokens))
    row = rulebook.table("storm").row(tokens)
    play.tell(f"Storm token {tokens} ({face}): {row.name}", "bad")
    play.tell(row.text)
    if tokens >= BREAKS:
        play.battle = evolve(play.battle, round_limit=play.battle.round)


def acid(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    rain = Strike(name="Acid rain", strength=STRENGTH)
    play.label = f"{unit.name}: {'toxic fog' if call.number('cloud') else 'acid rain'}"
    if not call.number("cloud") and chosen(play.battle, "gentle-rain"):
        unit = play.give(unit, Status(_RAINED_ON, until=play.round_end(), shown=False))
    if not unit.in_play:
        play.tell(f"{unit.name} is past harming")
    elif isinstance(unit, Banner):
        if (yield from saves.ion_saves(play, unit, rain, 1)):
            yield from banners.take_hits(play, unit, [Hit.DIRECT])
    elif (titan := play.unit(unit.id, Titan)).shielded:
        yield from saves.void_saves(play, titan, rain, 1)
    else:
        location, _ = yield from random_location(titan)
        if location in LOCATIONS:
            damage.take_wounds(play, titan, location, [(1, False)], "acid costs 1")
        else:
            damage.set_disabled(play, titan, location, True)


def _place_markers(play: Play) -> None:
    first = play.battle.sides[play.battle.first].name if play.battle.contested else "the First Player"
    play.tell(f'Place three markers each, {first} first, at least 12" apart', "table")


def fog(play: Play, call: Call) -> Steps[None]:
    play.label = "Toxic Fog"
    _place_markers(play)
    play.tell('Scatter each D10", unless a Hit is rolled. It is a 5" cloud that blocks sight this round', "table")
    question = Pick(
        title="Whom does the fog touch?", options=unit_options(play.battle, play.battle.in_play(Fighter), 0)
    )
    several = False
    while isinstance(touched := (yield from question.offering([_SEVERAL._replace(on=several)])), Switch):
        several = not several
    for unit in touched:
        clouds = (yield from number(f"How many clouds touch {unit.name}?", 1, CLOUDS, 1)) if several else 1
        for cloud in range(1, clouds + 1):
            play.owe(f"{unit.name}: toxic fog", doing("acid", unit.id, cloud=cloud))


def geysers(play: Play, call: Call) -> Steps[None]:
    play.label = "Magma Geysers"
    _place_markers(play)
    marker = yield from roll_one("Which geyser erupts?", D6, "Number the markers 1 to 6")
    play.tell(f'Marker {marker} erupts: centre the 5" Blast marker on it', "table")
    units = [unit for unit in play.battle.units if isinstance(unit, Fighter) and unit.can_be_hit]
    for unit in (yield from pick_units("Whom does the geyser touch?", play.battle, units, 0)):
        damage.owe_hits(play, unit, "the geyser", 1, STRENGTH, damage.NO_VOIDS, "legs" * isinstance(unit, Titan))


class Storm(Script):
    needs = ("states.getting-darker", "options.gentle-rain")
    procedures: ClassVar = {"storm": roll_storm, "acid": acid, "fog": fog, "geysers": geysers}

    def rolls(self, battle: Battle) -> Iterator[Step]:
        yield Step("Roll for the storm", doing("storm", round=battle.round), due=True)
        if battle.count(TOKENS) >= FOG:
            yield Step("Toxic Fog", doing("fog"), due=True)
        yield Step("Magma Geysers", doing("geysers"), due=True)

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        """Acid opens each activation. Every Titan has one in Damage Control, even with nothing to repair."""
        if battle.count(TOKENS) < ACID or battle.phase not in (MOVEMENT, DAMAGE_CONTROL, COMBAT):
            return steps
        acting = {step.call.unit for step in steps if step.activation}
        rain = [
            Step(f"{unit.name}: acid rain", doing("acid", unit.id), due=True, activation=True)
            for unit in battle.in_play(Fighter)
            if (unit.id in acting or (battle.phase == DAMAGE_CONTROL and isinstance(unit, Titan)))
            and not unit.count(_RAINED_ON)
        ]
        place = next((n for n, step in enumerate(steps) if step.activation), len(steps))
        return [*steps[:place], *rain, *steps[place:]]

    def state(self, battle: Battle) -> Iterator[Entry]:
        tokens = battle.count(TOKENS)
        yield Entry(TOKENS, f"{'● ' * tokens}{'○ ' * (BREAKS - tokens)} {tokens} of {BREAKS}")
        yield from (Entry(row.name, row.text) for row in rulebook.table("storm").rows if row.low <= tokens)


SCRIPT = Storm()
