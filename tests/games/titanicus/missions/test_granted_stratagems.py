import pytest

from companion.games.titanicus.stratagems.hand import budget
from tests.support.missions import Mission


def offered(table, name):
    return [label.partition(":")[0] for label in table.labels if name in label]


@pytest.mark.parametrize(
    ("mission", "points"),
    [
        ("hammer-of-the-legio", (4, 0)),
        ("second-battle-of-nyrcon-city", (4, 3)),
        ("on-the-edge-of-the-void", (0, 0)),
        ("the-titandeath", (6, 6)),
        ("a-hole-in-the-sky", (4, 4)),
        ("the-needle-breaks", (3, 3)),
    ],
)
def test_each_role_has_the_mission_s_stratagem_points_whichever_side_plays_it(mission, points):
    for switches, sides in (((), (0, 1)), (("!s",), (1, 0))):
        battle = Mission.begun(mission, *switches).battle
        assert tuple(budget(battle, side) for side in sides) == points


def test_the_death_s_heads_have_two_lance_strikes_and_may_use_both_in_one_round():
    table = Mission.begun("hammer-of-the-legio")
    for _ in range(2):
        assert offered(table, "Lance") == ["Red"]
        table.take("Lance", "y", "")
    assert offered(table, "Lance") == offered(table.at("Strategy", 2), "Lance") == []


def test_both_fleets_strike_in_every_round_at_the_edge_of_the_void():
    table = Mission.begun("on-the-edge-of-the-void").take("First Player", "")
    for _ in range(3):
        assert offered(table, "Lance") == ["Blue", "Red"]
        table.take("Lance", "").take("Lance", "")
        assert offered(table, "Lance") == []
        table.at("End").take("Score", "").onward()


def test_stratagems_are_bought_before_deployment_and_played_after_the_mission_s_rolls():
    labels = Mission.begun("second-battle-of-nyrcon-city").labels
    order = ["Blue: spend 4", "Red: spend 3", "The Traitor picks", "The strongpoints fire", "Blue: Artillery"]
    assert [label[: len(start)] for label, start in zip(labels, order, strict=False)] == order
