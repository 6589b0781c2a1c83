"""The game's cards and rules, loaded from the catalogue as they are needed."""

from collections.abc import Mapping
from typing import Literal

from companion.catalog import files, match
from companion.errors import Problem
from companion.games.imperialis.cards import Card, StructureCard, Weapon, traits_of
from companion.play.modifiers import Rule

GAME = "imperialis"
PHASES = ("Orders", "Initiative", "Movement", "Combat", "End")
ORDERS, INITIATIVE, MOVEMENT, COMBAT, END = range(5)

Book = Literal["orders", "traits", "unit-rules", "states", "phases", "basics"]


def rules(book: Book) -> Mapping[str, Rule]:
    return files.load_each(f"{GAME}/{book}", Rule)


@files.remembered
def weapons() -> Mapping[str, Weapon]:
    found = files.load_each(f"{GAME}/weapons", Weapon)
    for weapon in found.values():
        if unknown := [trait for trait in weapon.has if trait not in rules("traits")]:
            source = files.read("tables", f"{GAME}/weapons")[1]
            raise Problem(f"{source}: {weapon.id}: no trait is called {unknown[0]!r}")
    return found


@files.remembered
def card(card_id: str) -> Card:
    found = files.load("terminals", f"{GAME}/{card_id}", Card)
    named = [*found.fixed, *(weapon for options in found.options.values() for weapon in options)]
    uses = ((named, weapons()), (found.mounts, found.options), (traits_of(found.rules), rules("unit-rules")))
    if unknown := [name for used, known in uses for name in used if name not in known]:
        raise Problem(f"{files.read('terminals', f'{GAME}/{card_id}')[1]}: nothing is called {unknown[0]!r}")
    return found


def cards() -> list[Card]:
    return sorted(map(card, files.names("terminals", GAME)), key=lambda each: (each.points, each.move))


def structure_cards() -> list[StructureCard]:
    folder = f"{GAME}/structures"
    return [files.load("terminals", f"{folder}/{name}", StructureCard) for name in files.names("terminals", folder)]


def find_card(name: str) -> Card:
    return match.one(name, cards(), lambda each: [each.id, each.short, each.name], "Titan")


def find_structure(name: str) -> StructureCard:
    return match.one(name, structure_cards(), lambda each: [each.id, each.name], "Structure")


def options(titan: Card, mount: str) -> list[Weapon]:
    return [weapons()[weapon] for weapon in titan.options[mount]]
