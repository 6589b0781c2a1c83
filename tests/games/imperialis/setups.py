"""Small battles for the rules' tests."""

from tests.support.table import Table, titan

GAME = "imperialis"


def battle(first, second=(), phase="Combat", structures=()):
    """A Titan is its card's name, or a roster entry. Structures follow the second side's Titans."""
    ours, theirs = ([titan(each) if isinstance(each, str) else each for each in side] for side in (first, second))
    terrain = [{"card": card} for card in structures]
    return Table.of(ours, {"unit": theirs, "structure": terrain} if theirs or terrain else (), GAME, phase=phase)


def duel(card, weapon, target="reaver", shields=None, **more):
    table = battle([titan(card, weapon)], [target], **more)
    return table if shields is None else table.set("b1", shields_lost=table["b1"].card.shields - shields)


def aimed(table, *answers, weapon=0):
    """Assign one weapon's dice, leaving its rolls as the next step."""
    return table.do("attack", "a1", *answers, weapon=weapon)


def asked(table, *answers):
    """The prompt that the next step reaches with these answers."""
    return table.ask(table.step.call, "", *answers)


def needs(prompt):
    return prompt.detail[0].split("eeds ")[1].partition("+")[0] + "+"


def left(table, unit="b1"):
    return table[unit].shields, table[unit].wounds
