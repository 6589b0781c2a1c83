"""A deployment map."""

from collections.abc import Iterator
from itertools import cycle, groupby
from math import dist
from statistics import fmean

from companion.play.briefing import Area, Board
from companion.views.lines import Line, Span, wrap

WIDTH = 42
"""Of the map with its frame and rulers."""
_COLUMNS, _ROWS, _RULER = 36, 16, 3
SIDE_TONES = ("shield", "bad")
_ZONES = (Span("░", SIDE_TONES[0]), Span("╱", SIDE_TONES[1]))
_GROUND = Span(" ")


def _flat(area: Area) -> bool:
    return area.shape == "box" and (area.at[0] == area.at[2] or area.at[1] == area.at[3])


def _inks(board: Board) -> Iterator[Span]:
    """Each area has a pattern of its own, so that the map can be read without colour."""
    spots, fills = cycle("■●□○"), cycle("·+×")
    for area in board.areas:
        if area.shape == "spots":
            yield Span(next(spots), "title")
        elif _flat(area):
            yield Span("║" if area.at[0] == area.at[2] else "═", "title")
        else:
            yield Span(next(fills), "brass") if area.side is None else _ZONES[area.side]


class _Grid:
    """A character is twice as tall as it is wide, so a row covers twice the inches of a column."""

    def __init__(self, board: Board) -> None:
        self.inches = max(board.width / _COLUMNS, board.depth / _ROWS / 2)
        self.columns = max(1, round(board.width / self.inches))
        self.rows = max(1, round(board.depth / self.inches / 2))
        self.cells = {(x, y): _GROUND for y in range(self.rows) for x in range(self.columns)}

    def cell(self, x: float, y: float) -> tuple[int, int]:
        return min(int(x / self.inches), self.columns - 1), min(int(y / self.inches / 2), self.rows - 1)

    def covered(self, area: Area) -> list[tuple[int, int]]:
        if area.shape == "spots":
            spots = {self.cell(x, y) for x, y in zip(area.at[::2], area.at[1::2], strict=True)}
            return [cell for cell in self.cells if cell in spots]
        if _flat(area):
            (left, top), (right, bottom) = self.cell(*area.at[:2]), self.cell(*area.at[2:])
            return [(x, y) for x, y in self.cells if left <= x <= right and top <= y <= bottom]
        return [(x, y) for x, y in self.cells if _holds(area, (x + 0.5) * self.inches, (y + 0.5) * self.inches * 2)]

    def label(self, word: str, ink: Span) -> None:
        """Across the zone where that fits, or else down it; as deep inside it as can be."""
        zone = {cell for cell, drawn in self.cells.items() if drawn == ink}

        def surrounded(run: list[tuple[int, int]]) -> int:
            return sum((x + dx, y + dy) in zone for x, y in run for dx in range(-2, 3) for dy in (-1, 0, 1))

        for text, (dx, dy) in ((f" {word} ", (1, 0)), (word, (0, 1))):
            runs = [[(x + dx * n, y + dy * n) for n in range(len(text))] for x, y in self.cells if (x, y) in zone]
            if runs := [run for run in runs if zone.issuperset(run)]:
                middle = fmean(x for x, _ in zone), fmean(y for _, y in zone)
                runs.sort(key=lambda run: sum(dist(cell, middle) for cell in run))
                for cell, letter in zip(max(runs, key=surrounded), text.upper(), strict=True):
                    self.cells[cell] = Span(letter, f"{ink.tone} strong")
                return


def _holds(area: Area, x: float, y: float) -> bool:
    if area.shape == "circle":
        return dist((x, y), area.at[:2]) <= area.at[2]
    left, top, right, bottom = area.at
    return left <= x < right and top <= y < bottom


def board_lines(board: Board) -> list[Line]:
    """The map, ruled every foot, and its key."""
    grid, inks = _Grid(board), list(_inks(board))
    for area, ink in zip(board.areas, inks, strict=True):
        grid.cells |= dict.fromkeys(grid.covered(area), ink)
    for area, ink in zip(board.areas, inks, strict=True):
        if area.label:
            grid.label(area.label, ink)
    step = 12 * (1 + int(grid.inches // 3))
    across = {round(feet / grid.inches): feet for feet in range(step, board.width + 1, step)}
    down = {round(feet / grid.inches / 2): feet for feet in range(step, board.depth + 1, step)}
    ruler = " " * (_RULER + 1)
    for column, inches in across.items():
        ruler += f'{inches}"'.rjust(_RULER + column + 2 - len(ruler))
    top = "".join("┬" if x in across and x < grid.columns else "─" for x in range(1, grid.columns + 1))
    lines = [[Span(ruler, "dim")], [Span(f"{' ' * _RULER}╭{top}╮", "border")]]
    for y in range(grid.rows):
        row = (grid.cells[x, y] for x in range(grid.columns))
        spans = [Span("".join(cell.text for cell in run), tone) for tone, run in groupby(row, lambda cell: cell.tone)]
        mark = f'{down[y + 1]}"' if y + 1 in down else ""
        lines.append(
            [
                Span(mark[:_RULER].rjust(_RULER), "dim"),
                Span("┤" if mark else "│", "border"),
                *spans,
                Span("│", "border"),
            ]
        )
    lines.append([Span(f"{' ' * _RULER}╰{'─' * grid.columns}╯", "border")])
    for area, ink in sorted(zip(board.areas, inks, strict=True), key=lambda pair: pair[0].side is None):
        swatch = ink._replace(text=(ink.text if area.shape == "spots" or _flat(area) else ink.text * 2).ljust(3))
        who = Span(f"{area.label} " * bool(area.label), ink.tone)
        lines += wrap([swatch, who, Span(area.name, "dim")], WIDTH - 1, 3)
    return lines
