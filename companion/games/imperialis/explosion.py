"""A Titan's death. Each Titan that it kills owes an explosion of its own."""

from companion.games.imperialis.hits import Strike
from companion.games.imperialis.landing import land
from companion.games.imperialis.targets import caught
from companion.games.imperialis.units import Titan
from companion.play.battle import Call
from companion.play.checks import Need, check
from companion.play.procedure import Play
from companion.play.prompts import Steps, number
from companion.play.words import counted


def blast(starting_wounds: int) -> tuple[int, int]:
    """The radius in inches, and the AP."""
    return (3, -1) if starting_wounds < 6 else (5, -2)


def explode(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    radius, ap = blast(titan.card.wounds)
    play.label = f"{titan.name} explodes"
    play.tell(f'{play.label}: {radius}" at AP {ap}, for {titan.card.wounds} starting Wounds', "bad")
    title, near = f'Who is within {radius}"?', play.battle.in_play(Titan)
    for target in (yield from caught(play.battle, title, titan.side, near, None, "Friend or foe", rear=None)):
        models = 1 if target.unit else (yield from number(f'{target.name}: models within {radius}"', 1, 99, 1))
        outcome = yield from check(play, f"Caught in the blast: {target.name}", Need("Hit on", 4), models)
        play.tell(f"{target.name}: {counted(outcome.passed, 'hit')} ({outcome.shown})")
        failed = yield from land(play, Strike(f"{titan.name}'s explosion", ap, {}, target), outcome.passed)
        if failed and not target.unit:
            play.tell(f'Only models within {radius}" can be the casualties', "table")
    play.tell(f"Take {titan.name} off the table", "table")
