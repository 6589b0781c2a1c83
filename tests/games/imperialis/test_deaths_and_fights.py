import pytest

from tests.games.imperialis.setups import asked, battle, left, needs
from tests.support.table import titan


@pytest.mark.parametrize(("card", "radius", "save"), [("warhound", 3, "3+"), ("reaver", 5, "4+"), ("warlord", 5, "4+")])
def test_an_explosions_radius_and_ap_follow_the_starting_wounds(card, radius, save):
    table = battle([card], ["reaver"]).set("b1", shields_lost=4).do("damage", "a1", "9")
    assert asked(table).title == f'Who is within {radius}"?'
    assert needs(asked(table, "a", "x", "4")) == save


def test_each_model_in_the_blast_is_hit_on_a_4():
    table = battle(["reaver"]).do("damage", "a1", "6").next("i", "4", "x", "4", "3 4 5 1", "5 6")
    assert "Infantry: 2 hits" in table.told
    assert "apply 1 Wound" in table.told
    assert 'Only models within 5"' in table.told


def test_void_shields_stop_the_blast():
    assert left(battle(["reaver"], ["reaver"]).do("damage", "a1", "6").next("a", "x", "6")) == (3, 6)


def test_a_titan_killed_by_the_blast_explodes_in_its_turn():
    table = battle(["reaver", "warhound"]).set("a2", shields_lost=2, lost=4).do("damage", "a1", "6")
    assert table.next("2", "x", "4", "3").owed == ["Warhound explodes"]
    assert [loss.unit for loss in table.battle.losses] == ["a1", "a2"]


def test_a_marker_moved_by_hand_owes_the_explosion_and_moving_it_back_forgives_it():
    table = battle(["reaver"]).do("mark", "a1", track="wounds", to=6)
    assert table.owed == ["Reaver explodes"]
    table.do("mark", "a1", track="wounds", by=-1)
    assert (table.owed, table["a1"].destroyed, table.battle.losses) == ([], "", ())


def test_a_titan_destroyed_by_key_explodes_and_comes_back_with_a_wound():
    assert battle(["reaver"]).do("destroy", "a1").owed == ["Reaver explodes"]
    table = battle(["reaver"]).do("damage", "a1", "6").do("destroy", "a1")
    assert (table["a1"].wounds, table.owed) == (1, [])


def test_losing_every_titan_does_not_end_the_battle():
    table = battle(["reaver"], ["reaver"]).do("destroy", "a1").next("x")
    assert table.step.call.rule == "engagement-over"


def test_the_lower_of_2d6_plus_caf_loses_a_wound_whatever_its_shields():
    table = battle(["warhound"], ["reaver"])
    assert left(table.do("fight", "a1", "1", "6 1", "2 2")) == (4, 5), "17 against 16"


def test_a_drawn_fight_harms_nobody():
    table = battle(["warhound"], ["reaver"]).do("fight", "a1", "1", "3 3", "2 2")
    assert (table["a1"].lost, table["b1"].lost) == (0, 0)


def test_a_charge_adds_1_to_caf_unless_it_went_under_an_inch():
    def charge(*switches):
        return battle(["warhound"], ["reaver"]).set("a1", order="charge").next("1", *switches, "3 3", "2 2")["b1"].lost

    assert (charge(), charge("!c")) == (1, 0)


def test_each_rend_weapon_adds_a_die_and_the_best_engine_killer_counts():
    table = battle([titan("reaver", "chainfist", "power fist")], ["warlord"])
    assert left(table.do("fight", "a1", "1", "3 3 3 3", "1 1")) == (8, 4)


def test_each_further_opponent_rolls_one_more_die_up_to_six():
    table = battle(["warmaster"], ["reaver"])
    counts = []
    for _ in range(6):
        counts.append(table.ask("fight", "a1", "o", "0", "6 6").count)
        table.do("fight", "a1", "o", "0", "6 6", "1" * counts[-1])
    assert counts == [2, 3, 4, 5, 6, 6]


def test_a_knight_with_rend_and_engine_killer_can_maul_a_titan():
    assert battle(["warhound"]).do("fight", "a1", "o", "8 rend 1 ek 2", "1 1", "2 2 1")["a1"].lost == 3
