"""Putting Structures on the table, and noting which a Titan touches."""

from itertools import count

from attrs import evolve

from companion.errors import Problem
from companion.games.imperialis import enlisting, rulebook
from companion.games.imperialis.cards import StructureCard
from companion.games.imperialis.units import Structure, Titan
from companion.play.battle import MOST_UNITS, Call
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, keyed


def structures(play: Play, call: Call) -> Steps[None]:
    unit = play.battle.unit(call.unit)
    options: list[Option[Structure | StructureCard]] = []
    if isinstance(unit, Titan):
        standing = play.battle.in_play(Structure)
        labels = (f"{'leave' if each.id in unit.touching else 'Engage'} {each.name}" for each in standing)
        options += keyed(zip(labels, standing, strict=True), "123456789")
    options += keyed((f"add {card.name}", card) for card in rulebook.structure_cards())
    chosen = yield from Choose(title="Structures", options=options)
    if isinstance(chosen, StructureCard):
        _add(play, chosen, unit.side)
    else:
        titan = play.unit(unit.id, Titan)
        touch(play, titan, chosen, chosen.id not in titan.touching)


def _add(play: Play, card: StructureCard, side: int) -> None:
    units = play.battle.units
    if len(units) >= MOST_UNITS:
        raise Problem(f"A battle holds {MOST_UNITS} units at most")
    names = (card.short + f" {number}" * (number > 1) for number in count(1))
    name = next(name for name in names if all(unit.name != name for unit in units))
    structure = evolve(enlisting.structure(card, name), id=f"s{len(units) + 1}", side=side)
    play.battle = evolve(play.battle, units=(*units, structure))
    play.tell(f"{name} is on the table: Save {card.save}+ on 2D6, Wounds {card.wounds}")


def touch(play: Play, titan: Titan, structure: Structure, touching: bool) -> None:
    others = tuple(each for each in play.now(titan).touching if each != structure.id)
    play.put(evolve(play.now(titan), touching=others + (structure.id,) * touching))
    if touching:
        play.tell(f"{titan.name} is Engaged with {structure.name}, but not Pinned, nor Engaged with any garrison")
    else:
        play.tell(f"{titan.name} leaves {structure.name}")
