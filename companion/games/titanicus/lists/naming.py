"""Finds the special rule that a typed name means."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from companion.catalog import files, match
from companion.games.titanicus.lists import limits
from companion.games.titanicus.specials import catalogue
from companion.games.titanicus.specials.catalogue import Special
from companion.games.titanicus.stratagems.catalogue import Stratagem, stratagems
from companion.play.modifiers import Rule

CRUSADE = "crusade"
ALLEGIANCES = ("loyalist", "traitor", "blackshield")

Kind = Literal[
    "maniple", "Titan of Legend", "reactor system", "mutation", "wargear", "personal trait", "Legio trait", "stratagem"
]
_GENERAL: Mapping[Kind, tuple[str, ...]] = {
    "maniple": ("maniples",),
    "Titan of Legend": ("legends",),
    "reactor system": ("reactors",),
    "mutation": ("base-mutations", "mutations"),
    "wargear": ("wargear",),
    "personal trait": ("traits", "corrupted-traits"),
}
_OF_LEGIO: Mapping[Kind, Callable[[str], Mapping[str, Special]]] = {
    "wargear": lambda legio: catalogue.legio(legio).wargear,
    "personal trait": lambda legio: catalogue.legio(legio).personal_traits,
    "Legio trait": lambda legio: catalogue.legio(legio).traits,
    "stratagem": stratagems,
}
PICKED: tuple[Kind, ...] = ("Legio trait", "wargear", "stratagem")
"""The lists that a Crusade Legio picks from."""


class Found(NamedTuple):
    """A special rule, with the general file (`group`) or the `legio` that it comes from."""

    special: Special
    rule: Rule
    kind: Kind
    group: str = ""
    legio: str = ""

    @property
    def id(self) -> str:
        return self.special.id

    @property
    def name(self) -> str:
        return self.special.name

    @property
    def restriction(self) -> limits.Restriction:
        return limits.restriction(self.special.id, self.legio)


class Access(NamedTuple):
    """Whose rules can be drawn on: these Legios', of a Crusade Legio only its `picks`, and perhaps a Household's."""

    legios: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    household: bool = False

    def allows(self, found: Found) -> bool:
        if isinstance(found.special, Stratagem) and found.special.household:
            return self.household
        return not found.legio or (found.legio in self.legios and (found.legio != CRUSADE or found.id in self.picks))


@files.remembered
def general(kind: Kind) -> Sequence[Found]:
    if kind == "stratagem":
        return [Found(each, each.rule, kind) for each in stratagems().values()]
    groups = _GENERAL.get(kind, ())
    return [Found(each, each.rule, kind, group) for group in groups for each in catalogue.specials(group).values()]


@files.remembered
def of_legio(kind: Kind, legio: str) -> Sequence[Found]:
    specials = _OF_LEGIO[kind](legio).values() if kind in _OF_LEGIO else ()
    return [Found(each, each.rule, kind, legio=legio) for each in specials]


@files.remembered
def available(kind: Kind, access: Access) -> Sequence[Found]:
    """Where two share a name, a Legio's or a Household's own is the one meant."""
    own = [found for legio in access.legios for found in of_legio(kind, legio)]
    allowed = list(filter(access.allows, (*own, *general(kind))))
    households = [found for found in allowed if not Access(access.legios, access.picks).allows(found)]
    return _distinct([*households, *allowed])


@files.remembered
def every(kind: Kind) -> Sequence[Found]:
    legios = catalogue.legio_ids() if kind in _OF_LEGIO else ()
    return _distinct([*general(kind), *(found for legio in legios for found in of_legio(kind, legio))])


def _distinct(found: Sequence[Found]) -> list[Found]:
    first: dict[str, Found] = {}
    for each in found:
        first.setdefault(each.name, each)
    return list(first.values())


def names(found: Found) -> list[str]:
    return [found.name, found.id, *found.special.aliases]


@files.remembered
def _by_name(kind: Kind, access: Access | None) -> Mapping[str, Found]:
    return match.index(available(kind, access) if access else every(kind), names)


def exactly(kind: Kind, name: str, access: Access = Access()) -> Found | None:  # noqa: B008 (immutable)
    key = match.squashed(name)
    return _by_name(kind, access).get(key) or _by_name(kind, None).get(key)


@files.remembered
def find(kind: Kind, name: str, access: Access = Access()) -> Found:  # noqa: B008 (immutable)
    """What the buyer may have is tried first. Anything else is still found, for the check to name."""
    if found := exactly(kind, name, access):
        return found
    near = available(kind, access)
    return match.one(name, near if match.ranked(name, near, names) else every(kind), names, kind)


@files.remembered
def find_legio(name: str) -> str:
    if not name or name in catalogue.legio_ids():
        return name
    if (short := match.squashed(name).removeprefix("legio")) in catalogue.legio_ids():
        return short
    return match.one(name, catalogue.legio_ids(), legio_names, "Legio")


def legio_names(legio_id: str) -> list[str]:
    legio = catalogue.legio(legio_id)
    return [legio.name, legio.id, legio.epithet, f"{legio.name} {legio.epithet}"]


@files.remembered
def find_pick(name: str) -> Found:
    return match.one(name, crusade_picks(), names, "Crusade Legio pick")


def exact_pick(name: str) -> Found | None:
    return match.index(crusade_picks(), names).get(match.squashed(name))


def crusade_picks() -> list[Found]:
    return [found for kind in PICKED for found in of_legio(kind, CRUSADE)]


@files.remembered
def find_allegiance(name: str) -> str:
    return name and match.one(name, ALLEGIANCES, lambda each: [each], "allegiance")
