"""What came of an action, in whatever room a row has left."""

import re
from collections.abc import Iterable

from companion.play.procedure import Told
from companion.views.lines import Line, Span, fit, width_of

_LEAST_ROOM = 8
_WEIGHT = {"bad": 0, "good": 1, "": 2, "table": 3}


def gist(label: str, told: Iterable[Told], width: int) -> Line:
    """Harm comes first, and the last of it before the rest, since one thing leads to a worse."""
    lines = [line for line in told if line.text != label]
    harm = [line for line in reversed(lines) if line.tone == "bad"]
    rest = sorted((line for line in lines if line.tone != "bad"), key=lambda line: _WEIGHT.get(line.tone, 2))
    spans: Line = []
    for line in (*harm, *rest):
        spans += [
            *[Span(" · ", "dim")] * bool(spans),
            Span(_unnamed(line.text, label), "bad" if line.tone == "bad" else "dim"),
        ]
    return fit(spans, min(width, width_of(spans))) if width >= _LEAST_ROOM else []


def _unnamed(text: str, label: str) -> str:
    """`Carrion: shields collapsed` need not name Carrion after `Damage to Carrion`."""
    found = re.match(r"(.+?)[:,] ", text)
    return text[found.end() :] if found and label.endswith(f" {found[1]}") else text
