import json

import pytest

from companion.cli import main
from tests.support.missions import Mission, force
from tests.support.table import titan

STORM = "a-hole-in-the-sky"


def weather(table, die):
    table.take("Roll for the storm", die)
    if "Toxic Fog" in table.labels:
        table.take("Toxic Fog", "")
    return table.take("Magma Geysers", "1", "")


def with_tokens(tokens, *switches, table=None):
    table = table or Mission.begun(STORM, *switches)
    for number in range(1, tokens + 1):
        table.at("Strategy", number).take("Roll for the storm", "1")
    return table


def through_the_rain(table):
    """Everyone makes their saves, up to the End phase."""
    while table.battle.phase < 4:
        table.onward()
        while table.mission_steps:
            table.take("acid rain", "6")
    return table


def test_the_fourth_token_ends_the_battle_with_that_round():
    table = Mission.begun(STORM).take("The Traitor picks", "").kill("a2", "a3", "a4", "b3", "b4")
    for die in ["1", "3", "3", "4"]:
        through_the_rain(weather(table, die)).onward()
    assert (table.battle.round, table.battle.count("Storm tokens"), table.battle.finished) == (5, 3, False)
    through_the_rain(weather(table, "5")).set("b2", lost={"head": 5}).onward("1 5")
    # Traitor: kills 8 + 6 + 9, at the gates 10 + 3. Loyalist: kills 6 + 9, compromised 8.
    assert (table.battle.finished, table.battle.round, table.points) == (True, 5, (23, 36))


def test_a_storm_that_holds_off_leaves_six_rounds_and_round_six_always_adds_a_token():
    table = Mission.begun(STORM).take("The Traitor picks", "")
    for number in range(1, 7):
        weather(table.until(number, "Strategy"), "6")
    assert table.battle.count("Storm tokens") == 1
    assert table.until(6, "End").onward("").battle.result == "A draw, 0 all"


def test_one_token_cuts_each_range_over_six_inches_by_six():
    table = with_tokens(1)
    assert [table.reach("a2", "Gatling Blaster"), table.reach("b1", "Belicosa Volcano Cannon")] == ["2/18", "24/54"]
    assert table.reach("a1", "Arioch Titan Power Claw") == "2"
    assert table.at("Movement").mission_steps == []


def test_acid_opens_every_movement_damage_control_and_combat_activation():
    table = with_tokens(2).at("Movement")
    assert table.step.label == "Blue Warlord: acid rain"
    assert table.next("2")["a1"].shields_lost == 1
    assert table["a1"].lost == {"head": 0, "body": 0, "legs": 0}
    assert table.step.label == "Blue Warlord has moved"
    assert table.next().step.label == "Red Warlord: acid rain"
    counts = [len(table.at(phase).mission_steps) for phase in ("Damage Control", "Combat", "End")]
    assert counts == [8, 10, 0]


def test_without_shields_acid_costs_a_point_disables_a_weapon_or_causes_critical_damage():
    table = with_tokens(2).set("a3", shields_lost=3, lost={"head": 4})
    assert table.at("Movement").take("Blue Warhound: acid", "l")["a3"].lost["legs"] == 1
    assert table.at("Combat").take("Blue Warhound: acid", "w", "6")["a3"].disabled == {"right_arm"}
    assert table.at("Combat").take("Blue Warhound: acid", "h")["a3"].criticals["head"] == 1


def test_knights_save_against_acid_as_strength_eight_and_a_phantom_is_unshielded():
    table = with_tokens(2).at("Movement")
    assert table.take("Blue Knights: acid", "5")["a5"].lost == 0
    assert table.take("Red Knights: acid", "4")["b5"].lost == 1
    eldar = Mission.of([titan("phantom")], force("Red"), mission=STORM).take("Set up", "")
    assert with_tokens(2, table=eldar).at("Movement").take("Phantom: acid", "b")["a1"].lost["body"] == 1


def test_the_house_rule_brings_acid_once_a_round():
    table = with_tokens(2, "!1").at("Movement").take("Blue Warlord: acid", "6")
    assert "Blue Warlord: acid rain" not in table.at("Combat").labels
    assert "Blue Warlord: acid rain" in table.at("End").onward().at("Combat").labels


def test_fog_follows_the_third_token_at_once_and_burns_once_for_each_cloud():
    assert with_tokens(2).mission_steps == ["Magma Geysers"]
    table = with_tokens(3)
    assert table.mission_steps == ["Toxic Fog", "Magma Geysers"]
    table.take("Toxic Fog", "!+", "1 2", "2", "1")
    assert table.owed == ["Blue Warlord: toxic fog"] * 2 + ["Blue Reaver: toxic fog"]
    assert table.next("1").next("1")["a1"].shields_lost == 2


def test_a_geyser_is_one_strength_eight_hit_on_the_legs_past_void_shields_but_not_ion_shields():
    table = Mission.begun(STORM).take("Magma Geysers", "3", "3 5").next("4")
    assert (table["a3"].shields_lost, table["a3"].lost["legs"]) == (0, 1)
    assert table.ask(table.step.call).title == "Ion saves: Blue Knights"


@pytest.mark.parametrize("tokens", range(6))
def test_the_storm_table_is_read_by_tokens_and_its_effects_stack(tokens, capsys):
    effects = ["Getting Darker", "Acid Rains", "Toxic Fog", "The Storm Breaks"]
    assert main(["roll", "storm", "--tokens", str(tokens), "--json"]) == 0
    read = json.loads(capsys.readouterr().out)
    assert read["result"] == (effects[:tokens] or ["No effect"])[-1]
    assert [name for name in effects if name in read["text"]] == effects[:tokens]
