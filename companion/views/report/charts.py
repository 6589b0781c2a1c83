"""Charts by round, as inline SVG. The sides differ in shape and fill as well as in colour."""

import math
from collections.abc import Iterator, Sequence

from companion.views.report.markup import Html, tag

Series = dict[int, Sequence[int]]
"""For each side drawn, its figure in each round."""

_WIDTH, _HEIGHT = 360, 190
_LEFT, _TOP, _BOTTOM = 30, 10, 168
_MOST_LABELS = 12


class _Axes:
    def __init__(self, series: Series) -> None:
        values = [0, 1, *(value for figures in series.values() for value in figures)]
        steps = (digit * int(10**power) for power in range(20) for digit in (1, 2, 5))
        self._step = next(step for step in steps if 5 * step >= max(values) - min(values))
        self._low = min(values) // self._step * self._step
        self._high = math.ceil(max(values) / self._step) * self._step
        self._rounds = max(map(len, series.values()))
        self.slot = (_WIDTH - _LEFT) / self._rounds

    def x(self, place: int) -> float:
        return round(_LEFT + (place + 0.5) * self.slot, 1)

    def y(self, value: int) -> float:
        return round(_BOTTOM - (value - self._low) / (self._high - self._low) * (_BOTTOM - _TOP), 1)

    def around(self, drawing: list[Html], description: str) -> Html:
        return tag("svg", self._grid(), drawing, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=description)

    def _grid(self) -> Iterator[Html]:
        for value in range(self._low, self._high + 1, self._step):
            yield tag("line.grid" if value else "line.axis", x1=_LEFT, x2=_WIDTH, y1=self.y(value), y2=self.y(value))
            yield tag("text", value, x=_LEFT - 6, y=self.y(value) + 4, text_anchor="end")
        for place in range(0, self._rounds, math.ceil(self._rounds / _MOST_LABELS)):
            yield tag("text", f"R{place + 1}", x=self.x(place), y=_HEIGHT - 5, text_anchor="middle")


def line_chart(series: Series, description: str) -> Html:
    axes, drawing = _Axes(series), []
    # The first side goes on top: its dot shows inside the second's square when they are level.
    for side, figures in reversed(series.items()):
        points = [(axes.x(place), axes.y(value)) for place, value in enumerate(figures)]
        dots = (
            tag("rect", x=x - 5, y=y - 5, width=10, height=10) if side else tag("circle", cx=x, cy=y, r=3.5)
            for x, y in points
        )
        drawing.append(tag(f"g.side{side}", tag("polyline", points=" ".join(f"{x},{y}" for x, y in points)), dots))
    return axes.around(drawing, description)


def bar_chart(series: Series, description: str) -> Html:
    axes, drawing = _Axes(series), []
    width = min(26, axes.slot * 0.7 / len(series))
    for column, (side, figures) in enumerate(series.items()):
        offset = (column - len(series) / 2) * width
        bars = (
            tag(
                "rect",
                x=round(axes.x(place) + offset + width * 0.08, 1),
                y=axes.y(value),
                width=round(width * 0.84, 1),
                height=round(axes.y(0) - axes.y(value), 1),
            )
            for place, value in enumerate(figures)
        )
        drawing.append(tag(f"g.side{side}", bars))
    return axes.around(drawing, description)
