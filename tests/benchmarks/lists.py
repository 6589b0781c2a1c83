"""Checking a tournament's hundred lists, beside only parsing them."""

import io
import json
import tempfile
import time
import tomllib
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

import tomli_w
from defusedxml.ElementTree import fromstring

from companion.cli import check, parser
from tests.support import exports
from tests.support.lists import random_list

_LISTS, _RUNS = 100, 7
_ID = "0000-0000-0000-0000"


def _export(ours):
    return _with_rules_text(exports.exported(ours))


def _with_rules_text(node):
    """About 1 KB of JSON for each selection, as in a real New Recruit export."""
    for child in (*node.get("forces", ()), *node.get("selections", ())):
        figures = [{"name": f"Figure {n}", "typeId": _ID, "value": "12"} for n in range(5)]
        child["profiles"] = [{"id": _ID, "name": child["name"], "typeName": "Weapon", "characteristics": figures}]
        child["rules"] = [{"id": _ID, "name": "A rule", "description": "Synthetic text. " * 12}]
        child |= {"id": _ID, "entryId": f"{_ID}::{_ID}"}
        _with_rules_text(child)
    return node


_KINDS = {
    "toml": (lambda ours: tomli_w.dumps(ours).encode(), lambda content: tomllib.loads(content.decode())),
    "ros": (lambda ours: exports.as_xml(_export(ours)), fromstring),
    "json": (lambda ours: exports.as_json(_export(ours)), json.loads),
}


def _checking(folder):
    options = parser(["check"]).parse_args(["check", str(folder)])
    with redirect_stdout(io.StringIO()) as printed:
        start = time.process_time()
        check.run(options)
        taken = time.process_time() - start
    assert printed.getvalue().endswith(" 0 unusable\n")
    return taken * 1000


def _parsing(folder, parse):
    start = time.process_time()
    for path in folder.iterdir():
        parse(path.read_bytes())
    return (time.process_time() - start) * 1000


def measure():
    """Each run has a hundred new lists. The first run, which loads the catalogue, counts as start-up."""
    random, rows = Random(1), []
    for ending, (write, parse) in _KINDS.items():
        runs = []
        for _ in range(_RUNS + 1):
            with tempfile.TemporaryDirectory() as name:
                for number in range(_LISTS):
                    Path(name, f"{number}.{ending}").write_bytes(write(random_list(random)))
                runs.append((_checking(Path(name)), _parsing(Path(name), parse)))
        checking, parsing = map(min, zip(*runs[1:], strict=True))
        rows.append((f"`check`, {_LISTS} .{ending} lists, beside parsing them", checking, parsing, "ms", 3))
    return rows
