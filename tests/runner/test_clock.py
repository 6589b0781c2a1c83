from contextlib import closing

import pytest

from companion.errors import Problem
from companion.runner import clock, judging, record
from companion.runner.clock import duration
from companion.runner.record import Record
from companion.tui import clock_face
from companion.views.lines import text_of
from tests.support.event import do, judge, jump, seated
from tests.support.table import Table, titan

MINUTE = 60


class Watch:
    """Stands in for the `time` module."""

    system, steady = 1_800_000_000, 0

    def time(self):
        return self.system

    def monotonic(self):
        return self.steady

    def wait(self, minutes):
        self.system += minutes * MINUTE
        self.steady += minutes * MINUTE


@pytest.fixture
def watch(monkeypatch):
    watch = Watch()
    for module in (clock, record):
        monkeypatch.setattr(module, "time", watch)
    return watch


@pytest.fixture
def runner(tmp_path, watch):
    """Two and a half hours, running."""
    runner = seated(tmp_path / "a.battle")
    judge(judging.set_limit(runner.record), "2:30")
    judging.start_or_pause(runner.record)
    return runner


def minutes_left(record):
    return record.timer.read().left / MINUTE


def after_a_restart(runner):
    with closing(Record.open(runner.record.journal.path)) as reopened:
        return reopened


def face(runner, width=80):
    return text_of(clock_face.face(runner.record, width)).strip()


def test_the_clock_runs_on_while_the_app_is_closed(runner, watch):
    watch.wait(10)
    do(runner, "mark", "a1", track="body", by=1)
    watch.wait(20)
    assert minutes_left(runner.record) == minutes_left(after_a_restart(runner)) == 120


def test_a_paused_clock_stands_still_even_across_a_restart(runner, watch):
    watch.wait(10)
    judging.start_or_pause(runner.record)
    watch.wait(45)
    assert minutes_left(after_a_restart(runner)) == 140
    assert face(runner) == "2:20:00 paused"
    judging.start_or_pause(runner.record)
    watch.wait(5)
    assert face(runner) == "2:15:00"


def test_undo_gives_no_time_back_and_cannot_unpause(runner, watch):
    do(runner, "mark", "a1", track="body", by=1)
    watch.wait(10)
    judging.start_or_pause(runner.record)
    runner.undo()
    assert runner.battle.unit("a1").lost["body"] == 0
    assert face(runner) == "2:20:00 paused"
    with pytest.raises(Problem, match="Nothing to undo"):
        runner.undo()


def test_setting_the_system_time_back_neither_stops_the_clock_nor_winds_it_back(runner, watch):
    watch.wait(10)
    watch.system -= 60 * MINUTE
    watch.wait(5)
    assert minutes_left(runner.record) == 135
    do(runner, "mark", "a1", track="body", by=1)
    watch.wait(5)
    assert minutes_left(after_a_restart(runner)) == 130


def test_set_back_while_the_app_is_closed_the_clock_goes_on_from_the_last_entry(runner, watch):
    watch.wait(10)
    do(runner, "mark", "a1", track="body", by=1)
    watch.system -= 60 * MINUTE
    reopened = after_a_restart(runner)
    watch.wait(5)
    assert minutes_left(reopened) == 135


def test_time_asleep_counts(runner, watch):
    watch.system += 30 * MINUTE
    assert minutes_left(runner.record) == 120


def test_a_longer_limit_is_an_extension(runner, watch):
    watch.wait(151)
    assert face(runner) == "-1:00 TIME"
    judge(judging.set_limit(runner.record), "160")
    assert minutes_left(runner.record) == 9


def test_the_clock_stops_when_the_battle_ends_and_goes_on_if_that_is_undone(runner, watch):
    watch.wait(10)
    jump(runner, finished=True)
    watch.wait(60)
    assert not clock_face.running(runner.record)
    runner.undo()
    watch.wait(1)
    assert minutes_left(runner.record) == 139


def test_the_chess_clock_charges_the_side_to_act_and_nobody_for_initiative(runner, watch):
    judge(judging.set_chess_clock(runner.record), "60 50")
    watch.wait(7)
    assert runner.record.timer.read().sides_left == [60 * MINUTE, 50 * MINUTE]
    jump(runner, phase=runner.game.phases.index("Movement"))
    watch.wait(2)
    do(runner, "activate", "a1")
    watch.wait(3)
    assert face(runner) == "2:18:00 58:00 ►47:00"
    assert face(runner, 48) == "2:18:00 ►47:00"
    runner.undo()
    watch.wait(1)
    assert after_a_restart(runner).timer.read().sides_left == [57 * MINUTE, 47 * MINUTE]


def test_it_warns_once_the_rest_of_this_round_and_another_would_overrun(runner, watch):
    for number in (2, 3):
        watch.wait(35)
        jump(runner, round=number)
    assert face(runner) == "1:20:00"  # Rounds 3 and 4 need 70 of those 80 minutes.
    watch.wait(35)
    jump(runner, round=4)
    assert face(runner) == "45:00 last round?"
    jump(runner, round_limit=4)
    assert face(runner) == "45:00"


def test_a_first_round_that_takes_over_half_the_time_is_warned_of(runner, watch):
    watch.wait(75)
    assert not runner.record.timer.read().short_of_time
    watch.wait(1)
    assert runner.record.timer.read().short_of_time


@pytest.mark.parametrize("typed", ["", "-5", "soon", "1:75", "25:00", "1441", "1.5"])
def test_a_time_that_makes_no_sense_is_refused(runner, typed):
    with pytest.raises(Problem, match="Type minutes"):
        judge(judging.set_limit(runner.record), typed)


def test_a_chess_clock_needs_both_sides_and_starting_needs_a_clock(tmp_path):
    alone = seated(tmp_path / "a.battle", Table.of([titan("reaver")]).battle)
    with pytest.raises(Problem, match="both sides"):
        next(judging.set_chess_clock(alone.record))
    with pytest.raises(Problem, match="Set a time limit"):
        judging.start_or_pause(alone.record)
    assert face(alone) == ""


def test_durations():
    assert [duration(each) for each in (0, 59.6, 3600, -0.2, -61)] == ["0:00", "1:00", "1:00:00", "0:00", "-1:01"]
