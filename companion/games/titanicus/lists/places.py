"""Which unit fills which place in a maniple, given the substitutions that its Legio allows."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from companion.catalog import files
from companion.games.titanicus.lists import limits
from companion.games.titanicus.lists.limits import BANNER, Components, Substitution
from companion.games.titanicus.lists.members import Member
from companion.games.titanicus.lists.naming import Found
from companion.games.titanicus.units import STAND_IN

Names = tuple[str, ...]


class Fit(NamedTuple):
    """The mandatory places left empty, and the classes left without a place.

    `roles` pairs the class of each substitute that does not count as itself with what it does count as.
    """

    missing: Names = ()
    spare: Names = ()
    roles: tuple[tuple[str, str], ...] = ()

    @property
    def faults(self) -> int:
        return len(self.missing) + len(self.spare)


def fit(kind: Found | None, members: Sequence[Member], *more: str, stand_in: str = "") -> Fit:
    """Were the maniple given `more` cards; and were `stand_in` the one class that may stand in."""
    components = limits.components(kind.id) if kind else None
    if not components:
        return Fit()
    cards = (*(member.card.id for member in members), *more)
    classes = sorted(BANNER if card in components.banners else card for card in cards)
    traits = _substituting_traits().intersection([rule.id for member in members for rule in member.rules])
    return _best_fit(components.id, traits, tuple(classes), stand_in)


def stand_in_classes(fits: Sequence[Fit]) -> set[str]:
    return {name for each in fits for name, role in each.roles if role == STAND_IN}


def fit_together(maniples: Sequence[tuple[Found | None, Sequence[Member]]]) -> list[Fit]:
    """A Legio's stand-ins are all of one class, so one is found that suits every maniple, if there is one."""
    fits = [fit(*maniple) for maniple in maniples]
    if len(stand_in_classes(fits)) > 1:
        for name in sorted({member.card.id for _, members in maniples for member in members}):
            narrowed = [fit(*maniple, stand_in=name) for maniple in maniples]
            if [each.faults for each in narrowed] == [each.faults for each in fits]:
                return narrowed
    return fits


def with_roles(members: Sequence[Member], found: Fit) -> list[Member]:
    """Of several Titans of a class, the last is the substitute, unless it is in command."""
    members = list(members)
    for name, role in found.roles:
        alike = (at for at, member in enumerate(members) if member.card.id == name and not member.role)
        last = max(alike, key=lambda at: (not members[at].entry.commands, at))
        members[last] = members[last]._replace(role=role)
    return members


@files.remembered
def _substituting_traits() -> frozenset[str]:
    return frozenset(each.trait for each in limits.substitutions().values())


@files.remembered
def _best_fit(maniple_id: str, traits: frozenset[str], classes: Names, stand_in: str) -> Fit:
    """Tries every way of filling the places, as an early substitution can spoil a later one."""
    components = limits.components(maniple_id)
    assert components
    places = _places(components)
    swaps = [
        (swap, other)
        for swap in limits.substitutions().values()
        if swap.trait in ("", *traits) and (not swap.maniples or maniple_id in swap.maniples)
        for other in swap.by
        if swap.counts_as != STAND_IN or stand_in in ("", other)
    ]

    @cache
    def fill(at: int, left: Names, used: Names) -> Fit:
        if at == len(places):
            return Fit(spare=left)
        wanted, kind = places[at]
        ways = [(wanted, used, "")] + [
            (other, (*used, swap.name) if swap.most else used, _role(swap, wanted))
            for swap, other in swaps
            if other != wanted and _allows(swap, wanted, kind) and (not swap.most or used.count(swap.name) < swap.most)
        ]
        outcomes = []
        for name, after, role in ways:
            if name in left:
                rest = fill(at + 1, left[: (found := left.index(name))] + left[found + 1 :], after)
                outcomes.append(rest._replace(roles=((name, role), *rest.roles)) if role else rest)
                if not rest.faults:
                    return outcomes[-1]
        rest = fill(at + 1, left, used)
        outcomes.append(rest._replace(missing=(wanted, *rest.missing)) if kind == "mandatory" else rest)
        return min(outcomes, key=lambda outcome: outcome.faults)

    return fill(0, classes, ())


def _places(components: Components) -> list[tuple[str, str]]:
    kinds = {"mandatory": components.mandatory, "optional": components.optional}
    return [(name, kind) for kind, counts in kinds.items() for name in Counter(counts).elements()]


def _allows(swap: Substitution, wanted: str, kind: str) -> bool:
    return wanted != BANNER and swap.places in (kind, "any") and (not swap.replaces or wanted in swap.replaces)


def _role(swap: Substitution, wanted: str) -> str:
    return {"itself": "", "replaced": wanted, STAND_IN: STAND_IN}[swap.counts_as]
