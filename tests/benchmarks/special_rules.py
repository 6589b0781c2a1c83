"""What special rules add to the work of a key press: the checklist and one card, with 24 Titans."""

import time
from statistics import median

from attrs import evolve

from tests.support.specials import armed, seniores
from tests.support.table import Table


def _side(**rules):
    gear = {"wargear": ["marks of conquest", "bastion shielding"]} if rules else {}
    leader = seniores("iron-clad tyrant", **gear) if rules else armed()
    return {"maniple": [{**rules, "unit": [leader, *[armed(**gear)] * 3]}] * 3, "allegiance": "traitor" * bool(rules)}


def _key_press(table):
    """In milliseconds of CPU, in the slowest phase."""

    def once():
        battle, start = evolve(table.battle), time.process_time()
        table.game.checklist(battle)
        table.game.terminal(battle, battle.units[0])
        return (time.process_time() - start) * 1000

    return max(median(once() for _ in range(40)) for phase in table.game.phases if table.at(phase))


def measure():
    laden = Table.of(_side(type="ferrox", legio="mortis"), _side(type="corsair", legio="mordaxis"))
    return [
        (
            "checklist and card, 8 rules a Titan against none",
            _key_press(laden),
            _key_press(Table.of(_side(), _side())),
            "ms",
            None,
        )
    ]
