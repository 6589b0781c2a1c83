"""Battles with stratagems in hand, and playing them as a player would."""

from attrs import evolve

from companion.games.titanicus.stratagems.catalogue import stratagem
from tests.support.table import Table, titan

REAVER = ("reaver", "gatling blaster", "laser blaster", "apocalypse missile launcher")
WARHOUND = ("warhound", "plasma blastgun", "vulcan mega-bolter")
WARLORD = ("warlord", "belicosa volcano cannon", "sunfury plasma annihilator", "apocalypse missile launchers")


def force(name, *stratagems):
    """A Reaver with the Princeps Seniores, a Warhound, a Warlord and three Knights: 1 to 4 on their side."""
    units = [
        titan(*REAVER, name=f"{name} Reaver", seniores=True),
        titan(*WARHOUND, name=f"{name} Warhound"),
        titan(*WARLORD, name=f"{name} Warlord"),
        {"card": "questoris-knight", "name": f"{name} Knights"},
    ]
    return {"name": name, "unit": units, "stratagems": list(stratagems)}


def given(table, *keys, theirs=()):
    hands = [tuple(stratagem(key).rule for key in hand) for hand in (keys, theirs)]
    sides = tuple(evolve(side, hand=hand) for side, hand in zip(table.battle.sides, hands, strict=True))
    table.battle = evolve(table.battle, sides=sides)
    return table


def holding(*keys, phase="Strategy", theirs=()):
    """Red holds these cards. For a Legio's, its Titans are of that Legio, but have none of its other rules."""
    table = given(Table.of(force("Red"), force("Blue")), *keys, theirs=theirs)
    table.battle = table.game.set_up(table.battle, "")
    for key in keys:
        for unit in ("a1", "a2", "a3") if "/" in key else ():
            table.set(unit, legio=stratagem(key).group)
    return table.at(phase)


def key_for(prompt, label):
    return next(option.key for option in prompt.options if option.label.startswith(label))


def reveal(table, name, side="1"):
    return table.do("stratagems", "a1", side, key_for(table.ask("stratagems", "a1", side), name), "y")


def play(table, name, *answers, side="1"):
    """Reveal the card, then resolve it with these answers."""
    reveal(table, name, side)
    return table.do(table.battle.owed[-1].call, "", *answers)


def played(key, *answers, phase="Strategy"):
    return play(holding(key, phase=phase), stratagem(key).name, *answers)


def said(prompt):
    """All that a prompt shows."""
    shown = (*getattr(prompt, "options", ()), *prompt.switches)
    return "\n".join([prompt.title, *prompt.detail, *(each.label for each in shown)])
