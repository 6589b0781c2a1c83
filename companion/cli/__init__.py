"""The command line. Each command is a module with `add_arguments` and `run`, imported only if it is chosen."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from companion.errors import NoMatch, Problem

COMMANDS = {
    "new": "start a battle",
    "play": "open a battle",
    "roll": "roll on a table, or read a real die",
    "lookup": "look up a table, trait, order, weapon, card, mission or ruling",
    "show": "print a battle's terminals",
    "log": "print a battle's journal",
    "odds": "the exact odds of a volley",
    "check": "check rosters",
    "report": "write a battle report as one HTML page",
    "judge": "the judge's desk over a folder of battles",
    "completion": "print the completion script for bash, zsh or fish",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message} (see {self.prog} --help)")


def parser(chosen: Sequence[str]) -> Parser:
    """Only the `chosen` commands get their arguments."""
    top = Parser(
        prog="moderati", description="A terminal companion for Titan wargames. Alone, it resumes the last battle."
    )
    if "--version" in chosen:
        from importlib.metadata import version

        top.add_argument("--version", action="version", version=f"moderati {version('moderati')}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in chosen:
            import_module(f"{__name__}.{name}").add_arguments(command)
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit 0 is success, 1 a negative answer, and 2 unusable input."""
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        options = parser(arguments[:1]).parse_args(arguments)
        status: int = import_module(f"{__name__}.{options.command or 'play'}").run(options)
        sys.stdout.flush()
    except Problem as problem:
        complain(problem)
        return 1 if isinstance(problem, NoMatch) else 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def complain(problem: object) -> None:
    from companion.play.words import plain

    print(f"moderati: {plain(str(problem))}", file=sys.stderr)
