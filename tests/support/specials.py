"""Small battles with special rules in them."""

from companion.errors import Problem
from tests.support.table import Table, titan

ARMS = {
    "warhound": ("plasma blastgun", "vulcan mega-bolter"),
    "dire-wolf": ("neutron laser",),
    "warbringer": ("gatling blaster", "laser blaster", "mori quake cannon"),
    "reaver": ("gatling blaster", "melta cannon", "apocalypse missile launcher"),
    "warlord": ("belicosa volcano cannon", "arioch titan power claw", "paired gatling blasters"),
}
KNIGHTS = {"card": "questoris-knight", "name": "Knights", "knights": [["avenger", "melee weapon"]] * 3}


def armed(card="reaver", **more):
    return titan(card, *ARMS[card], **more)


def seniores(trait, card="reaver", **more):
    return armed(card, seniores=True, trait=trait, **more)


def fielded(*units, maniple="", legio="", phase="Combat", enemy=None, **roster):
    """Ours are one maniple. The enemy is a plain Reaver, `b1`, with its shields down, unless others are given."""
    ours = {"maniple": [{"type": maniple, "legio": legio, "unit": list(units or [armed()])}], **roster}
    table = Table.of(ours, enemy or [armed(name="Foe")], phase=phase)
    return table if enemy else table.set("b1", shields_lost=len(table["b1"].card.shields))


def needs(prompt):
    """The target number of a check."""
    return int(prompt.detail[0].removeprefix("Needs ").partition("+")[0])


def offer(prompt, words):
    """The answer that takes up the offer with these words in it; None if there is no such offer."""
    return next((f"!{switch.key}" for switch in prompt.switches if words in switch.label), None)


def notes(table, unit=None):
    return "\n".join(note for step in table.steps if unit in (None, step.call.unit) for note in step.notes)


def special(table, unit, words, *answers):
    """Take the action with these words in it from the `s` menu."""
    key = next(option.key for option in table.ask("special", unit).options if words in option.label)
    return table.do("special", unit, key, *answers)


def until(table, phase):
    """Move on to the next such phase, waiving whatever is due."""
    while True:
        table.do("next-phase", "", *["x"] * bool(table.ask("next-phase")))
        if table.game.phases[table.battle.phase] == phase:
            return table


def may(table, unit, action):
    """Whether the `s` menu has this action, and it is neither spent nor out of its time."""
    try:
        options = table.ask("special", unit).options
    except Problem:
        return False
    return any(action in each.label and not each.label.endswith(("(not now)", "(used)")) for each in options)


def partners(table, number):
    """Who may take the saves for our unit of this number."""
    shot = ("attack", "b1", "l", str(number), "8", "=1")
    if not (key := offer(table.ask(*shot), "merged")):
        return []
    prompt = table.ask(*shot, key)
    return [each.label for each in prompt.options] if "Who" in prompt.title else [prompt.title.split()[-1]]
