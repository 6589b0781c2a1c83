"""Plays a scripted round of each game with an installed Moderati. `.ci/run` runs it outside the checkout."""

import asyncio
import os
import tempfile
from pathlib import Path

import companion
from companion import games
from companion.cli import main
from companion.runner.record import Record
from companion.tui.app import Moderati


async def play_a_round(path):
    app = Moderati(Record.open(path))
    async with app.run_test() as pilot:
        for _ in range(300):
            runner = app.screen.seat.runner
            if runner.battle.round == 2:
                return
            await pilot.press(
                "enter" if runner.prompt and runner.prompt.default is not None else "*" if runner.prompt else "space"
            )
    raise AssertionError("the round never ended")


assert "site-packages" in companion.__file__, companion.__file__
with tempfile.TemporaryDirectory() as home:
    os.environ["MODERATI_HOME"] = home
    for game in games.PACKAGES:
        battle = Path(home, f"{game}.battle")
        assert main(["new", "--sample", "--game", game, "--out", str(battle)]) == 0
        asyncio.run(play_a_round(battle))
        assert main(["report", str(battle), "--out", str(battle.with_suffix(".html"))]) == 0
    assert main(["roll", "catastrophic"]) == 0
