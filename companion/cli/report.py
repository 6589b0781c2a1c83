"""`moderati report`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from companion.cli.common import add_battle, battle_path
from companion.runner.exports import export
from companion.runner.record import Record
from companion.views.report.page import report


def add_arguments(parser: ArgumentParser) -> None:
    add_battle(parser)
    parser.add_argument(
        "--out", type=Path, metavar="FILE.html", required=True, help="replaces an earlier report, but never a battle"
    )


def run(options: Namespace) -> int:
    with closing(Record.open(battle_path(options), read_only=True)) as record, record.decoding():
        page = report(record)
    export(options.out, page)
    print(options.out)
    return 0
