"""Chances as bars, and spreads as histograms."""

from collections.abc import Sequence
from fractions import Fraction

from companion.play.chances import percent
from companion.play.odds import Chance, Spread
from companion.play.words import plain
from companion.views.lines import SPACE, Line, Span, fit, width_of

_ACROSS, _UP = " ▏▎▍▌▋▊▉", " ▁▂▃▄▅▆▇█"
_FIGURE = len(" >99.9%")
_SHORTEST_BAR = 8
_COLUMN, _TALL = 4, 3


def bar_lines(chances: Sequence[Chance], width: int) -> list[Line]:
    longest = max((width_of([Span(plain(chance.label))]) for chance in chances), default=0)
    label = min(longest, width - _FIGURE - _SHORTEST_BAR - 1)
    room = width - label - _FIGURE - 1
    lines = []
    for chance in chances:
        whole, eighths = divmod(round(chance.value * room * 8), 8)
        bar = "█" * whole + _ACROSS[eighths].strip()
        figure = Span(percent(chance.value).rjust(_FIGURE), "strong" if chance.value else "dim")
        track = Span("·" * (room - len(bar)), "border")
        lines.append([*fit([Span(chance.label)], label), SPACE, Span(bar, chance.tone), track, figure])
    return lines


def histogram(spread: Spread, width: int) -> list[Line]:
    """Each column has its percentage on top. A tail that is too thin to see, or will not fit, is one last column."""
    chances = list(spread.chances)
    shown = len(chances)
    while shown > 2 and (shown * _COLUMN > width or sum(chances[shown - 1 :]) < Fraction(1, 200)):
        shown -= 1
    labels = [*map(str, range(shown - 1)), f"{shown - 1}{'+' * (shown < len(chances))}"]
    chances[shown - 1 :] = [sum(chances[shown - 1 :], Fraction())]
    tallest = max(chances)
    columns = []
    for chance, label in zip(chances, labels, strict=True):
        whole, eighths = divmod(max(round(chance / tallest * _TALL * 8), bool(chance)), 8)
        blocks = [_UP[eighths]] * bool(eighths) + [_UP[-1]] * whole
        figure = "" if not chance else "<1%" if chance < Fraction(1, 100) else f"{float(chance):.0%}"
        cells = [Span(figure.rjust(_COLUMN - 1)), *(Span(block * (_COLUMN - 1), "brass") for block in blocks)]
        columns.append([*[Span("")] * (_TALL + 1 - len(cells)), *cells, Span(label.center(_COLUMN - 1), "dim")])
    rows = [[cell._replace(text=cell.text.ljust(_COLUMN)) for cell in row] for row in zip(*columns, strict=True)]
    return [[Span(f"{spread.label}: "), Span(f"{float(spread.mean):.2f}", "strong"), Span(" on average")], *rows]
