import pytest

from companion.games.titanicus.specials.catalogue import legio
from tests.support.specials import KNIGHTS, armed, fielded, needs, offer, seniores, special, until
from tests.support.table import Table, titan

GATLING = ("attack", "a1", "l", "1", "8")
"""Six dice at Strength 5, hitting on 2+."""


def test_war_march_adds_2_inches_and_takes_the_worse_reactor_die_until_round_3():
    table = special(fielded(legio="astorum", phase="Movement"), "a1", "War March")
    assert table.stat("a1", "Speed") == "6/11"
    assert until(table, "Movement").do("push", "a1", "l", "b t")["a1"].heat == 2
    assert until(table, "Movement").stat("a1", "Speed") == "6/9"


@pytest.mark.parametrize(("card", "dice", "again"), [("reaver", "123", 1), ("warlord", "1233", 2)])
def test_veteran_princeps_re_roll_one_repair_die_or_two_at_scale_10(card, dice, again):
    table = fielded(armed(card), legio="astorum", phase="Damage Control").set("a1", heat=2)
    assert table.ask("repair", "a1", dice) is None
    key = offer(table.ask("repair", "a1"), "Veteran")
    assert table.do("repair", "a1", key, dice, "4" * again)["a1"].heat == 2 - again


def test_unyielding_repairs_for_2_heat_and_misses_movement_and_combat():
    table = fielded(legio="astraman", phase="Movement").set("a1", shields_lost=1)
    special(table, "a1", "Unyielding", "511", "y")
    assert (table["a1"].heat, table["a1"].shields_lost) == (2, 0)
    assert "a1" not in [step.call.unit for step in (*table.steps, *table.at("Combat").steps)]


def test_a_headstrong_princeps_may_keep_its_order():
    table = fielded(seniores("headstrong"), legio="atarus", phase="End").set("a1", order="charge")
    assert until(special(table, "a1", "Headstrong"), "Strategy")["a1"].order == "charge"
    assert until(table, "Strategy")["a1"].order == ""


def test_crucius_re_rolls_repair_1s_early_on_and_vents_2_with_a_6():
    table = fielded(legio="crucius", phase="Damage Control").set("a1", heat=3)
    assert table.do("repair", "a1", "122", "6")["a1"].heat == 1
    assert table.at("Damage Control", round=3).ask("repair", "a1", "122") is None


def test_a_terminus_override_skips_the_first_overload_only():
    table = fielded(armed(wargear=["terminus override"]), legio="crucius").set("a1", heat=4)
    assert table.do("overload", "a1").ask("overload", "a1").title == "Reactor Overload"


def test_a_black_banner_scores_5_unless_its_titan_is_compromised():
    def score(lost, *answers):
        table = fielded(seniores("black banner"), legio="crucius").set("a1", lost={"head": lost})
        return table.do("finish", "", *answers).battle.victory_points(0)

    assert (score(0, "y"), score(0, "n"), score(fielded()["a1"].card.head.points)) == (5, 0, 0)


def test_secondary_plating_makes_the_first_critical_hit_devastating():
    table = fielded(armed(wargear=["secondary plating"]), legio="damicium").do("damage", "a1", "b c")
    assert (table["a1"].lost["body"], table["a1"].criticals["body"]) == (2, 0)
    assert table.do("damage", "a1", "b c")["a1"].criticals["body"] == 1


def test_trifling_pain_ignores_one_critical_effect_until_combat_ends():
    table = fielded(legio="damicium", phase="Movement").set("a1", criticals={"head": 1})
    assert until(special(table, "a1", "Trifling"), "Combat").stat("a1", "Cmd") == "4+"
    assert until(table, "End").stat("a1", "Cmd") == "6+"


def test_machine_rage_wakes_on_a_blank_and_picks_the_result():
    table = fielded(legio="fureans", phase="Movement").do("push", "a1", "l", "b", "1", "a")
    assert "Haughty picked by Machine Rage" in table.told
    assert table["a1"].heat == 0


def test_a_hunting_auspex_only_eases_a_penalty_beyond_12_inches():
    table = fielded(armed(wargear=["hunting auspex"]), legio="fureans")
    assert [needs(table.ask("attack", "a1", "l", "1", line)) for line in ("13", "13 50%", "12 50%")] == [3, 4, 5]


def test_lust_for_glory_helps_only_against_the_claimed_titan():
    table = special(fielded(legio="gryphonicus", phase="Strategy", enemy=[armed(), armed()]), "a1", "claim an", "2")
    until(table, "Combat")
    assert "re-roll ones by Lust for Glory" in table.ask("attack", "a1", "l", "2", "8").detail[0]
    assert "Lust for Glory" not in table.ask(*GATLING).detail[0]


def test_gravatus_plating_raises_the_direct_hit_and_costs_an_inch():
    table = fielded(armed(wargear=["gravatus plating"]), legio="gryphonicus")
    assert (table["a1"].card.body.armour[0], table["a1"].card.legs.armour[0]) == (11, 12)
    assert table.stat("a1", "Speed") == "5/8"


def test_a_stubborn_princeps_may_take_an_order_after_a_failure():
    table = fielded(armed(), armed(), seniores("stubborn"), legio="honorum", phase="Strategy")
    assert [step.call.unit for step in table.do("order", "a1", "c", "1").steps if step.activation] == ["a3", "b1"]


def test_we_loyal_few_re_roll_1s_within_12_inches():
    table = fielded(legio="ignatum")
    assert table.ask("attack", "a1", "l", "1", "12", "112666").count == 2
    assert table.ask("attack", "a1", "l", "1", "13", "112666").title.startswith("Location")


def test_cull_the_weak_re_rolls_the_armour_dice_that_do_no_damage():
    table = fielded(seniores("cull the weak"), legio="audax").set("b1", criticals={"body": 1})
    assert table.ask(*GATLING, "=3", "b", "245").title == "Armour, re-roll 2 4"


def test_a_dark_fanatic_survives_on_6_to_9_and_otherwise_melts_down():
    assert not fielded(seniores("dark fanatic"), legio="interfector").do("catastrophic", "a1", "9")["a1"].destroyed
    table = fielded(seniores("dark fanatic"), legio="interfector").do("catastrophic", "a1", "10", "1", "")
    assert table["a1"].destroyed == "Catastrophic Meltdown"


def test_cruel_adds_2_strength_against_small_units_only():
    table = fielded(seniores("cruel"), legio="vulpa", enemy=[armed(), KNIGHTS])
    assert [table.ask("attack", "a1", "l", unit, "8").detail[1][:10] for unit in "12"] == ["Strength 5", "Strength 7"]


def test_a_mantle_of_responsibility_re_rolls_a_1_or_a_2_but_not_a_3():
    table = fielded(armed(wargear=["mantle of responsibility"]), legio="lysanda", phase="Strategy")
    assert [table.ask("order", "a1", "c", die) is not None for die in "123"] == [True, True, False]


def test_howls_of_the_damned_cost_1_command_and_forbid_the_re_roll():
    table = fielded(legio="magna", phase="Strategy", enemy=[seniores("iron-clad tyrant")])
    key = offer(table.ask("order", "b1", "c"), "Howls")
    assert needs(table.ask("order", "b1", "c", key)) == 3
    assert table.ask("order", "b1", "c", key, "1") is None


def test_a_pressure_outlet_lengthens_only_short_range():
    plain = fielded()["a1"].weapon("right_arm").range
    table = fielded(armed(wargear=["directed pressure outlet"]), legio="magna")
    assert table.terminal("a1").weapons[1].figures[0].value == f"{plain[0] + 3}/{plain[1]}"


def test_mordaxis_may_boost_only_as_an_overrule():
    assert fielded(legio="mordaxis", phase="Movement").do("push", "a1", "l", "b").marks == ["overrule"]


def test_reapers_tally_re_rolls_one_1_for_each_kill():
    table = fielded(legio="mortis")
    for kills in (1, 2):
        assert special(table, "a1", "Tally").ask(*GATLING, "111666").count == kills


def test_state_of_decay_ignores_the_head_for_a_round_and_cannot_mend_it():
    table = fielded(legio="mortis", phase="Damage Control").set("a1", criticals={"head": 2})
    special(table, "a1", "Decay").do("repair", "a1", "666")
    assert (table.stat("a1", "BS"), table["a1"].criticals["head"]) == ("3+", 2)


def test_a_rotten_heart_quells_its_spirit_for_2_more_heat():
    table = fielded(seniores("rotten heart"), legio="mortis", phase="Movement")
    assert table.do("push", "a1", "l", "m", offer(table.ask("push", "a1", "l", "m"), "Rotten"))["a1"].heat == 3


def test_an_ancient_of_terra_overloads_on_a_d6_even_in_the_red():
    assert fielded(seniores("ancient of terra"), legio="mortis").set("a1", heat=5).ask("overload", "a1").die.sides == 6


def test_efficient_planners_add_1_for_each_like_order_up_to_3():
    table = fielded(*[armed("warhound")] * 5, legio="oberon", phase="Strategy")
    wanted = []
    for unit in ("a1", "a2", "a3", "a4", "a5"):
        wanted.append(needs(table.ask("order", unit, "c")))
        table.do("order", unit, "c", "9")
    assert wanted == [5, 4, 3, 2, 2]


def test_pinpoint_accuracy_re_rolls_the_location_at_long_range():
    table, shot = fielded(legio="praesagius"), ("attack", "a1", "l", "1", "20", "=1")
    assert table.ask(*shot, offer(table.ask(*shot), "Pinpoint"), "l", "h").title == "Armour: Foe, Head"
    assert not offer(table.ask(*GATLING, "=1"), "Pinpoint")


def test_glory_in_death_fires_everything_at_1_worse_if_the_check_passes_by_3():
    table = fielded(titan("warhound", "vulcan mega-bolter", "vulcan mega-bolter"), legio="tempestus")
    table.do("damage", "a1", "l cccc")
    assert table.ask("special", "a1", "a", "7").title.endswith("attacks with")
    assert "-1 Glory in Death" in table.ask("special", "a1", "a", "8", "1", "8").detail[0]
    assert special(table, "a1", "Glory", "8", "1", "8", "=0", "1", "8", "=0").told.count("0 hits") == 2


def test_revel_in_slaughter_counts_enemy_titans_and_not_banners():
    table = fielded(legio="tritonis", enemy=[armed(), armed(), KNIGHTS]).do("destroy", "b3")
    assert (table.stat("a1", "Cmd"), table.do("destroy", "b1").stat("a1", "Cmd")) == ("4+", "3+")


def test_a_vulcanum_seniores_suffers_princeps_wounded_when_its_twin_dies():
    table = fielded(armed(seniores=True), armed(seniores=True), legio="vulcanum").do("destroy", "a1")
    assert table.stat("a2", "Cmd") == "fails"


def test_razor_tongue_costs_an_enemy_2_command_for_the_round():
    table = special(fielded(seniores("razor tongue"), legio="vulpa", phase="Strategy"), "a1", "Razor", "1")
    assert (table.stat("b1", "Cmd"), until(table, "Strategy").stat("b1", "Cmd")) == ("6+", "4+")


def test_relentless_killers_have_1_to_hit_only_in_the_round_of_a_kill():
    table = fielded(legio="vulturum", enemy=[armed(), armed()]).do("destroy", "b2")
    assert (table.stat("a1", "BS"), until(table, "Combat").stat("a1", "BS")) == ("2+", "3+")


def crusade(gear):
    return fielded(armed(wargear=[gear]), legio="crusade", crusade=[gear])


def test_multiple_warhead_launchers_gain_5_dice_and_rapid_for_two_shots():
    launcher = crusade("multiple warhead launchers").terminal("a1").weapons[2]
    assert launcher.figures[2].value == "10×S4"
    assert {"Rapid", "2 of 2 shots"} <= set(launcher.traits)


def test_fusion_missiles_trade_dice_for_fusion():
    table, shot = crusade("fusion missiles"), ("attack", "a1", "c", "1", "20")
    prompt = table.ask(*shot, offer(table.ask(*shot), "Fusion Missiles"))
    assert (table.ask(*shot).count, prompt.count) == (5, 2)
    assert "Fusion" in prompt.detail[1]


def test_auxiliary_capacitors_end_with_the_first_collapse():
    table = crusade("auxiliary shield capacitors")
    assert table.ask("push", "a1", "v") is None
    assert table.do("damage", "a1", "9").set("a1", shields_lost=0).ask("push", "a1", "v")


def test_with_the_enemy_on_cardboard_a_rule_about_the_target_is_offered():
    table = Table.of({"maniple": [{"legio": "ignatum", "unit": [armed()]}]}, phase="Combat")
    assert offer(table.ask("attack", "a1", "l", "8"), "We Loyal Few")


def test_fury_of_the_fallen_also_angers_friendly_titans_of_other_legios():
    fury = legio("crusade").traits["fury-of-the-fallen"].rule
    table = fielded(armed(), armed(), armed())
    for unit in ("a1", "a2"):
        table.set(unit, legio="crusade", rules=(fury,))
    table.do("destroy", "a1")
    for unit in ("a2", "a3"):
        assert table.ask("attack", unit, "l", "1", "14", "=1", "b").detail[0].count("+1 Fury of the Fallen") == 1
