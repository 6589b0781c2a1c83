"""What each kind of stratagem does once it is played."""

import pytest

from companion.play.battle import Call
from tests.support.stratagems import holding, play, played, reveal, said


def test_a_lance_strike_deals_2d3_hits_under_the_hole_and_d3_to_others():
    table = played("orbital-lance-strike", "1 2", "2")
    assert table.owed == [
        "Blue Reaver: D3 S10 hits from Orbital Lance Strike",
        "Blue Warhound: 2D3 S10 hits from Orbital Lance Strike",
    ]
    assert table.next("2", "1 6")["b1"].shields_lost == 1


def test_artillery_deals_two_hits_under_the_hole_and_can_catch_a_friend():
    assert played("artillery-bombardment", "3 a", "3").owed == [
        "Blue Warlord: 2 S8 hits from Artillery Bombardment",
        "Red Reaver: 1 S8 hit from Artillery Bombardment",
    ]


def test_thermal_mines_strike_the_legs_through_shields():
    table = played("thermal-mines", "1", "2", phase="Movement").next("2", "3 5")
    assert (table["b1"].shields_lost, table["b1"].lost["legs"]) == (0, 3)


def test_plasma_mines_allow_ion_saves_but_not_void_saves():
    knights = played("household-plasma-mines", "4", phase="Movement")
    assert knights.battle.owed[0].call.text("traits") == "Bypass (void)"
    titan = played("household-plasma-mines", "1", phase="Movement")
    assert titan.ask(titan.step.call, "", "1").title == "Armour: Blue Reaver, Legs"


def test_a_voidbreaker_field_forces_as_many_saves_as_its_die_shows():
    assert played("voidbreaker-field", "1", "4", "1 2 3 6", phase="Movement")["b1"].shields_lost == 2


@pytest.mark.parametrize(("armour", "order"), [("6", "shutdown"), ("5", "")])
def test_shock_mines_shut_a_titan_down_only_if_they_do_damage(armour, order):
    table = played("shock-mines", "1", "1", armour, phase="Movement")
    assert table["b1"].order == order
    assert table.at("End").do("next-phase")["b1"].order == ""


def test_a_warp_storm_rolls_warp_dice_and_ignores_shields():
    table = played("localised-warp-storm", "1").next("1", "b", "4")
    assert table["b1"].criticals["body"] == 1


def test_haywire_needs_2d6_to_reach_the_scale():
    table = played("haywire-barrage", "1 2 4", "3 4", "3 3", "h")
    assert (sum(table["b1"].criticals.values()), table["b2"].criticals["head"]) == (0, 1)
    assert table.owed == ["Blue Knights: D3 S7 hits from Haywire Barrage"]


def test_an_emp_discharge_forces_a_shieldbane_save_for_each_level_and_drops_its_own_shields():
    table = play(holding("emp-discharge", phase="Combat").set("a1", shields_lost=1), "EMP", "1", "1", "3 4 4")
    assert (table["b1"].shields_lost, table["a1"].shielded) == (1, False)


def test_a_blind_barrage_is_minus_2_both_ways_until_the_round_ends():
    table = played("blind-barrage", "1").at("Combat")
    assert "Needs 5+" in said(table.ask("attack", "b1", "l", "1", "20"))
    assert "Needs 5+" in said(table.ask("attack", "a1", "l", "1", "20"))
    assert "Needs 3+" in said(table.ask("attack", "a1", "l", "2", "20"))
    assert table.at("End").do("next-phase").stat("b1", "BS") == "3+"


def test_only_forwards_waives_the_check_for_charge_but_not_for_first_fire():
    table = played("only-forwards")
    assert table.do("order", "a2", "c")["a2"].order == "charge"
    assert "Needs 3+" in said(table.ask("order", "a3", "f"))


def test_wages_of_betrayal_is_minus_3_for_a_seniores_and_spares_banners():
    table = played("wages-of-betrayal")
    assert [table.stat(unit, "Cmd") for unit in ("b1", "b2", "b4", "a2")] == ["7+", "7+", "4+", "5+"]


def test_a_venerable_machine_spirit_shows_on_the_card():
    table = played("venerable-machine-spirit", "2")
    assert [table.stat("a2", stat) for stat in ("BS", "WS", "Cmd")] == ["2+", "3+", "8+"]


def test_war_lust_adds_only_to_boosted_speed():
    assert played("war-lust").stat("a1", "Speed") == "6/11"


def test_a_legios_stratagem_helps_only_that_legio():
    table = play(holding("mordaxis/unstoppable", phase="Damage Control").set("a2", legio="mortis"), "Unstoppable")
    assert [table.stat(unit, "Clades") for unit in ("a1", "a2", "b1")] == ["5", "2", "3"]


def test_gifts_of_the_dark_mechanicum_pay_for_three_pushes():
    table = played("gifts-of-the-dark-mechanicum", "1").at("Movement")
    for _ in range(3):
        table.do("push", "a1", "l", "!z")
    assert (table["a1"].heat, table.ask("push", "a1", "l").switches) == (0, ())
    assert table.do("next-phase").terminal("a1").effects == ()


def test_two_profane_blessings_are_two_re_rolls():
    table = play(play(holding("profane-blessing", "profane-blessing"), "Profane", "1"), "Profane", "1")
    for _ in range(2):
        table.do("hits", "a1", "!z", "1", "6", cause="test", count=1, strength=5)
    assert "Profane" not in said(table.ask("hits", "a1", cause="test", count=1, strength=5))


def test_homing_warheads_cost_three_dice_and_ignore_cover():
    table = played("homing-warheads", "1").at("Combat")
    prompt = table.ask("attack", "a1", "c", "1", "20 50%")
    assert (prompt.count, prompt.detail[0][:8]) == (2, "Needs 3+")
    assert "Needs 5+" in said(table.ask("attack", "a1", "l", "1", "20 50%"))
    assert played("homing-warheads", "3").at("Combat").ask("attack", "a3", "c", "1", "40").count == 7


def test_an_overcharged_cannon_reaches_plus_4_strength():
    table = played("overcharged-cannon", "2").at("Combat")
    assert "Strength 12" in said(table.ask("attack", "a2", "l", "1", "6", "!m", "!a"))


def test_an_experimental_weapon_is_one_that_lacked_maximal_fire():
    table = played("experimental-weapon", "2").at("Combat")
    assert "must use Maximal Fire" in said(table.ask("attack", "a2", "r", "1", "6"))


def test_cursed_earth_adds_a_void_save_to_an_attack():
    table = played("cursed-earth").at("Combat")
    assert table.ask("attack", "b1", "l", "1", "20", "=2").count == 3


def test_steadfast_bastion_lengthens_short_range_only():
    table = played("kulisaetai/steadfast-bastion", "1", phase="Combat")
    assert table.terminal("a1").weapons[0].figures[0].value == "14/24"


def test_a_day_of_retribution_doubles_long_range_for_three_heat():
    table = played("defensor/a-day-of-retribution", "1")
    assert table["a1"].heat == 3
    assert '8"/48"' in table.ask(table.step.call, "", "l", "1").title


def test_bounty_of_mars_eases_one_kind_of_repair():
    table = holding("astorum/bounty-of-mars", phase="Damage Control").set("a1", criticals={"head": 1, "legs": 1})
    shown = said(play(table, "Bounty", "a").ask("repair", "a1"))
    assert "mend Head critical 4+" in shown
    assert "mend Legs critical 5+" in shown


@pytest.mark.parametrize(("heat", "die", "result"), [(0, "4", "magazine"), (4, "4", "meltdown"), (5, "2", "meltdown")])
def test_even_in_death_replaces_the_catastrophic_roll(heat, die, result):
    table = holding("even-in-death").set("a1", heat=heat).do("mark", "a1", track="body-critical", to=4)
    assert [owed.call for owed in play(table, "Even", die).battle.owed] == [
        Call("catastrophic", "a1", {"result": result})
    ]


def test_an_override_signal_adds_4_to_the_catastrophic_roll():
    assert played("override-signal", "1").ask("catastrophic", "b1", "6").detail == ("D3 + 6 holes",)


def test_a_noble_sacrifice_by_a_sound_titan_is_an_overrule():
    assert played("noble-sacrifice", "1", "3").marks == ["overrule"]
    assert play(holding("noble-sacrifice").set("a2", lost={"legs": 5}), "Noble", "3").marks == []


def test_endurance_of_terra_takes_back_a_critical_on_a_3():
    table = holding("endurance-of-terra").set("a1", criticals={"legs": 2})
    assert play(table, "Endurance", "1", "3")["a1"].criticals["legs"] == 1


@pytest.mark.parametrize(("die", "lost"), [("4", 0), ("3", 4)])
def test_living_armour_needs_a_d10_to_reach_the_structure_lost(die, lost):
    table = play(holding("living-armour").set("a1", lost={"body": 4}), "Living", die)
    assert (table["a1"].lost["body"], "played again" in table.told) == (lost, bool(lost))


def test_a_reactor_surge_trades_heat_for_shields_and_takes_the_activation():
    table = play(holding("reactor-surge", phase="Combat").set("a1", shields_lost=3, heat=3), "Reactor", "1", "")
    assert (table["a1"].heat, table["a1"].shields_lost) == (5, 1)
    assert "Red Reaver has fired" not in table.labels


@pytest.mark.parametrize(("dice", "heat"), [(["5 5", "3"], 2), (["5 6", "4"], 1), (["10 10"], 0)])
def test_the_miracle_of_mars_cools_by_d3_d6_or_everything(dice, heat):
    table = holding("the-miracle-of-mars", phase="Damage Control").set("a1", heat=5)
    assert play(table, "The Miracle", "1", *dice)["a1"].heat == heat


def test_endurance_beyond_limit_repairs_with_half_the_dice_rounded_up():
    table = reveal(holding("damicium/endurance-beyond-limit", phase="Combat").set("a1", heat=3), "Endurance")
    assert (table.next("4 4")["a1"].heat, table.stat("a1", "Clades"), table.terminal("a1").effects) == (1, "3", ())


def test_experimental_locomotors_are_free_until_a_1_in_the_end_phase():
    table = played("experimental-locomotors", "1").at("Movement").do("push", "a1", "l")
    table.at("End").next("2").at("End", 2).next("1")
    assert (table["a1"].heat, table["a1"].lost["legs"], table.at("End", 3).labels) == (0, 2, [])


def test_a_partial_shutdown_keeps_shields_and_cools_by_1():
    table = play(holding("partial-shutdown", phase="Movement").set("a1", heat=3), "Partial", "1")
    table.at("Damage Control").next()
    assert (table["a1"].order, table["a1"].shields_lost, table["a1"].heat) == ("shutdown", 0, 2)


def test_iron_resolve_gives_the_order_and_lets_orders_go_on():
    table = play(holding("iron-resolve").do("order", "a2", "c", "1"), "Iron", "2", "c")
    assert (table["a2"].order, "Red Reaver: order" in table.labels) == ("charge", True)


def test_sabotage_leaves_a_banner_with_no_order_if_the_die_shows_shutdown():
    table = holding("sabotage", "sabotage").set("b4", order="charge").set("b1", order="charge")
    play(play(table, "Sabotage", "4", "d"), "Sabotage", "1", "d")
    assert (table["b4"].order, table["b1"].order) == ("", "shutdown")


def test_a_vox_blackout_ends_the_phase_and_every_order_but_shutdown():
    table = play(holding("vox-blackout").set("b1", order="charge").set("b2", order="shutdown"), "Vox")
    assert (table["b1"].order, table["b2"].order, table.labels) == ("", "shutdown", [])


def test_an_outflanking_unit_costs_half_its_scale_and_arrives_in_round_2_to_move_no_further():
    table = played("outflank", "2")
    assert (table["a2"].away, "it costs 3" in table.told) == ("Outflank", True)
    assert "reveal its flank" in table.at("Movement").next().told
    assert table.at("Movement", 2).next()["a2"].in_play
    assert not [label for label in table.labels if "Red Warhound" in label]


def test_a_combat_drop_into_terrain_costs_hits_and_that_rounds_order_and_move():
    table = played("tempestus/combat-drop").at("Strategy", 2).do("initiative", "", "9 2", "1").next("y", "b")
    assert table.owed == ["Red Warhound: D3+2 S9 hits from Combat Drop"]
    assert "Red Warhound: order" not in table.labels
    assert "Red Warhound has moved" not in table.at("Movement").labels


def test_an_opening_salvo_costs_two_heat_each_and_the_initiative():
    table = played("crusade/opening-salvo", "1 3")
    assert ([table[unit].heat for unit in ("a1", "a2", "a3")], table.battle.first) == ([2, 0, 2], 1)
    assert table.owed == ["Red Reaver: Opening Salvo, one weapon", "Red Warlord: Opening Salvo, one weapon"]


def test_weapons_to_full_owes_an_overload_after_each_weapon():
    table = played("weapons-to-full", "2", "l r", phase="Combat")
    assert [owed.call.rule for owed in table.battle.owed] == ["attack", "overload", "attack", "overload"]
    assert table.ask(table.battle.owed[1].call).die.sides == 10


def test_a_strategiser_cancels_a_card_that_has_been_revealed():
    table = reveal(holding("oberon/strategiser", theirs=["orbital-lance-strike"]), "Orbital", "2")
    assert (play(table, "Strategiser").owed, table.battle.sides[1].hand) == ([], ())


def test_unhallowed_ground_asks_who_stood_still_after_every_movement_phase():
    table = played("unhallowed-ground").at("Movement", 4)
    assert table.do(table.steps[-1].call, "", "3").owed == ["Blue Warlord: D3 S6 hits from Unhallowed Ground"]


def test_dusk_falls_in_round_3_and_is_remembered_in_combat():
    table = played("dusk-attack")
    assert table.at("End", 2).labels == []
    assert 'within 25"' in " ".join(table.at("End", 3).next("4").at("Combat", 4).step.notes)


def test_a_reminder_comes_at_the_step_where_it_matters():
    table = played("scatterable-mines")
    assert "Dangerous" in " ".join(table.at("Movement").step.notes)
    assert "Dangerous" not in " ".join(table.at("Combat").step.notes)
