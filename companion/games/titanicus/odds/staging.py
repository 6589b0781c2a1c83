"""The command line's flags, and the battle of two units that they describe."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from companion.catalog import match
from companion.errors import Problem
from companion.games.titanicus import damage, muster, orders, rulebook
from companion.games.titanicus.attacks.melee import SMASH
from companion.games.titanicus.cards import LOCATIONS, BannerCard, Chassis
from companion.games.titanicus.game import GAME
from companion.games.titanicus.lists import arming
from companion.games.titanicus.units import SHUTDOWN, Banner, Fighter, Titan
from companion.play.battle import Battle, Side
from companion.play.odds import ON, Flag, Volley
from companion.play.procedure import Play
from companion.play.prompts import whole_number
from companion.play.words import one

FLAGS = (
    Flag("range", "each weapon's own band, or a distance (default: short)", "short|long|INCHES"),
    Flag("arc", "the target's arc that the attacker stands in", choices=("front", "side", "rear")),
    Flag("cover", "how much of the target is hidden, in percent", choices=("0", "25", "50")),
    Flag("aim", "head, body, legs, or a weapon or its mount; also where Melee strikes", "LOCATION"),
    Flag("hold-aim", "aim only once the shields are down"),
    Flag("shields-lost", "shield levels, or construct charges, that the target has lost", "N"),
    Flag("lost", "Structure already lost; for a Banner, just the number", "body=3", repeats=True),
    Flag("critical", "Critical Damage already taken", "body=1", repeats=True),
    Flag("maximal", "use Maximal Fire on each weapon that has it"),
    Flag("draining", "push for each trait that a push buys"),
    Flag("voids-to-full", "the target pushes to re-roll saves of 1"),
    Flag("heat", "heat that the attacker already has", "N"),
    Flag("coordinated", "part of a Coordinated Strike"),
    Flag("blind", "Barrage weapons have no line of sight"),
    Flag("charge", "extra dice for the first Melee weapon", "DICE"),
    Flag("claws", "other claws that hit, for Impale", "N"),
    Flag("scatter", "hits from a Blast marker that misses (default: 0)", choices=("0", "1", "2")),
    Flag("drift", "hits from a Blast marker that a holofield scatters (default: 1)", choices=("0", "1", "2")),
    Flag("knights", "the size of a target Banner (default: its smallest)", "N"),
    Flag("attacker-knights", "the size of an attacking Banner, each with every weapon named", "N"),
    Flag("target-weapon", "what the target carries (default: each mount's first weapon)", "NAME", repeats=True),
    Flag("disabled", "a weapon of the target's, or its mount, that is already disabled", "NAME", repeats=True),
    Flag("target-order", "the target's order, which matters to a holofield", "ORDER"),
)
_SWITCHES = ("hold-aim", "maximal", "draining", "voids-to-full", "coordinated", "blind")


def stage(attacker: str, weapons: Sequence[str], target: str, given: Mapping[str, Any]) -> Volley:
    smashes = [match.words(name)[:1] == (SMASH,) for name in weapons]
    names = [name for name, smash in zip(weapons, smashes, strict=True) if not smash]
    firer, slots = _armed(rulebook.find_card(attacker), names, given["attacker-knights"], "attacker-knights")
    victim = _armed(rulebook.find_card(target), given["target-weapon"], given["knights"], "knights", usual=True)[0]
    if given["heat"] is not None:
        firer = evolve(titan := _titan(firer, "heat"), heat=_number(given["heat"], "heat", titan.most_heat))
    units = evolve(firer, id="a1"), evolve(victim, id="b1", side=1)
    sides = Side(name="Attacker"), Side(name="Target")
    play = Play(GAME, Battle(game=GAME.id, sides=sides, units=units, phase=rulebook.COMBAT))
    _damage(play, units[1], given)
    settings = {name: ON * given[name] for name in _SWITCHES}
    settings |= {"range": _range(given["range"] or "short"), "arc": given["arc"] or "front"}
    counts = {name: _number(given[name] or "0", name, 50) for name in ("cover", "scatter", "charge", "claws")}
    settings |= {name: str(count or "") for name, count in counts.items()}
    settings["drift"] = (given["drift"] or "1").strip("0")
    settings["aim"] = "" if given["aim"] is None else _place(_titan(victim, "aim"), given["aim"], LOCATIONS)
    mounted = iter(slots)
    order = dict.fromkeys(SMASH if smash else next(mounted) for smash in smashes)
    return Volley(play.battle, "a1", "b1", tuple(order), settings)


def _armed(
    card: Chassis | BannerCard, names: Sequence[str], knights: str | None, flag: str, usual: bool = False
) -> tuple[Fighter, list[str]]:
    """The unit, and the slot of each weapon named. With `usual`, each empty mount takes the first that it can."""
    if isinstance(card, BannerCard):
        return _banner(card, names, card.models[0] if knights is None else _number(knights, flag, card.models[1], 1))
    if knights is not None:
        raise Problem(f"--{flag} is for a Banner, and {one(card.short)} is a Titan")
    slots: list[str] = []
    for count in range(1, len(names) + 1):
        mounts, left_over = arming.arm(card.id, tuple(names[:count]))
        if left_over:
            raise Problem(f"{one(card.short)} has no mount {'left ' * bool(slots)}for the {left_over[0]}")
        slots += [slot for slot in mounts if slot not in slots]
    titan = muster.titan(card, names)
    empty = [slot for slot in card.mounts if usual and slot not in slots]
    fitted = [each.weapon for slot in empty for each in arming.fitting(card.id, slot, "")[:1]]
    return evolve(titan, weapons=(*titan.weapons, *fitted)), slots


def _banner(card: BannerCard, names: Sequence[str], knights: int) -> tuple[Banner, list[str]]:
    def names_of(slot: str) -> list[str]:
        return [card.weapons[slot].name, card.weapons[slot].short, *card.weapons[slot].aliases, slot]

    slots = [match.one(name, card.weapons, names_of, f"{card.short} weapon") for name in names]
    chosen: list[str] = []
    carried = list(card.fixed)
    for place, slot in enumerate(slots, 1):
        loadout = next((each for each in arming.loadouts(card) if slot in each.weapons), None)
        if loadout and carried.count(slot) < slots[:place].count(slot):
            chosen.append(loadout.name)
            carried += loadout.weapons
    return muster.banner(card, [chosen] * knights), slots


def _damage(play: Play, target: Fighter, given: Mapping[str, Any]) -> None:
    shields = given["shields-lost"] or "0"
    if isinstance(target, Banner):
        lost = _number("".join(given["lost"][-1:]).rpartition("=")[2] or "0", "lost", target.card.structure - 1)
        play.put(evolve(target, lost=lost, charges_lost=_number(shields, "shields-lost", target.charges)))
    elif isinstance(target, Titan):
        tracks = target.card.locations
        points = {at: _number(n, f"lost {at}", tracks[at].points) for at, n in _pairs(given["lost"], "lost")}
        levels = _number(shields, "shields-lost", len(target.card.shields))
        play.put(evolve(target, lost=target.lost | points, shields_lost=levels))
    for at, level in _pairs(given["critical"], "critical"):
        titan = _titan(target, "critical")
        damage.set_criticals(play, titan, at, _number(level, f"critical {at}", len(titan.card.locations[at].criticals)))
    for name in given["disabled"]:
        titan = _titan(play.now(target), "disabled")
        damage.set_disabled(play, titan, _place(titan, name, ()), True)
    if given["target-order"] is not None:
        known = orders.available(play.battle, target)
        order = match.one(given["target-order"], known, lambda each: [rulebook.order(each).name], "order")
        play.put(evolve(play.now(target), order=order))
        if order == SHUTDOWN:
            damage.shut_down(play, _titan(target, "target-order"))


def _titan(unit: Fighter, flag: str) -> Titan:
    if not isinstance(unit, Titan):
        raise Problem(f"--{flag} is for a Titan, and {unit.name} is a Banner")
    return unit


def _place(titan: Titan, name: str, locations: Sequence[str]) -> str:
    """Of two weapons with one name, the first that still works is meant."""
    places = {location: location for location in locations}
    places |= {arming.spoken(weapon.slot): weapon.slot for weapon in titan.weapons}
    for weapon in sorted(titan.weapons, key=lambda weapon: weapon.slot in titan.disabled):
        places.setdefault(weapon.name, weapon.slot)
    return places[match.one(name, places, lambda each: [each], f"part of {one(titan.card.short)}")]


def _pairs(texts: Sequence[str], flag: str) -> list[tuple[str, str]]:
    pairs = [each.partition("=") for text in texts for each in text.split(",")]
    if not all(sign for _, sign, _ in pairs):
        raise Problem(f"--{flag} needs a location and a number, as in body=1")
    return [(match.one(name, LOCATIONS, lambda each: [each], "location"), count) for name, _, count in pairs]


def _number(text: str, flag: str, most: int, least: int = 0) -> int:
    try:
        return whole_number(text, least, most)
    except Problem:
        raise Problem(f"--{flag} must be from {least} to {most}, not {text!r}") from None


def _range(text: str) -> str:
    text = text.lower().removesuffix('"')
    if text not in ("short", "long") and not (re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", text) and float(text) > 0):
        raise Problem(f"--range must be short, long or a number of inches, not {text!r}")
    return text
