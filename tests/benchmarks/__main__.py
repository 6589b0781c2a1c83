"""Prints every benchmark beside its baseline: `uv run python -m tests.benchmarks [NAME...]`."""

import compileall
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import companion


def main(names):
    compileall.compile_dir(Path(companion.__file__).parent, quiet=1)
    missed = 0
    print("| What | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for path in sorted(Path(__file__).parent.glob("[!_]*.py")):
        module = import_module(f"tests.benchmarks.{path.stem}") if not names or path.stem in names else None
        for what, value, baseline, unit, target in module.measure() if hasattr(module, "measure") else ():
            ratio = value / baseline if baseline else None
            miss = bool(target and ratio and ratio > target)
            missed += miss
            cells = [what, f"{value:,.1f} {unit}", baseline and f"{baseline:,.1f} {unit}", ratio and f"{ratio:.2f}×"]
            cells.append(target and f"at most {target:g}×{', MISSED' * miss}")
            print(f"| {' | '.join(cell or '' for cell in cells)} |", flush=True)
    return bool(missed)


with tempfile.TemporaryDirectory() as home:
    os.environ["MODERATI_HOME"] = home
    raise SystemExit(main(sys.argv[1:]))
