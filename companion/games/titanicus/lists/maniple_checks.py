"""Whether a maniple has the Titans and the commander that it should."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

from companion.catalog import files
from companion.games.titanicus import rulebook
from companion.games.titanicus.lists import limits
from companion.games.titanicus.lists.battlegroup import Maniple
from companion.games.titanicus.lists.limits import BANNER, Components, Substitution
from companion.games.titanicus.lists.members import Member
from companion.games.titanicus.specials import catalogue
from companion.play.words import counted, listed

Names = tuple[str, ...]


def maniple_problems(maniple: Maniple) -> Iterator[str]:
    yield from _command_problems(maniple)
    components = limits.components(maniple.type.id) if maniple.type else None
    if not (maniple.type or maniple.conclave):
        yield 'has no type that the app knows, as in type = "axiom", so it has no trait'
    if not components:
        return
    if components.legio not in ("", maniple.legio):
        yield f"only {catalogue.legio(components.legio).name} may field it"
    if len({maniple.legio, *(member.legio for member in maniple.members)} - {""}) > 1:
        yield "a maniple's Titans must all be of its Legio"
    missing, spare = shortfall(maniple)
    if missing or spare:
        rule = f"it is {described(components.mandatory)}, and may add {described(components.optional)}"
        faults = [f"lacks {described(Counter(missing))}"] * bool(missing)
        faults += [f"has no place for {described(Counter(spare))}"] * bool(spare)
        yield f"{' and '.join(faults)} ({rule})"
    for member in maniple.members:
        chosen = member.ranks.chosen if member.ranks and components.knights else ()
        if any(components.knights not in (option.name for option in options) for options in chosen):
            yield f"every Knight of {member.name} must be a {components.knights}"


def _command_problems(maniple: Maniple) -> Iterator[str]:
    title, kind = ("High Steersman", "Conclave") if maniple.conclave else ("Princeps Seniores", "maniple")
    commanders = [member.name for member in maniple.members if member.entry.commands and not member.ranks]
    if not commanders:
        yield f"has no {title}; every {kind} needs one"
    elif len(commanders) > (most := most_commanders(maniple)):
        yield f"{listed(commanders)} are each {title}; this {kind} may have only {most}"


def most_commanders(maniple: Maniple) -> int:
    return 1 + any(member.has_rule("two-faced-god") for member in maniple.members)


def described(counts: Mapping[str, int]) -> str:
    return listed(counted(number, _class_name(name)) for name, number in counts.items()) or "nothing"


def _class_name(name: str) -> str:
    if name == BANNER:
        return "Knight Banner"
    return rulebook.chassis(name).short if name in rulebook.chassis_ids() else f"{rulebook.banner(name).short} Banner"


def shortfall(maniple: Maniple, *more: str) -> tuple[Names, Names]:
    """The mandatory places left empty and the units left without a place, were it given `more` cards."""
    components = limits.components(maniple.type.id) if maniple.type else None
    if not components:
        return (), ()
    cards = (*(member.card.id for member in maniple.members), *more)
    classes = sorted(BANNER if card in components.banners else card for card in cards)
    return _best_fit(components.id, _traits(maniple.members), tuple(classes))


def _traits(members: list[Member]) -> frozenset[str]:
    return _substituting_traits().intersection([rule.id for member in members for rule in member.rules])


@files.remembered
def _substituting_traits() -> frozenset[str]:
    return frozenset(each.trait for each in limits.substitutions().values())


@files.remembered
def _best_fit(maniple_id: str, traits: frozenset[str], classes: Names) -> tuple[Names, Names]:
    """Tries every way of filling the places, as an early substitution can spoil a later one."""
    components = limits.components(maniple_id)
    assert components
    places = _places(components)
    swaps = [
        swap
        for swap in limits.substitutions().values()
        if swap.trait in ("", *traits) and (not swap.maniples or maniple_id in swap.maniples)
    ]

    @cache
    def fill(at: int, left: Names, used: Names) -> tuple[Names, Names]:
        if at == len(places):
            return (), left
        wanted, kind = places[at]
        ways = [(wanted, used)] + [
            (other, (*used, swap.name) if swap.most else used)
            for swap in swaps
            if _allows(swap, wanted, kind) and (not swap.most or used.count(swap.name) < swap.most)
            for other in swap.by
        ]
        outcomes = []
        for name, after in ways:
            if name in left:
                outcomes.append(fill(at + 1, left[: (found := left.index(name))] + left[found + 1 :], after))
                if outcomes[-1] == ((), ()):
                    return (), ()
        missing, spare = fill(at + 1, left, used)
        outcomes.append(((wanted, *missing) if kind == "mandatory" else missing, spare))
        return min(outcomes, key=lambda outcome: len(outcome[0]) + len(outcome[1]))

    return fill(0, classes, ())


def _places(components: Components) -> list[tuple[str, str]]:
    kinds = {"mandatory": components.mandatory, "optional": components.optional}
    return [(name, kind) for kind, counts in kinds.items() for name in Counter(counts).elements()]


def _allows(swap: Substitution, wanted: str, kind: str) -> bool:
    return wanted != BANNER and swap.places in (kind, "any") and (not swap.replaces or wanted in swap.replaces)
