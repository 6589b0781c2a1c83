"""What the checklist's own steps do: setting up, leaving close combat, and passing the turn."""

from attrs import evolve

from companion.games.wh40k import checklist, damage, situation, turns
from companion.games.wh40k.recording import standing
from companion.games.wh40k.situation import DISENGAGED
from companion.games.wh40k.units import Titan
from companion.play import rounds
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, Switch


def set_up(play: Play, call: Call) -> Steps[None]:
    options = [Option(str(number + 1), side.name, number) for number, side in enumerate(play.battle.sides)]
    prompt = Choose(title="Who takes the first turn?", options=options, default=str(play.battle.first + 1))
    while isinstance(
        first := (yield from prompt.explained(checklist.SET_UP).offering([damage.house_switch(play)])), Switch
    ):
        damage.house_rule(play)
    play.battle = evolve(play.battle, first=first)
    play.label = f"Titans are agreed, under Daniel Crocker's rules; {play.battle.sides[first].name} goes first"
    play.tell(play.label)


def carry_on(play: Play, call: Call) -> None:
    play.tell(call.text("label"))


def end_turn(play: Play, call: Call) -> Steps[None]:
    """One key passes the whole turn of a side that plays on cardboard."""
    yield from rounds.next_phase(play, call)
    while turns.stage(play.battle) != turns.MOVEMENT and not play.battle.finished:
        yield from rounds.advance(play)
    del play.told[:-1]


def combat(play: Play, call: Call) -> Steps[None]:
    titan = standing(play, call)
    left = situation.for_turn(DISENGAGED, turns.turn_at_hand(play.battle, titan.side))
    if not titan.engaged:
        play.mark("by hand")
        play.lift(play.put(evolve(titan, engaged=True)), left.name)
        play.tell(f"{titan.name} is in close combat")
        return
    held = situation.bound_by(play.battle, titan, "no-move")
    choice = yield from Choose(
        title=f"{titan.name} is in close combat",
        options=[Option("s", "stay", "stay"), Option("l", "leave", "leave"), Option("o", "the combat is over", "over")],
        default="s",
    ).explained("Leaving costs it this turn's shots and assault", held and f"It may not move: {held}")
    if choice == "stay":
        play.tell(f"{titan.name} stays in close combat")
    else:
        titan = play.put(evolve(titan, engaged=False))
        if choice == "over":
            play.tell(f"{titan.name} is no longer in close combat")
            return
        if held:
            play.mark("overrule")
        play.give(titan, left)
        play.tell(f"{titan.name} leaves close combat: no shots or assault this turn")
        play.tell(checklist.allowance(play.battle, titan), "table")
    if turns.stage(play.battle) == turns.MOVEMENT and titan.side == turns.active_side(play.battle):
        play.settle(Call("activate", titan.id).key)
        play.tell(checklist.TERROR, "table")


def follow_up(play: Play, call: Call) -> None:
    name = play.unit(call.unit, Titan).name
    play.tell(f"The foes that {name} left may consolidate or make a sweeping advance, as though they had won", "table")
