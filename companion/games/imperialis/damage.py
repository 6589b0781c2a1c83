"""Moving the markers, and what follows when the Wounds run out."""

from attrs import evolve

from companion.games.imperialis import rulebook
from companion.games.imperialis.cards import Traits
from companion.games.imperialis.units import Structure, Titan, Tracked, tracked
from companion.play.battle import Call, Status
from companion.play.procedure import Play
from companion.play.words import counted, listed

_LINGERING = {"quake": ("slowed", "quaked"), "shock-pulse": ("slowed", "shocked")}


def lose_shields(play: Play, titan: Titan, levels: int) -> None:
    """A negative number regains them."""
    titan = play.now(titan)
    levels = min(levels, titan.shields)
    titan = play.put(evolve(titan, shields_lost=titan.shields_lost + levels))
    state = f"{titan.shields} of {titan.card.shields} left" if titan.shields else "collapsed"
    change = f"{'loses' if levels >= 0 else 'regains'} {counted(abs(levels), 'void shield')}"
    play.tell(f"{titan.name} {change}: {state}", "bad" if levels > 0 else "good")


def lose_wounds(play: Play, unit: Tracked, wounds: int, cause: str) -> None:
    """A negative number regains them, and takes back a death."""
    unit = tracked(play.battle, unit.id)
    wounds = min(wounds, unit.wounds)
    unit = play.put(evolve(unit, lost=unit.lost + wounds))
    change = f"{'loses' if wounds >= 0 else 'regains'} {counted(abs(wounds), 'Wound')}"
    play.tell(f"{unit.name} {change}: {unit.wounds} of {unit.card.wounds} left", "bad" if wounds > 0 else "good")
    if unit.destroyed and wounds < 0:
        play.restore(unit)
        play.forgive(lambda call: call == Call("explode", unit.id))
    elif not unit.wounds and not unit.destroyed:
        play.destroy(unit, cause)
        aftermath(play, unit)


def aftermath(play: Play, unit: Tracked) -> None:
    if isinstance(unit, Structure):
        play.tell(f"{unit.name} collapses into rubble: each model of its garrison takes a hit at AP -1", "table")
    else:
        play.owe(f"{unit.name} explodes", Call("explode", unit.id))


def lingering(traits: Traits) -> list[str]:
    """The states that a hit with these traits leaves behind."""
    return list(dict.fromkeys(state for trait, states in _LINGERING.items() if trait in traits for state in states))


def afflict(play: Play, titan: Titan, traits: Traits) -> None:
    """A pack is one Detachment, so all of it suffers."""
    rules = [rulebook.rules("states")[state] for state in lingering(traits)]
    pack = [each for each in (*play.battle.mates(titan), play.now(titan)) if each.in_play]
    for rule in rules if pack else ():
        for each in pack:
            play.give(each, Status(rule.name, rule=rule))
        play.tell(f"{listed(each.name for each in pack)}: {rule.name}, {rule.brief}", "bad")
