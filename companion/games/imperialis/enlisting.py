"""Fresh units, made from their cards."""

from collections.abc import Sequence

from companion.games.imperialis import rulebook
from companion.games.imperialis.cards import Card, StructureCard, Weapon, traits_of
from companion.games.imperialis.units import Structure, Titan


def titan(card: Card, chosen: Sequence[Weapon] = ()) -> Titan:
    weapons = (*chosen, *(rulebook.weapons()[weapon] for weapon in card.fixed))
    return Titan(
        name=card.name,
        card=card,
        weapons=weapons,
        points=card.points + sum(weapon.points for weapon in weapons),
        rules=tuple(rulebook.rules("unit-rules")[rule] for rule in traits_of(card.rules)),
    )


def structure(card: StructureCard, name: str = "") -> Structure:
    return Structure(name=name or card.short, card=card)
