import pytest

from tests.support.missions import Mission, force
from tests.support.table import titan

NEEDLE = "the-needle-breaks"


def started(*switches, reserves="1 4"):
    table = Mission.begun(NEEDLE, *switches).take("Hold back", reserves)
    return table.take("opening damage", "1" * (5 - len(reserves.split()))).take("The Traitor picks", "")


@pytest.fixture
def table():
    return started().take("drops", "1", "").until(1, "End").take("Score", "").onward().take("drops", "")


def test_the_traitor_banks_the_summit_each_round_and_the_loyalist_scores_each_kill_once():
    table = started().take("drops", "4", "").until(1, "End").take("Score round 1", "")
    table.until(2, "Strategy").take("drops", "").until(2, "End").kill("b3", "a2").take("Score round 2", "5")
    table.until(3, "End").take("Score round 3", "2 5")
    table.until(4, "End").kill("b2").take("Score round 4", "1")
    assert table.points == (0, 24)
    table.until(5, "End").take("Score round 5", "1 4").onward()
    # Traitor: 0, 3, 8 + 3, 10, 10 + 9, and nothing for a kill. Loyalist: 6 + 8.
    assert (table.battle.finished, table.points) == (True, (14, 43))


def test_at_most_fifteen_hundred_points_deploy_unless_the_players_overrule_it():
    table = Mission.of([titan("warlord", points=500)] * 4, force("Red"), mission=NEEDLE).take("Set up", "")
    assert "500 points too many" in table.ask(table.call("Hold back"), "", "").title
    assert Mission(table.battle).take("Hold back", "", "y").marks == ["overrule"]
    assert table.take("Hold back", "", "n", "2").marks == []
    assert [unit.id for unit in table.battle.units if unit.away] == ["a2"]


def test_opening_damage_strikes_once_on_a_four_or_five_and_twice_on_a_six():
    table = Mission.begun(NEEDLE).take("Hold back", "4")
    table.take("opening damage", "4 5 6 6", "l", "2", "w", "1", "h", "3", "h", "3")
    assert (table["a1"].lost["legs"], table["a2"].disabled) == (2, {"left_arm"})
    assert (table["a3"].lost["head"], table["a3"].criticals["head"]) == (4, 0)
    assert (len(table["a5"].standing), table.owed) == (2, [])


def test_a_drop_that_lands_on_someone_deals_both_a_strength_twelve_hit_past_void_shields():
    table = started().take("drops", "1", "2")
    assert [label.partition(" from")[0] for label in table.owed] == ["Blue Warlord: 1 S12 hit", "Red Reaver: 1 S12 hit"]
    table.next("b", "2").next("b", "2")
    assert (table["b2"].shields_lost, table["b2"].lost["body"]) == (0, 2)
    assert "drops" not in " ".join(table.labels)


def test_an_arrival_cannot_move_that_round_but_may_take_an_order_and_shoot(table):
    assert "Blue Warbringer: order" in table.labels
    assert (table.stat("a4", "Speed"), table.stat("a1", "Speed")) == ("0/0", "4/6")
    assert "Blue Warbringer has fired" in table.until(2, "Combat").labels


def test_a_unit_that_leaves_through_the_storm_spends_its_next_movement_activation_coming_back(table):
    table.until(2, "Movement").act("b1", "l")
    assert (table.mission_steps, table.battle.acted) == ([], "b1")
    assert "Red Warlord has fired" not in table.until(2, "Combat").labels
    assert "Red Warlord" not in [option.label for option in table.until(2, "End").ask(table.call("Score")).options]
    assert "Red Warlord: order" not in table.take("Score", "").onward().labels
    table.onward().take("Red Warlord returns")
    assert not [label for label in table.labels if "Red Warlord" in label]
    assert table.stat("b1", "Speed") == "0/0"
    assert "Red Warlord has fired" in table.until(3, "Combat").labels


def test_reserves_prevent_a_wipe_out():
    assert not started().kill("a2", "a3", "a5").battle.wiped_out


def test_a_target_by_the_edge_is_at_minus_one_to_hit(table):
    shot = ("attack", "a2", "r", "1", "s")
    (switch,) = [each for each in table.at("Combat").ask(*shot).switches if "Born of the Storm" in each.label]
    assert table.ask(*shot, "!" + switch.key).detail[0] == "Needs 4+: BS 3+, -1 Born of the Storm"


def test_the_scream_keeps_the_lower_command_die_and_makes_a_blank_stir_the_machine_spirit():
    assert started().ask("push", "b2", "l", "b") is None
    table = started("!1")
    assert table.ask("push", "b2", "l", "b").count == 2
    assert table.do("push", "b2", "l", "b", "9 8")["b2"].heat == 1
    assert "Machine Spirit" in table.ask("push", "b3", "l", "b", "10 1").title


def test_a_reserve_that_drops_before_the_opening_damage_is_rolled_is_spared_it():
    table = Mission.begun("the-needle-breaks").take("Hold back", "1 2").take("reserve drops", "1", "")
    assert table.ask(table.call("opening damage")).count == 3
