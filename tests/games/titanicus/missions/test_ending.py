from tests.support.missions import Mission, force
from tests.support.table import titan


def play_on(table):
    return table.do("settings", "", "r", table.battle.round + 1)


def test_a_battle_that_is_played_on_and_ended_again_is_not_scored_twice():
    table = play_on(Mission.begun("the-needle-breaks").kill("b1").do("score", "", "1", "2 painting").do("finish"))
    assert table.kill("b5").do("finish").points == (2 + 10 + 3, 0)


def test_the_last_end_phase_gives_its_five_points_for_outnumbering_once_however_the_battle_goes_on():
    table = Mission.begun("the-titandeath").at("End", 6).kill("b1", "b2")
    assert table.onward("").points == (5 + 18, 0)
    assert play_on(table).onward().do("finish", "", "").points == (5 + 18, 0)


def test_an_end_phase_that_was_scored_as_the_battle_ended_is_not_asked_about_again():
    table = Mission.begun("the-needle-breaks").at("End", 5).do("next-phase", "", "n", "2")
    assert (table.battle.finished, table.points) == (True, (0, 8))
    assert play_on(table).mission_steps == []


def test_a_battle_that_is_called_in_an_end_phase_scores_that_phase_first():
    assert Mission.begun("the-needle-breaks").at("End", 3).do("settings", "", "e", "1").points == (0, 10)
    table = Mission.begun("the-titandeath").at("End", 3).kill("b1", "b2")
    assert table.do("settings", "", "e", "").points == (5 + 18, 0)
    assert Mission.begun("the-needle-breaks").at("Combat", 3).do("settings", "", "e").points == (0, 0)


def test_playing_on_takes_back_the_final_scoring_of_traits_and_stratagems_too():
    bearer = titan("warlord", seniores=True, trait="black banner")
    ours = {"maniple": [{"type": "axiom", "legio": "crucius", "unit": [bearer]}], "stratagems": ["a quick kill"]}
    table = Mission.of(ours, force("Red")).kill("b1")
    assert table.do("finish", "", "y").points == (5 + 5, 0)
    assert play_on(table).points == (0, 0)
    assert table.do("finish", "", "y").points == (5 + 5, 0)


def test_a_titan_that_was_lost_only_for_being_shut_down_at_the_end_is_back_if_the_battle_goes_on():
    table = Mission.begun("the-needle-breaks").set("b1", order="shutdown")
    assert table.do("finish").points == (10, 0)
    assert (play_on(table).points, table["b1"].in_play, table["b1"].shut_down) == ((0, 0), True, True)
    assert table.set("b1", order="").do("finish").points == (0, 0)


def test_a_shut_down_titan_scores_in_the_last_end_phase_before_it_is_counted_as_lost():
    table = Mission.begun("the-needle-breaks").at("End", 5).set("b1", order="shutdown")
    assert table.do("next-phase", "", "n", "1").points == (10, 10)
