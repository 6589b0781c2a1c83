import pytest

from companion.runner.record import Record
from tests.support.table import Table

pytest.importorskip("pty", reason="needs a POSIX pseudo-terminal")

from tests.faults.kill import kill_repeatedly
from tests.support.process import MODERATI, Terminal


def test_a_killed_app_loses_nothing_that_it_showed(tmp_path):
    kill_repeatedly(tmp_path, 4)
    assert Record.open(tmp_path / "killed.battle").last.seq > 1


def test_closing_the_terminal_mid_prompt_ends_the_app_and_keeps_the_action(tmp_path):
    path = tmp_path / "closed.battle"
    Record.create(path, Table.sample().battle).close()
    with Terminal([*MODERATI, "play", path]) as terminal:
        terminal.wait_for("look up")
        terminal.send("plm\r")
        terminal.wait_for("Quell")
        terminal.hang_up()
        terminal.process.wait(30)
    with Terminal([*MODERATI, "play", path]) as terminal:
        assert terminal.wait_for("Quell")
