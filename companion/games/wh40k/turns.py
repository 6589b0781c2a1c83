"""A round is two player turns of three phases each."""

from companion.play.battle import Battle, Moment

STAGES = ("Movement", "Shooting", "Assault")
MOVEMENT, SHOOTING, ASSAULT = range(3)
PHASES = tuple(f"{turn} {stage}" for turn in ("1st", "2nd") for stage in STAGES)


def stage(battle: Battle) -> int:
    return battle.phase % len(STAGES)


def active_side(battle: Battle) -> int:
    return battle.first if battle.phase <= ASSAULT else 1 - battle.first


def this_turn(battle: Battle) -> Moment:
    """A turn is known by the moment that it ends."""
    return battle.round, battle.phase - stage(battle) + ASSAULT


def next_turn(battle: Battle, side: int) -> Moment:
    """That side's next turn to begin."""
    end = ASSAULT if side == battle.first else len(PHASES) - 1
    return battle.round + (end <= this_turn(battle)[1]), end


def turn_at_hand(battle: Battle, side: int) -> Moment:
    """The turn that the side is playing, or else waiting for."""
    return this_turn(battle) if side == active_side(battle) else next_turn(battle, side)
