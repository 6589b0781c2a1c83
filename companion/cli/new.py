"""`moderati new`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from companion import games
from companion.catalog import match
from companion.cli import complain
from companion.cli.common import need_terminal
from companion.errors import Problem
from companion.play.game import Force, Game
from companion.rosters.reading import read_roster, sample_forces
from companion.runner import shelf
from companion.runner.record import Record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rosters", nargs="*", type=Path, metavar="ROSTER", help="one or two roster files")
    parser.add_argument("--sample", action="store_true", help="use the sample battlegroups")
    parser.add_argument("--game", type=str.lower, choices=list(games.PACKAGES))
    parser.add_argument("--mission", metavar="NAME")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="only write the battle, and never over an existing file"
    )


def run(options: Namespace) -> int:
    game, forces = _forces(options)
    missions = game.missions() if options.mission else {}
    try:
        mission = (
            match.one(options.mission, missions, lambda key: [key, missions[key]], "mission") if options.mission else ""
        )
    except Problem as problem:
        raise Problem(str(problem)) from None
    if options.out:
        if not forces:
            raise Problem("--out needs a roster or --sample")
        Record.create(options.out, game.new_battle(forces, mission)).close()
        print(options.out)
        return 0
    need_terminal("--out FILE only writes the battle")
    from companion.tui.app import Moderati

    if forces:
        app = Moderati(shelf.start(game.new_battle(forces, mission)))
    else:
        from companion.tui.new_battle import NewBattleScreen

        app = Moderati(first=NewBattleScreen(game.id, mission))
    app.run()
    return app.return_code or 0


def _forces(options: Namespace) -> tuple[Game, list[Force]]:
    """With --sample and one roster, the sample supplies the opponent."""
    if len(options.rosters) + options.sample > 2:
        raise Problem("a battle has two sides at most")
    game_id, forces = options.game, []
    for path in options.rosters:
        game, force = read_roster(path, game_id)
        game_id = game.id
        forces.append(force)
        for remark in (*force.problems, *force.notes):
            complain(f"{path}: {remark}")
    game = games.game(game_id or games.DEFAULT)
    return game, forces + (sample_forces(game)[len(forces) :] if options.sample else [])
