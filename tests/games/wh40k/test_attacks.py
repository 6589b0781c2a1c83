import pytest

from companion.errors import Problem
from tests.support.table import Table

CANNON, MELTER, ROCKETS = "123"


def needs(prompt):
    return prompt.detail[0].removeprefix("Needs ")[:2]


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("b 9 4", "13 fails"),
        ("b 9 5", "14 glancing"),
        ("b 9 6", "15 penetrating"),
        ("b 9 25 ordnance", "14 glancing"),
        ("b 9 44 ordnance", "13 fails"),
        ("b 8 24 melta", "14 glancing"),
        ("b 8 143 ordnance melta", "15 penetrating"),
        ("Strength 9 to the body, 5", "14 glancing"),
    ],
)
def test_equalling_the_armour_glances_and_beating_it_penetrates(table, line, outcome):
    assert outcome in table.do("damage", "a1", line, *[1] * ("fails" not in outcome)).told


def test_each_location_has_its_own_armour(table):
    table.do("damage", "a1", "3x9", "4 2 1", 4, 4, 4, 3, 5)
    assert "Body, armour 14" in table.told
    assert "Arm Penetrating Hits 3" in table.told and "Head Glancing Hits 5" in table.told


def test_dice_typed_before_the_locations_keep_their_order(table):
    table.do("damage", "a1", "9 6 1 3", "4 2 2", 3, 6)
    assert table.game.facts(table["a1"])["weapons_lost"] == ["Titan Cannon"] and table["a1"].damaged == {"body"}


def test_blows_from_anything_but_a_titan_land_on_the_nearest_location(table):
    assert table.ask("damage", "a1", "2x8 melee").title == "Which location is nearest?"
    assert table.do("damage", "a1", "2x8 melee", "", "6 1", 3)["a1"].damaged == {"left_leg"}


def test_a_hit_that_cannot_reach_the_armour_asks_for_no_dice(table):
    assert "cannot harm" in table.do("damage", "a1", "9x5").told


@pytest.mark.parametrize(
    "line",
    [
        "",
        ";",
        "b",
        "b p 7",
        "b gp 1",
        "l p 3",
        "b h p",
        "b 0 4",
        "b 9652",
        "b 9 456 melta",
        "99x9",
        "b 4 p",
        "zap",
        "b 9 ²",
    ],
)
def test_a_line_that_makes_no_sense_is_refused(table, line):
    with pytest.raises(Problem):
        table.ask("damage", "a1", line)


def test_a_guided_shot_rolls_to_hit_then_location_then_penetration_then_damage(table):
    answers = [CANNON, "1", 3, 4, "1 5", 3]
    titles = [table.ask("attack", "a1", *answers[:n]).title for n in range(2, 6)]
    assert titles == ["To hit", "Titan Damage Location", "Armour penetration, body", "Body Penetrating Hits"]
    assert table.do("attack", "a1", *answers)["b1"].damaged == {"body"}


def test_melta_adds_a_die_only_within_half_range(table):
    assert [table.ask("attack", "a1", MELTER, "1", near, 6, 4).count for near in "ny"] == [1, 2]


def test_a_weapons_minus_two_adds_to_a_lowered_bs_and_a_needed_seven_cannot_hit(table):
    assert needs(table.ask("attack", "a1", CANNON, "1")) == "3+"
    table.do("damage", "a1", "ra g 5")
    assert [needs(table.ask("attack", "a1", weapon, "1")) for weapon in (CANNON, ROCKETS)] == ["5+", "3+"]
    table.do("damage", "a1", "b g 5")
    assert [needs(table.ask("attack", "a1", weapon, "1")) for weapon in (CANNON, ROCKETS)] == ["7+", "5+"]
    assert "0 hits" in table.do("attack", "a1", CANNON, "1", 6).told


def test_each_weapon_may_have_its_own_target_and_the_last_one_ends_the_titans_shooting(table):
    table.do("attack", "a1", "", "1", 1).do("attack", "a1", "", "2", "n", 1)
    assert not table.marks and "Hammer of Dawn has fired" in table.labels
    assert "Hammer of Dawn has fired" not in table.do("attack", "a1", "", "x", "1 1").labels


def test_a_targeting_malfunction_holds_every_weapon_to_the_first_target(table):
    table.do("damage", "a1", "h g 5").do("attack", "a1", CANNON, "2", 1)
    assert table.ask("attack", "a1", ROCKETS).default == "2"
    assert table.do("attack", "a1", ROCKETS, "1", "y", "1 1").marks == ["overrule"]


def test_a_stunned_titan_is_warned_off_shooting_but_can_be_overruled(table):
    table.do("crew", "a1", "S")
    assert "Crew Stunned" in table.ask("attack", "a1", CANNON).detail[-1]
    assert table.do("attack", "a1", CANNON, "1", "y", 1).marks == ["overrule"]


def test_a_lost_weapon_is_not_offered(table):
    labels = [option.label for option in table.do("damage", "a1", "ra g 6").ask("attack", "a1").options]
    assert not any("Cannon" in label for label in labels) and len(labels) == 3


@pytest.mark.parametrize(("save", "said"), [("3+", "AP3 denies its 3+"), ("2", "saves on 2+"), ("0", "no Save")])
def test_hits_on_infantry_are_reported_with_their_save(table, save, said):
    told = table.do("attack", "a1", ROCKETS, "x", "!h", 7, save).told
    assert "7 hits at Strength 8" in told and said in told


def test_hits_on_a_vehicle_are_tested_against_its_armour(table):
    assert "1 glancing hit and 1 penetrating hit" in table.do("attack", "a1", ROCKETS, "x", "=2", 12, "41 25").told


@pytest.mark.parametrize("text", ["1", "7+", "21", "lots"])
def test_a_save_or_armour_must_be_possible(table, text):
    with pytest.raises(Problem):
        table.ask("attack", "a1", ROCKETS, "x", "=2", text)


def test_results_on_a_cardboard_titan_are_read_out():
    table = Table.of([{"card": "battle"}], game="40k", phase="1st Shooting")
    table.do("attack", "a1", CANNON, "T", 6, 2, 12, "6 6", 6, 6, "2 2")
    assert "Weapon Annihilated" in table.told and "Titan Annihilated" in table.told and 'within 4"' in table.told


def test_titan_against_titan_rolls_for_location_and_locks_both_in_combat(table):
    table.at("1st Assault")
    assert table.ask("attack", "a1", "", "1").count == 4
    assert table.ask("attack", "a1", "", "1", "!c").count == 3
    assert table.ask("attack", "a1", "", "1", "4 3 1 1").title == "Titan Damage Location"
    table.do("attack", "a1", "", "1", "4 3 1 1", 1, 4, 5)
    assert table["a1"].engaged and table["b1"].engaged and table["b1"].damaged == {"head"}
    assert "Sorrow's Crown has fought" in table.labels and "Hammer of Dawn has fought" not in table.labels


@pytest.mark.parametrize(("theirs", "need"), [(3, "3+"), (4, "4+"), (8, "4+"), (9, "5+")])
def test_blows_hit_by_comparing_weapon_skills(table, theirs, need):
    assert needs(table.ask("attack", "a1", "c", "x", theirs)) == need


def test_loss_of_power_lowers_weapon_skill_on_both_sides_of_a_fight(table):
    assert needs(table.do("damage", "b1", "b g 5").ask("attack", "a1", "c", "1")) == "3+"
    assert needs(table.ask("attack", "b1", "c", "x", 5)) == "5+"
