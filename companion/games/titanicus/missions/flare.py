"""On the Edge of the Void: the Theta Flare."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import evolve

from companion.games.titanicus.missions.catalogue import Objective, mission_of
from companion.games.titanicus.missions.script import Script, doing, fighters, note, side_of, state
from companion.games.titanicus.rulebook import END, STRATEGY
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call
from companion.play.briefing import Entry
from companion.play.checklist import Step
from companion.play.procedure import Play
from companion.play.prompts import Option, Steps, yes_no

FLARED = "Flared in round"
EARLIEST, LATEST = 2, 4


def _flare(play: Play, round_number: int) -> None:
    note(play, FLARED, round_number)
    play.battle = evolve(play.battle, round_limit=max(round_number + 1, play.battle.round))
    for unit in fighters(play.battle, side_of(play.battle, "loyalist")):
        play.give(unit, state(play.battle, "flare"))
    play.tell("The Theta Flare blinds the Loyalists: -2 to hit with ranged weapons", "bad")
    play.tell(f'They now score within 6" of an edge, and round {play.battle.round_limit} is the last')


def offer(play: Play, call: Call) -> Steps[None]:
    question = yes_no("Does the Traitor set off the Theta Flare?", False)
    if (yield from question.explained(f"Round {play.battle.round + 1} would be the last")):
        _flare(play, play.battle.round)
    else:
        play.tell("The Traitor holds back the Theta Flare")


def set_off(play: Play, call: Call) -> None:
    if play.battle.phase != STRATEGY:
        play.mark("overrule")
    _flare(play, play.battle.round)


def _open_to_traitor(battle: Battle) -> bool:
    return EARLIEST <= battle.round < LATEST and not battle.count(FLARED)


class Flare(Script):
    needs = ("states.flare", "objectives.centre", "objectives.edges")
    procedures: ClassVar = {"offer-flare": offer, "flare": set_off}

    def rolls(self, battle: Battle) -> Iterator[Step]:
        if _open_to_traitor(battle):
            yield Step("The Theta Flare: now or later?", doing("offer-flare"))

    def actions(self, battle: Battle, unit: Fighter) -> Iterator[Option[Call]]:
        if _open_to_traitor(battle):
            yield Option("f", "the Traitor sets off the Theta Flare", doing("flare"))

    def leave_phase(self, play: Play) -> None:
        battle = play.battle
        if battle.now == (LATEST - 1, END) and battle.round < battle.round_limit and not battle.count(FLARED):
            _flare(play, LATEST)

    def objectives(self, battle: Battle, round_number: int) -> list[Objective]:
        lapsed = "centre" if 0 < battle.count(FLARED) <= round_number else "edges"
        return [objective for key, objective in mission_of(battle).objectives.items() if key != lapsed]

    def state(self, battle: Battle) -> Iterator[Entry]:
        flared = battle.count(FLARED)
        yield Entry("Flare", f"Set off in round {flared}" if flared else f"Not yet; it comes by round {LATEST}")


SCRIPT = Flare()
