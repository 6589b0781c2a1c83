import pytest

from companion.errors import Problem
from tests.games.imperialis.setups import battle, left, needs
from tests.support.table import titan


def reaver(shields=4):
    return battle([titan("warhound", "plasma blastgun", "vulcan")], ["reaver"]).set("b1", shields_lost=4 - shields)


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("2", (4, 4)),
        ("2 failed saves", (4, 4)),
        ("v3", (1, 6)),
        ("3 shields", (1, 6)),
        ("v9", (0, 6)),
        ("1 ek3", (4, 2)),
        ("1 warp", (4, 2)),
        ("1 engine killer (2)", (4, 3)),
        ("v4; 2", (0, 4)),
    ],
)
def test_an_outcome_takes_one_line_and_no_question(line, after):
    assert left(reaver().do("damage", "b1", line)) == after


@pytest.mark.parametrize(
    ("line", "shields"),
    [
        ("3 -1", 1),
        ("3 hits at AP -4", 1),
        ("3 ap0", 4),
        ("3 0", 4),
        ("3 ap0 shieldbane", 1),
        ("3 -2 light at", 4),
        ("3 -2 light", 4),
        ("3 ap0 rear", 1),
        ("1 -1 shock pulse", 2),
        ("3 vulcan", 1),
        ("3 plasma", 1),
        ("3 mauler", 4),
        ("2 quake cannon", 2),
    ],
)
def test_a_hit_strips_a_shield_only_at_ap_minus_1_or_with_shieldbane(line, shields):
    assert left(reaver().do("damage", "b1", line)) == (shields, 6)


def test_hits_left_when_the_last_shield_falls_are_saved_at_the_weapons_ap():
    table = reaver(shields=1)
    prompt = table.ask("damage", "b1", "3 -3")
    assert (prompt.count, needs(prompt)) == (2, "5+")
    assert left(table.do("damage", "b1", "3 -3", "4 5")) == (0, 5)


def test_a_shock_pulse_hit_is_stopped_by_a_single_shield():
    assert reaver(shields=3).ask("damage", "b1", "3 -1 shock pulse").count == 1


@pytest.mark.parametrize("trait", ["bypass", "psi"])
def test_bypass_and_psi_skip_the_shields(trait):
    assert left(reaver().do("damage", "b1", f"1 -1 {trait}", "2")) == (4, 5)


def test_the_rear_arc_worsens_the_save_by_one():
    assert needs(reaver(0).ask("damage", "b1", "1 -2 rear")) == "5+"


def test_a_save_worse_than_6_is_not_rolled():
    assert left(reaver(0).do("damage", "b1", "2 -5")) == (0, 4)


def test_a_1_plus_save_cannot_fail_against_ap_0():
    table = battle(["warhound"], ["warmaster"]).set("b1", shields_lost=12)
    assert left(table.do("damage", "b1", "9 ap0")) == (0, 8)
    assert left(table.do("damage", "b1", "2 -1", "1 2")) == (0, 7)


def test_engine_killer_adds_nothing_to_a_shielded_hit():
    assert left(reaver(1).do("damage", "b1", "2 -4 ek2", "5")) == (0, 3)


def test_armourbane_makes_a_titan_roll_its_passed_saves_again():
    assert left(reaver(0).do("damage", "b1", "2 -1 armourbane", "6 6", "1 6")) == (0, 5)


def test_hits_left_over_pass_to_the_next_of_the_pack_and_meet_its_shields():
    table = battle(["reaver"], [titan("warhound", pack="A")] * 2).set("b1", shields_lost=2, lost=4)
    table.do("damage", "b1", "3 -2 ek3", "1")
    assert table["b1"].destroyed
    assert left(table, "b2") == (0, 5)


@pytest.mark.parametrize(
    "line",
    ["", "x", "3 -2 sparkly", "2 ek", "100", "1 ursus", "2 conversion", "3 zzzz", "-1", "3 shieldbane", "2 rear"],
)
def test_a_line_that_makes_no_sense_is_refused(line):
    with pytest.raises(Problem):
        reaver().ask("damage", "b1", line)


def test_shields_that_are_down_cannot_be_lost():
    with pytest.raises(Problem, match="no void shields"):
        reaver(0).ask("damage", "b1", "v1")
