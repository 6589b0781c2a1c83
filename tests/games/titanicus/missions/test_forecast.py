import pytest

from companion import games
from companion.games.titanicus.briefing import BRIEFING
from companion.views.briefing import briefing_lines
from companion.views.lines import text_of
from tests.support.missions import Mission


def test_the_titandeath_shows_kills_and_reserves_so_far_and_leaves_positions_open():
    table = Mission.begun("the-titandeath").kill("b1", "b3", "a2")
    loyalist, traitor = BRIEFING(table.battle).forecasts
    assert loyalist.known == ((16, "Enemy destroyed (Red Warlord: 10, Red Warhound: 6)"),)
    assert """Titans within 24" of the Traitor's edge""" in loyalist.unknown
    assert (loyalist.total, traitor.total, traitor.unknown, table.points) == (16, 8 + 3, (), (0, 0))


def test_kills_of_an_opponent_on_cardboard_are_not_known():
    assert "Enemy destroyed" in BRIEFING(Mission.begun("the-titandeath", contested=False).battle).forecasts[0].unknown


@pytest.mark.parametrize("width", [46, 78, 158])
def test_the_provisional_score_is_on_the_first_screen(width):
    battle = Mission.begun("the-titandeath").kill("b1").battle
    shown = "\n".join(map(text_of, briefing_lines(battle, BRIEFING(battle), width)[:20]))
    assert "Provisional" in shown and "10 VP so far" in shown


@pytest.mark.parametrize("mission", games.game("titanicus").missions())
def test_the_forecast_is_the_final_score_less_what_it_leaves_open(mission):
    table = Mission.begun(mission).kill("a3", "b2").set("b3", order="shutdown")
    forecasts, answers = BRIEFING(table.battle).forecasts, []
    while table.ask("finish", "", *answers):
        answers.append("")
    table.do("finish", "", *answers)
    for side, forecast in enumerate(forecasts):
        scores = (score for score in table.battle.scores if score.side == side)
        assert forecast.total == sum(s.points for s in scores if not any(name in s.reason for name in forecast.unknown))
    assert not BRIEFING(table.battle).forecasts
