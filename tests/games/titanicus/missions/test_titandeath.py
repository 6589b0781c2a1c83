import pytest

from companion.games.titanicus.missions.markers import fallen_titans
from companion.play.battle import Call
from tests.support.missions import Mission

TITANDEATH = "the-titandeath"
SILENCED, MAGAZINE = "1", "8"


@pytest.fixture
def table():
    return Mission.begun(TITANDEATH).take("The Traitor picks", "")


def fell(table, unit, weapon_die):
    return table.do("catastrophic", unit, SILENCED).take("becomes a Fallen Titan", weapon_die)


def test_kills_count_again_and_the_advance_the_fallen_and_the_reserves_are_scored(table):
    table.until(1, "Combat").kill("b1", "b2")
    table.until(2, "Strategy").take("Red: roll for reserves", "10 8", "1 2")
    table.until(2, "Combat").kill("b1", "b5")
    table.until(3, "Strategy").take("Red: roll for reserves", "7 6", "1 5")
    fell(table.until(6, "Combat"), "a4", "1").kill("a3", "a5")
    table.until(6, "End").onward("1", "a")
    # Loyalist: 4 Titans to 2 in round 1, 5; kills 10 + 8 + 10 + 3; advance 10; a Fallen Warbringer 9 // 2.
    # Traitor: 4 Titans to 2 in round 6, 5; kills 9 + 6 + 3; two Titans in reserve, 3 each.
    assert (table.battle.finished, table.points) == (True, (5 + 31 + 10 + 4, 5 + 18 + 6))


def test_a_roll_of_thirteen_returns_a_warlord_and_a_banner_as_good_as_new(table):
    fresh = table["a1"], table["a2"], table["a5"]
    table.set("a1", heat=3, shields_lost=2, lost={"body": 4}, criticals={"legs": 1}, disabled=frozenset({"carapace"}))
    table.set("a2", fired={"carapace": 1}).set("a5", fallen=(1, 2, 3), lost=2).kill("a1", "a2", "a5")
    assert table.mission_steps == []
    table.until(2, "Strategy")
    assert table.labels[0] == "Blue: roll for reserves"
    assert "5 Scale over" in table.ask(table.call("reserves"), "", "6 7", "1 2").title
    table.take("reserves", "6 7", "1 2", "n", "1 5")
    assert (table["a2"].in_play, "Blue Warlord: order" in table.labels) == (False, True)
    table.until(3, "Strategy").take("reserves", "4 4", "2").until(4, "Strategy")
    assert (table["a1"], table["a2"], table["a5"]) == fresh


def test_a_roll_too_low_for_anyone_asks_nothing_more(table):
    assert "Nobody returns" in table.kill("a1").until(2, "Strategy").take("reserves", "4 5").told


def test_a_wipe_out_does_not_end_it_and_one_titan_outnumbers_none_but_none_does_not(table):
    table.kill("b1", "b2", "b3", "b4", "b5", "a2", "a3", "a4").until(2, "Strategy")
    assert (table.battle.finished, table.points) == (False, (5, 0))
    assert table.kill("a1").at("End").onward().points == (5, 0)


def test_only_a_titan_that_is_silenced_laid_low_or_lost_to_wild_fire_falls(table):
    table.at("Combat").do("catastrophic", "b1", MAGAZINE, "1", "")
    table.do("catastrophic", "b2", "2").do("catastrophic", "b3", "5")
    assert table.mission_steps == ["Red Reaver becomes a Fallen Titan", "Red Warhound becomes a Fallen Titan"]
    assert table.do("next-phase", "", "x").mission_steps == []


def test_a_fallen_titan_fires_its_one_weapon_with_no_push_even_after_the_titan_has_returned(table):
    fell(table.at("Combat"), "a1", "1").until(2, "Strategy").take("reserves", "5 5", "1")
    table.take("Blue: Fallen Titans fire", "1")
    shot = table.ask(table.call("Fire:"), "", "1", "s")
    assert (shot.title, shot.count) == ("Hit roll: Belicosa Volcano Cannon", 1)
    table.take("Fire:", "1", "s", "6", "", "1 1")
    assert (table["b1"].shields_lost, table["a1"].heat) == (2, 0)
    assert fallen_titans(table.act("b1", "s", "1").battle) == []
    assert table.points == (0, 0)


def test_a_fallen_titan_cannot_fire_a_disabled_weapon_or_more_shots_than_it_had(table):
    fell(table.at("Combat").set("a1", disabled=frozenset({"left_arm"})), "a1", "1")
    fell(table, "a2", "3").at("Strategy", 2)
    assert [option.label[:11] for option in table.ask(table.call("Fallen Titans fire")).options] == ["Blue Reaver"]
    table.take("Fallen Titans fire", "1").take("Fire:", "1", "o").at("Strategy", 3)
    assert table.mission_steps == ["Blue: roll for reserves"]
    assert len(fallen_titans(table.battle)) == 2


def test_a_titan_removed_by_hand_can_be_marked_as_fallen_once(table):
    table.kill("a3").act("a3", "f", "4")
    assert [marker.weapon.name for marker in fallen_titans(table.battle)] == ["Vulcan Mega-bolter"]
    assert [option.key for option in table.ask(Call("mission", "a3")).options] == ["s"]
