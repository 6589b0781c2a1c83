"""Lines of toned text. Nothing in them is ever read as markup, so users' text stays text."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from companion.play.words import plain


class Span(NamedTuple):
    """`tone` names a style of the palette, and `click` is what a front end does when it is clicked."""

    text: str
    tone: str = ""
    click: object = None


Line = list[Span]
SPACE = Span(" ")


def width_of(line: Iterable[Span]) -> int:
    return sum(cell_len(span.text) for span in line)


def text_of(line: Iterable[Span]) -> str:
    return "".join(plain(span.text) for span in line)


def fit(line: Sequence[Span], width: int, tone: str = "", click: object = None) -> Line:
    """Exactly `width` wide: padded, or cut with an ellipsis."""
    if (spare := width - width_of(line)) >= 0:
        return [*line, Span(" " * spare, tone, click)] if spare else list(line)
    kept: Line = []
    room = width - 1
    for span in line:
        if (size := cell_len(span.text)) > room:
            return [*kept, span._replace(text=set_cell_size(span.text, room) + "…")] if width > 0 else []
        kept.append(span)
        room -= size
    return kept


def spread(left: Sequence[Span], right: Sequence[Span], width: int, tone: str = "", click: object = None) -> Line:
    """`right` against the right edge; `left` gives way to it."""
    room = width - width_of(right)
    return [*fit(left, room, tone, click), *right] if room >= 0 else fit(right, width)


def flow(pieces: Iterable[Sequence[Span]], width: int, gap: str = "  ", indent: int = 0) -> list[Line]:
    """As many whole pieces to a line as fit. One that is too wide for any line is broken between words."""
    lines: list[Line] = []
    used = 0
    for piece in pieces:
        size = width_of(piece)
        if lines and used + len(gap) + size <= width:
            lines[-1] += [Span(gap, "dim"), *piece]
            used += len(gap) + size
        else:
            lead = [Span(" " * indent)] if lines and indent else []
            lines += wrap([*lead, *piece], width, indent) if size + len(lead) * indent > width else [[*lead, *piece]]
            used = width_of(lines[-1])
    return lines


def wrap(line: Sequence[Span], width: int, indent: int = 0) -> list[Line]:
    if width_of(line) <= width:
        return [list(line)]
    lines: list[Line] = [[]]
    room, longest = width, max(1, width - indent)
    for span in line:
        for word in re.findall(rf"\S{{1,{longest}}} *| +", span.text):
            if cell_len(word.rstrip()) > room:
                lines.append([Span(" " * indent)])
                room = width - indent
            lines[-1].append(span._replace(text=word if cell_len(word) <= room else word.rstrip()))
            room -= cell_len(word)
    return lines


def paragraph(text: str, width: int, tone: str = "") -> list[Line]:
    return wrap([Span(text, tone)], width) if text else []


def columns(rows: Iterable[Sequence[str]], width: int, tones: Sequence[str] = ("key", "strong")) -> list[Line]:
    """A small table whose last column wraps. If that would be too narrow, it runs on from the one before."""
    rows = list(rows)
    sizes = [
        max(cell_len(cell) for cell in column) for column in zip_longest(*(row[:-1] for row in rows), fillvalue="")
    ]
    lead = sum(sizes) + 2 * len(sizes)
    lines = []
    for row in rows:
        cells = [Span(set_cell_size(cell, size + 2), tone) for cell, size, tone in zip(row, sizes, tones, strict=False)]
        if lead > width // 3:
            hang = min(sizes[0] + 2, 6) if len(sizes) > 1 else 2
            label = [*cells[: len(sizes) - 1], Span(f"{row[-2]}  ", cells[-1].tone)]
            lines += wrap([*label, Span(row[-1])], width, hang)
        else:
            lines += wrap([*cells, Span(row[-1])], width, lead)
    return lines


def box(
    title: Sequence[Span],
    body: Sequence[Line],
    width: int,
    height: int = 0,
    corner: Sequence[Span] = (),
    tone: str = "border",
) -> list[Line]:
    """A frame with a `title` and a `corner` note in its top edge, as tall as its body unless told otherwise."""
    inner = width - 2
    right = [SPACE, *fit(corner, min(width_of(corner), inner // 2)), SPACE] if corner else []
    left = [SPACE, *fit(title, min(width_of(title), inner - width_of(right) - 3)), SPACE] if title else []
    rule = "─" * (inner - width_of(left) - width_of(right))
    edge = Span("│", tone)
    rows = [*body, *[[]] * (height - 2 - len(body))][: max(0, height - 2)] if height else body
    return [
        [Span("╭", tone), *left, Span(rule, tone), *right, Span("╮", tone)],
        *([edge, *fit(row, inner), edge] for row in rows),
        [Span(f"╰{'─' * inner}╯", tone)],
    ]


def padded(lines: Iterable[Line]) -> list[Line]:
    return [[SPACE, *line] for line in lines]


def beside(blocks: Sequence[Sequence[Line]], width: int) -> list[Line]:
    """Blocks of one `width`, side by side."""
    return [[span for line in row for span in fit(line, width)] for row in zip_longest(*blocks, fillvalue=())]
