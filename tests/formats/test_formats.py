"""What users stored with a release must open whole in every later one. Never regenerate these files."""

import json
import shutil
from pathlib import Path

import pytest

from companion.catalog import files
from companion.cli import main
from companion.rosters.reading import read_roster
from companion.runner.record import Record
from companion.runner.runner import Runner
from companion.store.journal import FORMAT
from tests.support.table import Table

HERE = Path(__file__).parent
BATTLES = sorted(HERE.glob("*/*.battle"))


def holds(now, then):
    """Later versions may add keys, but not drop or change any."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


def test_the_current_format_has_its_fixtures():
    assert list((HERE / str(FORMAT)).glob("*.battle"))


@pytest.mark.parametrize("battle", BATTLES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_battle_shows_as_it_did_and_plays_on(battle, tmp_path, capsys):
    path = Path(shutil.copy(battle, tmp_path))
    assert main(["show", str(path), "--json"]) == 0
    assert holds(json.loads(capsys.readouterr().out), json.loads(battle.with_suffix(".json").read_text("utf-8")))
    assert main(["report", str(path), "--out", str(tmp_path / "report.html")]) == 0

    runner = Runner(Record.open(path))
    answers = runner.pending[-1].answers
    runner.resume()
    assert runner.progress.answers == answers
    while runner.prompt:
        runner.answer(runner.prompt.any_answer(runner.random))
    while runner.record.last.undo:
        runner.undo()
    assert (runner.battle.now, runner.battle.losses) == ((1, 0), ())


def test_a_stored_roster_and_card_still_muster(home):
    (home / "terminals/titanicus").mkdir(parents=True)
    shutil.copy(HERE / "1/phantom.toml", home / "terminals/titanicus")
    files.forget()
    phantom = Table.of([{"card": "phantom", "weapons": ["pulsar"]}])["a1"]
    assert (phantom.points, phantom.card.reactor[-2:], phantom.weapons[0].range) == (445, ("red", "red"), (18, 36))

    force = read_roster(HERE / "1/roster.toml")[1]
    assert [unit.name for unit in force.units] == ["Iron Regent", "Scion of Terra", "Canis Prime", "Oathsworn"]
    assert (force.points, [rule.name for rule in force.side.hand]) == (1225, ["Thermal Mines"])
