"""A list is checked against the battle that it is about to fight."""

import pytest

from companion import games
from companion.games.titanicus.stratagems import hand
from companion.rosters import saved
from companion.rosters.reading import Roster, read_roster
from companion.rosters.workbench import Workbench
from companion.tui.app import Moderati
from companion.tui.new_battle import NewBattleScreen
from tests.support.lists import armed, axiom
from tests.support.missions import Mission
from tests.support.screen import keys, text

GAME = games.game("titanicus")
HAMMER, NYRCON = "hammer-of-the-legio", "second-battle-of-nyrcon-city"


def terms(mission="", side=0, opponent=None):
    return games.facility(GAME.id, "terms")(mission, side, opponent and GAME.muster(opponent, "test"))


def huge(**more):
    return axiom(**more) | {"unit": [armed("warlord") for _ in range(6)]}


@pytest.mark.parametrize(
    ("side", "own", "other", "limit"),
    [(0, "", "", 1500), (1, "", "", 2000), (0, "traitor", "", 2000), (1, "", "traitor", 1500)],
)
def test_the_limit_is_that_of_the_role_which_the_list_will_play(side, own, other, limit):
    force = terms(HAMMER, side, axiom(allegiance=other)).muster(huge(allegiance=own, points=9000), "test")
    assert force.problems == (f"{force.points} points is {force.points - limit} over the limit of {limit}",)


@pytest.mark.parametrize("mission", ["", *GAME.missions()])
@pytest.mark.parametrize("legio", ["", "mortis"])
def test_the_builder_allows_the_stratagem_points_that_the_battle_will(mission, legio):
    own, other = axiom(), huge(legio=legio)
    battle = (Mission.of(own, other, mission=mission).take("Set up", "") if mission else Mission.of(own, other)).battle
    assert terms(mission, 0, other).draft(own).rows()[-1].price == f"0/{hand.budget(battle, 0)} SP"


def test_it_says_what_changed_the_allowance():
    own = axiom(points=1750)
    assert terms("", 0, huge()).stated(own).text.endswith("points against no enemy Legio allows 4 SP, not 5")
    assert terms(NYRCON, 1).stated(own).text == "Traitor: up to 3000 points; the mission allows 3 SP, not 5"
    assert terms().stated(own).text == ""


def test_a_hand_that_the_mission_forbids_is_a_problem_which_names_no_card():
    own = axiom(stratagems=["thermal mines"])
    assert terms(NYRCON).muster(own, "test").problems == ("The mission allows no stratagems but Battlefield Assets",)
    assert "Stratagems cost 2 points; the mission allows 0" in terms(HAMMER, 1).muster(own, "test").problems


def test_the_missions_terms_are_not_written_into_the_list():
    bench = Workbench(Roster(GAME, huge()), terms=terms("the-titandeath"))
    assert bench.force.problems and not read_roster(bench.save())[1].problems


async def test_a_list_over_the_missions_limit_is_never_shown_as_legal():
    saved.save(Roster(GAME, huge(name="Host")))
    async with (app := Moderati(first=NewBattleScreen())).run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys("m 5"))
        assert "up to 3500 points" in text(app)
        for script in ("l", "enter", "tab e"):
            await pilot.press(*keys(script))
            assert "1 problem" in text(app) and "legal" not in text(app)
        assert "  " + f"{read_roster(saved.saved_lists()[0])[1].points} of 3500 points" in text(app)


async def test_every_missions_name_is_whole_on_a_narrow_screen():
    async with (app := Moderati(first=NewBattleScreen())).run_test(size=(48, 24)) as pilot:
        await pilot.press("m", "down")
        assert "…" not in text(app) and "Delta-Garmon" in text(app)


def test_a_lone_list_on_the_second_side_is_warned_that_it_begins_as_the_loyalist():
    assert "s swaps sides" in terms(HAMMER, 1).muster(axiom(), "test").notes[0]
    assert not terms(HAMMER, 1).muster(axiom(allegiance="traitor"), "test").notes
