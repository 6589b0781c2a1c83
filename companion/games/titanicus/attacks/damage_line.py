"""Reads the one line in which players record what an attack did."""

import re

from attrs import Factory, define

from companion.dice import D6, D10
from companion.errors import Problem
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.cards import LOCATIONS, MOUNTS
from companion.games.titanicus.units import Arc, Banner, Fighter

TITAN_HINT = (
    "3 = failed saves · b 8 652 = Body, Strength 8, Armour dice · h dvc = direct, devastating, critical · la = left arm"
)
BANNER_HINT = "8 652 = Strength 8, Armour dice · dvc = direct, devastating, critical"

_FILLER = frozenset(
    [
        "s",
        "str",
        "strength",
        "to",
        "the",
        "on",
        "at",
        "and",
        "hit",
        "hits",
        "save",
        "saves",
        "fail",
        "fails",
        "failed",
        "shield",
        "shields",
        "dice",
        "arc",
    ]
)
_OUTCOMES = {
    "direct": Hit.DIRECT,
    "devastating": Hit.DEVASTATING,
    "dev": Hit.DEVASTATING,
    "critical": Hit.CRITICAL,
    "crit": Hit.CRITICAL,
}
_LETTERS = {"d": Hit.DIRECT, "v": Hit.DEVASTATING, "c": Hit.CRITICAL}
_ARCS: dict[str, Arc] = {"front": "front", "side": "side", "rear": "rear"}
_NUMBERS = dict(zip(["one", "two", "three", "four", "five", "six"], "123456", strict=True))


@define
class Entry:
    """One attack: failed saves, or Armour dice (each a face and what Rending added), or outcomes."""

    saves: int = 0
    location: str = ""
    strength: int = 0
    dice: list[tuple[int, int]] = Factory(list)
    outcomes: list[Hit] = Factory(list)
    arc: Arc = "front"
    bonus: int = 0
    special: bool = False


def read(text: str, unit: Fighter) -> list[Entry]:
    """Several attacks may share a line, with `;` between them."""
    entries = [_entry(part, unit) for part in text.lower().split(";") if part.strip()]
    if not entries:
        raise Problem(BANNER_HINT if isinstance(unit, Banner) else TITAN_HINT)
    return entries


def _entry(text: str, unit: Fighter) -> Entry:
    places = {word: name for name in LOCATIONS for word in (name, name[0])} | {
        "leg": "legs",
        "special": "body",
        "sp": "body",
    }
    for slot, code in MOUNTS.items():
        if any(weapon.slot == slot for weapon in unit.weapons):
            text = text.replace(slot.replace("_", " "), f" {code.lower()} ") if "_" in slot else text
            places |= {code.lower(): slot, slot: slot}
    filler = _FILLER - {"to"} if text.split()[:1] == ["to"] and "to" in places else _FILLER
    entry, numbers, fusion = Entry(), list[str](), False
    for word in re.findall(r"\d+(?:\+\d)?|[+-]\d{1,2}|[a-z]+|[^\s,]", text):
        word = _NUMBERS.get(word, word)
        if word[0].isdigit():
            numbers.append(word)
        elif word[0] in "+-" and word[1:].isdigit():
            entry.bonus += int(word)
        elif word in filler:
            continue
        elif word in places and not entry.location:
            entry.location, entry.special = places[word], word in ("special", "sp")
        elif word in _ARCS:
            entry.arc = _ARCS[word]
        elif word == "fusion":
            fusion = True
        else:
            hits = _outcomes(word, unit)
            entry.outcomes += hits * (_small(numbers.pop()) if numbers and len(hits) == 1 else 1)
    return _completed(entry, numbers, fusion, unit)


def _outcomes(word: str, unit: Fighter) -> list[Hit]:
    if word.removesuffix("s") in _OUTCOMES:
        return [_OUTCOMES[word.removesuffix("s")]]
    if set(word) <= _LETTERS.keys():
        return [_LETTERS[letter] for letter in word]
    raise Problem(f"{word!r} means nothing here. {BANNER_HINT if isinstance(unit, Banner) else TITAN_HINT}")


def _small(number: str) -> int:
    if not (number.isascii() and number.isdigit() and len(number) < 3 and 0 < int(number) <= 30):
        raise Problem(f"{number} should be a number from 1 to 30; put a space between Strength and the dice")
    return int(number)


def _completed(entry: Entry, numbers: list[str], fusion: bool, unit: Fighter) -> Entry:
    banner = isinstance(unit, Banner)
    if len(numbers) == 1 and not (entry.location or entry.outcomes or banner):
        entry.saves = _small(numbers[0])
        return entry
    if not (banner or entry.location):
        raise Problem("Say where it hit: h, b, l, or a weapon's letters as on the card")
    if entry.outcomes and (numbers or entry.location not in ("", *LOCATIONS)):
        raise Problem("Give outcomes or dice, not both; a weapon takes Strength and dice, and w disables it outright")
    if not entry.outcomes:
        if len(numbers) < 2:
            raise Problem(f"Give the Strength and then the Armour dice, or outcomes. {BANNER_HINT}")
        entry.strength = _small(numbers[0])
        die = D10 if fusion else D6
        for number in numbers[1:]:
            faces, _, rending = number.partition("+")
            try:
                *others, last = die.read(faces)
            except Problem as problem:
                raise Problem(f"{problem}{'' if fusion else '; add the word fusion for D10s'}") from None
            if rending and (last != 6 or rending not in "123"):
                raise Problem("Rending adds a D3 to a 6, as in 6+2; put a space before any other bonus")
            entry.dice += [*((face, 0) for face in others), (last, int(rending or 0))]
    return entry
