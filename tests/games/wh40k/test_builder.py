import pytest

from companion import games
from companion.errors import Problem
from companion.rosters.reading import Roster, read_roster
from companion.rosters.workbench import Workbench


def edit(bench, key, *answers):
    """A menu is answered by a choice's label."""
    bench.start(next(each for each in bench.draft.edits() if each.key == key))
    for answer in answers:
        choices = getattr(bench.question, "choices", None)
        bench.answer(next(choice.value for choice in choices if choice.label == answer) if choices else answer)
    bench.abandon()


@pytest.fixture
def bench():
    return Workbench(Roster(games.game("40k"), {}))


def test_a_list_is_built_checked_and_saved_as_a_roster(bench):
    edit(bench, "=", "3,000")
    edit(bench, "t", "Scout Titan")
    edit(bench, "n", "Swift")
    edit(bench, "w", "Left arm", "Shell Storm", "Siege Melter")
    edit(bench, "c")
    assert [row.name for row in bench.draft.rows()] == ["Your army", "Swift", "Scout Titan"]
    assert ["over 3,000" in problem for problem in bench.force.problems] == [True]
    game, force = read_roster(bench.path)
    assert (game.id, force.points) == ("40k", 900)
    assert [(weapon.mount, weapon.name) for weapon in force.units[1].weapons] == [
        ("right_arm", "Laser Battery"),
        ("left_arm", "Siege Melter"),
    ]


def test_a_titan_can_be_disarmed_and_removed(bench):
    edit(bench, "t", "Scout Titan")
    edit(bench, "w", "Left arm", "Shell Storm")
    edit(bench, "w", "Right arm", "Laser Battery")
    assert bench.force.units[0].weapons == ()
    edit(bench, "x")
    assert not bench.force.units and bench.draft.at == 0


def test_an_army_size_must_be_a_number(bench):
    with pytest.raises(Problem):
        edit(bench, "=", "lots")
    assert bench.draft.data == {}
