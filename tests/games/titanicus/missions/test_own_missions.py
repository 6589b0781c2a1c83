import re
from pathlib import Path

import pytest

from companion import games
from companion.catalog import files
from companion.cli import main
from companion.runner.record import Record
from tests.support.missions import Mission

DOCS = Path(__file__).parents[4] / "docs" / "missions.md"


@pytest.fixture
def write(home):
    def write(text, name="relays"):
        path = home / "tables" / "titanicus" / "missions" / f"{name}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        files.forget()
        return path

    return write


def test_the_manual_s_example_is_played_and_scored(write):
    write(re.findall(r"```toml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[0])
    assert list(games.game("titanicus").missions().values())[-1] == "Hold the Relays"
    table = Mission.begun("relays")
    assert "Roll for initiative" in table.labels
    for number, held in enumerate([("1", "0"), ("2", "1"), ("0", "3"), ("1", "1")], 1):
        table.until(number, "End").take("Score", *held)
    table.kill("b2", "a5").onward("2")
    # Relays at 2 each: 4 and 5. The spire, 5 to Red. Kills at their Scale: 8 and 3.
    assert (table.battle.finished, table.points) == (True, (8 + 8, 10 + 5 + 3))


def test_kills_scored_each_round_need_no_step_and_count_once(write):
    write('name = "Cull"\nrounds = 2\n[objectives.a]\nname = "Kills"\nwhen = "round"\ncounts = "kills"\npoints = 4')
    table = Mission.begun("relays").kill("b1", "b5").until(2, "End")
    assert (table.points, table.mission_steps) == ((8, 0), [])
    assert table.kill("a1").onward().points == (8, 4)


def test_a_battle_keeps_its_mission_as_it_stood(write, tmp_path):
    path = write('name = "Spire"\nrounds = 1\n[objectives.a]\nname = "Spire"\npoints = 5')
    assert main(["new", "--sample", "--mission", "spire", "--out", str(tmp_path / "b.battle")]) == 0
    path.unlink()
    files.forget()
    assert Mission(Record.open(tmp_path / "b.battle").battle).do("finish", "", "1 2").points == (5, 5)


def test_a_file_named_as_one_of_ours_corrects_it(write):
    write("rounds = 3\n[objectives.breakthrough]\npoints = 20", "hammer-of-the-legio")
    table = Mission.begun("hammer-of-the-legio")
    assert (table.battle.round_limit, table.do("finish", "", "5").points) == (3, (0, 20))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("rounds = 0", "rounds"),
        ('rounds = "five"', "rounds: expected a whole number"),
        ("round = 5", "round"),
        ('script = "os"', "script"),
        ('script = "siege"', "script"),
        ('[objectives.a]\nname = "A"', "points is missing"),
        ('[objectives.a]\nname = "A"\npoints = 1\nwhen = "never"', "when"),
        ("rules = 3", "rules"),
        ('[traitor]\ngranted = [{ stratagem = "nuke" }]', "no stratagem is called 'nuke'"),
        ('[rules.a]\nname = "A"\ntext = ""\neffects = [{ on = "hit", when = ["foggy"] }]', "'foggy'"),
        ('[board]\nsize = [48, 48]\nareas = [{ name = "A" }]', "one of box, circle and spots"),
        ('[board]\nsize = [48, 48]\nareas = [{ name = "A", box = [1, 2] }]', "box"),
        ("[board]\nsize = [0, 48]", "size"),
    ],
)
def test_a_mistake_is_one_line_that_names_the_file_and_writes_no_battle(write, text, complaint, tmp_path, capsys):
    write(f'name = "Relays"\n{text}')
    assert main(["new", "--sample", "--mission", "relays", "--out", str(tmp_path / "b.battle")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line.partition("relays.toml")[2]
    assert not (tmp_path / "b.battle").exists()
