import json
from contextlib import closing
from random import Random

from companion.catalog.folders import shipped
from companion.cli import main
from companion.play.battle import Call
from companion.runner.by_round import by_round
from companion.runner.log import read_log
from companion.runner.record import Record
from companion.runner.runner import Runner
from companion.views.lines import text_of
from companion.views.overview import Standing, roster
from tests.games.imperialis.setups import battle


def test_a_lists_structure_is_not_one_of_its_units(capsys):
    sample = str(shipped("tables") / "imperialis" / "samples" / "1-loyalist.toml")
    main(["check", sample])
    assert "4 units" in capsys.readouterr().out
    main(["check", sample, "--json"])
    (found,) = json.loads(capsys.readouterr().out)
    assert (len(found["units"]), [each["name"] for each in found["terrain"]]) == (4, ["Gatehouse"])


def test_a_collapsed_structure_is_rubble_and_nobodys_loss(tmp_path, capsys):
    table, path = battle(["reaver"], ["warhound"], structures=["civitas"]), tmp_path / "b.battle"
    with closing(Record.create(path, table.battle)) as record:
        Runner(record, Random(1)).start(Call("mark", "b2", {"track": "wounds", "by": 2}))
        assert by_round(record, read_log(record)) == [[(0, 0, 0), (0, 0, 0)]]
        lines = roster(table.game, record.battle, 1, Standing((), ()), "", 30, 4)
    assert "rubble" in text_of(lines[2])
    main(["show", str(path), "--json"])
    shown = json.loads(capsys.readouterr().out)
    assert [unit["name"] for unit in shown["sides"][1]["units"]] == ["Warhound"]
    assert [(each["name"], each["destroyed"]) for each in shown["terrain"]] == [("Civitas", True)]
