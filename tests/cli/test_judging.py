"""`log`, `show` and `judge`."""

import csv

import pytest
from attrs import evolve

from companion.play.modifiers import Rule
from companion.runner import judging
from tests.support.event import do, duel, judge, jump, result, seated


@pytest.fixture
def path(tmp_path):
    runner = seated(tmp_path / "a.battle")
    do(runner, "damage", "b1", "b 8 652")
    do(runner, "mark", "a1", track="legs", by=1)
    runner.undo()
    judge(judging.add_penalty(runner.record), "2", "3 [bold]slow[/bold] play")
    return runner.record.journal.path


def test_the_log_prints_dice_marks_and_a_judges_words_as_they_are(moderati, path):
    status, out, _ = moderati("log", path)
    assert status == 0
    for words in ("b 8 652 (typed)", "[by hand] [undone]", "[undo of #3]", "-3 VP, [bold]slow[/bold] play [penalty]"):
        assert words in out


def test_the_log_filters_by_loose_names(moderati, path):
    def numbers(*filters):
        return [entry["number"] for entry in moderati("log", path, "--json", *filters)[1]]

    assert numbers() == numbers("--round", 1) == [1, 2, 3, 4, 5]
    assert numbers("--unit", "harvst") == [2]
    assert numbers("--unit", "regent", "--kind", "hand") == [3]
    assert numbers("--round", 2) == []


@pytest.mark.parametrize(
    ("flags", "status"), [(["--unit", "nobody"], 1), (["--kind", "x"], 1), (["--round", 2], 1), (["--round", 0], 2)]
)
def test_a_filter_that_fits_nothing_gets_one_line(moderati, path, flags, status):
    found, out, err = moderati("log", path, *flags)
    assert (found, out, err.count("\n")) == (status, "", 1)


def test_namesakes_are_told_apart_by_id(moderati, tmp_path):
    do(seated(tmp_path / "a.battle", duel(names=("Twin", "Twin"))), "mark", "b1", track="legs", by=1)
    assert "choose from a1, b1" in moderati("log", tmp_path / "a.battle", "--unit", "twin")[2]
    assert [moderati("log", tmp_path / "a.battle", "--unit", unit)[0] for unit in ("a1", "b1")] == [1, 0]


def test_show_counts_penalties_and_steps_back(moderati, path):
    def state(*at):
        first, second = moderati("show", path, "--json", *at)[1]["sides"]
        return first["units"][0]["structure_lost"]["legs"], second["victory_points"]

    assert (state("--at", 3), state()) == ((1, 0), (0, -3))
    assert moderati("show", path, "--at", 6)[::2] == (2, "moderati: --at: this battle's log runs from 1 to 5\n")


def test_a_hand_is_shown_only_once_the_battle_has_ended(moderati, tmp_path):
    battle, path, page = duel(), tmp_path / "a.battle", tmp_path / "a.html"
    holder = evolve(battle.sides[0], hand=(Rule("mines", "Void Mines", ""),))
    runner = seated(path, evolve(battle, sides=(holder, battle.sides[1])))

    def shown():
        moderati("report", path, "--out", page)
        texts = moderati("show", path)[1], str(moderati("show", path, "--json")), page.read_text(encoding="utf-8")
        return ["Void Mines" in text for text in texts]

    assert shown() == [False] * 3
    jump(runner, finished=True)
    assert shown() == [True] * 3


def test_the_desk_prints_results_and_standings(moderati, tmp_path):
    result(tmp_path / "1.battle", ("North", "South"), (4, 9))
    (tmp_path / "2.battle").touch()
    found = moderati("judge", tmp_path, "--json")[1]
    assert [(b["winner"], b["problem"]) for b in found["battles"]] == [
        ("South", None),
        (None, "not a Moderati battle file"),
    ]
    assert [(p["player"], p["won"]) for p in found["standings"]] == [("South", 1), ("North", 0)]
    assert "North v South" in moderati("judge", tmp_path)[1]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("+x", "'+x"), ("-x", "'-x"), ("\t@x", "'@x"), ("a;=1", "a;'=1"), ('É, "b"', 'É, "b"')],
)
def test_a_name_is_never_a_formula_but_a_score_is_still_a_number(moderati, tmp_path, name, cell):
    result(tmp_path / "1.battle", (name, "B"), (-2, -5))
    assert moderati("judge", tmp_path, "--csv", tmp_path / "r.csv", "--standings", tmp_path / "s.csv") == (0, "", "")
    results, table = (
        next(csv.DictReader((tmp_path / file).read_text(encoding="utf-8-sig").splitlines()))
        for file in ("r.csv", "s.csv")
    )
    assert (results["player_1"], results["winner"], table["player"], results["vp_1"]) == (cell, cell, cell, "-2")


@pytest.mark.parametrize("name", ["a.battle", "renamed.csv"])
def test_no_export_overwrites_a_battle(moderati, path, name):
    before = path.read_bytes()
    (target := path.with_name(name)).write_bytes(before)
    for command in (("report", path, "--out"), *(("judge", path.parent, flag) for flag in ("--csv", "--standings"))):
        assert moderati(*command, target)[0] == 2
    assert target.read_bytes() == before


def test_a_missing_folder_or_an_unwritable_file_gets_one_line(moderati, path):
    for command in (("judge", path), ("judge", path.parent / "no"), ("report", path, "--out", path.parent)):
        status, _, err = moderati(*command)
        assert (status, err.count("\n")) == (2, 1)
