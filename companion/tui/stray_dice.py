"""Keeps dice that are typed after a roll has finished from selecting a unit."""

import math
import time

from companion.errors import Problem

_BURST_SECONDS = 1.0


class StrayDice:
    """A result that stays on the same unit swallows digits until another key is pressed.

    Once the app has moved on to the next unit, picking another by its number is the likeliest thing to do, so only
    digits typed in the same burst are swallowed.
    """

    def __init__(self) -> None:
        self._until = 0.0
        self._swallowing = False

    @property
    def held(self) -> bool:
        return self._until == math.inf

    def after_roll(self, moved_on: bool) -> None:
        self._until, self._swallowing = time.monotonic() + _BURST_SECONDS if moved_on else math.inf, False

    def clear(self) -> None:
        self._until, self._swallowing = 0.0, False

    def screen(self, key: str) -> None:
        """Raises `Problem` for a digit that is taken for a die, or a space between such digits."""
        stray = (len(key) == 1 and key.isdigit()) or (key == "space" and self._swallowing)
        if not stray or time.monotonic() >= self._until:
            self.clear()
            return
        self._until, self._swallowing = max(self._until, time.monotonic() + _BURST_SECONDS), True
        raise Problem("That roll is finished, and no unit was selected. Press Enter, and then its number")
