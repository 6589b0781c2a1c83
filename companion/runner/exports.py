"""Files written for other programs: spreadsheets and the report."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from attrs import astuple, fields_dict

from companion.errors import Problem
from companion.play.words import plain
from companion.runner.desk import Row
from companion.runner.standings import RESULT_COLUMNS, Placing, results, standings
from companion.store.journal import is_battle_file


def export(path: Path, text: str, encoding: str = "utf-8") -> None:
    """Replaces an earlier export, but never a battle."""
    try:
        if is_battle_file(path):
            raise Problem(f"{path}: not written, as only a battle may go there; choose another name")
        path.write_text(text, encoding=encoding, newline="")
    except OSError as error:
        raise Problem(f"{path}: cannot be written: {error.strerror}") from None


def export_results(path: Path, rows: Sequence[Row]) -> None:
    _export_csv(path, [RESULT_COLUMNS, *(result.values() for result in results(rows))])


def export_standings(path: Path, rows: Sequence[Row]) -> None:
    _export_csv(path, [fields_dict(Placing), *map(astuple, standings(rows))])


def _export_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    export(path, text.getvalue(), "utf-8-sig")  # Excel needs the mark to read accents.


def _cell(value: object) -> object:
    """An apostrophe stops a spreadsheet from running text as a formula. Some split cells at semicolons too."""
    if not isinstance(value, str):
        return value
    return ";".join("'" * part.lstrip(' "').startswith(tuple("=+-@")) + part for part in plain(value).split(";"))
