"""What several commands share."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from companion.errors import Problem


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_battle(parser: ArgumentParser) -> None:
    parser.add_argument(
        "battle", nargs="?", type=Path, metavar="BATTLE", help="a .battle file (default: the last played)"
    )


def battle_path(options: Namespace) -> Path:
    from companion.runner import shelf

    for path in [options.battle] if options.battle else shelf.battles():
        return Path(path)
    raise Problem("name a battle file, as none has been played here yet")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def need_terminal(instead: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem(f"this needs a terminal; {instead}")
