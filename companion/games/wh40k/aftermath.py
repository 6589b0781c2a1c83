"""When a Titan dies in close combat. The app never sees the infantry, so it must ask whether the fight goes on."""

from attrs import evolve

from companion.games.wh40k.units import Titan
from companion.play import rounds
from companion.play.battle import Battle, Call
from companion.play.procedure import Play
from companion.play.prompts import Steps, yes_no

RULE = "still-fighting"


def _engaged(battle: Battle, side: int) -> list[Titan]:
    return [titan for titan in battle.in_play(Titan) if titan.engaged and titan.side == side]


def release_foes(play: Play, fallen: Titan) -> None:
    for foe in _engaged(play.battle, 1 - fallen.side) if fallen.engaged else ():
        if all(owed.call != Call(RULE, foe.id) for owed in play.battle.owed):
            play.owe(f"{foe.name}: still in close combat, with {fallen.name} destroyed?", Call(RULE, foe.id))


def destroy_by_hand(play: Play, call: Call) -> None:
    titan = play.unit(call.unit, Titan)
    rounds.destroy(play, call)
    if not titan.destroyed:
        release_foes(play, titan)
    elif titan.engaged:
        play.forgive(lambda owed: owed.rule == RULE)


def still_fighting(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    others = bool(_engaged(play.battle, 1 - titan.side))
    question = yes_no(f"Is {titan.name} still in close combat?", others)
    why = "An enemy Titan in close combat has been destroyed. Yes if other enemies are fighting this one"
    engaged = titan.engaged and (yield from question.explained(why))
    play.put(evolve(titan, engaged=engaged))
    play.tell(f"{titan.name} {'stays' if engaged else 'is no longer'} in close combat")
