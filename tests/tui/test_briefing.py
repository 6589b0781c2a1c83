import pytest
from attrs import evolve

from companion import games
from companion.play.battle import Score
from companion.play.briefing import Area, Board
from companion.tui.battle_screen import BattleScreen
from companion.views.board import board_lines
from companion.views.briefing import briefing_lines
from companion.views.lines import text_of, width_of
from tests.support.missions import Mission
from tests.support.screen import app_for, keys, text

BRIEFING = games.facility("titanicus", "briefing")


def page(table, width=78):
    lines = briefing_lines(table.battle, BRIEFING(table.battle), width)
    assert max(map(width_of, lines)) <= width
    return " ".join(" ".join(map(text_of, lines)).split())


@pytest.mark.parametrize("width", [46, 78, 158])
@pytest.mark.parametrize("mission", games.game("titanicus").missions())
def test_every_briefing_fits_with_both_zones_named_on_its_map(mission, width):
    table = Mission.begun(mission)
    assert "…" not in page(table, width)
    rows = [text_of(line).ljust(42) for line in board_lines(BRIEFING(table.battle).board)]
    read = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
    assert ("LOYALIST" in read, "TRAITOR" in read) == (True, True)


def test_the_map_is_to_scale():
    rows = [text_of(line) for line in board_lines(Board(48, 48, (Area("zone", "box", (12, 36, 36, 48), 1),)))]
    assert [row[4:36] for row in rows[2:18]] == [" " * 32] * 12 + [" " * 8 + "╱" * 16 + " " * 8] * 4


def test_it_gives_the_limits_the_granted_stratagems_and_a_list_that_is_over():
    shown = page(Mission.sample(mission="hammer-of-the-legio"))
    assert "Up to 1,500 points. 4 stratagem points, for Battlefield Assets only. ! " in shown
    assert "points over the limit of 1,500" in shown
    assert "Up to 2,000 points. Granted: Orbital Lance Strike ×2." in shown


def test_it_gives_the_present_state_and_the_score_line_by_line():
    table = Mission.begun("the-needle-breaks").take("Hold back", "1").at("End").take("Score", "2 5").kill("b3")
    shown = page(table.do("finish"), 46)
    assert shown.startswith("Score ─")
    assert "Victory to Red, 11 to 6 Blue 6 VP R1 +6 At the end: Enemy destroyed (Red Warhound: 6)" in shown
    assert 'Red 11 VP R1 +11 Within 6" of the centre (Red Reaver: 8, Red Knights: 3)' in shown
    assert "In reserve Blue Warlord" in shown


async def test_with_no_mission_it_shows_the_score_as_plain_text_and_esc_leaves(tmp_path):
    app = app_for(Mission.sample().do("score", "", "2", "5 [red]relay[/]").battle, tmp_path)
    async with app.run_test(size=(48, 20)) as pilot:
        app.record.penalise("Slow play", Score(1, 1, -2, "slow play"))
        await pilot.press("m")
        assert all(line in text(app) for line in ("+5  [red]relay[/]", "-2  slow play", "3 VP"))
        await pilot.press("escape")
        assert isinstance(app.screen, BattleScreen)


async def test_a_mission_is_set_up_and_acted_on_by_key_and_its_page_scrolls(tmp_path):
    battle = evolve(Mission.sample(mission="second-battle-of-nyrcon-city").battle, app_dice=True)
    app = app_for(battle, tmp_path)
    async with app.run_test() as pilot:
        await pilot.press(*keys("space enter M s 2"))
        await pilot.press("m")
        assert "1, 3, 4 and 5" in text(app)
        await pilot.press("end")
        assert "Armour of 12" in text(app)
