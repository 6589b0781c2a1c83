import pytest

from tests.support.table import Table, titan


@pytest.mark.parametrize(("face", "heat"), [("b", 0), ("o", 1), ("t", 2), ("1", 1), ("2", 2)])
def test_the_reactor_die_adds_its_heat(table, face, heat):
    assert table.do("push", "a1", "l", face)["a1"].heat == heat


def test_pushes_buy_boosted_speed_and_manoeuvre(table):
    assert table.at("Movement").step.notes[0].startswith('Up to 6" and 2 turns')
    assert table.do("push", "a1", "l", "b").do("push", "a1", "s", "b").step.notes[0] == 'Up to 9" and 3 turns'


def test_a_quelled_spirit_still_adds_heat_and_the_move_goes_ahead(table):
    assert table.do("push", "a1", "l", "m", "4")["a1"].heat == 1
    assert 'up to 9"' in table.told


def test_heat_past_the_last_hole_is_a_strength_9_body_hit_for_each_point(table):
    table.set("a1", heat=4).do("push", "a1", "l", "t")
    assert table["a1"].heat == 5
    assert table.next("2")["a1"].lost["body"] == 1  # 2 + 9 is Direct
    assert table["a1"].shields_lost == 0


def test_a_push_in_the_last_hole_is_an_overrule(table):
    assert table.set("a1", heat=5).do("push", "a1", "l", "b").marks == ["overrule"]


def awaken(table, die, *answers):
    return table.at("Movement").do("push", "a1", "l", "m", "3", die, *answers)


def test_haughty_only_ends_the_move(table):
    assert "Ours has moved" not in awaken(table, 1).labels
    assert not table.owed


def test_stalwart_repairs_at_once(table):
    assert awaken(table, 2, "4 1 1")["a1"].heat == 0


def test_impetuous_strides_ahead(table):
    assert 'Move Ours 5" dead ahead' in awaken(table, 3, "5").told


def test_belligerent_advances_and_smashes(table):
    assert awaken(table, 4, "y", "3", "y").owed == ["Ours: Belligerent Smash"]


def test_predatory_fires_a_random_weapon_at_bs_4(table):
    awaken(table, 5, "1", "y")
    assert table.ask(table.step.call, "", "1", "20").detail[0] == "Needs 4+: BS 4+"


def test_predatory_with_a_disabled_weapon_is_belligerent(table):
    table.set("a1", disabled=frozenset({"left_arm"}))
    assert "Turn Ours 45°" in awaken(table, 5, "2", "n", "n").told


def test_wrathful_attacks_with_a_chosen_weapon_at_4(table):
    awaken(table, 6)
    assert table.ask(table.step.call, "", "r", "1", "10").detail[0] == "Needs 4+: BS 4+"


@pytest.mark.parametrize(("heat", "die"), [(3, None), (4, "D6"), (5, "D10")])
def test_overload_is_a_d6_in_orange_and_a_d10_in_red(table, heat, die):
    table.set("a1", heat=heat).at("Damage Control")
    assert (table.ask(table.step.call).die.name if table.step.call.rule == "overload" else None) == die


@pytest.mark.parametrize("die", [1, 2])
def test_housing_damage_is_one_strength_9_body_hit(table, die):
    assert table.set("a1", heat=4).do("overload", "a1", die).next("4")["a1"].lost["body"] == 2  # 13 is Devastating


@pytest.mark.parametrize("die", [3, 4, 5])
def test_power_failure_drops_the_shields_or_else_is_a_plasma_leak(table, die):
    assert not table.set("a1", heat=4).do("overload", "a1", die)["a1"].shielded
    assert not table.owed
    assert table.do("overload", "a1", die).owed == ["Ours: D3 S9 hits from Plasma Leak"]


@pytest.mark.parametrize("die", [6, 7, 8])
def test_a_plasma_leak_is_d3_hits_through_the_shields(table, die):
    assert table.set("a1", heat=5).do("overload", "a1", die).next("2", "2 3")["a1"].lost["body"] == 2


@pytest.mark.parametrize("die", [9, 10])
def test_a_meltdown_reaches_d3_plus_the_holes_at_scale_plus_one(table, die):
    table.set("a1", heat=5).do("overload", "a1", die, "2", "1")
    assert table["a1"].destroyed
    assert 'within 8"' in table.told
    assert table.owed == ["Theirs: D6 S9 hits from Ours's meltdown"]


def test_shutdown_cools_by_two_before_overload_is_tested(table):
    table.set("a1", heat=5, order="shutdown", shields_lost=4).at("Damage Control").next()
    assert table["a1"].heat == 3
    assert table.labels == ["Ours: Repair roll"]


@pytest.mark.parametrize(("level", "heat"), [(1, 1), (2, 1), (3, 2)])
def test_a_reactor_leak_adds_heat_in_the_end_phase(table, level, heat):
    assert table.set("a1", criticals={"body": level}).at("End").next()["a1"].heat == heat


@pytest.mark.parametrize(("die", "way"), [(3, "left"), (4, "right")])
def test_damaged_stabilisers_turn_the_titan(table, die, way):
    assert table.set("a1", criticals={"legs": 1}).at("End").next(die).told == f"Turn Ours 45° to its {way}"


def test_an_immobilised_titan_neither_moves_nor_lurches(table):
    assert table.set("a1", criticals={"legs": 3}).stat("a1", "Speed") == "0/0"
    assert not table.at("End").steps


def test_a_phantom_burns_out_and_then_leaks():
    table = Table.of([titan("phantom")]).set("a1", heat=4)
    assert table.do("overload", "a1", "3")["a1"].burnt_out
    assert table.do("overload", "a1", "5").owed == ["Phantom: D3 S9 hits from Plasma Leak"]
