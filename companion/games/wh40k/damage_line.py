"""Reads the one line in which players record hits on a Titan."""

import re
from typing import NamedTuple

from companion.dice import D6
from companion.errors import Problem
from companion.games.wh40k.arithmetic import GRADES, Grade, Punch
from companion.games.wh40k.cards import CODES, MOST_SHOTS, MOST_STRENGTH, TRAITS, named
from companion.play.prompts import whole_number

HINT = "b p 4: penetrating, table die 4 · la 9 652: Strength 9, penetration dice · 3x9: three hits"
WORDS = (
    *((f" {code} ", named(location)) for location, code in CODES.items()),
    *((f" {hit[0]} ", hit) for hit in GRADES),
    *((f" {word} ", "") for word in ("ordnance", "melta", "melee")),
    *((word, "") for word in (" 1", " 2", " 3", " 4", " 5", " 6", " 7", " 8", " 9", " 10", "x")),
)
_PLACES = {word: location for location, code in CODES.items() for word in (code, location)}
_GRADES = {word: hit for hit in GRADES for word in (hit[0], hit, hit[:3])} | {"glance": GRADES[0]}
_RUN_TOGETHER = re.compile(rf"\b({'|'.join(CODES.values())})(?=[gp]+(?![a-z]))")
_FILLER = frozenset(["s", "str", "strength", "to", "the", "on", "at", "and", "hit", "hits"])


class Entry(NamedTuple):
    """One attack, at `location` if that is known.

    Either `grades` holds hits that got through, with their table dice in `faces`; or `hits` have yet to penetrate
    with `punch`, and `faces` holds their penetration dice. Whatever is missing is asked for.
    """

    location: str
    nearest: bool
    hits: int
    faces: tuple[int, ...]
    grades: tuple[Grade, ...] = ()
    punch: Punch | None = None


def read(text: str) -> list[Entry]:
    """Several attacks may share a line, with `;` between them."""
    entries = [_entry(part) for part in text.lower().split(";") if part.strip()]
    if not entries:
        raise Problem("Say what hit it, as in b p 4 or 3x9")
    return entries


def _entry(text: str) -> Entry:
    for location, code in CODES.items():
        text = text.replace(named(location), f" {code} ")
    text = _RUN_TOGETHER.sub(r"\1 ", text)
    places, grades, numbers, flags, count = [], list[Grade](), list[str](), set(), 0
    for word in re.findall(r"[0-9]+|[a-wyz_]+|[^\s,]", text):
        if word[0] in "0123456789":
            numbers.append(word)
        elif word in "x×" and len(numbers) == 1 and not count:
            count = _figure("Hits", numbers.pop(), MOST_SHOTS)
        elif word in _PLACES:
            places.append(_PLACES[word])
        elif word in _GRADES or set(word) <= {"g", "p"}:
            if numbers:
                raise Problem("Put dice after the letters, as in b gp 35, or start another attack with ;")
            grades += [_GRADES[each] for each in ([word] if word in _GRADES else word)] * (count or 1)
            count = 0
        elif word in (*TRAITS, "melee", "ord"):
            flags.add(word)
        elif word in ("l", "r", "a", "leg", "legs", "arm"):
            raise Problem("Say which one: la or ra for an arm, ll or rl for a leg")
        elif word not in _FILLER:
            raise Problem(f"{word!r} means nothing here")
    if len(places) > 1:
        raise Problem("One location at a time: put ; between attacks")
    entry = Entry("".join(places), "melee" in flags, count, ())
    return _graded(entry, grades, numbers) if grades else _ungraded(entry, numbers, flags)


def _figure(what: str, text: str, most: int) -> int:
    try:
        return whole_number(text, 1, most)
    except Problem:
        raise Problem(f"{what} must be from 1 to {most}, with a space before any dice") from None


def _graded(entry: Entry, grades: list[Grade], numbers: list[str]) -> Entry:
    faces = D6.read(" ".join(numbers)) if numbers else ()
    grades = grades * len(faces) if len(grades) == 1 and faces else grades
    if entry.hits or len(grades) > MOST_SHOTS or (faces and len(faces) != len(grades)):
        raise Problem("Give one die for each g or p, or none to be asked for them")
    return entry._replace(hits=len(grades), faces=faces, grades=tuple(grades))


def _ungraded(entry: Entry, numbers: list[str], flags: set[str]) -> Entry:
    if not numbers:
        raise Problem("Add g or p for a glancing or penetrating hit, or the Strength and any dice")
    strength = _figure("Strength", numbers[0], MOST_STRENGTH)
    punch = Punch(strength, bool(flags & {"ordnance", "ord"}), bool(flags & {"melta", "monstrous"}))
    faces = D6.read(" ".join(numbers[1:])) if numbers[1:] else ()
    hits = entry.hits or len(faces) // punch.dice or 1
    if faces and len(faces) != hits * punch.dice:
        raise Problem(f"Each hit rolls {punch.dice} here, so the dice do not come out even")
    return entry._replace(hits=hits, faces=faces, punch=punch)
