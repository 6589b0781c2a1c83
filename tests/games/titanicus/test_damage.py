import pytest

from companion.errors import Problem

# A Reaver's Body has seven holes, and armour 10 / 13 / 15.


def body(table, line, **markers):
    hit = table.set("b1", **markers).do("damage", "b1", line)["b1"]
    return hit.lost["body"], hit.criticals["body"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [("b 7 2", (0, 0)), ("b 7 3", (1, 0)), ("b 7 5", (1, 0)), ("b 7 6", (2, 0)), ("b 9 5", (2, 0)), ("b 9 6", (2, 1))],
)
def test_the_armour_bands_cost_0_1_2_and_2_with_a_critical(table, line, expected):
    assert body(table, line) == expected


def test_a_natural_1_is_superficial(table):
    assert body(table, "b 20 1") == (0, 0)


@pytest.mark.parametrize(
    "line", ["b 8 652", "Strength 8 to the body, 6 5 2", "b8 6 5 2", "body dvv", "b 2 dev 1 direct"]
)
def test_the_line_can_be_typed_many_ways(table, line):
    assert body(table, line) == (5, 0)


@pytest.mark.parametrize(("arc", "lost"), [("front", 1), ("side", 1), ("rear", 2), ("+2", 2)])
def test_the_side_adds_1_and_the_rear_2(table, arc, lost):
    assert body(table, f"b 7 4 {arc}")[0] == lost


def test_an_attack_uses_the_bonus_from_before_it_and_the_next_uses_the_new_one(table):
    assert body(table, "b 7 2 3", lost={"body": 2}) == (3, 0)
    assert body(table, "b 7 2") == (4, 0)


def test_fusion_and_rending_dice_can_be_typed(table):
    assert body(table, "b 5 0 fusion") == (2, 1)
    assert body(table, "b 6 6+3", lost={"body": 0}) == (2, 2)


@pytest.mark.parametrize(
    ("lost", "hit", "criticals"), [(4, "v", 0), (5, "v", 1), (6, "d", 1), (6, "v", 1), (6, "c", 2)]
)
def test_a_shortfall_is_one_critical_and_landing_on_the_last_hole_is_none(table, lost, hit, criticals):
    assert body(table, f"b {hit}", lost={"body": lost}) == (6, criticals)


def test_vsg_burnout_collapses_the_shields_at_once(table):
    assert table.do("damage", "b1", "b c")["b1"].shielded
    assert not table.do("damage", "b1", "b c")["b1"].shielded


def test_a_fourth_critical_is_catastrophic_and_the_rest_are_discarded(table):
    assert body(table, "b ccc", criticals={"body": 3}) == (2, 3)
    assert table.owed == ["Theirs: Catastrophic Damage"]


def test_failed_saves_stop_at_collapse(table):
    assert table.do("damage", "b1", "three saves failed")["b1"].shields_lost == 3
    assert table.do("damage", "b1", "3")["b1"].shields_lost == 4


def test_a_weapon_is_disabled_on_its_number_and_later_hits_detonate_it(table):
    assert not table.do("damage", "b1", "la 7 2")["b1"].disabled
    table.do("damage", "b1", "la 8 2 5 6", "3", "4")  # 10 disables; 13 is S7 and 14 is S9 on the Body.
    assert table["b1"].disabled == {"left_arm"}
    assert table["b1"].lost["body"] == 1 + 2


@pytest.mark.parametrize("line", ["b", "8 652", "b 8", "b 8 7", "b 8652", "x 8 6", "b 8 6 d", "la d", "b 8 5+2", ";"])
def test_a_line_that_makes_no_sense_is_refused(table, line):
    with pytest.raises(Problem):
        table.do("damage", "b1", line)


def test_markers_moved_by_hand_owe_what_rolled_ones_would(table):
    assert table.set("a1", lost={"legs": 6}).do("mark", "a1", track="legs", by=1)["a1"].criticals["legs"] == 1
    assert table.set("a1", heat=5).do("mark", "a1", track="reactor", by=1).owed[0].startswith("Ours: 1 S9 hit")
    assert table.set("b1", criticals={"head": 3}).do("critical", "b1", "h").owed[1] == "Theirs: Catastrophic Damage"
    assert table.marks == ["by hand"]


def test_a_marker_cannot_leave_its_track(table):
    with pytest.raises(Problem, match="no further"):
        table.do("mark", "a1", track="reactor", by=-1)


def test_silenced_stays_standing_until_it_is_damaged(table):
    assert table.do("catastrophic", "b1", "1")["b1"].destroyed == "Silenced"
    assert not table.do("damage", "b1", "b 4 2").owed
    assert table.do("damage", "b1", "b d").owed == ["Theirs falls"]
    assert len(table.battle.losses) == 1


@pytest.mark.parametrize("die", [2, 3, 4])
def test_laid_low_falls_on_whoever_is_there_for_d6_hits_at_its_scale(table, die):
    assert table.do("catastrophic", "b1", die).next("1").owed == ["Ours: D6 S8 hits from Theirs's fall"]


@pytest.mark.parametrize("die", [5, 6, 7])
def test_wild_fire_shoots_each_working_weapon_at_bs_5_and_then_falls(table, die):
    table.set("b1", disabled=frozenset({"right_arm"})).do("catastrophic", "b1", die)
    assert [owed.call.args.get("weapon") for owed in table.battle.owed] == ["left_arm", "carapace", None]
    assert table.ask(table.step.call, "", "y", "a", "20").detail[0] == "Needs 5+: BS 5+"


@pytest.mark.parametrize("die", [8, 9])
def test_a_magazine_uses_the_strongest_weapon_that_is_not_melee(table, die):
    table.set("b1", disabled=frozenset({"right_arm"})).do("catastrophic", "b1", die, "3", "1 b", "2")
    assert 'within 11"' in table.told
    assert table.owed == ["Ours: D3 S8 hits from Magazine Detonation", "Knights: 2D3 S8 hits from Magazine Detonation"]


@pytest.mark.parametrize(("heat", "die"), [(0, 10), (4, 9), (5, 7), (5, 10)])
def test_a_hot_reactor_adds_1_or_3_towards_meltdown(table, heat, die):
    assert table.set("b1", heat=heat).do("catastrophic", "b1", die, "1", "")["b1"].destroyed == "Catastrophic Meltdown"


def test_rolling_from_the_tables_key_settles_what_was_owed(table):
    table.set("b1", criticals={"head": 3}).do("critical", "b1", "h")
    assert not table.do("tables", "b1", "c", "1").owed


def test_a_titan_still_shut_down_at_the_end_is_lost(table):
    table.set("a1", order="shutdown").at("End", round=6).next()
    assert table.battle.finished
    assert table["a1"].destroyed


def test_collisions_and_dangerous_terrain_skip_shields(table):
    assert table.do("mishap", "a1", "c", "2").owed == [
        "Ours: D6 S10 hits from the collision",
        "Warlord: D6 S8 hits from the collision",
    ]
    assert table.next("1", "b", "2")["a1"].lost["body"] == 1
    assert table.do("mishap", "a2", "d", "3").owed[-1] == "Warhound 1: 3 S3 hits from Dangerous terrain"
    assert "unharmed" in table.do("mishap", "b3", "d").told


def test_a_battle_with_no_points_entered_is_not_called_a_draw(table):
    assert table.do("destroy", "b1").do("finish").battle.result == "Not scored: Loyalist lost 0, Traitor lost 1"
