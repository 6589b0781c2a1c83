"""Hammer of the Legio: blast shelters and Blinding Dust."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import evolve

from companion.dice import D10
from companion.games.titanicus import rulebook
from companion.games.titanicus.missions.catalogue import mission_of
from companion.games.titanicus.missions.script import Script, chosen, doing, fighters, in_state, side_of, state
from companion.games.titanicus.rulebook import COMBAT, END, MOVEMENT
from companion.games.titanicus.situation import granted
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call, Status
from companion.play.briefing import Entry
from companion.play.checklist import Step, remaining
from companion.play.modifiers import Effect
from companion.play.procedure import Play, with_status
from companion.play.prompts import Option, Roll, Steps
from companion.play.words import listed

DUST = "Dust"


def _sheltered(battle: Battle) -> list[Fighter]:
    return [unit for unit in battle.in_play(Fighter) if in_state(battle, unit, "sheltered")]


def _leave_shelter(play: Play, unit: Fighter) -> None:
    play.lift(unit, state(play.battle, "sheltered").name)


def emerge(play: Play, call: Call) -> None:
    """With `moved`, this is also the unit's activation."""
    unit = play.unit(call.unit, Fighter)
    _leave_shelter(play, unit)
    if call.number("moved"):
        play.settle(Call("activate", unit.id).key)
    play.tell(f"{unit.name} has moved, and is out of its shelter")


def stay(play: Play, call: Call) -> None:
    play.settle(doing("emerge", call.unit, moved=1).key)
    play.tell(f"{play.battle.unit(call.unit).name} holds still, and stays in its shelter")


def roll_dust(play: Play, call: Call) -> Steps[None]:
    rule = mission_of(play.battle).options["dust"]
    inches = sum((yield from Roll(title=rule.name, count=2, die=D10)))

    def limit(on: str, reach: str, brief: str = "") -> Status:
        effect = Effect(on, remind=f"the target must be within {reach}", when=("not trait=melee",))
        return Status(DUST, until=play.round_end(), rule=evolve(rule, brief=brief, effects=(effect,)))

    anyone = limit("hit", f'{inches}" plus its Scale')
    play.battle = with_status(
        play.battle, evolve(anyone, count=inches, rule=None if play.battle.contested else anyone.rule)
    )
    for unit in play.battle.in_play(Fighter):
        reach = f'{inches + unit.card.scale}"'
        play.give(unit, limit("hit-against", reach, f"a target only within {reach}"))
    play.tell(f'{rule.name}: this round, a target must be within {inches}" plus its Scale', "table")


class Shelters(Script):
    needs = ("states.sheltered", "options.dust")
    procedures: ClassVar = {"emerge": emerge, "stay": stay, "dust": roll_dust}

    def begin(self, play: Play) -> None:
        if play.battle.round == 1:
            for unit in fighters(play.battle, side_of(play.battle, "loyalist")):
                play.give(unit, state(play.battle, "sheltered", (1, END)))

    def rolls(self, battle: Battle) -> Iterator[Step]:
        if chosen(battle, "dust"):
            yield Step("Roll for Blinding Dust", doing("dust"), due=True)

    def amend(self, battle: Battle, steps: list[Step]) -> list[Step]:
        """The key that says a unit has moved also brings it out. In Combat, only a Full Stride gets this far."""
        if battle.phase not in (MOVEMENT, COMBAT):
            return steps
        movers = {Call("activate", u.id).key for u in _sheltered(battle) if not granted(battle, u, "holds-still")}
        note = "Moving ends its shelter; M if it stays put"
        return [
            step._replace(call=doing("emerge", step.call.unit, moved=1), notes=(*step.notes, note))
            if step.call.key in movers
            else step
            for step in steps
        ]

    def actions(self, battle: Battle, unit: Fighter) -> Iterator[Option[Call]]:
        if unit in _sheltered(battle):
            if battle.phase in (MOVEMENT, COMBAT):
                yield Option("s", f"{unit.name} stays in its shelter", doing("stay", unit.id))
            yield Option("l", f"{unit.name} leaves its shelter", doing("emerge", unit.id))

    def leave_phase(self, play: Play) -> None:
        """Players who skip the Movement checklist have most likely moved everyone who could."""
        battle = play.battle
        if battle.phase != MOVEMENT or not _sheltered(battle):
            return
        unsaid = {s.call.unit for s in remaining(battle, play.game.steps(battle)) if s.call.text("do") == "emerge"}
        spent = rulebook.rules("states")["spent"].name
        moved = [unit for unit in _sheltered(battle) if unit.id in unsaid or unit.count(spent)]
        for unit in moved:
            _leave_shelter(play, unit)
        if moved:
            play.tell(f"Taken to have moved out of shelter: {listed(unit.name for unit in moved)}")

    def state(self, battle: Battle) -> Iterator[Entry]:
        if sheltered := _sheltered(battle):
            yield Entry("Sheltered", listed(unit.name for unit in sheltered))
        if battle.count(DUST):
            yield Entry(DUST, f'A target must be within {battle.count(DUST)}" plus its Scale')


SCRIPT = Shelters()
