"""Tertiary objectives."""

import pytest
from attrs import evolve

from tests.support.stratagems import holding, play


def aftermath(key):
    """Blue has lost its Seniores' Reaver (in round 2) and its Knights; its Warhound and Red's Reaver are crippled."""
    table = holding(key).at("Combat", 2).do("destroy", "b1").do("destroy", "b4").at("End", 6)
    table.set("b1", criticals={"head": 3}).set("b2", lost={"legs": 5})
    return table.set("a1", lost={"head": 5}, criticals={"head": 1})


@pytest.mark.parametrize(
    ("key", "answers", "points"),
    [
        ("a-score-to-settle", [], 2),
        ("break-through", ["2"], 2),
        ("cripple-the-foe", [], 2),
        ("decapitating-strike", [], 4),
        ("a-quick-kill", [], 5),
        ("hold-the-centre", ["2", "y"], 9),
        ("hold-the-centre", ["1", "n"], 2),
        ("justice-for-the-fallen", [], 5),
        ("no-prisoners", [], 0),
        ("penance", [], 5),
        ("titanic-decapitation", ["y"], 5),
        ("household-decapitating-strike", [], 4),
        ("household-fight-for-every-step", [], 2),
        ("household-vengeance", ["1"], 3),
        ("household-vengeance", ["2"], 2),
        ("household-vengeance", ["3"], 0),
        ("household-vengeance", ["4"], 2),
    ],
)
def test_an_objective_in_hand_scores_itself_as_the_battle_ends(key, answers, points):
    table = aftermath(key).do("next-phase", "", *answers)
    assert (table.battle.finished, table.battle.victory_points(0), table.battle.sides[0].hand) == (True, points, ())


def test_a_kill_in_round_3_is_not_a_quick_one():
    assert holding("a-quick-kill").at("Combat", 3).do("destroy", "b3").do("finish").battle.scores == ()


def test_justice_for_the_fallen_needs_as_many_kills_as_losses():
    assert holding("justice-for-the-fallen").do("destroy", "a2").do("finish").battle.scores == ()


@pytest.mark.parametrize(("points", "expected"), [(500, 5), (2500, 10)])
def test_no_prisoners_is_worth_double_in_a_large_battle(points, expected):
    table = aftermath("no-prisoners").set("a1", points=points).do("destroy", "b2").do("destroy", "b3")
    assert table.do("finish").battle.victory_points(0) == expected


@pytest.mark.parametrize(("dead", "expected"), [(["b1", "b2"], 10), (["b1", "b3"], -10)])
def test_a_dark_pledge_wins_or_loses_10(dead, expected):
    table = play(holding("dark-pledge"), "Dark", "1 2")
    for unit in dead:
        table.do("destroy", unit)
    assert table.do("finish").battle.victory_points(0) == expected


def test_against_cardboard_the_player_says_what_an_objective_scored():
    table = holding("a-score-to-settle")
    table.battle = evolve(table.battle, units=table.battle.units[:4])
    assert table.do("finish", "", "3").battle.victory_points(0) == 3
