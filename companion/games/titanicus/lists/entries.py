"""A roster, as a player types it."""

from collections.abc import Iterator

from attrs import field, frozen, validators

_PRICE = [validators.ge(0), validators.le(99_999)]


def qualified(text: str) -> tuple[str, str]:
    """`hardened casing: left arm` is a name and its mount; `outflank: 3` a name and its cost."""
    name, _, qualifier = text.partition(":")
    return name.strip(), qualifier.strip()


@frozen(kw_only=True)
class UnitEntry:
    """`points` is what the list paid, where that is to be kept whatever our own prices."""

    card: str = ""
    legend: str = ""
    name: str = ""
    legio: str = ""
    weapons: tuple[str, ...] = ()
    knights: tuple[tuple[str, ...], ...] = ()
    seniores: bool = False
    high_steersman: bool = False
    trait: str = ""
    squadron: str = ""
    wargear: tuple[str, ...] = ()
    reactor: str = ""
    corrupted: bool = False
    mutations: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    points: int | None = field(default=None, validator=validators.optional(_PRICE))

    @property
    def commands(self) -> bool:
        return self.seniores or self.high_steersman


@frozen(kw_only=True)
class ManipleEntry:
    type: str = ""
    name: str = ""
    legio: str = ""
    unit: tuple[UnitEntry, ...] = ()


@frozen(kw_only=True)
class Extra:
    """Something in the list that the app does not know."""

    name: str
    points: int = 0
    stratagem_points: int = 0


@frozen(kw_only=True)
class Roster:
    """`points` is the limit. `crusade` holds a custom Legio's picks, and `lances` makes it a Knight Household."""

    name: str = ""
    player: str = ""
    allegiance: str = ""
    legio: str = ""
    points: int | None = field(default=None, validator=validators.optional(_PRICE))
    enemy_legios: int = field(default=1, validator=_PRICE)
    stratagems: tuple[str, ...] = ()
    crusade: tuple[str, ...] = ()
    lances: int = field(default=0, validator=_PRICE)
    notes: tuple[str, ...] = ()
    maniple: tuple[ManipleEntry, ...] = ()
    conclave: tuple[ManipleEntry, ...] = ()
    unit: tuple[UnitEntry, ...] = ()
    extra: tuple[Extra, ...] = ()

    @property
    def formations(self) -> Iterator[ManipleEntry]:
        yield from self.maniple
        yield from self.conclave
