"""Chances as bars, and spreads as histograms."""

from collections.abc import Sequence
from fractions import Fraction

from companion.play.chances import percent
from companion.play.odds import Chance, Spread
from companion.play.words import plain
from companion.views.lines import SPACE, Line, Span, fit, width_of

_ACROSS, _UP = " ▏▎▍▌▋▊▉", " ▁▂▃▄▅▆▇█"
_FIGURE = len(" >99.9%")
_SHORTEST_BAR = 4
_COLUMN, _TALL = 4, 3
_THIN = Fraction(1, 200)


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


def _columns(chances: Sequence[Fraction], most: int) -> list[tuple[str, Fraction]]:
    """A tail that is too thin to see, or that will not fit, is gathered into one column."""
    low, high = 0, len(chances) - 1
    while high - low > 1:
        below, above = sum(chances[: low + 2]), sum(chances[high - 1 :])
        if high - low < most and above >= _THIN:
            break
        low, high = (low + 1, high) if below < above and high - low >= most else (low, high - 1)
    columns = [(str(amount), chances[amount]) for amount in range(low, high + 1)]
    if low:
        columns[0] = f"≤{low}", sum(chances[: low + 1], Fraction())
    if high < len(chances) - 1:
        columns[-1] = f"{high}+", sum(chances[high:], Fraction())
    return columns


def histogram(spread: Spread, width: int) -> list[Line]:
    """Each column has its percentage on top."""
    labels, chances = zip(*_columns(spread.chances, max(2, width // _COLUMN)), strict=True)
    tallest = max(chances)
    columns = []
    for chance, label in zip(chances, labels, strict=True):
        whole, eighths = divmod(max(round(chance / tallest * _TALL * 8), bool(chance)), 8)
        blocks = [_UP[eighths]] * bool(eighths) + [_UP[-1]] * whole
        figure = "all" if chance == 1 else f"{min(round(chance * 100), 99) or '<1'}%" * bool(chance)
        cells = [Span(figure.rjust(_COLUMN - 1)), *(Span(block * (_COLUMN - 1), "brass") for block in blocks)]
        columns.append([*[Span("")] * (_TALL + 1 - len(cells)), *cells, Span(label.center(_COLUMN - 1), "dim")])
    rows = [[cell._replace(text=cell.text.ljust(_COLUMN)) for cell in row] for row in zip(*columns, strict=True)]
    return [[Span(f"{spread.label}: "), Span(f"{float(spread.mean):.2f}", "strong"), Span(" on average")], *rows]
