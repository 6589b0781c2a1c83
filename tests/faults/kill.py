"""Kills the real app at random moments of play: `uv run python -m tests.faults.kill 1000`."""

import os
import re
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from companion.runner.record import Record
from tests.support.process import MODERATI, Terminal
from tests.support.table import Table


def kill_repeatedly(folder, times, seed=1):
    """Every action that was on screen must be in the file afterwards. Returns how many were."""
    random, path, shown = Random(seed), folder / "killed.battle", 0
    for run in range(times):
        if run % 20 == 0:
            path.unlink(missing_ok=True)
            Record.create(path, Table.sample().battle).close()
        with Terminal([*MODERATI, "play", path]) as terminal:
            terminal.wait_for("look up")
            terminal.send("\x1b[27ux")  # Esc and x drop whatever the last kill interrupted.
            deadline, tick = time.monotonic() + random.uniform(0.02, 0.4), 0
            while time.monotonic() < deadline:
                tick += 1
                terminal.send(f"rR+11 {run}x{tick}.\r")
                terminal.read(random.uniform(0, 0.05))
            terminal.process.kill()
            terminal.settle(0.05)
            seen = set(re.findall(r"VP, (\d+x\d+\.)", terminal.output.decode(errors="replace")))
        record = Record.open(path)
        assert seen <= {score.reason for score in record.battle.scores}, f"run {run} lost an action"
        assert record.journal._rows("PRAGMA quick_check") == [("ok",)]
        record.close()
        shown += len(seen)
    return shown


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["MODERATI_HOME"] = home
        kills = int(sys.argv[1])
        print(f"{kills} kills; all {kill_repeatedly(Path(home), kills)} scores that had been shown were in the file")
