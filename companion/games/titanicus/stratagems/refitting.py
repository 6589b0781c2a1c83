"""One-off stratagems that mend a Titan, or alter its weapons."""

from collections.abc import Callable, Iterable

from attrs import evolve

from companion.dice import D3, D6, D10
from companion.games.titanicus import damage, stats
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.cards import LOCATIONS, Weapon
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.locations import random_weapon, weapon_options
from companion.games.titanicus.repair import repair_roll
from companion.games.titanicus.stratagems import lasting
from companion.games.titanicus.stratagems.harming import owe_catastrophe
from companion.games.titanicus.stratagems.playing import OneOff, Playing
from companion.games.titanicus.units import Titan
from companion.play.checks import Need, check
from companion.play.modifiers import Effect
from companion.play.prompts import Option, Roll, Steps, choose, number, roll_one


def _where(title: str, places: Iterable[str]) -> Steps[str]:
    return (yield from choose(title, [Option(name[0], name.title(), name) for name in list(places) or LOCATIONS]))


def _repair(playing: Playing, titan: Titan, more_dice: int) -> Steps[None]:
    lasting.give(playing, titan, [Effect("repair-dice", add=more_dice)])
    yield from repair_roll(playing.play, titan, "stratagem")
    playing.play.lift(titan, playing.card.name)


def _half_repairs(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        yield from _repair(playing, titan, -(stats.clades(playing.play.battle, titan) // 2))


def _aetheric_infusion(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        face = yield from roll_one(playing.card.name, D10, "1 Catastrophic Damage · 2 Body hits · 3+ repairs")
        if face > 2:
            yield from _repair(playing, titan, 2)
        elif face == 2:
            hits = yield from roll_one("Devastating Hits", D3)
            damage.take_hits(playing.play, titan, "body", [Hit.DEVASTATING] * hits)
        else:
            playing.play.tell(f"{titan.name} suffers Catastrophic Damage", "bad")
            owe_catastrophe(playing.play, titan)


def _living_armour(playing: Playing) -> Steps[None]:
    play = playing.play
    for titan in playing.titans:
        place = yield from _where("Regrow which location?", (name for name in LOCATIONS if titan.lost[name]))
        if (yield from roll_one(playing.card.name, D10, f"Needs {titan.lost[place]}+")) < titan.lost[place]:
            playing.keep_card()
            return
        titan = play.put(evolve(titan, lost=titan.lost | {place: 0}))
        play.tell(f"{titan.name}, {place.title()}: {damage.structure_state(titan, place)}", "good")
        damage.set_criticals(play, titan, place, 0)


def _spared(playing: Playing, titan: Titan) -> bool:
    """Whether it owed Catastrophic Damage, which it now does not."""
    play = playing.play
    doomed = damage.doomed(play.battle, titan.id)
    if doomed:
        damage.reprieve(play, titan)
        play.tell(f"{titan.name} escapes Catastrophic Damage", "good")
    return doomed


def _shrug_off_critical(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        if not _spared(playing, titan):
            place = yield from _where("Where was it?", (name for name in LOCATIONS if titan.criticals[name]))
            damage.set_criticals(playing.play, titan, place, max(0, titan.criticals[place] - 1))


def _escape_death(playing: Playing) -> None:
    for titan in playing.titans:
        _spared(playing, titan)


def _raise_shields(playing: Playing, titan: Titan, levels: int) -> None:
    titan = playing.play.now(titan)
    titan = playing.play.put(evolve(titan, shields_lost=max(0, titan.shields_lost - levels)))
    playing.play.tell(f"{titan.name}: {damage.shield_state(titan)}", "good" if levels else "")


def _heat_for_shields(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        most = min(titan.shields_lost, titan.most_heat - titan.heat) if titan.shielded else 0
        levels = (yield from number("Heat taken, for as many shield levels", 0, most, most)) if most else 0
        add_heat(playing.play, titan, levels, playing.card.name)
        _raise_shields(playing, titan, levels)


def _machine_defiance(playing: Playing) -> Steps[None]:
    play = playing.play
    for titan in playing.titans:
        outcome = yield from check(play, playing.card.name, Need("Raise", 5), stats.clades(play.battle, titan))
        _raise_shields(playing, titan, outcome.passed)


def _miracle(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        legend = "The app adds 5: 7-15 cools D3 · 16-24 D6 · 25 all"
        total = sum((yield from Roll(title=playing.card.name, count=2, die=D10, detail=(legend,)))) + 5
        cooled = titan.heat if total == 25 else (yield from roll_one("Heat lost", D3 if total <= 15 else D6))
        add_heat(playing.play, titan, -cooled, playing.card.name)


def _experimental_weapon(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        plain = tuple(weapon for weapon in titan.weapons if not weapon.has("maximal-fire"))
        if not (weapon := (yield from random_weapon(evolve(titan, weapons=plain)))):
            playing.play.tell(f"{titan.name} has no weapon without Maximal Fire")
            continue
        must = Effect("traits", grant="Maximal Fire", remind="it must use Maximal Fire (m)", when=_on(weapon))
        _refit(playing, titan, [must], f"{titan.named(weapon)} always uses Maximal Fire")


def _overcharge(playing: Playing) -> Steps[None]:
    for titan in playing.titans:
        options = [option for option in weapon_options(titan) if titan.weapon(option.value).has("maximal-fire")]
        if not options:
            playing.play.tell(f"{titan.name} has no weapon with Maximal Fire")
            continue
        weapon = titan.weapon((yield from choose("Overcharge which weapon?", options)))
        more = Effect("strength", add=2, offer="on top of Maximal Fire", when=_on(weapon, "maximal"))
        _refit(playing, titan, [more], f"{titan.named(weapon)} may take +4 Strength for Maximal Fire")


def _on(weapon: Weapon, *more: str) -> tuple[str, ...]:
    return (f"mount={weapon.slot}", *more)


def _refit(playing: Playing, titan: Titan, effects: list[Effect], brief: str) -> None:
    lasting.give(playing, titan, effects, brief)
    playing.play.tell(f"{titan.name}: {brief}")


def _stretch(playing: Playing, band: int, by: Callable[[tuple[int, ...]], int]) -> None:
    """A range effect cannot name a band, so each names its weapon and the printed inches."""
    for titan in playing.titans:
        guns = (weapon for weapon in titan.weapons if len(weapon.range) == 2 and not weapon.has("melee"))
        effects = [Effect("range", add=by(gun.range), when=_on(gun, f"inches={gun.range[band]}")) for gun in guns]
        _refit(playing, titan, effects, playing.deed.brief)


ONE_OFFS: dict[str, OneOff] = {
    "half-repairs": _half_repairs,
    "aetheric-infusion": _aetheric_infusion,
    "living-armour": _living_armour,
    "shrug-off-critical": _shrug_off_critical,
    "escape-death": _escape_death,
    "heat-for-shields": _heat_for_shields,
    "machine-defiance": _machine_defiance,
    "miracle": _miracle,
    "experimental-weapon": _experimental_weapon,
    "overcharge": _overcharge,
    "longer-short-range": lambda playing: _stretch(playing, 0, lambda reach: min(6, reach[1] - reach[0])),
    "double-long-range": lambda playing: _stretch(playing, 1, lambda reach: reach[1]),
}
