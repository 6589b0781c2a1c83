import subprocess
import sys
from random import Random

import pytest

from companion import games
from companion.errors import Problem
from companion.play.battle import Call
from companion.play.reference import rulings, search
from companion.rosters.reading import sample_forces
from companion.runner.record import Record
from tests.support.missions import Mission

GAME = games.game("titanicus")
BRIEFING = games.facility("titanicus", "briefing")
LIMITS = {
    "hammer-of-the-legio": (1500, 2000, 5),
    "second-battle-of-nyrcon-city": (2000, 3000, 6),
    "on-the-edge-of-the-void": (2000, 2000, 5),
    "the-titandeath": (3500, 3500, 6),
    "a-hole-in-the-sky": (2000, 3000, 6),
    "the-needle-breaks": (2500, 3000, 5),
}


def test_the_six_are_listed_in_their_printed_order_and_can_be_looked_up_with_their_limits():
    assert list(GAME.missions()) == list(LIMITS)
    references = GAME.references()
    for mission, name in GAME.missions().items():
        found = search(name, references, GAME.id)[0]
        figures = tuple(found.figures[key] for key in ("loyalist_points", "traitor_points", "rounds"))
        assert (found.kind, figures) == ("mission", LIMITS[mission])


def test_every_ruling_that_a_mission_cites_is_written_down():
    texts = {ruling.text for ruling in rulings(GAME.id).values()}
    cited = {text for each in GAME.references() if each.kind.startswith("mission") for text in each.rulings}
    assert len(cited) > 15
    assert cited <= texts


@pytest.mark.parametrize("contested", [True, False])
@pytest.mark.parametrize("mission", LIMITS)
def test_any_answers_bring_it_to_an_end_that_can_be_saved(mission, contested, tmp_path):
    random = Random(f"{mission} {contested}")
    forces = [each._replace(units=each.units[1::2]) for each in sample_forces(GAME)]
    table = Mission(GAME.new_battle(forces[: 1 + contested], mission))
    for _ in range(2000):
        unit, chance = random.choice(table.battle.units).id, random.random()
        call = table.step.call if table.step else Call("next-phase")
        aside = Call("mission" if chance < 0.1 else "next-phase" if chance < 0.14 else "catastrophic", unit)
        try:
            table.play_randomly(aside if chance < 0.15 else call, random)
        except Problem:
            assert chance < 0.15
        if table.battle.finished:
            break
    assert table.battle.finished
    assert GAME.missions()[mission].startswith(BRIEFING(table.battle).name)
    Record.create(tmp_path / "b.battle", table.battle).close()
    assert Record.open(tmp_path / "b.battle").battle == table.battle


def test_the_first_list_is_the_loyalist_unless_allegiances_or_the_players_say_otherwise():
    def sheltered(table):
        return {unit.side for unit in table.battle.units if unit.count("Blast Shelters")}

    assert sheltered(Mission.begun("hammer-of-the-legio")) == {0}
    assert sheltered(Mission.begun("hammer-of-the-legio", "!s")) == {1}
    traitors_first = Mission(GAME.new_battle(sample_forces(GAME)[::-1], "hammer-of-the-legio"))
    assert "Loyalist: Warp Runners, " in traitors_first.ask(traitors_first.call("Set up")).detail[0]
    assert sheltered(traitors_first.take("Set up", "")) == {1}


def test_a_set_up_that_was_waived_can_still_be_done():
    table = Mission.sample(mission="hammer-of-the-legio")
    table.do("waive", key=table.call("Set up").key, label="Set up").act("a1", "b", "")
    assert table["a1"].count("Blast Shelters")


def test_against_cardboard_the_app_scores_its_own_units_and_asks_for_the_rest():
    table = Mission.begun("hammer-of-the-legio", "!s", contested=False).kill("a3").set("a1", lost={"legs": 7})
    assert table.mission_steps == []
    assert "not in the app" in table.until(5, "End").ask("finish").detail[0]
    assert table.onward("14", "2").points == (14 + 8, 6 + 10)


def test_an_opponent_on_cardboard_is_never_waited_for():
    table = Mission.begun("on-the-edge-of-the-void", "!s", contested=False).at("End")
    assert [(step.label, step.due) for step in table.steps] == [("Score round 1", False)]
    assert table.take("Score", "9").points == (0, 9)
    assert Mission.begun("second-battle-of-nyrcon-city", "!s", contested=False).mission_steps == []
    assert Mission.begun("the-needle-breaks", "!s", contested=False).mission_steps == []


def test_with_no_mission_its_key_says_so_and_none_of_its_rules_are_loaded():
    with pytest.raises(Problem, match="no mission"):
        Mission.sample().act("a1")
    code = (
        "import sys; from tests.support.table import Table; Table.sample().do('next-phase', '', 'x').steps;"
        "print([name for name in sys.modules if '.missions.' in name])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"
