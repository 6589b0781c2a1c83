import pytest

from tests.support.missions import Mission


@pytest.fixture
def table():
    return Mission.begun("on-the-edge-of-the-void").take("The Loyalist picks", "")


def score(table, round_number, units, place):
    assert place in table.until(round_number, "End").ask(table.call("Score round")).title
    table.take("Score round", units)


def test_a_flare_in_round_two_moves_the_scoring_to_the_edges_and_ends_the_battle_in_round_three(table):
    assert table.mission_steps == []
    score(table, 1, "3 5", "centre")
    table.until(2, "Strategy").take("Theta Flare", "y").kill("a3", "b1")
    score(table, 2, "1", "edge")
    score(table.kill("a4"), 3, "1 2", "edge")
    # Loyalist: 6 + 3, then 10, then 10 + 8, and nothing for a kill. Traitor: 6 + 9.
    assert (table.onward().battle.finished, table.battle.round, table.points) == (True, 3, (37, 15))


def test_the_flare_comes_by_itself_as_round_four_begins_and_round_five_is_the_last(table):
    for number, place in enumerate(["centre"] * 3 + ["edge"] * 2, 1):
        assert bool(table.until(number, "Strategy").mission_steps) == (number in (2, 3))
        assert table["a1"].count("Theta Flare") == (number >= 4)
        score(table, number, "5", place)
    assert (table.onward().battle.finished, table.points) == (True, (15, 0))


def test_blinded_loyalists_are_at_minus_two_with_ranged_weapons_only(table):
    table.at("Combat", 3).act("a1", "f")
    assert table.battle.round_limit == 4
    assert table.ask("attack", "a2", "r", "1", "s").detail[0] == "Needs 5+: BS 3+, -2 Theta Flare"
    assert "Flare" not in table.ask("attack", "a1", "r", "1", "c").detail[0]
    assert table.ask("attack", "b2", "r", "1", "s").detail[0] == "Needs 3+: BS 3+"


def test_a_round_scored_late_is_scored_as_it_stood_and_before_the_result(table):
    table.until(1, "End").do("next-phase", "", "n").act("a1", "f")
    assert "centre" in table.ask("finish").title
    assert (table.do("finish", "", "2").points, table.owed) == ((8, 0), [])


def test_a_wipe_out_skips_that_round_s_scoring_and_is_no_automatic_win(table):
    for number in (1, 2):
        score(table, number, "1 2 3 4 5", "centre")
    table.until(3, "Combat").kill("a1", "a2", "a3", "a4", "a5").next()
    assert (table.battle.finished, table.points) == (True, (72, 36))


def eye(prompt):
    return ["!" + switch.key for switch in prompt.switches if "Eye of Prometheus" in switch.label]


def test_near_the_eye_a_weapon_gains_blast_and_a_blast_weapon_one_more_marker(table):
    table.at("Combat")
    laser, volcano = ("attack", "a2", "r", "1", "s"), ("attack", "a3", "l", "1", "s")
    near = table.ask(*laser, *eye(table.ask(*laser)))
    assert (near.count, 'Blast (3")' in near.detail[1]) == (3, True)
    assert "aim" not in [switch.label for switch in near.switches]
    assert table.ask(*laser, *eye(table.ask(*laser)), "6 6 1").default == "4"
    assert (table.ask(*volcano).count, table.ask(*volcano, *eye(table.ask(*volcano))).count) == (2, 3)
    assert eye(table.ask("attack", "a1", "r", "1", "c")) == []


def test_a_flare_set_off_outside_the_strategy_phase_is_an_overrule():
    def marks(phase):
        return Mission.begun("on-the-edge-of-the-void").at(phase, 2).act("b1", "f").marks

    assert (marks("Strategy"), marks("Combat")) == ([], ["overrule"])
