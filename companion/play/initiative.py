"""The roll-off for who goes first in a round."""

from attrs import evolve

from companion.dice import Die
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps

FIRST_PLAYER = "First Player"


def roll_off(play: Play, die: Die, role: str = FIRST_PLAYER) -> Steps[None]:
    """The winner picks. A tie is rolled again in round 1, and later hands `role` to the other side."""
    battle = play.battle
    order = ", then ".join(side.name for side in battle.sides)
    while True:
        ours, theirs = yield from Roll(title="Initiative", count=2, die=die, detail=(order,))
        if ours != theirs:
            yield from pick_first(play, int(theirs > ours), role)
            return
        if battle.round > 1:
            play.tell(f"Initiative is tied at {ours}, so it changes hands")
            make_first(play, 1 - battle.first, role)
            return
        play.tell(f"Initiative is tied at {ours}: roll again")


def pick_first(play: Play, chooser: int, role: str = FIRST_PLAYER) -> Steps[None]:
    sides = play.battle.sides
    options = [Option(str(number + 1), side.name, number) for number, side in enumerate(sides)]
    title = f"{sides[chooser].name} picks the {role}"
    make_first(play, (yield from Choose(title=title, options=options, default=str(chooser + 1))), role)


def make_first(play: Play, side: int, role: str = FIRST_PLAYER) -> None:
    play.battle = evolve(play.battle, first=side)
    play.label = f"{play.battle.sides[side].name} is {role}"
    play.tell(play.label)
