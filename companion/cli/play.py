"""`moderati play`, and `moderati` alone."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from companion.cli.common import need_terminal
from companion.errors import Problem
from companion.runner import shelf
from companion.runner.record import Record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("battle", type=Path, metavar="BATTLE")


def run(options: Namespace) -> int:
    record = Record.open(options.battle) if options.command else None
    need_terminal("`moderati show BATTLE` prints a battle")
    from companion.tui.app import Moderati

    app = Moderati(record or _last())
    app.run()
    return app.return_code or 0


def _last() -> Record | None:
    """If it cannot be opened the home screen comes up, lists it as such, and says why when it is chosen."""
    try:
        return next((Record.open(path) for path in shelf.battles()), None)
    except Problem:
        return None
