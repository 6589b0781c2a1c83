"""Small pieces of English."""

import re
from collections.abc import Iterable

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """Users' text without the control characters that a terminal would obey."""
    return _UNPRINTABLE.sub(" ", text)


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def listed(things: Iterable[str]) -> str:
    *others, last = list(things) or [""]
    return f"{', '.join(others)} and {last}" if others else last


def spaced(numbers: Iterable[object]) -> str:
    return " ".join(map(str, numbers))


def one(name: str) -> str:
    return f"{'an' if name.lower().startswith(tuple('aeiou')) else 'a'} {name}"
