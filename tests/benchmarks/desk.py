"""The judge's desk over 200 battles, and the log and report of a very long one."""

import os
import resource
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from companion.catalog.folders import data_folder
from companion.runner import judging
from tests.benchmarks._battles import long_battle
from tests.support.event import judge, play_on, played_by, seated
from tests.support.process import MODERATI, Terminal
from tests.support.table import Table

_ONE_WIDGET = [sys.executable, "-m", "tests.benchmarks._one_widget"]
_IDLE_SECONDS = 10


def _event(battles):
    """The sample battle, some rounds in and with its clock running, at every table."""
    (folder := data_folder() / "event").mkdir(parents=True)
    runner = seated(data_folder() / "table.battle", played_by(Table.sample().battle, ("North", "South")))
    with closing(runner.record):
        judge(judging.set_limit(runner.record), "150")
        judging.start_or_pause(runner.record)
        play_on(runner, Random(1), 200)
    for number in range(battles):
        copy = shutil.copy(runner.record.journal.path, folder / f"table-{number + 1}.battle")
        os.utime(copy, (time.time() - 60,) * 2)
    return folder


def _first_frames(folder):
    pairs = []
    for _ in range(7):
        with Terminal([*MODERATI, "judge", folder]) as ours:
            first = ours.wait_for("export CSV")
            assert ours.output.count(b"North v South") >= 16, "the first frame should hold a screenful"
        with Terminal(_ONE_WIDGET) as baseline:
            pairs.append((first * 1000, baseline.wait_for("ready") * 1000))
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def _idle_percent(terminal):
    def used():
        ticks = Path(f"/proc/{terminal.process.pid}/stat").read_text(encoding="ascii").rpartition(")")[2].split()
        return (int(ticks[11]) + int(ticks[12])) / os.sysconf("SC_CLK_TCK")

    before, until = used(), time.monotonic() + _IDLE_SECONDS
    while time.monotonic() < until:
        terminal.read(0.5)
    return (used() - before) / _IDLE_SECONDS * 100


def _cpu_ms(*arguments):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([*MODERATI, *arguments], check=True, capture_output=True)
    return (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) * 1000


def measure():
    folder = _event(200)
    yield "desk's first frame, 200 battles", *_first_frames(folder), "ms", 3
    if sys.platform == "linux":
        with Terminal([*MODERATI, "judge", folder]) as ours:
            ours.wait_for("North v South")
            ours.wait_for("0 finished")
            ours.settle()
            yield "idle desk, 200 battles", _idle_percent(ours), None, "% of a core", None
    yield "`judge --json`, 200 battles, CPU", _cpu_ms("judge", folder, "--json"), None, "ms", None
    path = long_battle(100, 10000)
    for command, *rest in (["log"], ["report", "--out", data_folder() / "report.html"]):
        what = f"`{command}`: 100 units and 10,000 actions, against `show`, CPU"
        yield what, _cpu_ms(command, path, *rest), _cpu_ms("show", path), "ms", None
