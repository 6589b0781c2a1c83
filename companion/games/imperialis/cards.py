"""What is printed: Titans, their weapons, and Structures."""

import re
from collections.abc import Iterable, Mapping

from attrs import Factory, field, frozen, validators

Traits = Mapping[str, str]
"""Traits or special rules by id, each with what stands in its brackets."""

MOST_POINTS = 12
"""Of Wounds or void shields: the longest track that fits a narrow card."""
_SAVE = validators.in_(range(1, 13))
_WOUNDS = validators.in_(range(1, MOST_POINTS + 1))


def traits_of(printed: Iterable[str]) -> Traits:
    """`Engine Killer (2)` is `engine-killer`, with `2`."""
    parts = (each.lower().partition("(") for each in printed)
    return {"-".join(name.split()): value.strip('") ') for name, _, value in parts}


def amount(traits: Traits, name: str) -> int:
    return int(traits[name]) if traits.get(name, "").isdecimal() else 0


@frozen(kw_only=True)
class Profile:
    """One line of a weapon. A template has no `range`, and Graviton Pulse has no `hit`."""

    band: str = ""
    range: tuple[int, int] | None = None
    dice: str = field(default="1", validator=validators.matches_re(re.compile(r"[1-9]\d?|\d?D[36](\+\d)?")))
    hit: int = 0
    ap: int = field(default=0, validator=validators.le(0))
    traits: tuple[str, ...] = ()

    @property
    def has(self) -> Traits:
        return traits_of(self.traits)

    @property
    def reach(self) -> str:
        if not self.range:
            return "template"
        return f'{self.range[0]}-{self.range[1]}"' if self.range[0] else f'{self.range[1]}"'


@frozen(kw_only=True)
class Weapon:
    """`shots` holds its ranged profiles, nearest first. `mount` is set once it is on a Titan."""

    id: str
    name: str
    short: str = ""
    points: int = 0
    shots: tuple[Profile, ...] = ()
    melee: Profile | None = None
    rulings: tuple[str, ...] = ()
    mount: str = ""

    @property
    def profiles(self) -> tuple[Profile, ...]:
        return (*self.shots, self.melee) if self.melee else self.shots

    @property
    def has(self) -> Traits:
        """The traits of any of its profiles."""
        return traits_of(trait for profile in self.profiles for trait in profile.traits)


@frozen(kw_only=True)
class Card:
    """Each of `mounts` takes one weapon from the list of that name in `options`. `pack` is the most in a Detachment."""

    id: str
    name: str
    short: str
    points: int
    move: int
    save: int = field(validator=_SAVE)
    caf: int
    wounds: int = field(validator=_WOUNDS)
    shields: int = field(validator=validators.in_(range(MOST_POINTS + 1)))
    scale: int = 5
    pack: int = 1
    rules: tuple[str, ...] = ()
    fixed: tuple[str, ...] = ()
    mounts: tuple[str, ...] = ()
    options: dict[str, tuple[str, ...]] = Factory(dict)


@frozen(kw_only=True)
class StructureCard:
    """`garrison` counts the Detachments that it holds; `caf` and `cover` are what it gives them."""

    id: str
    name: str
    short: str
    save: int = field(validator=_SAVE)
    wounds: int = field(validator=_WOUNDS)
    garrison: int
    caf: int
    cover: int
    uncertain: str = ""
