import pytest

from tests.games.imperialis.setups import aimed, asked, battle, duel, left, needs
from tests.support.table import titan


def test_the_warhound_of_the_rules_splits_two_blastguns_among_three_targets():
    table = battle([titan("warhound", "plasma blastgun", "plasma blastgun")], ["warhound"]).set("b1", shields_lost=2)
    first = ("!s", "v", "2", "1", "1", "1", "v", "2")
    second = ("!s", "a", "1", "1", "1", "b")
    table.do("attack", "a1", *first, *second)
    assert table.told == "Blastgun and Blastgun: 1 at Vehicles, 1 at Warhound, 1 at Vehicles 2"
    assert left(table) == (0, 5), "nothing is rolled until every die is assigned"
    for wounds in (4, 3):
        assert [asked(table, *misses).count for misses in ((), ("1",), ("1", "1"))] == [1, 1, 1]
        table.next("3", "4", "6", "1", "2")
        assert left(table) == (0, wounds)
        assert "Vehicles: apply 1 Wound" in table.told
    assert not table.owed


def test_a_structure_cannot_be_the_primary_target_but_may_be_a_secondary():
    table = duel("reaver", "apocalypse", structures=["civitas"])

    def offered(*answers):
        return "Civitas" in [option.label for option in table.ask("attack", "a1", *answers).options]

    assert (offered(), offered("!s"), offered("!s", "1", "2")) == (True, False, True)
    assert 'Within 4" of Reaver' in table.ask("attack", "a1", "!s", "1", "2").detail[0]


@pytest.mark.parametrize("weapon", ["inferno gun", "volkite"])
def test_templates_and_beams_do_not_split(weapon):
    assert "s" not in [switch.key for switch in duel("warhound", weapon).ask("attack", "a1").switches]


def test_the_attack_points_to_the_book_for_obstructions():
    assert "page 56" in duel("warhound", "plasma").ask("attack", "a1").detail[0]


def test_assigning_the_dice_is_the_titans_activation():
    table = duel("warhound", "plasma").next().do("attack", "a1", "1").next("1 1 1")
    assert table.labels == ["Advancing Fire: Reaver has fired"]


def test_accurate_rolls_its_misses_again():
    assert left(aimed(duel("warhound", "turbo"), "1").next("3 4", "4")) == (2, 6)


def test_rapid_fire_makes_two_hits_of_a_6():
    assert left(aimed(duel("warhound", "vulcan"), "1").next("6 5 1 1 1 1 1 1 1 4")) == (1, 6)


def test_the_range_band_decides_the_profile():
    table = duel("reaver", "melta cannon", shields=0)
    aimed(table, "1", "c").next("3 2", "5")
    assert left(table) == (0, 1), "Engine Killer (4) at close range"
    assert left(aimed(duel("reaver", "melta cannon", shields=0), "1", "f").next("3 4", "4")) == (0, 5)


def test_anti_tank_has_no_ap_against_infantry():
    assert needs(asked(aimed(duel("reaver", "melta cannon"), "i", "5", "f"), "6 6")) == "5+"


def test_only_the_best_save_is_rolled_and_cover_ignores_ap():
    assert needs(asked(aimed(duel("warhound", "plasma"), "i", "3 cover 4"), "6 6 6")) == "4+"


def test_psi_ignores_cover_and_invulnerable_saves():
    table = aimed(duel("sinister", "sunfury"), "v", "2 cover 4 invulnerable 4", weapon=3)
    assert needs(asked(table, "a", "x", "6 6 6")) == "6+"


def test_shred_makes_infantry_roll_their_passed_saves_again():
    table = aimed(battle(["iconoclast"], ["reaver"]), "i", "4", weapon=1).next("=2", "5 5", "4 5")
    assert "apply 1 Wound" in table.told


def test_a_flyer_is_hit_only_on_a_6_without_skyfire():
    assert needs(asked(aimed(duel("warhound", "plasma"), "f", "3"))) == "6+"
    assert needs(asked(aimed(duel("warmaster", "anvilus"), "f", "3"))) == "5+"


def test_a_barrage_is_at_minus_1_unseen_and_has_half_its_dice_against_a_garrison():
    table = aimed(duel("reaver", "apocalypse"), "i", "5")
    assert (needs(asked(table, "!z")), asked(table, "!h").count) == ("5+", 3)


def test_deflagrate_rolls_again_for_each_failed_save_but_does_not_chain():
    table = aimed(duel("warhound", "volkite", shields=0), "1").next("1", "x", "4 4 4", "1 1 2", "4 3", "1")
    assert left(table) == (0, 3)


def test_a_beam_attacks_friends_on_its_line_with_its_full_dice():
    table = battle([titan("warhound", "volkite"), "reaver"], ["reaver"])
    aimed(table, "1").next("1", "a", "x", "4 1 1", "4 4 4")
    assert (left(table), left(table, "a2")) == ((3, 6), (1, 6))


def test_a_large_blast_scatters_d6_plus_1_and_a_partly_covered_model_counts_on_4():
    table = aimed(duel("warlord", "mori quake"), "i", "5")
    assert asked(table, "a", "3", "a", "x", "3 2", "4 3").count == 4
    assert 'template 4"' in table.next("a", "3", "x").told


def test_saturation_fire_rolls_its_dice_once_for_every_target():
    table = aimed(battle(["sinister"], ["reaver", "warhound"]), "1")
    assert [asked(table, "3", "1", "2", "x", *hits).count for hits in ((), ("=0",))] == [4, 4]


def test_warp_rolls_one_die_against_a_titan_allows_no_save_and_fires_once():
    table = aimed(duel("reaver", "warp missile"), "1").next("2")
    assert left(table) == (4, 2)
    assert table.terminal("a1").weapons[0].out == "no shots left"
    assert aimed(table, "1").marks == ["overrule"]


def test_warp_rolls_a_die_for_each_model_in_sight():
    assert asked(aimed(duel("reaver", "warp missile"), "v", "2"), "4").count == 4


def test_graviton_hits_on_the_targets_save():
    assert needs(asked(aimed(duel("warhound", "graviton"), "1"))) == "2+"
    assert needs(asked(aimed(duel("warhound", "graviton"), "i", "5"))) == "5+"


def test_impale_costs_the_winning_margin_whatever_the_shields():
    table = duel("warhound", "ursus claw").set("b1", lost=2)
    assert left(aimed(table, "1").next("4", "5 3")) == (4, 1), "5+5+2 against 3+5+1"


def test_impale_against_a_knight_asks_its_scale_and_wounds():
    assert "loses 2 Wounds" in aimed(duel("warhound", "ursus claw"), "k", "2").next("4", "4", "3", "3 3").told


def test_only_one_psi_weapon_is_assigned_in_a_round():
    table = battle(["sinister"], ["reaver"])
    assert "Ardex" in table.ask("attack", "a1", "1").title


def test_only_point_defence_is_offered_during_a_move_and_then_not_in_combat():
    table = battle([titan("dire wolf", "neutron")], ["reaver"], "Movement").do("attack", "a1", "1").next("=0")
    assert "Ardex" in table.told
    assert table.do("next-phase").do("attack", "a1", "1").owed == ["Dire Wolf: Neutron laser"]


def test_a_shocked_titan_fires_one_weapon():
    table = battle([titan("warhound", "plasma", "vulcan")], ["reaver"]).do("damage", "a1", "0 shock pulse")
    assert len(table.do("attack", "a1", "1").owed) == 1


def test_quake_does_nothing_if_the_shields_take_every_hit():
    assert not aimed(duel("warhound", "shudder"), "1").next("4 4")["b1"].statuses


def test_quake_halves_the_next_move_and_hinders_the_next_shots_only():
    table = duel("warhound", "plasma").next().do("fired", "a1").set("a1", shields_lost=2)
    table.do("damage", "a1", "1 -1 quake", "6")
    table.next().next().do("next-phase", "", "x").do("next-phase").do("next-phase", "", "x")
    assert table.stat("a1", "Move") == '3.5"'
    table.do("next-phase")
    assert table.stat("a1", "Move") == '7"'
    assert needs(asked(aimed(table, "1"))) == "4+"
    assert not table.next("=0").do("next-phase")["a1"].count("Quaked")
