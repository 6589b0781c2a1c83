"""Rolling on any table at any time, with the selected Titan's die and modifiers."""

from companion.catalog import roll_tables
from companion.games.titanicus import rulebook
from companion.games.titanicus.catastrophe import catastrophic
from companion.games.titanicus.machine_spirit import awaken_by_key
from companion.games.titanicus.overload import overload
from companion.games.titanicus.psychic import manifest_by_key
from companion.games.titanicus.units import Titan
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, keyed
from companion.play.tables import roll_on

_APPLIED = {
    "catastrophic": ("c", catastrophic),
    "overload": ("o", overload),
    "machine-spirit": ("m", awaken_by_key),
    "manifestation": ("p", manifest_by_key),
}


def roll_on_a_table(play: Play, call: Call) -> Steps[None]:
    """The user's own tables are offered too; their results are printed, not applied."""
    titan = play.unit(call.unit, Titan)
    shown = {name: rulebook.table(titan.card.overload if name == "overload" else name).name for name in _APPLIED}
    options = [Option(key, shown[name], name) for name, (key, _) in _APPLIED.items()]
    others = [t for t in roll_tables.tables(rulebook.GAME) if t.id not in _APPLIED and t.die and not t.variants]
    options += keyed(((table.name, table.id) for table in others), "123456789")
    name = yield from Choose(title=f"Table roll: {titan.name}", options=options)
    if name in _APPLIED:
        # A roll that is owed on that table is this one, with any die or result that came with it.
        owed = (each.call for each in play.battle.owed if (each.call.rule, each.call.unit) == (name, titan.id))
        roll = next(owed, Call(name, titan.id))
        play.settle(roll.key)
        yield from _APPLIED[name][1](play, roll)
    else:
        play.tell((yield from roll_on(play, rulebook.table(name), titan.name)).text, "table")
