"""The steps of a player's turn. They carry the rules that happen on the table."""

from collections.abc import Iterator

from companion.games.wh40k import situation, turns
from companion.games.wh40k.situation import bound_by
from companion.games.wh40k.units import Titan
from companion.play.battle import Battle, Call
from companion.play.checklist import Step, activation

SET_UP = "Titans need both players' consent and armies of over 3,000 points. Each fills one Heavy Support slot."
TERROR = 'Enemies within 6", Titans apart, then pass a Morale check or flee'
_ASSAULTERS = "To assault a Titan, any unit but a Titan must first pass a Morale check"
_NO_COVER = "Select a Titan and press d to record hits on it; it is never hull down"
_FEARLESS = "Titans ignore psychology and Morale, except what a Titan inflicts"


def steps(battle: Battle) -> Iterator[Step]:
    side, stage = turns.active_side(battle), turns.stage(battle)
    name = battle.sides[side].name
    own = [titan for titan in battle.in_play(Titan) if titan.side == side]
    enemies = [titan for titan in battle.in_play(Titan) if titan.side != side]
    if battle.now == (1, 0):
        yield Step("Set up: agree to Titans, and choose who goes first", Call("set-up"), notes=(SET_UP,))
    fights = [_fight(battle, titan) for titan in enemies if titan.engaged]
    if not battle.side_units(side):
        yield from fights
        yield Step(f"{name}'s turn is over", Call("end-turn"), notes=(_NO_COVER, _ASSAULTERS, _FEARLESS))
    elif stage == turns.MOVEMENT:
        yield from (_move(battle, titan) for titan in own)
    elif stage == turns.SHOOTING:
        yield from (_shoot(battle, titan) for titan in own)
        if enemies:
            yield _rest(f"The rest of {name} has fired", _NO_COVER, _FEARLESS)
    else:
        if enemies:
            yield _rest(
                f"The rest of {name} has declared its assaults", _ASSAULTERS, "Cover gives a Titan no first strike"
            )
        yield from (step for titan in own for step in _assault(battle, titan))
        yield from fights


def _rest(label: str, *notes: str) -> Step:
    """The infantry and tanks, which stay on the table."""
    return Step(label, Call("carry-on", args={"label": label}), notes=notes)


def allowance(battle: Battle, titan: Titan) -> str:
    return f'Up to {situation.move(battle, titan)}" over any terrain, with no cover from it; it may tank shock'


def _move(battle: Battle, titan: Titan) -> Step:
    if titan.engaged:
        note = "Leaving costs it this turn's shots and assault"
        return Step(f"{titan.name}: stay in close combat, or leave", Call("combat", titan.id), False, True, (note,))
    if rule := bound_by(battle, titan, "no-move"):
        return activation(titan, f"{titan.name} stands still", f"No move: {rule}", TERROR)
    return activation(titan, f"{titan.name} has moved", allowance(battle, titan), TERROR)


def _shoot(battle: Battle, titan: Titan) -> Step:
    if not titan.guns:
        return activation(titan, f"{titan.name} holds fire", "It has nothing to fire")
    if reason := situation.cannot_shoot(battle, titan):
        return activation(titan, f"{titan.name} holds fire", f"No shots: {reason}")
    rule = bound_by(battle, titan, "one-target")
    return activation(
        titan,
        f"{titan.name} has fired",
        "Every weapon may fire, ordnance too, even after moving; a guides the attack",
        f"All at one target: {rule}" if rule else "Each weapon picks its own target, and never splits its shots",
    )


def _assault(battle: Battle, titan: Titan) -> Iterator[Step]:
    if rule := bound_by(battle, titan, "no-assault"):
        note = f"They may consolidate or make a sweeping advance, as though they had won. No assault for it: {rule}"
        yield Step(f"{titan.name}'s foes follow up", Call("follow-up", titan.id), due=True, notes=(note,))
    elif titan.engaged:
        yield _fight(battle, titan)
    elif not bound_by(battle, titan, "no-move"):
        note = "It may assault as a Dreadnought: a strikes its blows, c marks it in combat"
        yield activation(titan, f"{titan.name} is done", note)


def _fight(battle: Battle, titan: Titan) -> Step:
    return activation(
        titan,
        f"{titan.name} has fought",
        f"As a Dreadnought, at Initiative {situation.characteristic(battle, titan, 'i')}: a strikes its blows",
        "Blows on it land on the nearest location; a Titan's roll for location",
    )
