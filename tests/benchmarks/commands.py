"""Each command as a whole process, cold."""

import subprocess
import sys
import time
from statistics import median

from companion.catalog.folders import data_folder
from tests.benchmarks._battles import long_battle
from tests.support.process import MODERATI

_BASELINE = [sys.executable, "-c", "import textual.app"]


def _once(command):
    (data_folder() / "out").unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def _side_by_side(first, second, runs):
    pairs = [(_once(first), _once(second)) for _ in range(runs + 1)][1:]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def measure():
    out = ["--out", data_folder() / "out"]
    volley = ["--weapon", "gatling blaster", "--weapon", "laser blaster", "--weapon", "apocalypse"]
    for name, arguments, target in (
        ("`roll`, cold", ["roll", "catastrophic"], 0.6),
        ("`lookup`, cold", ["lookup", "plasma", "blastgun"], 1.25),
        ("`lookup` with a typo, cold", ["lookup", "warlrod"], 1.25),
        ("`new --sample`", ["new", "--sample", *out], None),
        ("`odds`, three weapons", ["odds", "--attacker", "reaver", *volley, "--target", "reaver"], None),
    ):
        yield name, *_side_by_side([*MODERATI, *arguments], _BASELINE, 11 if target else 3), "ms", target
    small, large = long_battle(10, 1000), long_battle(100, 10000)
    for command, *rest in (["show"], ["log"], ["report", *out]):
        times = _side_by_side(*([*MODERATI, command, path, *rest] for path in (large, small)), 3)
        yield f"`{command}`: 100 units and 10,000 actions, against a tenth of each", *times, "ms", 10
