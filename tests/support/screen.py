"""Driving the real app."""

from random import Random

from companion.runner.record import Record
from companion.tui.app import Moderati


def app_for(battle, folder, seed=1):
    return Moderati(Record.create(folder / "test.battle", battle), random=Random(seed))


def keys(script):
    """`"d b_8_652 enter"`: named keys stand alone, other words are typed, and `_` is a typed space."""
    named = {"enter", "space", "tab", "escape", "up", "down", "left", "right", "backspace", "pagedown", "ctrl+p"}
    return [
        key
        for word in script.split()
        for key in ([word] if word in named else [{"_": "space"}.get(c, c) for c in word])
    ]


def text(app):
    """What is on the screen."""
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def click(pilot, words, nth=0, after=""):
    """Click where these words are shown; with `after`, on the line that has those words too."""
    places = [
        (x, y)
        for y, line in enumerate(text(pilot.app).splitlines())
        for x in range(line.find(after) + len(after), len(line))
        if after in line and line.startswith(words, x)
    ]
    await pilot.click(offset=places[nth])
    await pilot.pause()
