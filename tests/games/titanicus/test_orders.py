import pytest

from companion.play.battle import Call

ORDERS = {
    "f": "first-fire",
    "c": "charge",
    "s": "split-fire",
    "t": "full-stride",
    "d": "shutdown",
    "e": "emergency-repairs",
}


@pytest.mark.parametrize(("key", "order"), ORDERS.items())
def test_a_reaver_takes_an_order_on_a_4(table, key, order):
    assert table.do("order", "a1", key, "4")["a1"].order == order


def test_a_failed_check_ends_that_sides_orders(table):
    table.next("5 2", "1").do("order", "a1", "f", "3")
    assert table["a1"].order == ""
    assert {step.call.unit for step in table.steps} == {"b1", "b2", "b3"}


def test_the_sides_alternate_from_the_first_player(table):
    assert table.next("2 9", "2").step.call.unit == "b1"
    assert table.next("n").step.call.unit == "a1"


def test_a_tie_is_rolled_again_in_round_one_and_changes_hands_later(table):
    assert table.ask("initiative", "", "4 4").title == "Initiative"
    assert table.at("Strategy", round=2).next("4 4").battle.first == 1


def test_a_seniores_has_plus_two_for_orders_but_a_1_still_fails(table):
    assert table.ask("order", "a4", "f").detail[0] == "Needs 2+: Command 3+, +2 Princeps Seniores"
    assert table.do("order", "a4", "f", "1")["a4"].order == ""


def test_a_seniores_has_no_help_against_the_machine_spirit(table):
    assert table.ask("push", "a4", "l", "m").detail[0] == "Needs 3+: Command 3+"


def test_a_squadron_rolls_once_at_plus_one_for_its_second_titan(table):
    table.do("order", "a2", "c", "4")
    assert table["a2"].order == table["a3"].order == "charge"


def test_a_squadron_rolls_against_its_worst_member(table):
    assert table.set("a3", criticals={"head": 1}).ask("order", "a2", "c").detail[0].startswith("Needs 6+")


def test_a_squadron_member_may_take_an_order_alone(table):
    table.do("order", "a2", "c", "!a", "5")
    assert (table["a2"].order, table["a3"].order) == ("charge", "")


def test_miu_feedback_is_minus_two(table):
    assert table.set("a1", criticals={"head": 1}).do("order", "a1", "f", "5")["a1"].order == ""


def test_a_wounded_princeps_fails_without_a_roll_and_shuts_down_on_a_1(table):
    table.set("a1", criticals={"head": 3})
    assert table.step.call == Call("wounded-princeps", "a1")
    assert table.do("order", "a1", "f")["a1"].order == ""
    assert table.next("1")["a1"].shut_down


def test_a_check_can_be_waived_or_overruled_and_is_marked(table):
    assert table.do("order", "a1", "d", "!w").marks == ["waiver"]
    assert table.do("order", "b1", "f", "!-", "3").marks == ["overrule"]
    assert table["b1"].order == "first-fire"


def test_a_banner_cannot_take_repairs_or_shutdown(table):
    offered = {option.value for option in table.ask("order", "b3").options}
    assert not offered & {"emergency-repairs", "shutdown"}


def test_emergency_repairs_rolls_at_once_with_plus_one(table):
    assert table.set("a1", heat=3).do("order", "a1", "e", "9", "3 3 2")["a1"].heat == 1


@pytest.mark.parametrize(("moves", "fights"), [("y", False), ("n", True)])
def test_after_emergency_repairs_a_titan_moves_or_fights(table, moves, fights):
    table.set("a1", order="emergency-repairs").at("Movement").next(moves).at("Combat")
    assert ("Ours has fired" in table.labels) == fights


def test_first_fire_forbids_moving_and_split_fire_turning(table):
    assert table.set("a1", order="first-fire").stat("a1", "Speed") == table.stat("a1", "Turns") == "0/0"
    assert (table.set("a1", order="split-fire").stat("a1", "Speed"), table.stat("a1", "Turns")) == ("6/9", "0/0")


def test_full_stride_moves_in_combat_instead_of_attacking(table):
    assert 'up to 6"' in table.set("a1", order="full-stride").at("Combat").step.notes[0]
    assert "Full Stride" in table.ask("attack", "a1", "l").title


def test_shutdown_drops_the_shields_and_skips_movement_and_combat(table):
    assert not table.do("order", "a1", "d", "9")["a1"].shielded
    assert all(step.call.unit != "a1" for phase in ("Movement", "Combat") for step in table.at(phase).steps)


def test_orders_go_in_the_end_phase_but_shutdown_stays(table):
    table.set("a1", order="charge").set("b1", order="shutdown").at("End").next()
    assert (table["a1"].order, table["b1"].order, table.battle.round) == ("", "shutdown", 2)


@pytest.mark.parametrize(("heat", "die", "restarts"), [(1, 5, True), (1, 4, False), (0, 3, True), (0, 2, False)])
def test_a_restart_needs_5_with_plus_two_in_the_first_hole(table, heat, die, restarts):
    table.set("a1", order="shutdown", heat=heat, shields_lost=4).do("restart", "a1", die)
    assert table["a1"].shut_down != restarts
    assert not table["a1"].shielded
    assert "Ours: order" not in table.labels


def test_an_orange_reactor_cannot_restart(table):
    assert "Ours: restart" in table.set("a1", order="shutdown", heat=3).labels
    assert "Ours: restart" not in table.set("a1", heat=4).labels
