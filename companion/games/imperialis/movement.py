"""Adding up a move that is typed as it is paced out."""

import re
from typing import NamedTuple

from companion.errors import Problem
from companion.games.imperialis import stats
from companion.games.imperialis.checklist import move_help
from companion.games.imperialis.units import Titan
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import DIGITS, Ask, Steps
from companion.play.words import counted

_EXAMPLE = '4 t90 b1 = 4" forward, a 90° turn, then 1" back'
_WORDS = (*DIGITS, (" f", "forward"), (" b", "back"), (" s", "sideways"), (" t", "turn"), (" o", "ends on an Obstacle"))
_LEG = re.compile(
    r'[\s,]*(?:(f(?:orward)?|b(?:ack)?|s(?:ide(?:ways)?)?|t(?:urn)?)? ?(\d{1,3}(?:\.\d+)?)["°]?|o(?:bstacle)?)'
)
_WIDEST_TURN = 90


class Move(NamedTuple):
    forward: float = 0
    slow: float = 0
    turns: tuple[float, ...] = ()
    on_obstacle: bool = False

    @property
    def cost(self) -> float:
        """Backward and sideways inches count double."""
        return round(self.forward + 2 * self.slow, 2)


def read(text: str) -> Move:
    text = text.lower().strip()
    if not text or _LEG.sub("", text):
        raise Problem(f"Type the move leg by leg: {_EXAMPLE}")
    legs = [(way[:1], float(size)) if size else ("o", 0.0) for way, size in _LEG.findall(text)]
    return Move(
        forward=sum(size for way, size in legs if way in ("", "f")),
        slow=sum(size for way, size in legs if way in ("b", "s")),
        turns=tuple(size for way, size in legs if way == "t" and size),
        on_obstacle=("o", 0) in legs,
    )


def pace(play: Play, call: Call) -> Steps[None]:
    battle, titan = play.battle, play.unit(call.unit, Titan)
    play.label = f"{titan.name}'s move"
    most, charge = stats.allowance(battle, titan), stats.allowance(battle, titan, into_contact=True)
    if not most:
        raise Problem(f"{titan.name} does not move on this order: o changes it")
    move = yield from Ask(
        title=play.label, parse=read, examples=("4 t90 b1", "6 o"), hint=_EXAMPLE, words=_WORDS
    ).explained(move_help(battle, titan))
    faults = [f'{move.cost - charge:g}" too far'] * (move.cost > charge)
    if len(move.turns) > (turns := stats.turns(battle, titan)):
        faults.append(f"it has only {counted(turns, 'turn')}")
    if any(angle > _WIDEST_TURN for angle in move.turns):
        faults.append(f"a turn is {_WIDEST_TURN}° at most")
    cost = f'{titan.name}\'s move costs {move.cost:g}" of {most if move.cost <= most else charge:g}"'
    if faults:
        play.tell(f"{cost}: {'; '.join(faults)}", "bad")
        return
    play.tell(f"{cost}: allowed" + ", if it ends touching an enemy" * (move.cost > most), "good")
    if move.on_obstacle:
        play.tell("Take the Obstacle under it off the table", "table")
