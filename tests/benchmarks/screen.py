"""The real app in a pseudo-terminal, against the smallest Textual app."""

import shutil
import sys
from statistics import median, quantiles

from tests.benchmarks._battles import long_battle
from tests.support.process import MODERATI, Terminal

_ONE_WIDGET = [sys.executable, "-m", "tests.benchmarks._one_widget"]
_KINDS = {
    "selecting a unit": "2131",
    "undo and redo": "ruU" + "uU" * 4 + "u",
    "Space, finishing an activation": " u",
    "recording damage": "db 8 2\ru",
    "a guided attack": "al114\r*\x7f\x7f\x7f\x7f\x7f",
    "lookup, as you type": "/gatl\x1b",
}


def _playing(units, actions, size=(80, 24)):
    copy = shutil.copy(path := long_battle(units, actions), path.with_suffix(".copy"))
    return Terminal([*MODERATI, "play", copy], size)


def _p95(terminal, keys, count):
    terminal.settle()
    times = [terminal.time_key(key) * 1000 for key in (keys * count)[: max(1, count // len(keys)) * len(keys)]]
    return quantiles(times, n=20, method="inclusive")[-1]


def _first_frames(units, actions):
    pairs = []
    for _ in range(9):
        with _playing(units, actions) as ours:
            first = ours.wait_for("look up")
        with Terminal(_ONE_WIDGET) as baseline:
            pairs.append((first * 1000, baseline.wait_for("ready") * 1000))
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def measure():
    with Terminal(_ONE_WIDGET) as baseline:
        baseline.wait_for("ready")
        plain_key, plain_memory = _p95(baseline, "r", 100), baseline.memory()
    yield "first frame, 24 units and 5,000 actions", *_first_frames(24, 5000), "ms", 2
    with _playing(24, 5000) as ours:
        ours.wait_for("look up")
        yield "key press to paint with its save, p95", _p95(ours, "rRvVbB", 120), plain_key, "ms", 8
        yield "memory", ours.memory(), plain_memory, "MiB", 1.7
    with _playing(24, 5000, (160, 50)) as ours:
        ours.wait_for("look up")
        yield "key press at 160×50, p95", _p95(ours, "rRvVbB", 60), plain_key, "ms", 8
    yield "first frame, 100 units and 10,000 actions", *_first_frames(100, 10000), "ms", None
    with _playing(100, 10000) as large, _playing(10, 1000) as small:
        for name, keys in {"moving a marker": "rR", **_KINDS}.items():
            times = (_p95(each, keys, 40) for each in (large, small))
            yield f"{name}, p95: 100 units against 10", *times, "ms", 10
        yield "memory: 100 units against 10", large.memory(), small.memory(), "MiB", 10
