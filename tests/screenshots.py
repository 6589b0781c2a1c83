"""Regenerates screenshots/ from the real app: `uv run python -m tests.screenshots`."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from tests.support.scenes import SCENES
from tests.support.screen import app_for, keys

FOLDER = Path(__file__).parent.parent / "screenshots"


async def shoot(name):
    scene = SCENES[name]
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MODERATI_HOME"] = folder
        app = app_for(scene.battle(), Path(folder))
        async with app.run_test(size=scene.size) as pilot:
            await pilot.press(*keys(scene.keys))
            await pilot.pause(0.3)
            (FOLDER / f"{name}.svg").write_text(app.export_screenshot(simplify=True), encoding="utf-8")


if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    for name in sys.argv[1:] or SCENES:
        asyncio.run(shoot(name))
