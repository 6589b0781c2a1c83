"""The Needle Breaks: the battered defenders, their dropped reserves, and the way through the storm."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import evolve

from companion.dice import D3
from companion.games.titanicus import banners, damage
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.catastrophe import caught
from companion.games.titanicus.locations import random_location
from companion.games.titanicus.missions.catalogue import mission_of
from companion.games.titanicus.missions.script import Script, doing, fighters, in_state, pick_within, side_of, state
from companion.games.titanicus.rulebook import MOVEMENT
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Battle, Call, Status
from companion.play.briefing import Entry
from companion.play.checklist import Step
from companion.play.choosing import pick_units, unit_options
from companion.play.procedure import Play
from companion.play.prompts import Option, Roll, Steps, choose, roll_one, yes_no
from companion.play.words import listed

IN_RESERVE, IN_THE_STORM = "In reserve", "In the storm"
CRASH_STRENGTH = 12
_JUST_LEFT = "Just left"
_SCARS = {4: 1, 5: 1, 6: 2}


def _defenders(battle: Battle) -> list[Fighter]:
    return [unit for unit in fighters(battle, side_of(battle, "loyalist")) if unit.in_play]


def _away(battle: Battle, where: str) -> list[Fighter]:
    return [unit for unit in battle.units if isinstance(unit, Fighter) and unit.away == where and not unit.destroyed]


def hold_back(play: Play, call: Call) -> Steps[None]:
    units, side = _defenders(play.battle), side_of(play.battle, "loyalist")
    total = sum(unit.points for unit in units)
    cap = mission_of(play.battle).loyalist.deployed or total
    play.label = "The Loyalist's reserves"
    terms = f"At most {cap:,} of these {total:,} points may deploy"
    costs = " · ".join(f"{unit.name}: {unit.points}" for unit in units)
    held = yield from pick_within(
        play,
        lambda: pick_units("Who starts in reserve?", play.battle, units, side, terms, costs),
        lambda picked: total - sum(unit.points for unit in picked) - cap,
        "points too many on the table",
    )
    for unit in held:
        play.put(evolve(unit, away=IN_RESERVE))
    play.tell(f"{IN_RESERVE}: {listed(unit.name for unit in held) or 'nobody'}")


def opening_damage(play: Play, call: Call) -> Steps[None]:
    units = [unit for unit in _defenders(play.battle) if not in_state(play.battle, unit, "arrived")]
    play.label = "Opening damage"
    roll = Roll(title=play.label, count=len(units)).explained(f"One die each: {', '.join(u.name for u in units)}")
    for unit, face in zip(units, (yield from roll) if units else (), strict=True):
        if face not in _SCARS:
            play.tell(f"{unit.name} is unhurt ({face})")
        elif isinstance(unit, Banner):
            yield from banners.lose_knights(play, unit, _SCARS[face], shaking=False)
        else:
            for _ in range(_SCARS[face]):
                yield from _scar(play, play.unit(unit.id, Titan))


def _scar(play: Play, titan: Titan) -> Steps[None]:
    play.focus = titan.id
    location, _ = yield from random_location(titan)
    if location not in LOCATIONS:
        damage.set_disabled(play, titan, location, True)
        return
    points = yield from roll_one(f"Structure lost: {titan.name}, {location.title()}", D3)
    left = titan.card.locations[location].points - titan.lost[location]
    damage.take_wounds(play, titan, location, [(min(points, left), False)], f"old damage costs {points}")


def _arrive(play: Play, unit: Fighter) -> Fighter:
    return play.give(play.put(evolve(unit, away="")), state(play.battle, "arrived", play.round_end()))


def drop(play: Play, call: Call) -> Steps[None]:
    if not (waiting := _away(play.battle, IN_RESERVE)):
        play.tell("Nobody is left in reserve")
        return
    unit = _arrive(play, (yield from choose("Who drops?", unit_options(play.battle, waiting, waiting[0].side))))
    play.label = f"{unit.name} drops"
    play.tell(f'Place {unit.name} over 12" from every edge and 1" from any model; then scatter it 2D6"', "table")
    touched = yield from caught(play, unit, "Whom does it land on?", "A Hit on the Scatter die uses its small arrow")
    outside = not (touched or play.battle.contested) and (yield from yes_no("Does it land on an enemy?", False))
    if touched or outside:
        for each in (unit, *touched):
            damage.owe_hits(play, each, "the crash landing", 1, CRASH_STRENGTH, damage.NO_VOIDS)
        play.tell(f'{"The enemy takes such a hit too. " * outside}Then move {unit.name} 1" clear', "table")
    play.tell(f"Face {unit.name} any way. It cannot move this round", "table")


def leave(play: Play, call: Call) -> None:
    unit = play.unit(call.unit, Fighter)
    play.settle(Call("activate", unit.id).key)
    play.give(play.put(evolve(unit, away=IN_THE_STORM)), Status(_JUST_LEFT, until=play.round_end(), shown=False))
    play.tell(f"{unit.name} walks into the storm: take it off the table until the next Movement phase", "table")


def come_back(play: Play, call: Call) -> None:
    unit = play.unit(call.unit, Fighter)
    if unit not in _away(play.battle, IN_THE_STORM):
        play.tell(f"{unit.name} is not in the storm")
        return
    _arrive(play, unit)
    if play.battle.phase == MOVEMENT:
        play.settle(Call("activate", unit.id).key)
    play.tell(f'Place {unit.name} wholly within 12" of any edge, facing any way. It cannot move this round', "table")


class Needle(Script):
    needs = ("states.arrived",)
    procedures: ClassVar = {
        "hold-back": hold_back,
        "opening-damage": opening_damage,
        "drop": drop,
        "leave": leave,
        "come-back": come_back,
    }

    def opening(self, battle: Battle) -> Iterator[Step]:
        if battle.round == 1 and _defenders(battle):
            yield Step("Hold back the Loyalist's reserves", doing("hold-back"), due=True)
            yield Step("Roll for opening damage", doing("opening-damage"), due=True)

    def rolls(self, battle: Battle) -> Iterator[Step]:
        if _away(battle, IN_RESERVE):
            yield Step("A Loyalist reserve drops", doing("drop"), due=True)

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        if battle.phase != MOVEMENT:
            return steps
        due = [unit for unit in _away(battle, IN_THE_STORM) if not unit.count(_JUST_LEFT)]
        back = [Step(f"{u.name} returns from the storm", doing("come-back", u.id), True, True) for u in due]
        return [*steps, *back]

    def actions(self, battle: Battle, unit: Fighter) -> Iterator[Option[Call]]:
        if battle.phase == MOVEMENT and unit.in_play:
            yield Option("l", f'{unit.name} leaves through the storm (within 12" of an edge)', doing("leave", unit.id))

    def state(self, battle: Battle) -> Iterator[Entry]:
        for where in (IN_RESERVE, IN_THE_STORM):
            yield Entry(where, listed(unit.name for unit in _away(battle, where)) or "Nobody")


SCRIPT = Needle()
