"""Correcting a card, and entering a weapon. Either is kept as the user's own card."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from attrs import asdict, evolve

from companion.catalog import match
from companion.errors import Problem
from companion.games.titanicus import rulebook, traits
from companion.games.titanicus.cards import LOCATIONS, MOUNTS, Chassis, Weapon
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import Ask, Choose, Option, Steps, choose, keyed, number
from companion.play.words import plain, spaced

T = TypeVar("T")
_ZONES = {zone[0]: zone for zone in ("green", "yellow", "orange", "red")}


def edit_card(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    play.mark("by hand")
    if isinstance(unit, Banner):
        holes = yield from number(f"Holes in the {unit.card.short} structure track", 1, 12, unit.card.structure)
        for each in play.battle.units:
            if isinstance(each, Banner) and each.card.id == unit.card.id:
                play.put(evolve(each, card=evolve(each.card, structure=holes), lost=min(each.lost, holes - 1)))
        _keep(play, unit, {"structure": holes})
        return
    titan = play.unit(unit.id, Titan)
    options = [Option("r", titan.card.called("Reactor"), "reactor"), Option("v", "Shields", "shields")]
    options += [Option(name[0], name.title(), name) for name in LOCATIONS]
    options += [Option("p", "points", "points"), Option("w", "enter a weapon", "weapon")]
    what = yield from Choose(title=f"Correct the {titan.card.short} card", options=options)
    if what == "weapon":
        yield from _enter_weapon(play, titan)
        return
    changes = yield from (_location(titan.card, what) if what in LOCATIONS else _track(titan.card, what))
    for each in play.battle.units:
        if isinstance(each, Titan) and each.card.id == titan.card.id:
            play.put(_fitted(each, _corrected(each.card, changes)))
    _keep(play, titan, changes)


def _keep(play: Play, unit: Fighter, changes: dict[str, Any]) -> None:
    play.keep(f"{rulebook.GAME}/{'banners/' * isinstance(unit, Banner)}{unit.card.id}", changes)
    play.focus = unit.id
    play.tell(f"The {unit.card.short} card is corrected, for this battle and as your own card for later ones", "good")


def _ask(title: str, current: str, hint: str, read: Callable[[str], T]) -> Ask[T]:
    def parse(text: str) -> T:
        try:
            return read(text)
        except (ValueError, KeyError, TypeError) as error:
            raise Problem(f"{hint}: {error.args[0]}") from None

    return Ask(title=title, parse=parse, examples=(current,), default=current, hint=hint)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(word) for word in re.split(r"[\s,/+\"]+", text.lower().rstrip("x")) if word)


def _corrected(card: Chassis, changes: dict[str, Any]) -> Chassis:
    locations: dict[str, Any] = {
        name: evolve(card.locations[name], **changes[name]) for name in LOCATIONS if name in changes
    }
    return evolve(card, **(changes | locations))


def _valid(card: Chassis, changes: dict[str, Any]) -> dict[str, Any]:
    _corrected(card, changes)
    return changes


def _track(card: Chassis, what: str) -> Steps[dict[str, Any]]:
    if what == "points":
        return {"points": (yield from number("Points, without weapons", 0, 9999, card.points))}
    if what == "shields":
        hint = "each save before the X, as in 3 3 4 4"
        return (
            yield from _ask(
                "Shield track", spaced(card.shields), hint, lambda t: _valid(card, {"shields": _numbers(t)})
            )
        )

    def zones(text: str) -> dict[str, Any]:
        return _valid(card, {"reactor": tuple(_ZONES[letter] for letter in re.sub(r"[\s,]", "", text.lower()))})

    return (yield from _ask("Reactor track", spaced(z[0] for z in card.reactor), "g, y, o or r for each hole", zones))


def _location(card: Chassis, name: str) -> Steps[dict[str, Any]]:
    location = card.locations[name]

    def bands(text: str) -> tuple[int, int, int]:
        direct, devastating, critical = _numbers(text)
        return evolve(location, armour=(direct, devastating, critical)).armour

    hint = "the armour bonus of each hole, as in 0 0 1 2 3"
    structure = yield from _ask(
        f"{name.title()} track",
        spaced(location.structure),
        hint,
        lambda t: evolve(location, structure=_numbers(t)).structure,
    )
    armour = yield from _ask(
        f"{name.title()} armour", spaced(location.armour), "the lowest Direct, Devastating and Critical", bands
    )
    usual = tuple(dict.fromkeys(location.criticals))
    levels = yield from number(
        "Critical levels; any extra ones repeat the first", len(usual), 6, len(location.criticals)
    )
    return {name: {"structure": structure, "armour": armour, "criticals": (usual[0],) * (levels - len(usual)) + usual}}


def _fitted(titan: Titan, card: Chassis) -> Titan:
    """Markers stay where they were, or in the last hole of a track that has shrunk."""
    return evolve(
        titan,
        card=card,
        points=titan.points + card.points - titan.card.points,
        heat=min(titan.heat, len(card.reactor) - 1),
        shields_lost=min(titan.shields_lost, len(card.shields)) if titan.shielded else len(card.shields),
        lost={name: min(titan.lost[name], each.points) for name, each in card.locations.items()},
        criticals={name: min(titan.criticals[name], len(each.criticals)) for name, each in card.locations.items()},
    )


def _name(text: str) -> str:
    if not match.words(text):
        raise ValueError("it needs a name")
    return plain(text)[:40]


def _traits(text: str) -> tuple[str, ...]:
    printed = tuple(part.strip()[0].upper() + part.strip()[1:] for part in text.split(",") if part.strip())
    for each in printed:
        if traits.trait(each).id not in rulebook.rules("traits"):
            raise ValueError(f"no trait is called {each!r}")
    return printed


def _accuracy(text: str) -> tuple[int, int]:
    short, long = (int(word) if word not in "-–" else 0 for word in text.replace("/", " ").split())
    return short, long


def _enter_weapon(play: Play, titan: Titan) -> Steps[None]:
    slot = yield from choose("On which mount?", keyed((slot.replace("_", " "), slot) for slot in titan.card.mounts))
    old = next((weapon for weapon in titan.weapons if weapon.slot == slot), None)
    names = titan.card.weapon_names
    base = old or Weapon(name=names[0] if names else "My Weapon", range=(12, 24), dice=2, strength=8)
    name = yield from _ask("Weapon name", base.name, " · ".join(names) or "as on its card", _name)
    hint = "Short and Long, or T for the template"
    reach = yield from _ask(
        "Range", spaced(base.range) or "T", hint, lambda t: evolve(base, range=() if t in "tT" else _numbers(t)).range
    )
    weapon = Weapon(
        name=name,
        slot=slot,
        range=reach,
        accuracy=(yield from _ask("Accuracy", spaced(base.accuracy), "Short and Long, as in +1 0", _accuracy)),
        dice=(yield from number("Dice", 1, 50, base.dice)),
        strength=(yield from number("Strength, or 0 for X", 0, 30, base.strength or 0)) or None,
        traits=(
            yield from _ask(
                "Traits",
                ", ".join(base.traits) or ",",
                'with commas, as in Blast (3"), Draining; a lone comma for none',
                _traits,
            )
        ),
        arc=(yield from Choose(title="Arc", options=_ARC_OPTIONS, default=base.arc[0])),
        disabled=(yield from number("Disabled on", 2, 30, base.disabled)),
        repair=(yield from number("Repaired on", 2, 6, base.repair)),
        points=(yield from number("Points", 0, 999, base.points)),
        uncertain="Entered by a player.",
    )
    others = [each for each in titan.weapons if each.slot != slot]
    weapons = tuple(sorted([*others, weapon], key=lambda each: list(MOUNTS).index(each.slot)))
    play.put(evolve(titan, weapons=weapons, points=titan.points + weapon.points - (old.points if old else 0)))
    owner, _, group = titan.card.mounts[slot].list.partition("/")
    entry = asdict(weapon, filter=lambda field, value: field.name != "slot" and value not in (None, ""))
    _keep(play, titan, {"weapons": {group if owner == titan.card.id else slot: {"-".join(match.words(name)): entry}}})
    play.label = f"{titan.name} mounts a {name}"


_ARC_OPTIONS: list[Option[Any]] = [Option(arc[0], arc, arc) for arc in ("front", "corridor", "all-round")]
