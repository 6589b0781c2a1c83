import pytest
from attrs import evolve

from companion.errors import Problem
from tests.games.imperialis.setups import aimed, asked, battle, duel, needs
from tests.support.table import titan


def siege(attacker="reaver", *structures):
    return battle([attacker], structures=structures or ["militas"])


def test_a_structure_is_added_during_play_and_has_its_own_wounds():
    table = battle(["reaver"]).do("structures", "a1", "d").do("structures", "a1", "d").do("damage", "s3", "1")
    assert [(unit.name, unit.wounds) for unit in table.battle.units[1:]] == [("Militas", 3), ("Militas 2", 2)]
    assert not table.battle.contested


def test_a_titan_is_engaged_with_a_structure_but_not_pinned():
    table = siege().at("Movement").do("structures", "a1", "1")
    assert table.terminal("a1").effects == (("Engaged with Militas", "not Pinned; r rams"),)
    assert table.step.label == "Reaver has moved"
    assert not table.do("structures", "a1", "1").terminal("a1").effects


@pytest.mark.parametrize(("die", "save"), [(1, 4), (2, 4), (3, 5), (4, 6), (5, 7), (6, 8)])
def test_a_rams_ap_is_d6_minus_1_and_at_least_1(die, save):
    prompt = siege().ask("wreck", "a1", "1", die)
    assert (prompt.count, needs(prompt)) == (2, f"{save}+")


def test_a_structure_that_rolls_its_save_on_2d6_is_unharmed():
    assert siege().do("wreck", "a1", "1", "6", "4 4")["b1"].wounds == 3


@pytest.mark.parametrize(("wounds", "damage"), [(4, 1), (5, 2), (6, 2), (7, 3), (8, 3)])
def test_a_rams_damage_follows_the_starting_wounds(wounds, damage):
    table = siege()
    table.set("a1", card=evolve(table["a1"].card, wounds=wounds), lost=3)
    table.set("b1", card=evolve(table["b1"].card, wounds=9))
    assert table.do("wreck", "a1", "1", "6", "4 3", "1")["b1"].lost == damage


def test_every_target_is_declared_first_and_each_ap_applies_to_its_own_structure():
    table = siege(titan("reaver", "chainfist"), "militas", "fortification")
    assert table.ask("wreck", "a1", "1").title == "The Reaver chainfist strikes"
    assert needs(table.ask("wreck", "a1", "1", "2", "1", "6 6")) == "6+"
    table.do("wreck", "a1", "1", "2", "1", "6 6", "2 3")
    assert (table["b1"].wounds, bool(table["b2"].destroyed)) == (3, True)
    assert "garrison takes a hit at AP -1" in table.told


def test_wreckers_on_one_structure_pool_their_ap_and_wounds():
    table = siege(titan("reaver", "chainfist", "power fist"))
    table.set("b1", card=evolve(table["b1"].card, wounds=9))
    assert needs(table.ask("wreck", "a1", "x", "1", "1")) == "11+"
    assert table.do("wreck", "a1", "x", "1", "1", "5 5")["b1"].lost == 7


def test_a_wrecker_is_lost_on_a_structure_that_the_ram_brought_down():
    assert "already down" in siege(titan("reaver", "chainfist")).do("wreck", "a1", "1", "1", "6", "1 1", "3").told


def test_a_titan_wrecks_once_a_round_and_not_on_march():
    table = siege().do("wreck", "a1", "1", "1", "6 6")
    assert not table.marks
    assert table.do("wreck", "a1", "1", "1", "6 6").marks == ["overrule"]
    assert siege().set("a1", order="march").do("wreck", "a1", "1", "1", "6 6").marks == ["overrule"]


def test_a_titan_may_wreck_before_or_after_shooting_but_not_in_between():
    def engaged():
        return siege(titan("reaver", "gatling")).do("structures", "a1", "1").next()

    before = engaged().do("wreck", "a1", "1", "1", "6 6")
    assert before.step.call.unit == "a1"
    assert not before.do("attack", "a1", "i", "5").marks
    after = engaged().do("attack", "a1", "i", "5")
    assert "not among them" in after.ask("wreck", "a1").detail[0]
    assert after.next("=0").step.call.unit == "a1"
    assert not after.do("wreck", "a1", "1", "1", "6 6").marks
    assert not after.steps


def test_with_no_structure_there_is_nothing_to_wreck():
    with pytest.raises(Problem, match="s adds one"):
        battle(["reaver"]).ask("wreck", "a1")


def test_an_ordinary_gun_cannot_harm_a_structure():
    assert "cannot harm" in aimed(duel("warhound", "plasma", structures=["civitas"]), "2").next().told


def test_a_structure_is_at_plus_1_to_hit_and_saves_each_hit_on_2d6():
    table = aimed(duel("reaver", "apocalypse", structures=["civitas"]), "2")
    assert needs(asked(table)) == "3+"
    assert table.next("3 3 2 2 1", "3 3 1 4")["b2"].wounds == 1


def test_graviton_harms_the_structure_that_passes_its_save():
    table = aimed(duel("warhound", "graviton", structures=["militas"]), "2")
    assert table.next("3 3", "1 1 6 6", "1")["b2"].wounds == 1


def test_bunker_buster_doubles_its_ap():
    assert needs(siege().ask("damage", "b1", "1 -2 bunker buster")) == "7+"


def test_a_destroyed_titan_rams_only_by_overrule():
    table = battle(["reaver"], structures=["militas"]).do("destroy", "a1")
    assert "it is destroyed" in table.ask("wreck", "a1").detail[0]
