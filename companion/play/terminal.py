"""A card as drawn: all that a game tells the screen about a unit."""

from typing import Literal, NamedTuple

from companion.play.battle import Call

Shade = Literal["", "green", "yellow", "orange", "red"]


class Stat(NamedTuple):
    label: str
    value: str
    changed: bool = False


class Hole(NamedTuple):
    text: str = ""
    shade: Shade = ""


class Track(NamedTuple):
    """A row of holes with a marker in hole `at`, counted from 0. Clicking a hole calls `mark` with `id` and `to`.

    `zones` are coloured, `saves` are lettered, `pips` are lost from the left, and `boxes` are ticked `at` times.
    """

    id: str
    label: str
    style: Literal["zones", "saves", "pips", "boxes"]
    holes: tuple[Hole, ...]
    at: int
    note: str = ""
    alarm: bool = False
    bands: tuple[str, ...] = ()
    beside: "Track | None" = None


class Armament(NamedTuple):
    """A weapon's row. `out` says why it cannot fire; `short` is its name where space is tight."""

    mount: str
    name: str
    short: str
    figures: tuple[Stat, ...]
    traits: tuple[str, ...] = ()
    out: str = ""
    used: bool = False
    click: Call | None = None


class Terminal(NamedTuple):
    """`effects` are in force now, each a name and what it does; `notes` are shown where there is room.

    `rules` spells out everything that bears on the unit, for when the whole card is asked for.
    """

    name: str
    kind: str
    stats: tuple[Stat, ...]
    tracks: tuple[Track, ...] = ()
    weapons: tuple[Armament, ...] = ()
    badge: str = ""
    band_heads: tuple[str, ...] = ()
    effects: tuple[tuple[str, str], ...] = ()
    notes: tuple[str, ...] = ()
    rules: tuple[tuple[str, str], ...] = ()
    uncertain: str = ""
    destroyed: bool = False


class Glance(NamedTuple):
    """One short piece of a unit's line in the roster, such as `R5`."""

    text: str
    shade: Shade = ""
