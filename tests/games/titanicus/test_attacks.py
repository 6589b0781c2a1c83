"""The guided attack. Answers run: weapon, target, range, then the dice as they are asked for."""

import pytest

from companion.games.titanicus.attacks.strike import fails
from tests.support.table import Table, titan

KNIGHTS = {"card": "questoris-knight", "name": "Knights", "knights": [["avenger", "melee weapon"]] * 3}


def duel(card, *weapons, target="reaver", down=False, others=()):
    victim = target if isinstance(target, dict) else titan(target, name="Target")
    table = Table.of([titan(card, *weapons, name="Firer")], [victim, *others], phase="Combat")
    return table.set("b1", shields_lost=len(table["b1"].card.shields)) if down else table


def asked(table, *answers):
    return table.ask("attack", "a1", *answers)


def fired(table, *answers):
    return table.do("attack", "a1", *answers)["b1"]


def gatling(**options):
    return duel("reaver", "gatling blaster", "laser blaster", "apocalypse missile launcher", **options)


def test_the_hit_roll_explains_itself():
    table = gatling().set("a1", criticals={"head": 2})
    assert asked(table, "r", "1", "20").detail[0] == "Needs 5+: BS 3+, -1 long range, -1 Moderati Wounded"


@pytest.mark.parametrize(
    ("line", "need"), [("8", "2+"), ("9", "3+"), ("9 25%", "4+"), ("9 50%", "5+"), ("2", "3+: WS")]
)
def test_accuracy_cover_and_point_blank_range_set_the_need(line, need):
    assert asked(gatling(), "l", "1", line).detail[0].startswith(f"Needs {need}")


def test_a_6_always_hits_and_a_1_always_misses():
    assert asked(gatling(), "l", "1", "8", "!-", "1 1 1 1 1 2").count == 1
    assert asked(gatling().set("a1", criticals={"head": 2}), "r", "1", "20 50%", "5 5 6").count == 1


def test_range_and_target_are_asked_once():
    table = gatling()
    fired(table, "l", "1", "14", "=0")
    assert asked(table, "r").title == "Hit roll: Laser Blaster"


def test_a_band_that_does_not_settle_the_next_weapon_is_asked_again():
    table = gatling()
    fired(table, "l", "1", "l", "=0")
    assert asked(table, "r").title.startswith("Range")
    assert asked(table, "c").title.startswith("Hit roll")


def test_split_fire_asks_for_each_weapons_target():
    table = gatling().set("a1", order="split-fire")
    fired(table, "l", "1", "14", "=0")
    assert asked(table, "r").title.startswith("Target")


def test_shields_that_collapse_still_stop_the_whole_attack():
    target = fired(gatling(), "l", "1", "14", "=6", "1 1 1 1 2 2")
    assert (target.shields_lost, sum(target.lost.values())) == (4, 0)


def test_within_two_inches_shields_are_ignored():
    target = fired(gatling(), "l", "1", "2", "=1", "b", "5")
    assert (target.shields_lost, target.lost["body"]) == (0, 1)


def test_voids_to_full_is_a_push_that_rerolls_ones():
    target = fired(gatling(), "l", "1", "14", "=3", "!v", "o", "1 2 3", "6")
    assert (target.heat, target.shields_lost) == (1, 1)


def test_stalwart_raises_the_shields_before_the_saves_and_the_reroll_is_lost():
    table = gatling().set("b1", shields_lost=2)
    assert asked(table, "l", "1", "14", "=1", "!v", "m", "1", "2", "5 4 1").detail[0] == "Needs 3+: Shields 3+"


def test_merged_shields_take_the_saves_for_the_whole_activation():
    hound = titan("warhound", squadron="pack")
    table = gatling(target=hound, others=[hound])
    fired(table, "l", "1", "14", "=1", "!m", "1")
    fired(table, "r", "=1", "1")
    assert (table["b1"].shields_lost, table["b2"].shields_lost) == (0, 2)


def test_a_targeted_attack_is_minus_two_and_picks_the_location():
    table = gatling(down=True)
    assert asked(table, "l", "1", "14", "!t", "h").detail[0].startswith("Needs 5+")
    assert fired(table, "l", "1", "14", "!t", "h", "=1", "6").lost["head"] == 1


def test_there_is_no_targeted_attack_at_7():
    assert "t" not in [switch.key for switch in asked(gatling(), "l", "1", "14 50%").switches]


def test_special_counts_as_the_body_and_weapon_rolls_again():
    assert fired(gatling(down=True), "l", "1", "14", "=1", "s", "5").lost["body"] == 1
    table = duel("reaver", "gatling blaster", target=titan("warhound", "inferno gun", "ursus claw"), down=True)
    assert fired(table, "l", "1", "14", "=1", "w", "4", "4").disabled == {"right_arm"}


def test_ordnance_rerolls_armour_ones_once():
    assert fired(gatling(down=True), "l", "1", "14", "=3", "b", "1 1 2", "5 1").lost["body"] == 1


def test_shieldbane_is_bought_with_a_push():
    assert asked(gatling(), "r", "1", "10", "=1").detail[0] == "Needs 3+: Shields 3+"
    assert asked(gatling(), "r", "1", "10", "!d", "o", "=1").detail[0] == "Needs 4+: Shields 3+, -1 Shieldbane"


def test_barrage_fires_blind_at_minus_two():
    assert asked(gatling(), "c", "1", "40 blind").detail[0].startswith("Needs 4+")


def test_rapid_sixes_are_two_hits_unless_sixes_were_needed():
    table = duel("warhound", "vulcan mega-bolter")
    assert asked(table, "l", "1", "10", "6 6 3 1 1 1").count == 5
    assert asked(table, "l", "1", "10", "=3", "2").count == 5
    assert asked(table, "l", "1", "10 25%", "!t", "b", "6 6 3 1 1 1").count == 2


def test_maximal_fire_adds_two_strength_and_heat_for_ones():
    table = duel("warlord", "sunfury plasma annihilator", down=True)
    assert fired(table, "l", "1", "10", "!m", "=1", "2", "b", "3").lost["body"] == 2
    assert table["a1"].heat == 2


def test_draining_is_paid_even_out_of_range_and_a_woken_spirit_loses_the_shot():
    table = duel("dire-wolf", "neutron laser")
    fired(table, "c", "1", "o", "t")
    assert table["a1"].heat == 2
    assert (
        "loses its attack" in duel("dire-wolf", "neutron laser").do("attack", "a1", "c", "1", "9", "m", "1", "1").told
    )


def test_a_blast_that_hits_scores_two_and_misses_scatter():
    table = duel("warhound", "plasma blastgun")
    assert asked(table, "l", "1", "8", "3 2").default == "2"
    assert "t" not in [switch.key for switch in asked(table, "l", "1", "8").switches]
    assert fired(table, "l", "1", "8", "3 2", "3", "=0").shields_lost == 3
    assert 'Scatter 1 marker D10"' in table.told


def test_a_blast_can_catch_others():
    table = duel("warhound", "plasma blastgun", others=[titan("warlord")])
    fired(table, "l", "1", "8", "=2", "!o", "2", "4", "2", "=4", "=1")
    assert (table["b1"].shields_lost, table["b2"].shields_lost) == (0, 1)


def test_a_blast_out_of_range_scatters_from_long_range():
    table = duel("warhound", "plasma blastgun")
    fired(table, "l", "1", "30", "0")
    assert 'marker 24" out' in table.told


@pytest.mark.parametrize(("target", "misses"), [("reaver", True), ("warlord", False)])
def test_a_carapace_blast_misses_a_smaller_target_within_its_scale(target, misses):
    prompt = asked(duel("warbringer", "mori quake cannon", target=target), "c", "1", "9")
    assert prompt.title.startswith("Hits:") == misses


def test_firestorm_hits_without_a_roll():
    assert fired(duel("warhound", "inferno gun"), "l", "1", "n", "", "=1").shields_lost == 2


@pytest.mark.parametrize(("inches", "die"), [("12", "D10"), ("13", "D6")])
def test_fusion_rolls_a_d10_at_short_range(inches, die):
    assert asked(duel("reaver", "melta cannon", down=True), "l", "1", inches, "4", "", "b").die.name == die


def test_melee_uses_ws_picks_its_location_and_rending_adds_a_d3():
    table = duel("reaver", "chainfist")
    assert asked(table, "l", "1", "").detail[0] == "Needs 2+: WS 4+, +2 short range"
    assert fired(table, "l", "1", "", "=1", "h", "6", "3").criticals["head"] == 1  # 8 + 6 + 3 is 17


def test_a_smash_is_d3_dice_at_scale_plus_one():
    assert fired(gatling(), "m", "1", "2", "4 3", "l", "2").lost["legs"] == 1


def test_a_charge_adds_a_die_for_each_full_three_inches():
    table = duel("reaver", "chainfist").set("a1", order="charge").at("Movement")
    assert asked(table, "l", "1", "", "8").count == 3 + 2
    assert asked(table.at("Combat"), "l", "1", "").count == 3


def test_a_limited_weapon_runs_out():
    table = duel("reaver", "warp missile support rack")
    fired(table, "c", "1", "30", "1")
    assert table.terminal("a1").weapons[0].out == "out of shots"


@pytest.mark.parametrize(("dice", "lost", "critical"), [(["1"], 1, 0), (["3", "3"], 3, 0), (["4"], 0, 1)])
def test_warp_skips_shields_and_armour(dice, lost, critical):
    target = fired(duel("reaver", "warp missile support rack"), "c", "1", "30", "2", "l", *dice)
    assert (target.lost["legs"], target.criticals["legs"], target.shields_lost) == (lost, critical, 0)


def test_warp_disables_a_weapon_or_detonates_it_and_a_4_costs_the_body_a_point():
    table = duel("reaver", "warp missile support rack", target=titan("warhound", "inferno gun"))
    assert (
        asked(table.set("b1", disabled=frozenset({"left_arm"})), "c", "1", "30", "2", "w", "1")
        .detail[0]
        .startswith("D6 + Strength 7")
    )
    target = fired(table.set("b1", disabled=frozenset()), "c", "1", "30", "2", "w", "4")
    assert (target.disabled, target.lost["body"]) == ({"left_arm"}, 1)


def test_a_vortex_hits_d3_plus_1_times_then_stays_and_drifts():
    table = duel("reaver", "warp missile support rack vortex")
    assert fired(table, "c", "1", "30", "2", "", "1", "b", "2 2").lost["body"] == 2
    assert table.at("End").next("a", "4", "a").owed == ["Target: D3+1 S10 hits from the Vortex"]
    table.do("waive", key=table.step.call.key, label="")
    assert not table.at("End", round=2).next("h").at("End", round=3).steps


def test_voidbreaker_adds_saves_once():
    assert asked(duel("warhound", "volkite eradicator"), "l", "1", "10", "=3").count == 5


def test_a_beam_loses_dice_to_terrain_and_to_each_kill():
    table = duel("warlord-sinister", "sinistramanus", others=[titan("warhound")]).set("b1", criticals={"body": 3})
    fired(table, "l", "1", "20", "1", "b", "6 6", "2", "0", "l", "2", "b")
    assert (table.owed, table["b2"].lost["legs"]) == (["Target: Catastrophic Damage"], 1)


def test_a_beam_stops_at_a_unit_that_survives():
    table = duel("warlord-sinister", "sinistramanus", others=[titan("warhound")])
    assert asked(table, "l", "1", "20", "0", "b", "1 1 1").title.startswith("Taxing")


@pytest.mark.parametrize(("guns", "counts"), [(["!p"], [6]), (["!p", "!p"], [6, 6])])
def test_paired_guns_halve_the_dice_or_split_the_cover(guns, counts):
    table = duel("warlord", "paired gatling blasters")
    first = asked(table, "c", "1", "20 25%", *guns)
    assert first.count == counts[0]
    if len(counts) == 2:
        assert [first.detail[0][:8], asked(table, "c", "1", "20 25%", *guns, "=0").detail[0][:8]] == [
            "Needs 3+",
            "Needs 4+",
        ]


@pytest.mark.parametrize(
    ("armour", "die", "shut"), [("3", "3", True), ("3", "2", False), ("2", "5", False), ("2", "6", True)]
)
def test_shock_shuts_down_on_3_or_on_6_if_superficial(armour, die, shut):
    assert fired(duel("dire-wolf", "neutron laser"), "c", "1", "20", "b", "4", "b", armour, die).shut_down == shut


def test_shocks_shutdown_lapses_in_the_end_phase_but_the_shields_stay_down():
    table = duel("dire-wolf", "neutron laser")
    fired(table, "c", "1", "20", "b", "4", "b", "3", "3")
    target = table.at("End", round=6).next()["b1"]
    assert (target.order, target.shielded, target.destroyed) == ("", False, "")


def test_concussive_comes_before_the_catastrophic_roll():
    table = duel("reaver", "power fist").set("b1", criticals={"body": 3})
    fired(table, "l", "1", "", "=1", "b", "6", "3", "2")
    assert 'Move Target 2" straight away' in table.told
    assert table.owed == ["Target: Catastrophic Damage"]


def test_quake_halves_speed_until_the_next_movement_phase_ends():
    table = duel("warhound", "shudder missiles", down=True)
    fired(table, "l", "1", "10", "=1", "b", "2")
    assert table.at("Movement", round=2).stat("b1", "Speed") == "3/4"
    assert table.do("next-phase").stat("b1", "Speed") == "6/9"


def test_shields_stop_quake():
    table = duel("warhound", "shudder missiles")
    assert not fired(table, "l", "1", "10", "=1", "1").statuses


def test_traits_and_strength_change_with_range():
    table = duel("warhound", "conversion beam dissolutor")
    assert asked(table, "l", "1", "20").detail[1] == "Strength 9"
    assert asked(table, "l", "1", "21", "b").detail[1] == "Strength 11, Draining"


@pytest.mark.parametrize(("dice", "lost"), [(["5", "1"], 0), (["6", "1", "1"], 4)])
def test_impale_turns_the_target_and_beating_its_scale_devastates_the_legs(dice, lost):
    table = duel("warhound", "ursus claw")
    assert fired(table, "l", "1", "8", "3", *dice).lost["legs"] == lost
    assert "90° to its right" in table.told


def test_an_impale_kill_is_always_laid_low():
    table = duel("warhound", "ursus claw").set("b1", lost={"legs": 6}, criticals={"legs": 3})
    fired(table, "l", "1", "8", "3", "6", "1", "1")
    assert table.next()["b1"].destroyed == "Laid Low"


def test_coordinated_claws_roll_once_and_a_1_hurts_them_all():
    hound = titan("warhound", "ursus claw", squadron="pack")
    table = Table.of([hound, hound], [titan("reaver")], phase="Combat")
    fired(table, "l", "1", "8", "!s", "3")
    assert table.ask("attack", "a2", "l", "1", "8", "3").detail[0].startswith("D6 + Strength 3 + 1")
    table.do("attack", "a2", "l", "1", "8", "3", "1")
    assert [table[unit].lost["legs"] for unit in ("a1", "a2", "b1")] == [2, 2, 0]
    assert table.next("2")["a1"].disabled == {"left_arm"}


def test_a_coordinated_strike_adds_one_to_armour_rolls():
    hound = titan("warhound", "vulcan mega-bolter", squadron="pack")
    table = Table.of([hound, hound], [titan("reaver")], phase="Combat").set("b1", shields_lost=4)
    assert fired(table, "l", "1", "10", "!s", "3 1 1 1 1 1", "b", "5").lost["body"] == 1


def test_a_squadron_is_one_activation(table):
    assert table.at("Movement").do("activate", "a2").step.call.unit == "a3"
    assert table.next().step.call.unit == "b1"


def test_ardex_guns_hit_each_enemy_near_d3_times():
    assert duel("warlord").do("attack", "a1", "x", "1").owed == ["Target: D3 S5 hits from the Ardex Defensor Cannon"]


def test_against_cardboard_the_app_reports_the_hits():
    table = Table.of([titan("reaver", "gatling blaster")], phase="Combat")
    assert "takes 4 hits at Strength 5" in table.do("attack", "a1", "l", "10", "=4").told


def test_strength_3_cannot_harm_void_shields():
    table = Table.of([KNIGHTS], [titan("reaver")], phase="Combat")
    assert asked(table, "a", "1", "10").count == 24
    assert fired(table, "a", "1", "10", "=9", "0").shields_lost == 0


@pytest.mark.parametrize(("weapon", "fallen", "need"), [("l", (), "4+"), ("r", (), "6+"), ("l", (1, 2), "5+")])
def test_ion_saves_go_by_strength_and_size(weapon, fallen, need):
    table = gatling(target=KNIGHTS).set("b1", fallen=fallen)
    assert asked(table, weapon, "1", "10", "=1").detail[0].startswith(f"Needs {need}")


def test_there_is_no_ion_save_at_strength_9_or_in_melee():
    assert asked(duel("warhound", "graviton destructor", target=KNIGHTS), "l", "1", "10", "4").title.startswith(
        "Armour"
    )
    assert asked(duel("reaver", "chainfist", target=KNIGHTS), "l", "1", "", "=1").title.startswith("Armour")


def test_a_lancer_improves_the_save_and_construct_shields_run_out():
    lancers = {"card": "cerastus-knight", "knights": [["lancer"], ["acheron"]]}
    assert asked(gatling(target=lancers), "l", "1", "10", "=1").detail[0].startswith("Needs 3+")
    table = gatling(target={"card": "serperos-stalker"})
    fired(table, "l", "1", "10", "=2", "=0", "1 1", "1 1")
    assert asked(table, "r", "=1").title.startswith("Armour")


def test_a_banners_damage_carries_over_and_a_critical_removes_a_knight(table):
    banner = table.do("damage", "b3", "vvd")["b3"]
    assert (len(banner.standing), banner.lost) == (2, 1)
    assert table.next("3")["b3"].count("Shaken")  # 6+, +2 for the Lord Scion
    assert [knight.leader for knight in table.do("damage", "b3", "c")["b3"].standing.values()] == [True]
    assert table.do("damage", "b3", "c")["b3"].destroyed


def test_concussive_shakes_a_banner_which_must_rally():
    table = duel("warhound", "graviton destructor", target=KNIGHTS).set("b1", order="charge")
    assert fired(table, "l", "1", "10", "4", "2").order == ""
    assert table.stat("b1", "BS") == "5+"
    assert table.at("Strategy", round=2).labels[-1] == "Knights: rally"
    assert not table.do("rally", "b1", "4")["b1"].statuses


@pytest.mark.parametrize(
    ("markers", "need"),
    [
        ({}, "5+"),
        ({"order": "first-fire"}, "4+"),
        ({"order": "shutdown"}, "4+"),
        ({"criticals": {"legs": 3}}, "4+"),
        ({"burnt_out": True}, "3+"),
        ({"burnt_out": True, "order": "shutdown"}, "3+"),
    ],
)
def test_a_holofield_is_minus_two_or_minus_one_when_still(markers, need):
    assert asked(gatling(target="phantom").set("b1", **markers), "l", "1", "14").detail[0].startswith(f"Needs {need}")


def test_sixes_are_rerolled_against_a_charging_phantom():
    table = gatling(target="phantom").set("b1", order="charge")
    assert asked(table, "l", "1", "14", "6 6 5 1 1 1", "6 4", "b").count == 2


def test_a_holofield_forbids_aiming_even_in_melee():
    assert "t" not in [switch.key for switch in asked(gatling(target="phantom"), "l", "1", "8").switches]
    assert asked(duel("reaver", "chainfist", target="phantom"), "l", "1", "", "=1").title.startswith("Location")


def test_a_special_result_drops_the_holofield_for_that_activation():
    table = gatling(target="phantom")
    fired(table, "l", "1", "14", "=1", "s", "2")
    assert asked(table, "r").detail[0] == "Needs 3+: BS 3+"
    assert asked(table.do("next-phase").at("Combat", round=2), "r", "1", "14").detail[0].startswith("Needs 5+")


def test_against_a_holofield_blasts_scatter_and_beams_need_a_bs_roll():
    table = duel("reaver", "melta cannon", target="phantom")
    fired(table, "l", "1", "10", "5", "0")
    assert 'that hit D6"' in table.told
    table = duel("warlord-sinister", "sinistramanus", target="phantom", others=[titan("reaver")])
    assert asked(table, "l", "1", "20", "0", "2", "2", "0", "b").count == 3


def test_the_second_body_critical_burns_out_the_holofield_and_the_card_uses_eldar_names():
    table = gatling(target="phantom").do("damage", "b1", "b cc; h c")
    assert [name for name, _ in table.terminal("b1").effects] == [
        "Spiritweave Disturbed",
        "Plasmaweave Leak (1)",
        "Holofield Burnout",
    ]


@pytest.mark.parametrize(("rending", "failed"), [(False, True), (True, False)])
def test_a_6_that_rending_may_carry_is_not_rerolled_as_a_failure(rending, failed):
    assert fails(6, bonus=6, lowest=13, rending=rending) == failed


def test_an_armour_roll_that_cannot_harm_is_not_asked_for():
    table = Table.of([KNIGHTS], [titan("warlord")], phase="Combat").set("b1", shields_lost=5)
    assert "cannot harm" in table.do("attack", "a1", "a", "1", "10", "=9", "0", "h").told  # 6 + 3 + 2 is under 13


def test_the_checklist_names_the_weapons_still_to_fire():
    table = gatling()
    fired(table, "l", "1", "14", "=0")
    assert table.step.notes == ("Still to fire, with a: Laser Blaster and Apocalypse",)


def test_a_lancers_card_shows_the_improved_save():
    table = gatling(target={"card": "cerastus-knight", "knights": [["lancer"], ["acheron"]]})
    assert table.terminal("b1").tracks[1].note == "S≤6 3+*  S7 4+*  S8 5+*"
