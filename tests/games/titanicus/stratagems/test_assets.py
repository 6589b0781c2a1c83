import pytest

from tests.support.stratagems import holding, play, said


def standing(table):
    return [option.label for option in table.ask("stratagems", "a1").options if option.label.endswith("(Red)")]


def firing(key):
    table = holding(key).at("Strategy", 2).do("initiative", "", "9 2", "1")
    return table, table.step.call


def test_a_macro_cannon_battery_fires_two_strength_10_dice_at_minus_1_at_long_range():
    table, call = firing("macro-cannon-battery")
    prompt = table.ask(call, "", "1", "20")
    assert (prompt.count, prompt.detail[:2]) == (2, ("Needs 5+: BS 4+, -1 long range", "Strength 10, Ordnance"))
    table.next("1", "20", "5 4", "1")
    assert (table["b1"].shields_lost, table.labels[0]) == (1, "Red Reaver: order")


def test_a_missile_strongpoint_fires_five_dice_at_plus_1_at_long_range():
    table, call = firing("apocalypse-missile-strongpoint")
    prompt = table.ask(call, "", "1", "60")
    assert (prompt.count, prompt.detail[:2]) == (5, ("Needs 3+: BS 4+, +1 long range", "Strength 4, Barrage"))


def test_a_communications_relay_is_offered_on_enemy_command_checks_only():
    table = holding("communications-relay")
    assert "Needs 6+" in said(table.ask("order", "b2", "f", "!z"))
    assert "Relay" not in said(table.ask("order", "a2", "f"))


def test_a_void_shield_relay_re_rolls_failed_saves():
    table = holding("void-shield-relay")
    table.do("hits", "a1", "!z", "1 2", "3 1", cause="test", count=2, strength=5)
    assert table["a1"].shields_lost == 1


def test_a_command_bastion_gives_one_more_order_after_a_failed_check():
    table = holding("command-bastion").at("Strategy", 2).do("initiative", "", "9 2", "1").do("order", "a2", "f", "1")
    assert table.step.label == "Red: one more order, by the Command Bastion"
    table.next("3", "s", "9")
    assert (table["a3"].order, table.marks) == ("split-fire", [])
    assert not [label for label in table.labels if label.startswith("Red")]


def test_a_plasma_generator_cools_a_titan_by_d3_for_its_movement():
    table = holding("plasma-generator", phase="Movement").set("a1", heat=3).do("stratagems", "a1", "a", "p", "1", "2")
    assert table["a1"].heat == 1
    assert "Red Reaver has moved" not in table.labels


@pytest.mark.parametrize(("inches", "need"), [("6", "Needs 3+"), ("20", "Needs 5+")])
def test_an_asset_is_at_minus_1_to_hit_at_short_range_and_minus_2_at_long(inches, need):
    table = holding("command-bastion", phase="Combat")
    assert need in said(table.ask("stratagems", "b1", "a", "a", "1", "l", inches))


def test_an_attack_on_an_asset_leaves_no_penalty_behind():
    table = holding("command-bastion", phase="Combat").do("stratagems", "b1", "a", "a", "1", "l", "20", "=0", "0")
    assert "Needs 3+" in said(table.ask("attack", "b1", "c", "1", "20"))


@pytest.mark.parametrize(
    ("strength", "dice", "wrecked"),
    [
        ("8", ["3"], False),
        ("8", ["4", "4"], False),
        ("8", ["4", "5"], True),
        ("10", ["5", "4"], False),
        ("10", ["6", "2"], False),
        ("10", ["6", "3"], True),
        ("12", ["1"], False),
    ],
)
def test_an_armour_roll_of_12_wrecks_an_asset_on_a_5_and_one_of_16_on_a_3(strength, dice, wrecked):
    table = holding("command-bastion").do("stratagems", "b1", "a", "d", "1", strength, *dice)
    assert standing(table) == ["Command Bastion (Red)"] * (not wrecked)


@pytest.mark.parametrize(
    ("stops", "sides", "face", "crushed"), [("n", 10, "7", True), ("n", 10, "8", False), ("y", 6, "6", True)]
)
def test_a_titan_crushes_an_asset_by_rolling_under_its_scale(stops, sides, face, crushed):
    table = holding("command-bastion")
    assert table.ask("stratagems", "a1", "a", "c", "1", stops).die.sides == sides
    assert bool(standing(table.do("stratagems", "a1", "a", "c", "1", stops, face))) != crushed


def test_a_wrecked_battery_fires_no_more_and_counts_for_cripple_the_foe():
    table = holding("macro-cannon-battery", theirs=["cripple-the-foe"]).do("stratagems", "a1", "a", "x")
    assert not [label for label in table.labels if "Macro" in label]
    assert table.do("finish").battle.victory_points(1) == 2


def test_forward_observers_stay_hidden_until_played_and_then_cancel_the_penalty_for_firing_blind():
    table = holding("forward-observers", phase="Combat")
    assert not standing(table)
    assert standing(play(table, "Forward")) == ["Forward Observers (Red)"]
    assert "Needs 3+" in said(table.ask("attack", "a1", "c", "1", "20 blind", "!z"))


def test_titan_hunter_infantry_attack_twice_in_combat_with_four_dice():
    table = play(holding("titan-hunter-infantry"), "Titan Hunter").at("Combat")
    steps = [step for step in table.steps if step.label == "Red: Titan Hunter Infantry"]
    prompt = table.ask(steps[0].call, "", "y", "1", "5")
    assert (len(steps), prompt.count, prompt.detail[0]) == (2, 4, "Needs 4+: BS 5+, +1 short range")
