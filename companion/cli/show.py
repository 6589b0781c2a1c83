"""`moderati show`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from companion.cli.common import add_json, print_json
from companion.play.battle import Battle
from companion.play.game import Game
from companion.runner.record import Record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("battle", type=Path, metavar="BATTLE")
    add_json(parser)


def run(options: Namespace) -> int:
    with closing(Record.open(options.battle, read_only=True)) as record:
        game, battle = record.game, record.battle
    if options.json:
        print_json(_plain(game, battle))
    else:
        from companion.views.printing import print_drawing
        from companion.views.whole_battle import whole_battle

        print_drawing(lambda width: whole_battle(game, battle, width))
    return 0


def _plain(game: Game, battle: Battle) -> dict[str, object]:
    sides = [
        {
            "name": side.name,
            "player": side.player,
            "victory_points": battle.victory_points(number),
            "units": [
                {
                    "name": unit.name,
                    "points": unit.points,
                    "order": unit.order,
                    "destroyed": bool(unit.destroyed),
                    **game.facts(unit),
                }
                for unit in battle.side_units(number)
            ],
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
        "owed": [owed.label for owed in battle.owed],
        "sides": sides,
    }
