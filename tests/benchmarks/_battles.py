"""Long battles to measure against."""

from functools import cache
from itertools import cycle, islice
from random import Random

from attrs import evolve

from companion import games
from companion.catalog.folders import data_folder
from companion.errors import Problem
from companion.play.battle import Call
from companion.rosters.reading import sample_forces
from companion.runner.record import Record
from companion.runner.runner import Runner


@cache
def long_battle(units, actions):
    """The sample's units repeated, after that many marker moves, left in the Combat phase. Returns its path."""
    game, random = games.game("titanicus"), Random(1)
    forces = [force._replace(units=tuple(islice(cycle(force.units), units // 2))) for force in sample_forces(game)]
    path = data_folder() / f"{units}-{actions}.battle"
    record = Record.create(path, evolve(game.new_battle(forces), round=2, phase=game.phases.index("Combat")))
    record.journal._db.execute("PRAGMA synchronous = OFF")
    runner = Runner(record)
    titans = [unit.id for unit in record.battle.units if hasattr(unit, "heat")]
    while record.last.seq < actions:
        track, hole = random.choice(["reactor", "shields", "head", "body", "legs"]), random.randint(0, 2)
        try:
            runner.start(Call("mark", random.choice(titans), {"track": track, "to": hole}))
        except Problem:
            continue
    record.close()
    return path
