"""Drawings on standard output."""

from collections.abc import Callable, Iterable

from rich.console import Console
from rich.segment import Segment, Segments

from companion.play.words import plain
from companion.views.lines import Line
from companion.views.palette import Palette, style

# The terminal's own colours, as its background is unknown.
_ANSI = Palette(
    "ansi",
    True,
    "default",
    "default",
    "default",
    "bright_black",
    "bright_black",
    "yellow",
    "cyan",
    "green",
    "bright_yellow",
    "dark_orange",
    "red",
)
_WIDEST = 120


def print_drawing(draw: Callable[[int], Iterable[Line]]) -> None:
    """`draw` is given the width."""
    console = Console()
    segments = []
    for line in draw(max(40, min(console.width, _WIDEST))):
        segments += [*(Segment(plain(span.text), style(_ANSI, span.tone)) for span in line), Segment.line()]
    console.print(Segments(segments), crop=False)
