"""The questions that enter a card's figures. Each refuses whatever the card could not hold."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve

from companion.catalog import match
from companion.errors import Problem
from companion.games.titanicus import rulebook, traits
from companion.games.titanicus.cards import Chassis, Location, Weapon
from companion.play.prompts import Ask, Choose, Option, Steps, number
from companion.play.words import plain, spaced

T = TypeVar("T")
Changes = dict[str, Any]
_ZONES: dict[str, Any] = {zone[0]: zone for zone in ("green", "yellow", "orange", "red")}
_ARCS: list[Option[Any]] = [Option(arc[0], arc, arc) for arc in ("front", "corridor", "all-round")]


def _ask(title: str, current: str, hint: str, read: Callable[[str], T]) -> Ask[T]:
    def parse(text: str) -> T:
        try:
            return read(text)
        except (ValueError, KeyError, TypeError):
            raise Problem(f"{text!r} will not do here. Give {hint}") from None

    return Ask(title=title, parse=parse, examples=(current,), default=current, hint=hint)


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(int(word) for word in re.split(r"[\s,/+\"]+", text.lower().rstrip("x")) if word)


def points(card: Chassis) -> Steps[Changes]:
    return {"points": (yield from number("Points, without weapons", 0, 9999, card.points))}


def shields(card: Chassis) -> Steps[Changes]:
    def saves(text: str) -> Changes:
        return {"shields": evolve(card, shields=_numbers(text)).shields}

    return (yield from _ask("Shield track", spaced(card.shields), "each save before the X, as in 3 3 4 4", saves))


def reactor(card: Chassis) -> Steps[Changes]:
    def zones(text: str) -> Changes:
        holes = tuple(_ZONES[letter] for letter in re.sub(r"[\s,]", "", text.lower()))
        return {"reactor": evolve(card, reactor=holes).reactor}

    return (
        yield from _ask(
            "Reactor track", spaced(z[0] for z in card.reactor), "g, y, o or r for each of 2 to 12 holes", zones
        )
    )


def location(name: str, old: Location) -> Steps[Changes]:
    def holes(text: str) -> tuple[int, ...]:
        return evolve(old, structure=_numbers(text)).structure

    def bands(text: str) -> tuple[int, int, int]:
        direct, devastating, critical = _numbers(text)
        return evolve(old, armour=(direct, devastating, critical)).armour

    hint = "the armour bonus of 2 to 12 holes, as in 0 0 1 2 3"
    structure = yield from _ask(f"{name.title()} track", spaced(old.structure), hint, holes)
    hint = "the lowest Direct, Devastating and Critical rolls, as in 11 14 17"
    armour = yield from _ask(f"{name.title()} armour", spaced(old.armour), hint, bands)
    usual = tuple(dict.fromkeys(old.criticals))
    levels = yield from number("Critical levels; any extra ones repeat the first", len(usual), 6, len(old.criticals))
    return {name: {"structure": structure, "armour": armour, "criticals": (usual[0],) * (levels - len(usual)) + usual}}


def _name(text: str) -> str:
    if not match.words(text):
        raise Problem("It needs a name")
    return plain(text)[:40]


def _traits(text: str) -> tuple[str, ...]:
    printed = tuple(part.strip()[0].upper() + part.strip()[1:] for part in text.split(",") if part.strip())
    for each in printed:
        if traits.trait(each).id not in rulebook.rules("traits"):
            raise Problem(f"No trait is called {each!r}")
    return printed


def _accuracy(text: str) -> tuple[int, int]:
    short, *long = (int(word) if word not in "-–" else 0 for word in text.replace("/", " ").split())
    (other,) = long or [0]
    return short, other


def weapon(slot: str, old: Weapon | None, names: tuple[str, ...]) -> Steps[Weapon]:
    """Each question starts from the `old` weapon's answer. `names` are suggested."""
    base = old or Weapon(name=names[0] if names else "My Weapon", range=(12, 24), dice=2, strength=8)

    def reach(text: str) -> tuple[int, ...]:
        return evolve(base, range=() if text in "tT" else _numbers(text)).range

    listing = 'traits with commas, as in Blast (3"), Draining; a lone comma for none'
    return Weapon(
        name=(yield from _ask("Weapon name", base.name, " · ".join(names) or "as on its card", _name)),
        slot=slot,
        range=(
            yield from _ask(
                "Range", spaced(base.range) or "T", "Short and Long, as in 12 24, or T for the template", reach
            )
        ),
        accuracy=(yield from _ask("Accuracy", spaced(base.accuracy), "Short and Long, as in +1 0", _accuracy)),
        dice=(yield from number("Dice", 1, 50, base.dice)),
        strength=(yield from number("Strength, or 0 for X", 0, 30, base.strength or 0)) or None,
        traits=(yield from _ask("Traits", ", ".join(base.traits) or ",", listing, _traits)),
        arc=(yield from Choose(title="Arc", options=_ARCS, default=base.arc[0])),
        disabled=(yield from number("Disabled on", 2, 30, base.disabled)),
        repair=(yield from number("Repaired on", 2, 6, base.repair)),
        points=(yield from number("Points", 0, 999, base.points)),
        uncertain="Entered by a player.",
    )
