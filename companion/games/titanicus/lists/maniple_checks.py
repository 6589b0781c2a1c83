"""Whether a maniple has the Titans and the commander that it should."""

from collections import Counter
from collections.abc import Iterator, Mapping

from companion.games.titanicus import rulebook
from companion.games.titanicus.lists import limits
from companion.games.titanicus.lists.battlegroup import Maniple
from companion.games.titanicus.lists.limits import BANNER
from companion.games.titanicus.specials import catalogue
from companion.play.words import counted, listed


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
    missing, spare, _ = maniple.fit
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
