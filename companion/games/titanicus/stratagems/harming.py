"""One-off stratagems that do damage, or bring an attack."""

from attrs import evolve

from companion.dice import D3, D6, D10
from companion.games.titanicus import damage, stats
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks.landing import land
from companion.games.titanicus.attacks.saves import void_saves
from companion.games.titanicus.attacks.strike import WEAKEST_AGAINST_VOIDS, Strike
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.locations import random_location, weapon_options
from companion.games.titanicus.stratagems.playing import OneOff, Playing
from companion.games.titanicus.units import SHUTDOWN, Banner, Fighter, Titan
from companion.play.battle import Call
from companion.play.choosing import pick_units
from companion.play.procedure import Play
from companion.play.prompts import Pick, Roll, Steps, roll_one

_REACTOR_BONUS = {"orange": 1, "red": 3}
_MELTS_DOWN_ON = 5


def shield_strike(name: str, *traits: str) -> Strike:
    """For saves that no weapon forces."""
    return Strike(name=name, strength=WEAKEST_AGAINST_VOIDS, traits=dict.fromkeys(traits, ""))


def owe_catastrophe(play: Play, titan: Titan, result: str = "") -> None:
    """In place of any that it owes already."""
    damage.reprieve(play, titan)
    play.owe(f"{titan.name}: Catastrophic Damage", Call("catastrophic", titan.id, {"result": result} if result else {}))


def _self_destruct(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        bonus = _REACTOR_BONUS.get(titan.zone, 0)
        legend = f"{bonus:+} for its {titan.zone} reactor; {_MELTS_DOWN_ON}+ is a meltdown"
        total = (yield from roll_one(playing.card.name, D6, legend)) + bonus
        playing.play.tell(f"{titan.name} destroys itself ({total})", "bad")
        owe_catastrophe(playing.play, titan, "meltdown" if total >= _MELTS_DOWN_ON else "magazine")


def _meltdown(playing: Playing) -> None:
    for titan in playing.titans:
        owe_catastrophe(playing.play, titan, "meltdown")


def _discharge(playing: Playing) -> Steps[None]:
    play = playing.play
    for titan in playing.titans:
        levels = len(titan.card.shields) - titan.shields_lost
        others = [other for other in play.battle.in_play(Titan) if other.shielded and other.id != titan.id]
        for other in (yield from pick_units('Who is within 3"?', play.battle, others, 1 - titan.side)):
            yield from void_saves(play, other, shield_strike(playing.card.name, "shieldbane"), levels)
        damage.collapse_shields(play, titan)


def _overloaded_discharge(playing: Playing) -> Steps[None]:
    yield from _discharge(playing)
    for titan in playing.titans:
        damage.take_hits(playing.play, titan, "body", [Hit.CRITICAL])


def _wrench_legs(playing: Playing) -> None:
    for titan in playing.titans:
        damage.take_wounds(playing.play, titan, "legs", [(0, True)], playing.card.name)


def _locomotors_fail(playing: Playing) -> Steps[None]:
    play = playing.play
    for titan in playing.titans:
        if (face := (yield from roll_one(f"{playing.card.name}: {titan.name}", D10, "A 1 wrecks them"))) > 1:
            play.tell(f"The locomotors of {titan.name} hold ({face})")
        else:
            damage.take_hits(play, play.lift(titan, playing.card.name), "legs", [Hit.DEVASTATING])


def _harm(unit: Fighter) -> object:
    """Whatever a Direct Hit or better would move."""
    return (
        (unit.lost, unit.fallen)
        if isinstance(unit, Banner)
        else isinstance(unit, Titan) and (unit.lost, unit.criticals)
    )


def _shock_mines(playing: Playing) -> Steps[None]:
    play = playing.play
    for unit in playing.units:
        hits = yield from roll_one(f"Hits on {unit.name}", D3)
        yield from land(
            play, unit, Strike(name=playing.card.name, strength=5, traits={"bypass": ""}, location="legs"), hits
        )
        after = play.now(unit)
        if _harm(after) == _harm(unit) or damage.doomed(play.battle, unit.id):
            continue
        if isinstance(after, Titan):
            damage.shut_down(play, after, shock=True)
        else:
            play.put(evolve(after, order=SHUTDOWN))
            play.tell(f"{unit.name} shuts down until the End phase", "bad")


def _haywire(playing: Playing) -> Steps[None]:
    play, name = playing.play, playing.card.name
    for unit in playing.units:
        if not isinstance(unit, Titan):
            damage.owe_hits(play, unit, name, "D3", 7, damage.NO_SHIELDS)
            continue
        dice = yield from Roll(title=f"Haywire: {unit.name}", count=2, detail=(f"Needs {unit.card.scale}+, its Scale",))
        place = (yield from random_location(unit))[0] if sum(dice) >= unit.card.scale else ""
        if place in LOCATIONS and unit.criticals[place] < len(unit.card.locations[place].criticals):
            damage.set_criticals(play, unit, place, unit.criticals[place] + 1)
        elif place and place not in (*LOCATIONS, *unit.disabled):
            damage.set_disabled(play, unit, place, True)
        else:
            play.tell(f"{unit.name} is unharmed")


def _weapons_to_full(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        working = [option for option in weapon_options(titan) if not titan.out_of_action(titan.weapon(option.value))]
        for slot in (yield from Pick(title="Which weapons fire?", options=working)) if working else ():
            playing.owe_attack(titan, slot)
            call = Call("overload", titan.id, {"zone": "red", "after": slot})
            playing.play.owe(f"{titan.name}: overload on a D10", call)


def _point_blank(playing: Playing) -> None:
    for titan in playing.titans:
        playing.owe_attack(titan, arms="ranged", ws=stats.skill(playing.play.battle, titan, melee=False))


def _reactionary_fire(playing: Playing) -> None:
    for titan in playing.titans:
        for shot in range(2 if titan.order == "first-fire" else 1):
            playing.owe_attack(titan, shot=shot)


ONE_OFFS: dict[str, OneOff] = {
    "self-destruct": _self_destruct,
    "meltdown": _meltdown,
    "discharge": _discharge,
    "overloaded-discharge": _overloaded_discharge,
    "wrench-legs": _wrench_legs,
    "locomotors-fail": _locomotors_fail,
    "shock-mines": _shock_mines,
    "haywire": _haywire,
    "weapons-to-full": _weapons_to_full,
    "point-blank": _point_blank,
    "reactionary-fire": _reactionary_fire,
}
