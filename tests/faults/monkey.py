"""Presses keys and clicks at random on every screen: `uv run python -m tests.faults.monkey 50000 [SEED]`."""

import asyncio
import os
import sys
import tempfile
from collections import Counter
from contextlib import chdir
from pathlib import Path
from random import Random

from textual import events

from companion import games
from companion.catalog import files
from companion.tui.battle_screen import BattleScreen
from companion.tui.canvas import Canvas
from tests.support.lists import random_list
from tests.support.screen import app_for, text
from tests.support.table import Table

NAMED = ["enter"] * 8 + ["space"] * 8 + ["escape"] * 3 + ["tab", "up", "down", "left", "right", "backspace", "pagedown"]
TYPED = "123456" * 4 + "*" * 12 + "7890abcdefghijklmnoprstuvwxyz" * 2 + "ABCDHKLMNRSTUVX+-=.,;/?%[]'\"é漢"
SIZES = [(80, 24), (48, 30), (160, 50), (110, 38), (30, 10)]


def _press(app, key):
    event = events.Key(key, " " if key == "space" else key if len(key) == 1 else None)
    event.set_sender(app)
    app.post_message(event)


async def _click(pilot, random):
    canvas = random.choice([each for each in pilot.app.screen.query(Canvas) if each.size] or [None])
    if canvas and (targets := [span.click for line in canvas._lines for span in line if span.click is not None]):
        canvas.post_message(Canvas.Clicked(random.choice(targets)))


async def _escape(pilot):
    for _ in range(12):
        screen = pilot.app.screen
        if isinstance(screen, BattleScreen) and not screen.seat.runner.prompt:
            return
        _press(pilot.app, "escape")
        await pilot.pause()
    raise AssertionError(f"Esc does not leave {pilot.app.screen}:\n{text(pilot.app)}")


async def rampage(folder, game, seed, presses):
    """One sitting at one battle. Returns how many inputs each screen got."""
    random, seen = Random(seed), Counter()
    mission = random.choice(["", *games.game(game).missions()])
    table = Table.sample(game, mission)
    if game == "titanicus" and seed % 2:
        table = Table.of(*(random_list(random) for _ in range(random.randint(1, 2))), mission=mission)
    app = app_for(table.battle, folder, seed)
    app.exit = lambda *_, **__: None
    with chdir(folder):
        async with app.run_test(size=random.choice(SIZES[:3])) as pilot:
            for _ in range(presses):
                screen, chance = app.screen, random.random()
                seen[type(screen).__name__] += 1
                prompt = screen.seat.runner.prompt if isinstance(screen, BattleScreen) else None
                if prompt and chance < 0.5:
                    screen.seat.answering.typed = ""
                    screen.seat.answering.write(answer := prompt.any_answer(random))
                    _press(app, answer if len(answer) == 1 and not screen.seat.answering.typed else "enter")
                elif chance < 0.85:
                    _press(app, random.choice(NAMED) if random.random() < 0.3 else random.choice(TYPED))
                elif chance < 0.985:
                    await _click(pilot, random)
                elif chance < 0.99:
                    await pilot.resize_terminal(*random.choice(SIZES))
                else:
                    await _escape(pilot)
                await pilot._wait_for_screen()
                await pilot._wait_for_screen()
                assert "A fault" not in getattr(getattr(app.screen, "seat", None), "problem", ""), (
                    app.screen.seat.problem
                )
            await _escape(pilot)
    return seen


async def main(presses, seed=0):
    seen = Counter()
    for sitting in range(seed, seed + presses // 500):
        with tempfile.TemporaryDirectory() as home:
            os.environ["MODERATI_HOME"] = home
            files.forget()
            game = (*games.PACKAGES, games.DEFAULT)[sitting % (len(games.PACKAGES) + 1)]
            print(f"seed {sitting}, {game}", end="\r", flush=True)
            seen += await rampage(Path(home), game, sitting, 500)
    print(f"{seen.total():,} keys and clicks, and no fault: {dict(seen.most_common())}")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
