"""The figures in tables/titanicus/lists/: what a maniple is made of, and who may buy what."""

from collections.abc import Mapping
from typing import Literal

from attrs import Factory, frozen

from companion.catalog import files
from companion.games.titanicus.rulebook import GAME

BANNER = "banner"
"""A maniple's place for a Knight Banner."""


@frozen(kw_only=True)
class Components:
    id: str
    mandatory: dict[str, int] = Factory(dict)
    optional: dict[str, int] = Factory(dict)
    legio: str = ""
    banners: tuple[str, ...] = ()
    knights: str = ""


@frozen(kw_only=True)
class Substitution:
    id: str
    name: str
    places: Literal["mandatory", "optional", "any"]
    by: tuple[str, ...]
    replaces: tuple[str, ...] = ()
    trait: str = ""
    maniples: tuple[str, ...] = ()
    most: int = 0
    counts_as: Literal["itself", "replaced", "stand-in"] = "itself"


@frozen(kw_only=True)
class SquadronRule:
    id: str
    rule: str
    most: int
    cards: tuple[str, ...] = ()
    across: bool = False
    in_maniple: bool = False


@frozen(kw_only=True)
class Legend:
    """It lacks the card's rules in `without`, and pays nothing for the wargear in `free`."""

    id: str
    card: str
    legio: str
    weapons: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    free: tuple[str, ...] = ()


@frozen(kw_only=True)
class Restriction:
    """The buyer must be one of `cards`, within `scale`, and have one of the base mutations in `needs`, unless
    that is `waived_for` its Legio.

    Its weapon must have one of `traits` (by id, or as printed) and none in `unless`, one of `weapons` in its id, and so
    many `dice`. Wargear for `each_weapon` is bought for one mount; an `alone` upgrade shares that weapon with no other;
    and `becomes` makes the id of the weapon card that replaces it, and whose price includes it. It also suits any
    weapon that has the upgrade `upon`, which then counts in that weapon's price.

    `points` stands in for a price that the rule lacks, and `prices` gives one by weapon. `again` is added for each
    earlier copy. `mutations` raises the Titan's cap on additional mutations. A stratagem may be bought again if
    it is `repeatable`, or if a Princeps has the personal trait `repeatable_with`.
    """

    id: str = ""
    cards: tuple[str, ...] = ()
    scale: tuple[int, int] = (1, 30)
    seniores: bool = False
    corrupted: bool = False
    needs: tuple[str, ...] = ()
    waived_for: str = ""
    excludes: tuple[str, ...] = ()
    each_weapon: bool = False
    traits: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    upon: str = ""
    weapons: tuple[str, ...] = ()
    dice: int = 0
    alone: bool = False
    becomes: str = ""
    most: int = 0
    one_per_maniple: bool = False
    pairs: bool = False
    repeatable: bool = False
    repeatable_with: str = ""
    mutations: int = 0
    points: int | None = None
    prices: dict[str, int] = Factory(dict)
    plus_weapon: bool = False
    per_half_strength: int = 0
    again: int = 0


_UNRESTRICTED = Restriction()


def components(maniple_id: str) -> Components | None:
    return files.load_each(f"{GAME}/lists/maniples", Components).get(maniple_id)


def substitutions() -> Mapping[str, Substitution]:
    return files.load_each(f"{GAME}/lists/substitutions", Substitution)


def squadron_rules() -> Mapping[str, SquadronRule]:
    return files.load_each(f"{GAME}/lists/squadrons", SquadronRule)


def legends() -> Mapping[str, Legend]:
    return files.load_each(f"{GAME}/lists/legends", Legend)


@files.remembered
def restriction(special_id: str, legio: str = "") -> Restriction:
    known = files.load_each(f"{GAME}/lists/restrictions", Restriction)
    return known.get(f"{legio}/{special_id}") or known.get(special_id, _UNRESTRICTED)
