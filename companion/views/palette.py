"""What each tone looks like: brass on dark, and a light theme for bright halls."""

from functools import cache
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.style import Style


class Palette(NamedTuple):
    name: str
    dark: bool
    background: str
    panel: str
    text: str
    dim: str
    border: str
    brass: str
    shield: str
    green: str
    yellow: str
    orange: str
    red: str


BRASS = Palette(
    "brass",
    True,
    "#14110d",
    "#332a1a",
    "#e8dfc8",
    "#998c72",
    "#5e5138",
    "#dfb252",
    "#6cc4e8",
    "#7dbb68",
    "#e6cf4e",
    "#f2933a",
    "#f2615a",
)
PARCHMENT = Palette(
    "parchment",
    False,
    "#fbf6e9",
    "#eadcb5",
    "#2a2318",
    "#6f6450",
    "#b3a27c",
    "#83560a",
    "#0c6690",
    "#2c7327",
    "#7d6a00",
    "#b45100",
    "#b91f1c",
)
ZONES = {"green": "#5aa14b", "yellow": "#e2c93f", "orange": "#ee8b2c", "red": "#e2483f"}
_INK = "#14110d"


def _tint(palette: Palette, zone: str) -> Color | None:
    ground, colour = (Color.parse(each).triplet for each in (palette.background, ZONES[zone]))
    return Color.from_triplet(blend_rgb(ground, colour, 0.22)) if ground and colour else None


@cache
def styles(palette: Palette) -> dict[str, Style]:
    plain = {"dim": palette.dim, "border": palette.border, "shield": palette.shield, "good": palette.green}
    plain |= {"green": palette.green, "bad": palette.red, "brass": palette.brass}
    bold = {"title": palette.brass, "key": palette.brass, "table": palette.shield, "alarm": palette.red}
    bold |= {"changed": palette.orange, "yellow": palette.yellow, "orange": palette.orange, "red": palette.red}
    # Reversed rather than given a background, so that they still stand out without colour.
    filled = {"badge": palette.brass, "shield-on": palette.shield, "alarm-on": palette.red}
    return {
        "": Style(),
        "strong": Style(bold=True),
        "gone": Style(color=palette.dim, strike=True),
        "selected": Style(bgcolor=palette.panel, bold=True),
        **{tone: Style(color=colour) for tone, colour in plain.items()},
        **{tone: Style(color=colour, bold=True) for tone, colour in bold.items()},
        **{tone: Style(color=colour, bold=True, reverse=True) for tone, colour in filled.items()},
        **{f"{zone}-hole": Style(color=getattr(palette, zone), bgcolor=_tint(palette, zone)) for zone in ZONES},
        **{f"{zone}-on": Style(color=_INK, bgcolor=colour, bold=True) for zone, colour in ZONES.items()},
    }


@cache
def style(palette: Palette, tone: str) -> Style:
    """Tones can be combined with spaces, as in `selected red`."""
    return sum((styles(palette)[each] for each in tone.split()), Style())
