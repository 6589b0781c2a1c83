import pytest

from companion.errors import Problem
from tests.support.missions import Mission


@pytest.fixture
def table():
    return Mission.begun("second-battle-of-nyrcon-city").take("The Traitor picks", "")


def to_round_six(table):
    for number in range(1, 7):
        table.until(number, "Strategy").take("strongpoints fire", "")
    return table.until(6, "End")


def test_the_traitor_scores_for_the_city_and_the_loyalist_for_all_that_is_held_off_or_destroyed(table):
    table.kill("b3", "a1").act("b1", "b").act("b1", "b")
    to_round_six(table).take("another round", "4").onward("1", "4 5", "")
    # Traitor: inside 10, at the wall 9 // 2 + 3 // 2, two buildings 4, and nothing for a kill.
    # Loyalist: destroyed 6, held off 8.
    assert (table.battle.finished, table.battle.round, table.points) == (True, 6, (14, 19))


def test_a_five_brings_a_seventh_round_and_there_is_no_eighth(table):
    to_round_six(table).take("another round", "5").until(7, "Strategy").take("strongpoints fire", "")
    assert table.until(7, "End").mission_steps == []
    assert table.onward("", "", "0").battle.finished
    assert table.points == (10 + 8 + 6 + 9 + 3, 0)


def test_the_battle_does_not_end_with_the_seventh_round_s_roll_still_owed(table):
    with pytest.raises(Problem, match="roll for another round"):
        to_round_six(table).do("next-phase", "", "n")


def test_a_strongpoint_rolls_four_dice_at_strength_five_hitting_on_three_at_short_range(table):
    table.take("strongpoints fire", "2 5")
    assert table.owed == ["Fire: strongpoint 2", "Fire: strongpoint 5"]
    short, long = (table.ask(table.call("strongpoint 2"), "", "2", inches) for inches in ("6", "12"))
    assert (short.count, short.detail[1]) == (4, "Strength 5")
    assert (short.detail[0][:8], long.detail[0][:8]) == ("Needs 3+", "Needs 4+")
    assert table.take("strongpoint 2", "2", "6", "3 3 2 1", "1 6")["b2"].shields_lost == 1
    assert "out of range" in table.take("strongpoint 5", "2", "13").told


def test_a_destroyed_strongpoint_fires_no_more(table):
    table.take("strongpoints fire", "3").act("b1", "s", "3")
    assert table.owed == []
    table.until(2, "Strategy")
    assert [option.key for option in table.ask(table.call("strongpoints fire")).options] == list("1245")
    table.act("b1", "s", "1").act("b1", "s", "2").act("b1", "s", "4").act("b1", "s")
    assert table.mission_steps == []


def test_a_titan_that_holds_its_fire_breaches_the_wall_as_the_combat_phase_ends(table):
    table.at("Combat").act("b1", "w")
    assert "Red Warlord has fired" not in table.labels
    assert table.battle.count("Breaches") == 0
    assert "Red Warlord breaks through" in table.onward().told
    assert table.battle.count("Breaches") == 1


def test_an_attack_forfeits_the_breach_and_knights_cannot_make_one(table):
    table.at("Combat").act("b2", "w").do("attack", "b2", "l", "y", "1", "o").onward()
    assert table.battle.count("Breaches") == 0
    assert "w" not in [option.key for option in table.at("Combat").ask("mission", "b5").options]
    table.do("attack", "b3", "r", "1", "o")
    with pytest.raises(Problem, match="The wall stands"):
        table.act("b3", "w", "n")
