import shutil
from pathlib import Path
from random import Random

import pytest

from companion import games
from companion.catalog import files
from companion.errors import Problem
from companion.play.building import Menu
from companion.rosters import saved
from companion.rosters.reading import Roster, read_roster
from companion.rosters.workbench import Workbench
from tests.support.lists import armed, axiom


def bench_for(data=None):
    return Workbench(Roster(games.game("titanicus"), data or {}))


def edit(bench, key, *answers, at=None):
    """Each answer is the start of a choice's label, or text to type."""
    if at:
        bench.draft.at = [row.name for row in bench.draft.rows()].index(at)
    bench.start(next(each for each in bench.draft.edits() if each.key == key))
    for answer in answers:
        choices = bench.question.choices if isinstance(bench.question, Menu) else ()
        bench.answer(next(each.value for each in choices if each.label.startswith(answer)) if choices else answer)
    return [choice.label for choice in bench.question.choices] if isinstance(bench.question, Menu) else None


def test_a_maniple_comes_with_its_mandatory_titans_and_a_seniores():
    bench = bench_for()
    edit(bench, "m", "Venator", "Legio Mortis")
    assert [(unit.card.id, unit.legio) for unit in bench.force.units] == [
        ("reaver", "mortis"),
        *[("warhound", "mortis")] * 2,
    ]
    edit(bench, "w", "Melta", "Gatling", "Vulcan")
    edit(bench, "w", "Inferno", "Inferno")
    edit(bench, "w", "Plasma", "Vulcan")
    assert (bench.force.points, bench.force.problems) == (310 + 220 + 220, ())
    assert read_roster(bench.path)[1] == bench.force


def test_only_the_weapons_that_fit_the_mount_and_the_legio_are_offered():
    assert edit(bench_for({"unit": [{"card": "warbringer"}]}), "w", at="Warbringer") == [
        "Gatling Blaster",
        "Melta Cannon",
        "Volcano Cannon",
        "Laser Blaster",
    ]
    assert "Chasmata Laser Blaster" in edit(bench_for(axiom(legio="tempestus")), "w", at="Reaver")


def test_only_wargear_that_the_titan_may_take_is_offered():
    offered = set(edit(bench_for(axiom(legio="gryphonicus", allegiance="loyalist")), "g", at="Reaver"))
    assert offered >= {"Gravatus Plating", "Hunter Shells", "Bastion Shielding"}
    assert not offered & {"Enhanced Auspex Relay", "Null Emitter", "Marks of Conquest", "Hunting Auspex"}


def test_swapping_arms_takes_wargear_along_and_keeps_an_imported_price():
    bench = bench_for({"unit": [armed("reaver", weapons=["gatling"], wargear=["hunter shells"], points=290)]})
    edit(bench, "s", at="Reaver")
    (unit,) = bench.force.units
    assert (unit.weapons[0].slot, unit.rules[0].name, unit.points) == ("right_arm", "Hunter Shells (right arm)", 290)
    edit(bench, "g", "Hunter Shells")
    assert bench.force.points == 250 + 15


def test_a_titan_with_no_place_in_the_maniple_becomes_a_reinforcement_of_its_legio():
    bench = bench_for(axiom(legio="mortis"))
    edit(bench, "t", "Warlord Battle", "Mori", "Mori", "Paired Gatling", at="Reaver")
    assert (bench.force.units[-1].maniple, bench.force.units[-1].legio, bench.force.problems) == ("", "mortis", ())


def test_command_passes_to_the_new_seniores_and_a_squadron_forms_and_parts():
    bench = bench_for(axiom())
    edit(bench, "*", "Swift Killer", at="Reaver")
    assert [unit.has_rule("princeps-seniores") for unit in bench.force.units] == [False, True, False]
    edit(bench, "c", at="Warhound")
    edit(bench, "q", "With Warhound 1")
    assert ([unit.group for unit in bench.force.units[2:]], bench.force.problems) == (["Alpha", "Alpha"], ())
    edit(bench, "q", "No Squadron")
    assert not any(unit.group for unit in bench.force.units)


def test_a_banner_grows_within_its_limits():
    bench = bench_for(axiom())
    edit(bench, "b", "Cerastus Knight Banner", "Cerastus Knight Lancer")
    edit(bench, "+")
    edit(bench, "+")
    assert bench.force.units[-1].points == 70 + 3 * 60 + 4 * 20
    with pytest.raises(Problem, match="2 to 4 models"):
        edit(bench, "+")


def test_an_eldar_list_has_conclaves_a_high_steersman_and_no_stratagems():
    bench = bench_for()
    edit(bench, "m", "Eldar Conclave")
    assert [row.name for row in bench.draft.rows()] == ["Conclave", "Conclave", "Phantom", "Reinforcements"]
    assert (bench.draft.rows()[2].kind, bench.force.problems) == ("High Steersman", ())
    assert "S" not in [each.key for each in bench.draft.edits()]


def test_one_edit_is_one_undo_and_the_file_follows():
    bench = bench_for(axiom())
    assert not saved.saved_lists()
    edit(bench, "w", "Melta", "Melta", "Turbo", at="Reaver")
    assert read_roster(bench.path)[1].points == 1095
    bench.undo()
    assert read_roster(bench.path)[1].points == 1055
    bench.redo()
    assert read_roster(bench.path)[1].points == 1095


def test_a_failed_save_is_reported_and_the_edit_stays_on_screen(home):
    home.mkdir()
    (home / "rosters").touch()
    bench = bench_for(axiom())
    with pytest.raises(Problem, match="not saved"):
        edit(bench, "x", at="Reaver")
    assert (len(bench.force.units), bench.path) == (2, None)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_chosen_the_saved_file_is_the_list_on_screen(seed):
    random, bench = Random(seed), bench_for()
    for _ in range(60):
        bench.draft.at = random.randrange(len(bench.draft.rows()))
        try:
            bench.start(random.choice(bench.draft.edits()))
            while bench.question and random.random() < 0.85:
                menu = isinstance(bench.question, Menu)
                bench.answer(random.choice(bench.question.choices).value if menu else "1500")
        except Problem as problem:
            assert not str(problem).startswith(("the list", "no "))
        bench.abandon()
    assert read_roster(bench.path)[1] == bench.force


def test_esc_at_the_legio_question_keeps_the_maniple_and_one_undo_removes_it():
    bench = bench_for()
    edit(bench, "m", "Venator")
    bench.abandon()
    assert [unit.card.id for unit in read_roster(bench.path)[1].units] == ["reaver", "warhound", "warhound"]
    bench.undo()
    assert not bench.force.units


def test_a_phantom_with_one_weapon_entered_gets_one_remark_about_its_empty_mounts(home):
    (home / "terminals/titanicus").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "formats/1/phantom.toml", home / "terminals/titanicus")
    files.forget()
    force = bench_for({"conclave": [{"unit": [{"card": "phantom", "high_steersman": True}]}]}).force
    [remark] = [each for each in (*force.problems, *force.notes) if "weapon" in each]
    assert "nothing on its left arm" in remark and remark in force.notes


def test_a_titan_added_after_removing_a_maniples_last_takes_its_place():
    bench = bench_for(axiom())
    edit(bench, "x", at="Warhound")
    edit(bench, "t", "Warhound", "Inferno", "Inferno")
    assert [unit.maniple for unit in bench.force.units] == ["1"] * 3
