"""What several commands share."""

import json
import sys
from argparse import ArgumentParser

from companion.errors import Problem


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def need_terminal(instead: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem(f"this needs a terminal; {instead}")
