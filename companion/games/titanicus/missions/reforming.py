"""Titans that return together may form a new maniple or Squadron."""

from collections.abc import Sequence

from attrs import evolve

from companion.games.titanicus.units import Titan
from companion.play.battle import Battle, Call
from companion.play.choosing import pick_units
from companion.play.modifiers import Rule
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, Switch, keyed
from companion.play.words import listed

RETURNED = "Returned"
_ANY_TYPE = Switch("+", "any type, as with a Legio's substitutes")


def returned(battle: Battle, side: int) -> list[Titan]:
    return [titan for titan in battle.in_play(Titan) if titan.side == side and titan.count(RETURNED)]


def reform(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    kinds = [Option("s", "a Squadron", True), Option("m", "a maniple", False)]
    squadron = yield from Choose(title=f"Re-form {titan.name} in", options=kinds)
    others = [other for other in returned(play.battle, titan.side) if other.id != titan.id]
    members = [titan, *(yield from pick_units("With whom?", play.battle, others, titan.side))]
    if not squadron:
        yield from _form_maniple(play, members)
        return
    for member in members:
        play.put(evolve(member, group=f"{titan.name} wave {play.battle.round}" if members[1:] else ""))
    play.tell(f"A new Squadron: {_named(members)}" if members[1:] else f"{titan.name} is in no Squadron")


def _named(titans: Sequence[Titan]) -> str:
    return listed(titan.name for titan in titans)


def _form_maniple(play: Play, members: Sequence[Titan]) -> Steps[None]:
    from companion.games.titanicus.lists import naming
    from companion.games.titanicus.lists.battlegroup import Maniple
    from companion.games.titanicus.lists.maniple_checks import shortfall

    types, cards = naming.general("maniple"), [member.card.id for member in members]
    fitting = [kind for kind in types if not any(shortfall(Maniple("", kind, "", [], False), *cards))]
    anything = False
    while True:
        listed_types = keyed((kind.name, kind.rule) for kind in (types if anything else fitting))
        options: list[Option[Rule | None]] = [*listed_types, Option("0", "none: reinforcements", None)]
        question = Choose(title="Which maniple?", options=options, default=options[0].key)
        if not isinstance(rule := (yield from question.offering([_ANY_TYPE._replace(on=anything)])), Switch):
            break
        anything = not anything
    if rule and rule not in (kind.rule for kind in fitting):
        play.mark("overrule")
    old = {kind.id for kind in types}
    for member in members:
        rules = (*(each for each in member.rules if each.id not in old), *filter(None, [rule]))
        play.put(evolve(member, rules=rules, maniple=f"{members[0].id}/{play.battle.round}" if rule else ""))
    play.tell(f"{f'A new {rule.name}' if rule else 'Now in no maniple'}: {_named(members)}")
