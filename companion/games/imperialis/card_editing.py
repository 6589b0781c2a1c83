"""Correcting a figure on a card. The correction is kept as the user's own card."""

from typing import Any

from attrs import evolve

from companion.games.imperialis.cards import MOST_POINTS
from companion.games.imperialis.rulebook import GAME
from companion.games.imperialis.units import Structure, Titan, Tracked, tracked
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, number

_FIGURES = {
    "move": ("m", "Move", 1, 30),
    "save": ("s", "Save", 1, 12),
    "caf": ("c", "CAF", 0, 30),
    "wounds": ("b", "Wounds", 1, MOST_POINTS),
    "shields": ("v", "void shields", 0, MOST_POINTS),
    "points": ("p", "points", 0, 9999),
}


def edit_card(play: Play, call: Call) -> Steps[None]:
    unit = tracked(play.battle, call.unit)
    card, names = unit.card, ("save", "wounds") if isinstance(unit, Structure) else _FIGURES
    options = [Option(_FIGURES[name][0], f"{_FIGURES[name][1]} {getattr(card, name)}", name) for name in names]
    name = yield from Choose(title=f"Correct the {card.short} card", options=options)
    _, label, low, high = _FIGURES[name]
    value = yield from number(f"The {card.short}'s {label}", low, high, getattr(card, name))
    for each in play.battle.units:
        if isinstance(each, type(unit)) and each.card.id == card.id:
            play.put(_corrected(each, {name: value}))
    play.focus = unit.id
    play.mark("by hand")
    play.keep(f"{GAME}/{'structures/' * isinstance(unit, Structure)}{card.id}", {name: value})
    play.tell(f"{card.short}: {label} {value}, in this battle and on your own card for later ones", "good")


def _corrected(unit: Tracked, change: dict[str, Any]) -> Tracked:
    """Markers stay where they were if they can, and a correction kills nobody."""
    wounds = change.get("wounds", unit.card.wounds)
    lost = min(unit.lost, wounds - 1) if unit.wounds else wounds
    if not isinstance(unit, Titan):
        return evolve(unit, card=evolve(unit.card, **change), lost=lost)
    card = evolve(unit.card, **change)
    points = unit.points + card.points - unit.card.points
    return evolve(unit, card=card, lost=lost, points=points, shields_lost=min(unit.shields_lost, card.shields))
