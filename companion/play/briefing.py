"""A mission as drawn: all that a game tells the screen about it."""

from typing import Literal, NamedTuple


class Area(NamedTuple):
    """Part of the board, in inches from its top left corner. `side` is who deploys there, and `label` their role.

    `at` is two corners of a `box` (a line, if it is flat), a `circle`'s centre and radius, or each of the `spots`.
    """

    name: str
    shape: Literal["box", "circle", "spots"]
    at: tuple[int, ...]
    side: int | None = None
    label: str = ""


class Board(NamedTuple):
    """Later areas are drawn over earlier ones."""

    width: int
    depth: int
    areas: tuple[Area, ...] = ()


class Entry(NamedTuple):
    """`warning` is something about it that breaks the mission's terms."""

    label: str
    text: str
    warning: str = ""


class Section(NamedTuple):
    title: str
    entries: tuple[Entry, ...]


class Forecast(NamedTuple):
    """A side's `total` if the battle ended now: its score, and the `known` points and reasons that the end would add.

    `unknown` names the objectives that only the table can settle.
    """

    total: int
    known: tuple[tuple[int, str], ...]
    unknown: tuple[str, ...]


class Briefing(NamedTuple):
    """`state` is how the mission stands now; `sections` hold its terms."""

    name: str
    subtitle: str
    story: str
    board: Board | None
    state: tuple[Entry, ...]
    sections: tuple[Section, ...]
    forecasts: tuple[Forecast, ...] = ()
