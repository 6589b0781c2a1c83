"""Reads the one line in which players record what an attack did."""

import re
from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import NamedTuple

from companion.catalog import match
from companion.errors import NoMatch, Problem
from companion.games.imperialis import rulebook
from companion.games.imperialis.cards import Profile, Traits, Weapon
from companion.play.prompts import DIGITS

TITAN_HINT = "2 = failed saves · v3 = shields lost · 4 -2 = hits at AP -2 · 3 plasma = a weapon's hits"
STRUCTURE_HINT = "2 = Wounds lost · 3 -2 = hits at AP -2 · 2 graviton = a weapon's hits"
STRUCTURE_WORDS = (*DIGITS, (" -", "AP"))
TITAN_WORDS = (
    *STRUCTURE_WORDS,
    (" v", "shields"),
    (" ek", "Engine Killer"),
    (" rear", ""),
    (" shieldbane", ""),
    (" quake", ""),
)

_FILLER = re.compile(r"\b(?:hits?|wounds?|saves?|fail(?:s|ed)?|from|the|arc|with|lost)\b|(?<!light )\bat\b|[(),]")
_SHIELDS = re.compile(r"(?:v|voids?|shields?) ?(\d+)|(\d+) ?(?:v|(?:void )?shields?|voids?)")
_AP = re.compile(r"(?:\bap ?-?|(?<![a-z])-)(\d+)|^ (0)\b")
_MOST = 99
_AFTER_SAVES = {"engine-killer", "quake", "shock-pulse"}
"""The traits that still matter once the saves have been rolled."""


class Entry(NamedTuple):
    """`number` counts void shields if `shields`, hits if there is an `ap`, and otherwise failed saves."""

    number: int
    shields: bool = False
    ap: int | None = None
    traits: Traits = MappingProxyType({})
    rear: bool = False
    name: str = ""


def read(text: str, likely: Sequence[Weapon], hint: str) -> list[Entry]:
    """Several attacks may share a line, with `;` between them. A weapon's name is sought among `likely` first."""
    parts = [" ".join(_FILLER.sub(" ", part).split()) for part in text.lower().split(";") if part.strip()]
    entries = [_entry(part, likely, hint) for part in parts]
    if not entries or any(entry.number > _MOST for entry in entries):
        raise Problem(f"Type a count up to {_MOST}: {hint}")
    return entries


def _entry(text: str, likely: Sequence[Weapon], hint: str) -> Entry:
    if found := _SHIELDS.fullmatch(text):
        return Entry(int(found[1] or found[2]), shields=True)
    if not (found := re.fullmatch(r"(\d+)(.*)", text)):
        raise Problem(f"Start with a count: {hint}")
    rest, rear = re.subn(r"\brear\b", "", found[2])
    entry = Entry(int(found[1]), rear=bool(rear))
    if ap := _AP.search(rest):
        entry, rest = entry._replace(ap=-int(ap[1] or ap[2])), rest.replace(ap[0], " ", 1)
    traits, rest = _traits(rest)
    if not rest and (ap or (not rear and traits.keys() <= _AFTER_SAVES)):
        return entry._replace(traits=traits)
    if ap:
        raise Problem(f"No trait is called {rest!r}; give an AP with traits, or a weapon's name alone")
    try:
        name, profile = _weapon(re.sub(r"\brear\b", "", found[2]).strip(), likely)
    except NoMatch:
        if rest:
            raise
        raise Problem(f"Hits need their AP too, as in {found[1]} -1{found[2]}") from None
    if "impale" in profile.has:
        raise Problem("Impale is a roll-off: type the Wounds that it cost, or use a on the attacker")
    return entry._replace(ap=profile.ap, traits=profile.has, name=name)


def _traits(text: str) -> tuple[Traits, str]:
    """The traits named in the text, and what is left of it."""
    names = {name.lower(): rule.id for rule in rulebook.rules("traits").values() for name in (rule.name, *rule.aliases)}
    found = {}
    for name in sorted(names, key=len, reverse=True):
        if named := re.search(rf"\b{'[ -]?'.join(map(re.escape, match.words(name)))}(?: ?(\d+)|\b)", text):
            found[names[name]] = named[1] or ""
            text = text.replace(named[0], " ", 1)
    if found.get("engine-killer") == "":
        raise Problem("Engine Killer needs its number, as in ek2")
    return found, text.strip()


def _weapon(query: str, likely: Sequence[Weapon]) -> tuple[str, Profile]:
    try:
        return _among(query, likely)
    except NoMatch:
        return _among(query, rulebook.weapons().values())


def _among(query: str, weapons: Iterable[Weapon]) -> tuple[str, Profile]:
    """Weapons that would do the same harm are not told apart."""
    profiles = {f"{weapon.name} {shot.band}".strip(): shot for weapon in weapons for shot in weapon.shots}
    ranked = [name for _, name in match.ranked(query, profiles, lambda name: [name])]
    harms = {(profiles[name].ap, *(t for t in profiles[name].traits if not t.startswith("Arc"))) for name in ranked}
    name = ranked[0] if len(harms) == 1 else match.one(query, profiles, lambda name: [name], "weapon or trait")
    return name, profiles[name]
