"""`moderati show`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from companion.cli.common import add_battle, add_json, battle_path, print_json
from companion.errors import Problem
from companion.play.battle import Battle, Unit
from companion.play.game import Game
from companion.runner.clock import Clock
from companion.runner.judging import unplayed
from companion.runner.record import Record


def add_arguments(parser: ArgumentParser) -> None:
    add_battle(parser)
    parser.add_argument("--at", type=int, metavar="N", help="as it stood after entry N of the log")
    add_json(parser)


def run(options: Namespace) -> int:
    with closing(Record.open(battle_path(options), read_only=True)) as record, record.decoding():
        game, battle, clock = record.game, record.penalised(record.battle), record.timer.read()
        if options.at is not None:
            battle, clock = _past(record, options.at), Clock()
        _print(game, battle, clock, options.json)
    return 0


def _print(game: Game, battle: Battle, clock: Clock, as_json: bool) -> None:
    if as_json:
        print_json(_plain(game, battle, clock))
    else:
        from companion.views.clock import clock_line
        from companion.views.printing import print_drawing
        from companion.views.whole_battle import whole_battle

        print_drawing(lambda width: whole_battle(game, battle, width, clock_line(clock)))


def _past(record: Record, number: int) -> Battle:
    from companion.runner.log import read_log

    events = read_log(record)
    if not 0 < number <= len(events):
        raise Problem(f"--at: this battle's log runs from 1 to {len(events)}")
    return record.battle_at(events[number - 1].seq)


def _unit(game: Game, unit: Unit) -> dict[str, object]:
    shared = {"name": unit.name, "points": unit.points, "order": unit.order, "destroyed": bool(unit.destroyed)}
    return {**shared, **game.facts(unit)}


def _plain(game: Game, battle: Battle, clock: Clock) -> dict[str, object]:
    sides = [
        {
            "name": side.name,
            "player": side.player,
            "victory_points": battle.victory_points(number),
            "scores": [
                {"round": score.round, "points": score.points, "reason": score.reason}
                for score in battle.scores
                if score.side == number
            ],
            "unplayed": unplayed(battle, number),
            "units": [_unit(game, unit) for unit in battle.side_units(number) if not unit.terrain],
        }
        for number, side in enumerate(battle.sides)
        if battle.side_units(number) or battle.victory_points(number)
    ]
    return {
        "game": game.id,
        "mission": battle.mission.get("name"),
        "round": battle.round,
        "phase": game.phases[battle.phase],
        "finished": battle.finished,
        "seconds_left": clock.seconds_left,
        "owed": [owed.label for owed in battle.owed],
        "sides": sides,
        "terrain": [_unit(game, unit) for unit in battle.units if unit.terrain],
    }
