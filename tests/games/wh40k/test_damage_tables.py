import json

import pytest

from companion.cli import main
from companion.errors import Problem

STUN, NONE, SHAKEN, POWER = "Crew Stunned", "No Effect", "Crew Shaken", "Loss of Power"
WEAPON, NODE, DEAD = "Weapon Destroyed", "Targeting Node Malfunction", "Titan Destroyed"
PRINTED = {
    "location": ["Head", "Right Arm", "Left Arm", "Body", "Left Leg", "Right Leg"],
    "head-glancing": [STUN, STUN, STUN, WEAPON, NODE, "Head Crushed"],
    "head-penetrating": [STUN, STUN, WEAPON, NODE, "Head Crushed", "Head Annihilated"],
    "body-glancing": [NONE, NONE, STUN, STUN, POWER, DEAD],
    "body-penetrating": [STUN, STUN, POWER, POWER, DEAD, "Titan Annihilated"],
    "leg-glancing": [NONE, NONE, SHAKEN, SHAKEN, POWER, DEAD],
    "leg-penetrating": [SHAKEN, SHAKEN, POWER, POWER, DEAD, "Titan Annihilated"],
    "arm-glancing": [NONE, NONE, SHAKEN, SHAKEN, POWER, WEAPON],
    "arm-penetrating": [SHAKEN, SHAKEN, POWER, POWER, DEAD, "Weapon Annihilated"],
}
APPLIED = {
    "h g": "stunned stunned stunned brow-gun targeting dead",
    "h p": "stunned stunned brow-gun targeting dead explodes",
    "b g": "none none stunned stunned power dead",
    "b p": "stunned stunned power power dead explodes",
    "ll g": "none none no-move no-move slow dead",
    "rl p": "no-move no-move slow slow dead explodes",
    "ra g": "none none no-shots no-shots weak cannon",
    "ra p": "no-shots no-shots weak weak dead annihilated",
}
FRESH = {"dead": False, "move": '12"', "bs": "4", "effects": [], "lost": [], "weak": []}
STATES = {
    "none": {},
    "stunned": {"move": '0"', "effects": ["no move or shots next turn"]},
    "no-move": {"move": '0"', "effects": ["no move next turn"]},
    "no-shots": {"effects": ["no shots next turn"]},
    "targeting": {"effects": ["one target"]},
    "power": {"move": '6"', "bs": "2", "effects": ["half speed, -2 BS, WS and I"]},
    "slow": {"move": '6"', "effects": ["half speed"]},
    "weak": {"weak": ["Titan Cannon"], "effects": ["-2 to hit"]},
    "brow-gun": {"lost": ["Brow Gun"]},
    "cannon": {"lost": ["Titan Cannon"]},
    "annihilated": {"lost": ["Titan Cannon"], "move": '0"', "effects": ["no move or shots next turn"]},
    "dead": {"dead": True},
    "explodes": {"dead": True},
}
FOLLOW_UPS = {"explodes": ["3 4", ""], "annihilated": ["1"]}


def state(table, unit):
    facts, card = table.game.facts(table[unit]), table.terminal(unit)
    return {
        "dead": bool(table[unit].destroyed),
        "move": table.stat(unit, "Move"),
        "bs": table.stat(unit, "BS"),
        "effects": [text for _, text in card.effects]
        + [note.partition(": ")[2] for note in card.notes if "House" not in note],
        "lost": facts["weapons_lost"],
        "weak": facts["weakened"],
    }


@pytest.mark.parametrize("name", PRINTED)
def test_the_roll_command_reads_each_row_as_crocker_printed_it(name, capsys):
    for face, result in enumerate(PRINTED[name], 1):
        assert main(["roll", f"40k-{name}", "--die", str(face), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["result"] == result


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize("line", APPLIED)
def test_each_result_is_applied_and_shown_on_the_card(table, line, face):
    expected = APPLIED[line].split()[face - 1]
    table.do("damage", "b1", f"{line} {face}", *FOLLOW_UPS.get(expected, []))
    assert state(table, "b1") == FRESH | STATES[expected]


def test_weapon_destroyed_on_a_head_with_no_weapon_stuns_the_crew(table):
    assert state(table.do("damage", "b2", "h g 4"), "b2") == FRESH | STATES["stunned"]
    assert state(table.do("damage", "b1", "h g 44"), "b1") == FRESH | STATES["stunned"] | STATES["brow-gun"]


def test_loss_of_power_does_not_stack_and_no_characteristic_falls_below_one(table):
    table.do("damage", "b1", "b p 33; ll p 3; rl p 3")
    assert [table.stat("b1", stat) for stat in ("Move", "WS", "BS", "S", "I")] == ['6"', "2", "2", "10", "1"]
    assert table.do("damage", "b2", "ll p 3; rl p 3").stat("b2", "Move") == '6"'


def test_an_annihilated_weapon_carries_into_the_body_even_from_a_bare_arm(table):
    table.do("damage", "b1", "ra g 65")
    assert "No weapon there" in table.told
    assert table.ask("damage", "b1", "ra p 6").title == "Body Penetrating Hits"
    assert table.do("damage", "b1", "ra p 6", 5)["b1"].destroyed


def test_the_attacker_picks_among_the_weapons_of_a_mount(table):
    table = table.of([{"card": "scout", "weapons": ["left arm: laser", "left arm: melter"]}], game="40k")
    assert state(table.do("damage", "a1", "la g 6", "b"), "a1")["lost"] == ["Siege Melter"]
    assert state(table.do("damage", "a1", "la g 6"), "a1")["lost"] == ["Laser Battery", "Siege Melter"]


def test_the_house_rule_is_on_offer_at_the_roll_and_then_holds_for_the_battle(table):
    table.do("tables", "b1", "A", "r", "!o", 5)
    assert state(table, "b1") == FRESH | STATES["cannon"]
    assert not table.do("damage", "b2", "la p 5")["b2"].destroyed
    assert table.do("damage", "a2", "ll p 5")["a2"].destroyed
    assert table.do("house-rule").do("damage", "b2", "la p 5")["b2"].destroyed


def test_an_explosion_gives_its_radius_and_one_strength_five_hit_to_each_titan_caught(table):
    assert [option.label for option in table.ask("damage", "b1", "b p 6", "3 4").options] == [
        "Swift Verdict",
        "Ash Jackal",
    ]
    table.do("damage", "b1", "b p 6", "3 4", "2")
    assert 'within 7"' in table.told and "Strength 5" in table.told
    assert len(table.owed) == 1
    table.next(2, 6, 6)
    assert state(table, "a2")["lost"] == ["Laser Battery"] and not table.owed


def test_the_table_key_reaches_all_nine_tables(table):
    sides = {"a": ["l"], "l": ["l"]}
    titles = {
        table.ask("tables", "a1", option.key, *sides.get(option.key.lower(), [])).title
        for option in table.ask("tables", "a1").options
    }
    assert titles == {"Titan Damage Location"} | {
        f"{name.replace('-', ' ').title()} Hits" for name in list(PRINTED)[1:]
    }
    assert "right leg" in table.do("tables", "a1", "t", 6).told


def test_a_destroyed_titan_takes_no_more_hits(table):
    table.do("damage", "b1", "b p 56; h p")
    assert table["b1"].destroyed == "Titan Destroyed"
    with pytest.raises(Problem, match="destroyed"):
        table.ask("damage", "b1")


def test_a_weakened_weapon_gives_every_weapon_a_figure_in_the_to_hit_column(table):
    weapons = table.do("damage", "a1", "la g 5").terminal("a1").weapons
    assert [weapon.figures[-1][:2] for weapon in weapons] == [("hit", "–"), ("hit", "-2"), ("hit", "–")]
