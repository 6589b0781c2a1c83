import pytest

from companion.errors import Problem
from tests.support.specials import armed, fielded, notes, seniores, until
from tests.support.table import Table


def test_end_phase_reminders_cost_no_key_however_many_titans_have_them():
    table = fielded(armed(), armed(), armed(), legio="mordaxis", phase="End")
    assert notes(table).count("Techno-toxin") == 1
    assert table.next().battle.now == (2, 0)


def test_a_titan_with_nothing_to_repair_is_reminded_without_a_step_of_its_own():
    table = fielded(allegiance="loyalist", phase="Damage Control", enemy=[armed()]).set("a1", order="charge")
    assert "s for Adaptive Tactics" in notes(table)
    assert table.next().game.phases[table.battle.phase] == "Combat"


def test_a_phase_with_nothing_to_remember_has_no_step():
    assert not fielded(maniple="axiom", legio="astorum", phase="End").steps


def test_deployment_is_raised_with_the_first_initiative_and_never_again():
    table = fielded(seniores("enigmatic"), legio="vulturum", phase="Strategy")
    assert "Enigmatic" in "".join(table.step.notes)
    assert "Enigmatic" not in notes(table.next("73", "1"))
    assert "Enigmatic" not in notes(until(table, "Strategy"))


def test_the_start_of_the_round_is_raised_when_there_is_no_initiative_to_roll():
    table = Table.of({"maniple": [{"type": "precept", "unit": [armed(), armed()]}]})
    assert "name one order" in "".join(table.step.notes)


def test_a_defenders_rule_is_raised_in_both_ways_of_recording_an_attack():
    table = fielded(maniple="firmus")
    for prompt in (table.ask("damage", "a1"), table.ask("attack", "b1", "l", "1", "8")):
        assert "Defensive Engagement" in "".join(prompt.detail)


def test_an_attackers_rule_is_raised_at_its_combat_step_for_players_who_roll_aloud():
    assert "re-roll Hit dice of 1" in notes(fielded(legio="ignatum"), "a1")


def test_a_reminder_goes_quiet_once_its_rule_is_spent():
    table = fielded(seniores("agile minded"), legio="solaria")
    assert table.ask("damage", "a1").detail
    assert not table.do("special", "a1", "a", "l", "1", "8", "=0").ask("damage", "a1").detail


def test_a_rule_for_a_death_is_raised_by_the_death():
    table = fielded(armed(wargear=["aquila benedictus"]))
    assert "Awakened Machine Spirit" in table.do("catastrophic", "a1", "2").told


def test_a_unit_with_no_special_actions_says_so():
    with pytest.raises(Problem, match="no special actions"):
        fielded().ask("special", "a1")


def test_the_rules_are_spelled_out_on_the_whole_card():
    rules = dict(fielded(seniores("pitiless"), maniple="ferrox", legio="mortis").terminal("a1").rules)
    assert {"Knife Fighters", "Pitiless", "Reaper's Tally", "State of Decay"} <= set(rules)
    assert rules["Knife Fighters"].startswith("Ferrox Light Maniple.")


def test_the_damage_line_names_the_armour_bonuses_that_an_attacker_might_have():
    table = fielded(armed(), armed(), maniple="ferrox", legio="gryphonicus")
    assert table.ask("damage", "b1").detail == ("Add to the line if it applies: +1 Knife Fighters",)
    assert not any("Add to" in line for line in table.set("a1", shields_lost=9).ask("damage", "a1").detail)
    assert not table.set("b1", shields_lost=0).ask("damage", "b1").detail
