import pytest

from tests.support.table import Table, titan


def repaired(table, dice, *answers, **markers):
    return table.set("a1", **markers).do("repair", "a1", dice, *answers)["a1"]


def test_a_titan_with_nothing_to_repair_is_skipped(table):
    assert not table.set("a1", lost={"body": 3}).at("Damage Control").steps


def test_a_4_vents_one_heat(table):
    assert repaired(table, "3 4 6", heat=3).heat == 1


def test_a_5_raises_the_shields(table):
    assert repaired(table, "4 5 1", shields_lost=3).shields_lost == 2


@pytest.mark.parametrize(("dice", "lost"), [("5 5 5", 4), ("5 6 5", 1)])
def test_collapsed_shields_need_a_6_and_then_5s_raise_them_further(table, dice, lost):
    assert repaired(table, dice, shields_lost=4).shields_lost == lost


def test_a_5_mends_one_critical_level(table):
    assert repaired(table, "4 5 1", criticals={"head": 2}).criticals["head"] == 1


@pytest.mark.parametrize(("dice", "disabled"), [("3 1 1", {"right_arm"}), ("4 1 1", {"left_arm"}), ("3 4 1", set())])
def test_a_weapon_needs_the_number_on_its_card(table, dice, disabled):
    answers = ["y"] * (dice == "4 1 1")  # That die could mend either, so the choice is offered.
    assert repaired(table, dice, *answers, disabled=frozenset({"left_arm", "right_arm"})).disabled == disabled


def test_vsg_burnout_must_be_mended_before_shields_are_raised(table):
    assert repaired(table, "6 1 1", criticals={"body": 3}, shields_lost=4).shields_lost == 4
    assert repaired(table, "6 5 1", "y", criticals={"body": 2}).shields_lost == 3


def test_a_shut_down_titan_cannot_raise_shields(table):
    assert repaired(table, "6 6 6", order="shutdown", heat=1, shields_lost=4).shields_lost == 4


def test_a_hot_reactor_is_vented_first_but_the_die_can_be_moved(table):
    table.set("a1", heat=4, shields_lost=2)
    assert table.ask("repair", "a1", "5 1 1").options[1].label == "[5] vent plasma"
    mended = repaired(table, "5 1 1", "a", "b", "y")
    assert (mended.heat, mended.shields_lost) == (4, 1)


def test_a_specialised_weapon_cannot_be_repaired():
    table = Table.of([titan("warhound", "ursus claw")], phase="Damage Control")
    assert not table.set("a1", disabled=frozenset({"left_arm"})).steps


def test_a_phantom_needs_6s_for_criticals_and_for_burnout():
    table = Table.of([titan("phantom")])
    assert repaired(table, "5 5 5", criticals={"head": 1}, burnt_out=True).criticals["head"] == 1
    mended = repaired(table, "6 6 1")
    assert (mended.criticals["head"], mended.burnt_out) == (0, False)
