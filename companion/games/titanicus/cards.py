"""What is printed on Titan, Banner and weapon cards."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from attrs import Factory, field, frozen, validators

from companion.games.titanicus import traits

Zone = Literal["green", "yellow", "orange", "red"]
Band = Literal["short", "long", "out"]
LOCATIONS = ("head", "body", "legs")
MOUNTS = {
    "left_arm": "LA",
    "right_arm": "RA",
    "carapace": "CA",
    "left_shoulder": "LS",
    "right_shoulder": "RS",
    "shoulder": "SH",
    "torso": "TO",
}


def _within(low: int, high: int) -> Callable[[Any, Any, Any], None]:
    def check(_: Any, attribute: Any, value: int | tuple[int, ...] | None) -> None:
        for number in value if isinstance(value, tuple) else () if value is None else (value,):
            if not low <= number <= high:
                raise ValueError(f"{attribute.name} must be from {low} to {high}, not {number}")

    return check


def _rising(_: Any, attribute: Any, value: Any) -> None:
    if list(value) != sorted(value):
        raise ValueError(f"{attribute.name} must run from low to high")


_TRACK: list[Any] = [validators.min_len(2), validators.max_len(12)]


@frozen(kw_only=True)
class Weapon:
    """`range` is Short then Long, with nothing for the flame template; a missing `strength` is X.

    `slot` is set when it is mounted. An `automatic` weapon makes no Hit roll.
    """

    name: str
    short: str = ""
    aliases: tuple[str, ...] = ()
    slot: str = ""
    points: int = 0
    range: tuple[int, ...] = field(validator=[validators.max_len(2), _rising, _within(1, 999)])
    accuracy: tuple[int, int] = (0, 0)
    dice: int = field(validator=_within(1, 50))
    strength: int | None = field(default=None, validator=_within(1, 30))
    strength_long: int | None = field(default=None, validator=_within(1, 30))
    traits: tuple[str, ...] = ()
    traits_short: tuple[str, ...] = ()
    traits_long: tuple[str, ...] = ()
    arc: Literal["front", "corridor", "all-round"] = "front"
    disabled: int = 10
    repair: int = 4
    automatic: bool = False
    legio: str = ""
    upgrade: str = ""
    uncertain: str = ""

    def __attrs_post_init__(self) -> None:
        for printed in self.every_trait:
            traits.trait(printed)

    @property
    def every_trait(self) -> tuple[str, ...]:
        return (*self.traits, *self.traits_short, *self.traits_long)

    def traits_at(self, band: Band) -> tuple[str, ...]:
        """A shot that falls short is made as at the weapon's longest range."""
        return (*self.traits, *(self.traits_short if band == "short" else self.traits_long))

    def has(self, name: str) -> bool:
        """Whether it has the trait at every range, without buying it."""
        return name in traits.in_force(self.traits)

    @property
    def shots(self) -> int:
        """How often a Limited weapon can fire; 0 for any other."""
        return traits.amount(traits.in_force(self.traits), "limited")


@frozen(kw_only=True)
class Location:
    """`structure` holds each hole's armour bonus; `armour` the lowest Direct, Devastating and Critical rolls."""

    structure: tuple[int, ...] = field(validator=[*_TRACK, _within(0, 9)])
    armour: tuple[int, int, int] = field(validator=_rising)
    criticals: tuple[tuple[str, ...], ...] = field(validator=[validators.min_len(1), validators.max_len(6)])

    @property
    def points(self) -> int:
        """The marker starts in the first hole, so the track holds one point fewer than it has holes."""
        return len(self.structure) - 1


@frozen(kw_only=True)
class Mount:
    """`list` names a card and one of its weapon lists, such as `reaver/arm`."""

    list: str = field(validator=validators.matches_re(r"[^/\\]+/[^/\\]+"))
    only: tuple[str, ...] = ()
    free: tuple[str, ...] = ()


@frozen(kw_only=True)
class Card:
    id: str
    name: str
    short: str
    aliases: tuple[str, ...] = ()
    uncertain: str = ""
    points: int = 0
    scale: int = field(validator=_within(1, 30))
    command: int
    bs: int
    ws: int
    rules: tuple[str, ...] = ()
    names: dict[str, str] = Factory(dict)

    def called(self, text: str) -> str:
        """The text in this card's own words: a Phantom has a Plasmaweave, not a Reactor."""
        for usual, own in self.names.items():
            text = text.replace(usual, own).replace(usual.lower(), own.lower())
        return text


@frozen(kw_only=True)
class Chassis(Card):
    """`shields` leaves out the final X. `mend` is the repair die that Critical Damage needs."""

    speed: tuple[int, int]
    manoeuvre: tuple[int, int]
    clades: int = field(validator=_within(1, 20))
    reactor: tuple[Zone, ...] = field(validator=_TRACK)
    shields: tuple[int, ...] = field(validator=[validators.max_len(11), _within(2, 6)])
    head: Location
    body: Location
    legs: Location
    mounts: dict[str, Mount] = field(validator=validators.deep_iterable(validators.in_(tuple(MOUNTS))))
    weapons: dict[str, dict[str, Weapon]] = Factory(dict)
    mutations: int = 0
    overload: str = "overload"
    mend: int = 5
    eldar: bool = False
    weapon_names: tuple[str, ...] = ()

    @property
    def locations(self) -> Mapping[str, Location]:
        return {"head": self.head, "body": self.body, "legs": self.legs}


@frozen
class Model:
    name: str
    points: int


@frozen
class Loadout:
    """One choice for one Knight."""

    name: str
    points: int = 0
    weapons: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()


@frozen
class IonShield:
    """Saves against Strength 1-6, 7, 8 and so on, for a Banner with at least this many models."""

    models: int
    saves: tuple[int, ...]


@frozen(kw_only=True)
class BannerCard(Card):
    """Each model has the `fixed` weapons, `choose` of the `options`, one of `hull` if listed, and any `upgrades`."""

    speed: int
    structure: int = field(validator=_within(1, 12))
    armour: tuple[int, int, int] = field(validator=_rising)
    models: tuple[int, int] = field(validator=[_rising, _within(1, 12)])
    leader: Model | None = None
    follower: Model
    ion_shields: tuple[IonShield, ...] = ()
    construct_save: int | None = None
    fixed: tuple[str, ...] = ()
    choose: int = 0
    options: tuple[Loadout, ...] = ()
    hull: tuple[Loadout, ...] = ()
    upgrades: tuple[Loadout, ...] = ()
    weapons: dict[str, Weapon] = Factory(dict)
