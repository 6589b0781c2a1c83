"""The guided attack: one weapon's shots, or a Titan's blows in close combat. It warns, and never forbids."""

from collections.abc import Sequence
from typing import Literal

from attrs import evolve

from companion.games.wh40k import arithmetic, landing, situation, turns
from companion.games.wh40k.arithmetic import Punch
from companion.games.wh40k.cards import MOST_SHOTS, Weapon
from companion.games.wh40k.others import hit_other
from companion.games.wh40k.recording import standing
from companion.games.wh40k.situation import AIMED_AT, FIRED, bound_by
from companion.games.wh40k.units import LOST, Titan
from companion.play.battle import Battle, Call, Status
from companion.play.checks import Need, check_or_switch
from companion.play.choosing import unit_options
from companion.play.overruling import attack_anyway
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, Switch, keyed, number, yes_no
from companion.play.words import counted

Target = Titan | Literal["other", "cardboard"]
_ELSEWHERE: list[Option[Target]] = [
    Option("x", "infantry or a vehicle", "other"),
    Option("T", "a Titan on cardboard", "cardboard"),
]
_COUNTED = Switch("h", "enter the hits, for a template")


def attack(play: Play, call: Call) -> Steps[None]:
    titan = standing(play, call)
    place = yield from _weapon(play.battle, titan)
    if place is not None and titan.wielding(place).range:
        yield from _shoot(play, titan, place)
    else:
        yield from _strike(play, titan, place)


def _unfired(titan: Titan) -> list[int]:
    return [place for place in titan.guns if not titan.count(f"{FIRED}{place}")]


def _weapon(battle: Battle, titan: Titan) -> Choose[int | None]:
    """None stands for blows at the Titan's own Strength."""
    places = [place for place, harm in enumerate(titan.harm) if harm != LOST]
    labels = ((titan.called(place) + " ✓" * titan.count(f"{FIRED}{place}"), place) for place in places)
    options: list[Option[int | None]] = [*keyed(labels, "123456789"), Option("c", "close combat", None)]
    fighting = titan.engaged or turns.stage(battle) == turns.ASSAULT
    likely = [place for place in places if not titan.weapons[place].range] if fighting else _unfired(titan)
    default = next((option.key for option in options if option.value in likely), "c" if fighting else options[0].key)
    return Choose(title=f"{titan.name} attacks with", options=options, default=default)


def _key(target: Target) -> str:
    return target if isinstance(target, str) else target.id


def _name(target: Target) -> str:
    return target.name if isinstance(target, Titan) else next(o.label for o in _ELSEWHERE if o.value == target)


def _target(battle: Battle, titan: Titan, likely: Sequence[str], *warnings: str) -> Choose[Target]:
    enemies = [other for other in battle.in_play(Titan) if other.side != titan.side]
    options: list[Option[Target]] = [*unit_options(battle, enemies, 1 - titan.side)]
    options += _ELSEWHERE[: 1 if battle.contested else 2]
    default = next((option.key for option in options if _key(option.value) in likely), options[0].key)
    return Choose(title="Target", options=options, default=default).explained(*warnings)


def _shoot(play: Play, titan: Titan, place: int) -> Steps[None]:
    battle, weapon, turn = play.battle, titan.weapons[place], turns.this_turn(play.battle)
    earlier = [status.name.removeprefix(AIMED_AT) for status in titan.statuses if status.name.startswith(AIMED_AT)]
    barred = situation.cannot_shoot(battle, titan) or "that weapon has fired" * titan.count(f"{FIRED}{place}")
    one_target = bound_by(battle, titan, "one-target")
    warnings = (barred and f"It may not shoot: {barred}", one_target and f"{one_target}: all weapons share one target")
    target = yield from _target(battle, titan, earlier[-1:], f'Range {weapon.range}"', *warnings)
    if reason := barred or (one_target if earlier and _key(target) not in earlier else ""):
        yield from attack_anyway(play, titan.name, reason)
        play.tell(f"{titan.name} fires regardless: {reason}", "bad")
    play.label = f"{titan.name} fires its {weapon.name} at {_name(target)}"
    near = weapon.melta and (yield from yes_no(f'Within half range, {weapon.range / 2:g}"?', False))
    play.give(titan, Status(f"{FIRED}{place}", until=turn, shown=False))
    titan = play.give(titan, Status(AIMED_AT + _key(target), until=turn, shown=False))
    if turns.stage(battle) == turns.SHOOTING and not _unfired(titan):
        play.settle(Call("activate", titan.id).key)
    need = arithmetic.to_shoot(battle, titan, place)
    outcome = yield from check_or_switch(play, "To hit", need, weapon.shots, [_COUNTED], detail=_remarks(need))
    if isinstance(outcome, Switch):
        hits, how = (yield from number("Hits", 0, MOST_SHOTS, 1)), "as counted"
    else:
        hits, how = outcome.passed, outcome.shown
    play.tell(f"{play.label}: {counted(hits, 'hit')} ({how})")
    yield from _deliver(play, titan, target, weapon, Punch.of(weapon, near), hits)


def _remarks(need: Need) -> list[str]:
    return ["No die can hit" if need.value > need.die.sides else "Our ruling, as we recall the 3rd edition"]


def _strike(play: Play, titan: Titan, place: int | None) -> Steps[None]:
    battle, weapon = play.battle, titan.wielding(place)
    barred = bound_by(battle, titan, "no-assault") or bound_by(battle, titan, "no-move")
    barred = barred if titan.side == turns.active_side(battle) and not titan.engaged else ""
    locked = [other.id for other in battle.in_play(Titan) if other.engaged and other.side != titan.side]
    likely = locked or ["other"] * titan.engaged
    target = yield from _target(battle, titan, likely, barred and f"It may not assault: {barred}")
    if barred:
        yield from attack_anyway(play, titan.name, barred)
        play.tell(f"{titan.name} assaults regardless: {barred}", "bad")
    play.label = f"{titan.name} strikes at {_name(target)}"
    if isinstance(target, Titan):
        theirs = situation.characteristic(battle, target, "ws")
        play.put(evolve(target, engaged=True))
    else:
        theirs = yield from number("Its WS, or 0 if it has none", 0, 10, 4)
    charging = not titan.engaged and titan.side == turns.active_side(battle)
    play.put(evolve(titan, engaged=True))
    if turns.stage(battle) == turns.ASSAULT or titan.side != turns.active_side(battle):
        play.settle(Call("activate", titan.id).key)
    need = arithmetic.to_strike(battle, titan, place, theirs)
    while True:
        charge = Switch("c", "charging: +1 attack", charging)
        outcome = yield from check_or_switch(
            play, "To hit", need, titan.blows(charging), [charge], detail=_remarks(need)
        )
        if not isinstance(outcome, Switch):
            break
        charging = not charging
    play.tell(f"{play.label}: {counted(outcome.passed, 'hit')} ({outcome.shown})")
    yield from _deliver(play, titan, target, weapon, Punch.of(weapon), outcome.passed)


def _deliver(play: Play, titan: Titan, target: Target, weapon: Weapon, punch: Punch, hits: int) -> Steps[None]:
    """A Titan's blows on a Titan roll for location, just as its shots do."""
    if not hits:
        return
    if isinstance(target, Titan):
        yield from landing.take_hits(play, target, punch, hits)
    elif target == "cardboard":
        yield from landing.land_on_cardboard(play, 1 - titan.side, punch, hits)
    else:
        yield from hit_other(play, weapon, punch, hits)
