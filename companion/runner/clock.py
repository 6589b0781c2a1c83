"""The time limit and the chess clock. They are kept outside the battle, so undo gives no time back."""

import time

from attrs import evolve, frozen

from companion.play.battle import Battle
from companion.play.checklist import next_step, remaining
from companion.play.game import Game


@frozen
class Clock:
    """All in seconds. `allowances` holds each side's time on the chess clock, or nothing if there is none.

    `by_round` and `by_side` are the time used. `round`, `turn`, `last_round` and `over` follow the battle.
    """

    limit: int = 0
    allowances: tuple[int, ...] = ()
    paused: bool = True
    by_round: tuple[float, ...] = ()
    by_side: tuple[float, float] = (0, 0)
    round: int = 1
    turn: int | None = None
    last_round: bool = False
    over: bool = False

    @property
    def in_use(self) -> bool:
        return bool(self.limit or self.allowances)

    @property
    def running(self) -> bool:
        return self.in_use and not (self.paused or self.over)

    @property
    def used(self) -> float:
        return sum(self.by_round)

    @property
    def left(self) -> float:
        return self.limit - self.used

    @property
    def seconds_left(self) -> int | None:
        return round(self.left) if self.limit else None

    @property
    def out_of_time(self) -> bool:
        return bool(self.limit) and self.left <= 0 and not self.over

    @property
    def sides_left(self) -> list[float]:
        return [allowance - used for allowance, used in zip(self.allowances, self.by_side, strict=False)]

    @property
    def pace(self) -> float:
        """The mean of the timed rounds. The one in hand counts once it has outlasted that mean."""
        done = [seconds for seconds in self.by_round[: self.round - 1] if seconds]
        return max(sum(done) / max(1, len(done)), (sum(done) + self._this_round) / (len(done) + 1))

    @property
    def short_of_time(self) -> bool:
        """Whether the rest of this round and the whole of another would overrun, at the pace so far."""
        needed = max(0, self.pace - self._this_round) + self.pace
        return bool(self.limit) and not (self.over or self.last_round) and needed > self.left

    @property
    def _this_round(self) -> float:
        return sum(self.by_round[self.round - 1 : self.round])

    def after(self, seconds: float) -> "Clock":
        if not self.running:
            return self
        rounds = [*self.by_round, *[0.0] * (self.round - len(self.by_round))]
        rounds[self.round - 1] += seconds
        first, second = (used + seconds * (side == self.turn) for side, used in enumerate(self.by_side))
        return evolve(self, by_round=tuple(rounds), by_side=(first, second))

    def following(self, game: Game, battle: Battle) -> "Clock":
        if not self.in_use:
            return self
        turn = _whose_turn(game, battle) if self.allowances else None
        last_round = battle.round >= battle.round_limit
        return evolve(self, round=battle.round, turn=turn, last_round=last_round, over=battle.finished)


def _whose_turn(game: Game, battle: Battle) -> int | None:
    """The side whose unit is next on the checklist. A step that the players share is on nobody's time."""
    step = next_step(battle, remaining(battle, game.steps(battle)))
    return next((unit.side for unit in battle.units if step and unit.id == step.call.unit), None)


class Timer:
    """A clock as `saved` at the system time `since`, ticking on.

    System time carries it across restarts and sleep; monotonic time keeps it going if system time is set back.
    """

    def __init__(self, saved: Clock, since: float) -> None:
        self.saved = saved
        self._since = since
        self._elapsed = max(0.0, time.time() - since)
        self._read_at = time.monotonic()

    def read(self) -> Clock:
        now = time.monotonic()
        self._elapsed = max(self._elapsed + now - self._read_at, time.time() - self._since)
        self._read_at = now
        return self.saved.after(self._elapsed)


def duration(seconds: float) -> str:
    """`1:42:10` or `42:10`, with a minus once time has run out."""
    minutes, rest = divmod(abs(round(seconds)), 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{'-' * (round(seconds) < 0)}{hours}:{rest:02}"
