"""What is on a Titan's card. Crocker gives no figures, so each card is a preset of ours or the player's own."""

from collections.abc import Mapping

from attrs import Factory, frozen

from companion.catalog import files, match

GAME = "40k"
LOCATIONS = ("head", "right_arm", "left_arm", "body", "left_leg", "right_leg")
CODES = dict(zip(LOCATIONS, ("h", "ra", "la", "b", "ll", "rl"), strict=True))
MOUNTS = LOCATIONS[:4]
PROFILE = ("ws", "bs", "s", "i", "a")
TRAITS = ("ordnance", "melta", "monstrous")
MOST_ARMOUR, MOST_STRENGTH, MOST_SHOTS = 20, 20, 50


def named(location: str) -> str:
    return location.replace("_", " ")


def part(location: str) -> str:
    """Which pair of damage tables a location uses: head, arm, body or leg."""
    return location.rpartition("_")[2]


def _require(field: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise ValueError(f"{field} must be from {low} to {high}, not {value}")


def _require_each(field: str, figures: Mapping[str, int], keys: tuple[str, ...], high: int) -> None:
    if set(figures) != set(keys):
        raise ValueError(f"{field} needs exactly {', '.join(keys)}")
    for key, value in figures.items():
        _require(f"{field}: {key}", value, 1, high)


@frozen(kw_only=True)
class Weapon:
    """With no `range` it is for close combat, and with no `ap` it denies no Save. `mount` is set when it is mounted."""

    name: str
    range: int = 0
    shots: int = 1
    strength: int
    ap: int = 0
    ordnance: bool = False
    melta: bool = False
    monstrous: bool = False
    mount: str = ""

    def __attrs_post_init__(self) -> None:
        _require("range", self.range, 0, 999)
        _require("shots", self.shots, 1, MOST_SHOTS)
        _require("strength", self.strength, 1, MOST_STRENGTH)
        _require("ap", self.ap, 0, 6)

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple(trait.title() for trait in TRAITS if getattr(self, trait))


@frozen(kw_only=True)
class Card:
    """`weapons` are all that it can carry, and `mounts` says which it carries unless a roster chooses."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    preset: bool = False
    points: int = 0
    profile: dict[str, int]
    armour: dict[str, int]
    mounts: dict[str, tuple[str, ...]] = Factory(dict)
    weapons: dict[str, Weapon] = Factory(dict)

    def __attrs_post_init__(self) -> None:
        _require("points", self.points, 0, 99999)
        _require_each("profile", self.profile, PROFILE, 10)
        _require_each("armour", self.armour, LOCATIONS, MOST_ARMOUR)
        for mount, carried in self.mounts.items():
            if mount not in MOUNTS:
                raise ValueError(f"mounts: {mount!r} is not one of {', '.join(MOUNTS)}")
            if unknown := set(carried) - set(self.weapons):
                raise ValueError(f"mounts: no weapon is called {min(unknown)!r}")

    @property
    def whose(self) -> str:
        return "our preset" if self.preset else "your own"


def card(card_id: str) -> Card:
    return files.load("terminals", f"{GAME}/{card_id}", Card)


def card_ids() -> tuple[str, ...]:
    return files.names("terminals", GAME)


def every_card() -> list[Card]:
    return sorted(map(card, card_ids()), key=lambda each: each.points)


def slug(name: str) -> str:
    return "-".join(match.words(name))


def find_card(name: str) -> Card:
    """A card's id is tried first, so a player's own Warhound comes before the preset that stands in for one."""
    if slug(name) in card_ids():
        return card(slug(name))
    return match.one(name, every_card(), lambda each: [each.id, each.name, *each.aliases], "card")
