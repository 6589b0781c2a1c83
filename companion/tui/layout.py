"""Where each panel of the battle screen goes, at any size.

The screen is one drawing, not a tree of widgets: laying widgets out again as the dock grows costs several key presses.
"""

from companion.tui.dock import dock
from companion.tui.panels import Panels
from companion.tui.seat import Seat
from companion.views.lines import Line

_SIDE_BY_SIDE, _ROOMY, _WIDE, _TALL = 76, 96, 140, 36
_LEAST_WIDTH, _LEAST_HEIGHT = 24, 12


def battle_lines(seat: Seat, panels: Panels, width: int, height: int) -> list[Line]:
    """The dock grows over the terminals when it must, so that they hold still."""
    width, height = max(width, _LEAST_WIDTH), max(height, _LEAST_HEIGHT)
    least = 8 if height >= _TALL else 6
    room = height - 2 - least
    upper = min(room, 19 if width >= _SIDE_BY_SIDE else 26) if height >= _TALL else room
    above = _terminals(panels, width, upper) + (panels.everyone(width, room - upper) if room > upper else [])
    docked = width * 64 // 100 if width >= _WIDE else width
    below = dock(seat, docked, least, height - 2)
    if docked < width:
        below = _joined(below, panels.log(width - docked, len(below)))
    above = (above + [[]] * room)[: max(0, height - 2 - len(below))]
    return [panels.heading(width), *above, *below, panels.footer(width)]


def _terminals(panels: Panels, width: int, height: int) -> list[Line]:
    if width < _SIDE_BY_SIDE:
        return panels.strips(width) + panels.card(width, height - 2)
    rosters = 30 if width >= _ROOMY else 25
    facing = (width - rosters) // 2 if width >= _WIDE else 0
    lines = _joined(panels.rosters(rosters, height), panels.card(width - rosters - facing, height))
    return _joined(lines, panels.facing(facing, height)) if facing else lines


def _joined(left: list[Line], right: list[Line]) -> list[Line]:
    return [first + second for first, second in zip(left, right, strict=False)]
