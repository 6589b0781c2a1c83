import pytest

from tests.support.table import Table, titan


@pytest.fixture
def psi():
    sinister = titan("warlord-sinister", "sinistramanus tenebrae", "arioch titan power claw", name="Psi")
    return Table.of([sinister, titan("reaver")], [titan("reaver", name="Theirs"), {"card": "questoris-knight"}])


def manifest(table, die, *answers):
    """Fail to channel, fail the second check, roll, and keep giving orders."""
    return table.do("order", "a1", "k", "2", "2", die, *answers, "n")


def test_a_passed_second_check_is_harmless(psi):
    assert psi.do("order", "a1", "k", "2", "3", "n")["a1"].order == ""


def test_head_damage_makes_the_second_check_harder_and_the_die_a_d10(psi):
    psi.set("a1", criticals={"head": 1})
    assert psi.ask("order", "a1", "k", "2").detail[0].startswith("Needs 6+")  # 3+, -2 MIU Feedback, -1
    assert psi.ask("order", "a1", "k", "2", "2").die.name == "D10"


@pytest.mark.parametrize("die", [1, 2])
def test_stillness_takes_orders_away_for_the_round(psi, die):
    manifest(psi.set("b1", order="charge"), die, "1")
    assert psi["b1"].order == ""
    assert "Theirs: order" not in psi.labels


@pytest.mark.parametrize("die", [3, 4])
def test_psychic_overload_stacks(psi, die):
    manifest(manifest(psi, die), 2)
    assert psi["a1"].count("Psychic Overload") == 2
    assert "Choir of the Damned" in manifest(psi, 3).told


@pytest.mark.parametrize("die", [5, 6])
def test_the_choir_costs_this_movement_and_the_next_strategy_phase(psi, die):
    def active(phase, round):
        while psi.battle.now != (round, psi.game.phases.index(phase)):
            psi.do("next-phase", "", *["x"] * bool(psi.ask("next-phase")))
        return any(step.call.unit == "a1" for step in psi.steps)

    manifest(psi, die)
    phases = [("Movement", 1), ("Combat", 1), ("Strategy", 2), ("Movement", 2), ("Strategy", 3)]
    assert [active(*each) for each in phases] == [False, True, False, True, True]


@pytest.mark.parametrize("die", [7, 8])
def test_the_smallest_of_cracks_is_critical_damage_to_the_head(psi, die):
    assert manifest(psi.set("a1", criticals={"head": 1}), die)["a1"].criticals["head"] == 2


@pytest.mark.parametrize("die", [9, 10])
def test_the_emperors_mercy_ends_powers_and_the_psi_weapon(psi, die):
    manifest(psi.set("a1", criticals={"head": 1}), die).set("a1", criticals={"head": 0})
    assert psi["a1"].disabled == {"left_arm"}
    assert [option.value for option in psi.ask("order", "a1").options] == ["shutdown", ""]
    assert not psi.at("Damage Control").steps


def test_necrotechnica_rolls_an_extra_die_at_plus_one_and_restores_structure(psi):
    psi.set("a1", lost={"legs": 3}, disabled=frozenset({"left_arm"})).do("order", "a1", "e", "3", "4 4 3 1 1")
    assert (psi["a1"].lost["legs"], psi["a1"].disabled) == (1, {"left_arm"})


def test_death_pulse_is_a_warp_hit_on_each_unit_near(psi):
    psi.do("order", "a1", "p", "3").at("Movement").next("1").next("h", "4")
    assert (psi["b1"].criticals["head"], psi["b1"].lost["head"], psi["b1"].shields_lost) == (1, 0, 0)


def test_quickening_moves_at_boosted_speed_without_a_push(psi):
    assert psi.do("order", "a1", "k", "3").at("Movement").step.notes[0] == 'Up to 6" and 2 turns'


def test_antipathic_tempest_skips_voids_and_is_concussive_and_quake(psi):
    psi.do("order", "a1", "t", "3").at("Movement").next("1").next("b", "2", "1")
    assert (psi["b1"].lost["body"], psi.stat("b1", "Speed")) == (1, "3/4")
    assert "45° to its left" in psi.told


def test_taxing_rolls_the_reactor_die_and_uses_a_d10_after_any_critical(psi):
    psi.set("a1", criticals={"legs": 1}).at("Combat")
    shot = ("l", "1", "20", "0", "l", "1 1 1")
    assert psi.ask("attack", "a1", *shot, "m").die.name == "D10"
    assert psi.do("attack", "a1", *shot, "t")["a1"].heat == 2
