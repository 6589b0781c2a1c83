from pathlib import Path

import pytest
import tomli_w

from tests.support import exports
from tests.support.lists import axiom


@pytest.fixture
def entries(tmp_path):
    folder = tmp_path / "entries"
    folder.mkdir()
    (folder / "a-legal.toml").write_text(tomli_w.dumps(axiom(name="Red\x1b[2J", player="Ada")), encoding="utf-8-sig")
    (folder / "b-cut.ros").write_bytes(exports.as_xml(exports.battlegroup())[:500])
    (folder / "c-export.rosz").write_bytes(exports.as_rosz(exports.battlegroup()))
    return folder


def test_a_legal_list_exits_0_and_an_illegal_one_1(moderati, entries):
    status, out, _ = moderati("check", entries / "a-legal.toml")
    assert (status, out.endswith("Red [2J, Ada, 1055 points, 3 units: legal\n")) == (0, True)
    status, out, _ = moderati("check", entries / "a-legal.toml", "--points", 1000)
    assert (status, "! 1055 points is 55 over the limit of 1000" in out) == (1, True)


def test_one_bad_file_does_not_stop_the_rest(moderati, entries):
    status, out, err = moderati("check", entries, entries / "missing.toml", "--points", 1250)
    assert status == 2
    assert out.endswith("4 files: 1 legal, 1 illegal, 2 unusable\n")
    assert [("b-cut.ros" in line, "missing.toml" in line) for line in err.splitlines()] == [
        (True, False),
        (False, True),
    ]


def test_json_has_an_entry_for_each_file(moderati, entries):
    _, (legal, cut, export), _ = moderati("check", entries, "--json")
    assert [each["points"] for each in (legal, cut, export)] == [1055, 0, 1470]
    assert (legal["problems"], cut["units"], "cut off" in cut["problems"][0]) == ([], [], True)
    assert legal["units"][2].items() >= {"name": "Warhound", "card": "warhound"}.items()
    assert legal["units"][2]["weapons"] == ["Plasma Blastgun", "Vulcan Mega-bolter"]


def test_only_the_full_list_names_the_stratagems(moderati, entries):
    assert "Thermal Mines" not in moderati("check", entries / "c-export.rosz")[1]
    assert "Thermal Mines · Blind Barrage" in moderati("check", entries / "c-export.rosz", "--full")[1]


def test_new_starts_a_battle_from_an_export_and_a_typed_list(moderati, entries, tmp_path):
    out = tmp_path / "game.battle"
    assert moderati("new", entries / "c-export.rosz", entries / "a-legal.toml", "--out", out)[0] == 0
    assert [len(side["units"]) for side in moderati("show", out, "--json")[1]["sides"]] == [5, 3]
    assert "Thermal Mines" not in moderati("show", out)[1]


def test_a_list_for_another_game_than_the_one_asked_for_is_refused(moderati, entries):
    status, _, err = moderati("check", entries / "c-export.rosz", "--game", "40k")
    assert (status, "is for Adeptus Titanicus, not" in err) == (2, True)


def test_the_manuals_example_is_legal(moderati, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/rosters.md").read_text(encoding="utf-8")
    (tmp_path / "example.toml").write_text(manual.split("```toml")[1].split("```")[0], encoding="utf-8")
    assert moderati("check", tmp_path / "example.toml")[1].endswith("930 points, 4 units: legal\n")


def test_a_folder_with_no_rosters_says_so(moderati, tmp_path):
    (tmp_path / "none").mkdir()
    status, _, err = moderati("check", tmp_path / "none")
    assert (status, "there are no rosters in this folder" in err) == (2, True)
