import pytest

from companion.errors import Problem
from companion.games.imperialis import rulebook
from tests.games.imperialis.setups import battle, left
from tests.support.table import titan


def test_a_pack_takes_one_order_with_no_check():
    table = battle([titan("warhound", pack="A")] * 2, phase="Orders").next("m")
    assert ([unit.order for unit in table.battle.units], table.steps) == (["march", "march"], [])


def test_an_infiltrator_cannot_charge_in_round_1():
    assert battle(["dire wolf"], phase="Orders").next("c").marks == ["overrule"]
    assert not battle(["dire wolf"]).at("Orders", round=2).next("c").marks


def test_the_winner_of_the_roll_off_picks_and_a_tie_is_rolled_again_in_round_1():
    assert battle(["reaver"], ["reaver"], "Initiative").next("3 3", "6 2", "2").battle.first == 1


def test_a_later_tie_gives_the_initiative_to_the_side_that_lacked_it():
    assert battle(["reaver"], ["reaver"]).at("Initiative", round=2).next("3 3").battle.first == 1


@pytest.mark.parametrize(
    ("order", "move"), [("first-fire", "0"), ("advance", "6"), ("march", "12"), ("charge", "6/12")]
)
def test_the_order_sets_the_move(order, move):
    table = battle(["reaver"], phase="Movement").set("a1", order=order)
    assert table.stat("a1", "Move") == move + '"'
    assert len(table.steps) == (order != "first-fire")


@pytest.mark.parametrize(
    ("card", "move", "verdict"),
    [
        ("reaver", "4 t90 2", 'costs 6" of 6": allowed'),
        ("reaver", "b3", 'costs 6" of 6": allowed'),
        ("reaver", "4 back 1.5", '1" too far'),
        ("reaver", "s3.5", '1" too far'),
        ("reaver", "2 t45 2 t45", "only 1 turn"),
        ("warhound", "2 t90 2 t90 3", "allowed"),
        ("warhound", "t135", "90° at most"),
        ("reaver", "6 o", "Take the Obstacle under it off the table"),
    ],
)
def test_a_move_is_added_up_with_backward_and_sideways_inches_doubled(card, move, verdict):
    assert verdict in battle([card], phase="Movement").do("pace", "a1", move).told


def test_a_charge_goes_past_its_move_only_into_contact():
    assert "if it ends touching an enemy" in battle(["reaver"]).set("a1", order="charge").do("pace", "a1", "9").told


def test_a_move_that_makes_no_sense_is_refused():
    with pytest.raises(Problem, match="leg by leg"):
        battle(["reaver"]).ask("pace", "a1", "4 hop")


def test_combat_runs_first_fire_then_fights_then_advancing_fire_each_from_the_initiative():
    table = battle(["reaver"] * 4, ["warhound"] * 2)
    for unit, order in {"a1": "advance", "a2": "first-fire", "a3": "charge", "a4": "march", "b2": "first-fire"}.items():
        table.set(unit, order=order)
    seen = []
    while step := table.step:
        seen.append((step.call.rule, step.call.unit))
        table.next(*["x"] * (step.call.rule == "fight"))
    assert seen == [
        ("fired", "a2"),
        ("fired", "b2"),
        ("fight", "a3"),
        ("engagement-over", ""),
        ("fired", "a1"),
        ("fired", "b1"),
    ]


def test_each_lost_shield_reignites_on_a_4_even_from_none():
    assert left(battle(["reaver"], phase="End").set("a1", shields_lost=4).next("3 4 6 1"), "a1") == (2, 6)


def test_necrotechnica_restores_each_lost_wound_on_a_5():
    assert left(battle(["sinister"], phase="End").set("a1", lost=3).next("4 5 6"), "a1") == (8, 6)
    assert not battle(["warlord"], phase="End").set("a1", lost=3).steps


def test_orders_and_fired_weapons_are_cleared_as_the_round_ends():
    table = battle([titan("reaver", "gatling")], phase="End").set("a1", order="march").do("weapon", "a1").next()
    assert (table["a1"].order, table["a1"].has_fired(0)) == ("", False)


def test_a_limited_shot_can_be_counted_and_given_back():
    table = battle([titan("reaver", "warp missile")])
    assert [table.do("weapon", "a1")["a1"].shots_left(0) for _ in range(2)] == [0, 1]


def test_a_correction_reaches_every_titan_of_that_card_and_kills_none():
    table = battle(["reaver"], ["reaver", "warhound"]).set("b1", lost=5).do("edit-card", "a1", "b", "5")
    assert [unit.wounds for unit in table.battle.units] == [5, 1, 5]
    assert rulebook.card("reaver").wounds == 6
