"""Checking a tournament's hundred lists, beside only parsing them."""

import json
import tempfile
import time
import tomllib
from pathlib import Path
from random import Random

import tomli_w
from defusedxml.ElementTree import fromstring

from companion.cli.check import check
from tests.support import exports
from tests.support.lists import random_list

_LISTS, _RUNS = 100, 5


def _hundred(folder, ending, write):
    paths = [folder / f"{number}.{ending}" for number in range(_LISTS)]
    for number, path in enumerate(paths):
        path.write_bytes(write(number))
    return paths


def _with_rules_text(node):
    """Most of a real export is profiles and rules: about 2 KB for each selection."""
    for child in (*node.get("forces", ()), *node.get("selections", ())):
        figures = [{"name": f"Figure {n}", "typeId": "0000-0000-0000-0000", "value": "12"} for n in range(9)]
        child["profiles"] = [{"name": child["name"], "typeName": "Weapon", "characteristics": figures}]
        child["rules"] = [{"name": "A rule", "description": "Synthetic text. " * 40}] * 2
        _with_rules_text(child)
    return node


def _milliseconds(work, paths):
    start = time.process_time()
    for path in paths:
        work(path)
    return (time.process_time() - start) * 1000


def measure():
    """Each run checks lists that it has not seen; the first, which loads the catalogue, counts as start-up."""
    random = Random(1)

    def export(number):
        return _with_rules_text(exports.battlegroup(f"List {number}"))

    kinds = (
        ("toml", lambda _: tomli_w.dumps(random_list(random)).encode(), lambda p: tomllib.loads(p.read_text("utf-8"))),
        ("ros", lambda number: exports.as_xml(export(number)), lambda path: fromstring(path.read_bytes())),
        ("json", lambda number: exports.as_json(export(number)), lambda path: json.loads(path.read_bytes())),
    )
    rows = []
    for ending, write, parse in kinds:
        runs = []
        for _ in range(_RUNS + 1):
            with tempfile.TemporaryDirectory() as folder:
                paths = _hundred(Path(folder), ending, write)
                runs.append((_milliseconds(check, paths), _milliseconds(parse, paths)))
                assert not any(check(path).error for path in paths)
        checking, parsing = map(min, zip(*runs[1:], strict=True))
        rows.append((f"`check`, {_LISTS} .{ending} lists, beside parsing them", checking, parsing, "ms", 3))
    return rows
