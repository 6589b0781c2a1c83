"""The app advises and never blocks, but a judge sees that it did advise."""

from companion.errors import Problem
from companion.play.procedure import Play
from companion.play.prompts import Steps, yes_no


def overruled(play: Play, objection: str) -> Steps[bool]:
    if anyway := (yield from yes_no(f"{objection}. Go ahead anyway?", False)):
        play.mark("overrule")
    return anyway


def attack_anyway(play: Play, attacker: str, objection: str) -> Steps[None]:
    """Ends the action, with nothing done, unless the player insists."""
    if not (yield from overruled(play, f"By the rules it cannot: {objection}")):
        raise Problem(f"{attacker} holds its fire: {objection}")
