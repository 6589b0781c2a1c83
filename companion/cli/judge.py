"""`moderati judge`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from attrs import asdict

from companion.cli import complain
from companion.cli.common import add_json, print_json
from companion.errors import Problem
from companion.runner.desk import Desk, Row
from companion.runner.standings import copies, results, standings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the results, one row for each battle")
    parser.add_argument("--standings", type=Path, metavar="FILE", help="write the standings as CSV")
    add_json(parser)


def run(options: Namespace) -> int:
    desk = Desk(options.folder)
    exporting = options.csv or options.standings
    if not (exporting or options.json) and sys.stdin.isatty() and sys.stdout.isatty():
        from companion.tui.desk import JudgesDesk

        app = JudgesDesk(desk)
        app.run()
        return app.return_code or 0
    rows = desk.read_all()
    if exporting:
        _export(options, rows)
    if options.json:
        print_json({"battles": results(rows), "standings": [asdict(placing) for placing in standings(rows)]})
    elif not exporting:
        _print(rows)
    return 0


def _export(options: Namespace, rows: Sequence[Row]) -> None:
    from companion.runner.exports import export_results, export_standings

    if options.csv == options.standings:
        raise Problem("--csv and --standings need a file each")
    for path, write in ((options.csv, export_results), (options.standings, export_standings)):
        if path:
            write(path, rows)
    for row in rows:
        if row.problem:
            complain(f"{row.file} is not counted: {row.problem}")


def _print(rows: Sequence[Row]) -> None:
    from companion.views.desk import battle_row, headings, standings_lines
    from companion.views.printing import print_drawing

    repeated = copies(rows)
    print_drawing(
        lambda width: [
            headings(width),
            *(battle_row(row, width, repeated.get(row.file, "")) for row in rows),
            [],
            *standings_lines(standings(rows), width),
        ]
    )
