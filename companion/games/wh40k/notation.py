"""Reading figures as a card prints them."""

import re
from typing import Any

from companion.errors import Problem
from companion.games.wh40k.cards import MOST_SHOTS, MOST_STRENGTH, TRAITS, Weapon
from companion.play.prompts import whole_number

EXAMPLE = '60" 1 S10 AP2 ordnance'
_FIELDS = {
    "range": ("Range", 0, 999, '60", or melee'),
    "shots": ("Shots", 1, MOST_SHOTS, 'the 2 of 48" 2 S8 AP3'),
    "strength": ("Strength", 1, MOST_STRENGTH, "S10"),
    "ap": ("AP", 0, 6, "AP2, or AP- for none"),
}
_LABELLED = {"range": r'(.+)["”″]', "strength": r"s(?![a-z])(.*)", "ap": r"ap(.*)"}
_STANDS_FOR = {("range", "melee"): "0", ("shots", "a"): "1", ("ap", "-"): "0", ("ap", "–"): "0"}


def figure(text: str, name: str, low: int, high: int, example: object) -> int:
    try:
        return whole_number(text, low, high)
    except Problem:
        raise Problem(f"{name} must be a number from {low} to {high}, as in {example}") from None


def written(weapon: Weapon) -> str:
    reach = f'{weapon.range}"' if weapon.range else "melee"
    return " ".join([f"{reach} {weapon.shots} S{weapon.strength} AP{weapon.ap or '-'}", *weapon.traits]).strip()


def weapon(text: str, name: str, mount: str) -> Weapon:
    """A figure with its label may stand anywhere. Bare ones fill the other fields in order; shots may be left out."""
    words = re.findall(r'[^\s,"”″]+["”″]?', re.sub(r"(?<=[\da])\s*[×x]\s*(?=s|\d)", " ", text.lower()))
    given: dict[str, str] = {}
    bare = []
    for word in (word for word in words if word not in TRAITS):
        found = {field: each[1] for field, label in _LABELLED.items() if (each := re.fullmatch(label, word))}
        if found and not found.keys() & given.keys():
            given |= found
        elif word.isalpha() and word not in ("melee", "a"):
            raise Problem(f"{word!r} is not a trait: they are ordnance, melta and monstrous, as in {EXAMPLE}")
        else:
            bare.append(word)
    if {"strength", "ap"} <= given.keys() and len(given) + len(bare) == len(_FIELDS) - 1 and (bare or "range" in given):
        given["shots"] = "1"
    if len(bare) > len(unlabelled := [field for field in _FIELDS if field not in given]):
        raise Problem(f"Too many figures: type range, shots, Strength and AP, as in {EXAMPLE}")
    given |= zip(unlabelled, bare, strict=False)
    figures: dict[str, Any] = {trait: trait in words for trait in TRAITS}
    for field, (label, low, high, example) in _FIELDS.items():
        if field not in given:
            raise Problem(f"{label} is missing: type range, shots, Strength and AP, as in {EXAMPLE}")
        figures[field] = figure(_STANDS_FOR.get((field, given[field]), given[field]), label, low, high, example)
    return Weapon(name=name, mount=mount, **figures)
