"""Loose matching of names: any case, a unique part, either spelling, a small typo."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import TypeVar

from companion.errors import NoMatch, Problem

T = TypeVar("T")

_NEAR_ENOUGH = 0.76
_CLEAR_LEAD = 0.03


@lru_cache(maxsize=8192)
def words(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", text.casefold()).replace("'", "").replace("’", "")
    return tuple(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", plain)))


@lru_cache(maxsize=8192)
def squashed(text: str) -> str:
    """The same for two names that differ only in case, spaces and punctuation."""
    return "".join(words(text))


def index(things: Iterable[T], names: Callable[[T], Iterable[str]]) -> dict[str, T]:
    """Things by each of their `squashed` names. Where two share one, the first has it."""
    return {key: thing for thing in reversed(list(things)) for name in names(thing) if (key := squashed(name))}


@lru_cache(maxsize=65536)
def _likeness(typed: str, word: str) -> float:
    if word.startswith(typed):
        return 1.0 if typed == word else 0.9
    if len(typed) < 4 or typed.isdigit():
        return 0.0
    if typed in word:
        return 0.75
    if abs(len(typed) - len(word)) > 2 or len(set(typed) ^ set(word)) > 3:
        return 0.0
    ratio = 0.8 if sorted(typed) == sorted(word) else SequenceMatcher(None, typed, word).ratio()
    return 0.8 * ratio if ratio >= _NEAR_ENOUGH else 0.0


def score(query: str, name: str) -> float:
    """0 for no match, up to 1 when every typed word is in the name, and 2 for the name itself."""
    typed, named = words(query), words(name)
    if not typed or not named:
        return 0.0
    joined, whole = squashed(query), squashed(name)
    if joined == whole:
        return 2.0
    fits = []
    for part in typed:
        fits.append(max(_likeness(part, word) for word in named))
        if not fits[-1]:
            # Spaces fall differently: "mega bolter" and "megabolter".
            return 0.7 if len(joined) > 5 and joined in whole else 0.0
    return sum(fits) / len(fits) * (0.98 + 0.02 * min(1, len(typed) / len(named)))


def ranked(query: str, things: Iterable[T], names: Callable[[T], Iterable[str]]) -> list[tuple[float, T]]:
    scored = [(max(score(query, name) for name in names(thing)), thing) for thing in things]
    return sorted((pair for pair in scored if pair[0]), key=lambda pair: -pair[0])


def one(query: str, things: Iterable[T], names: Callable[[T], Iterable[str]], what: str) -> T:
    """The single thing that `query` means. A thing's first name is the one shown in errors."""
    things = list(things)
    found = ranked(query, things, names)
    if not found:
        known = _listed(things, names)
        raise NoMatch(f"no {what} is called {query!r}" + (f"; choose from {known}" if 0 < len(things) <= 24 else ""))
    best = found[0][0]
    rivals = [thing for fit, thing in found if best - fit < _CLEAR_LEAD]
    if len(rivals) > 1 and best < 2:
        raise Problem(f"{query!r} could be more than one {what}: {_listed(rivals, names)}")
    return rivals[0]


def _listed(things: Iterable[T], names: Callable[[T], Iterable[str]]) -> str:
    return ", ".join(dict.fromkeys(next(iter(names(thing))) for thing in things))
