"""Who gets a rule, and when."""

import pytest

from companion.errors import Problem
from tests.support.specials import KNIGHTS, armed, fielded, may, needs, notes, offer, partners, seniores, special
from tests.support.table import titan


def menu(table, unit, words, *answers):
    key = next(option.key for option in table.ask("special", unit).options if words in option.label)
    return [option.label for option in table.ask("special", unit, key, *answers).options]


def crusade(*units, picks, **more):
    return fielded(*units, legio="crusade", crusade=picks, **more)


def test_a_rule_that_passes_a_check_still_does_so_under_princeps_wounded_and_is_then_spent():
    table = fielded(seniores("diligent"), legio="astraman", phase="Strategy").set("a1", criticals={"head": 3})
    assert table.ask("order", "a1", "c") is None
    (way, _) = table.ask("order", "a1", "e").options
    assert "Diligent" in way.label
    assert table.ask("order", "a1", "e", "n") is None
    assert "Repair" in table.ask("order", "a1", "e", way.key).title


@pytest.mark.parametrize("order", ["shutdown", "full-stride"])
def test_a_titan_that_cannot_attack_in_combat_has_no_special_attack_either(order):
    table = fielded(armed(mutations=["unholy vigour", "daemonic bile"]), legio="defensor")
    assert may(table, "a1", "Righteous Fire") and may(table, "a1", "Daemonic Bile")
    table.set("a1", order=order)
    assert not (may(table, "a1", "Righteous Fire") or may(table, "a1", "Daemonic Bile"))
    assert "s for" not in notes(table)


def test_a_shut_down_titan_has_no_activation_to_give_to_madness():
    table = fielded(legio="interfector", phase="Movement")
    assert may(table.set("a1", order="full-stride"), "a1", "Creeping Madness")
    assert not may(table.set("a1", order="shutdown"), "a1", "Creeping Madness")


def test_a_last_attack_is_made_even_on_full_stride():
    table = fielded(legio="tempestus").set("a1", order="full-stride", shields_lost=9).do("damage", "a1", "b cccc")
    assert may(table, "a1", "Glory in Death")


def test_one_mind_makes_a_pair_that_cannot_merge_shields():
    table = fielded(armed(name="One"), armed(name="Two"), armed(name="Three"), legio="venator", phase="Strategy")
    special(table, "a1", "One Mind", "3")
    assert [mate.name for mate in table.battle.mates(table["a1"])] == ["Three"]
    assert partners(table.at("Combat"), 1) == []


def test_a_pair_that_the_list_names_cannot_merge_either_though_warhounds_still_can():
    def pair(card, **more):
        return fielded(armed(card, squadron="A"), armed(card, name="Mate", squadron="A"), **more)

    assert partners(pair("reaver", legio="venator"), 1) == []
    assert partners(pair("reaver", legio="crusade", crusade=["noble lineage"]), 1) == []
    assert partners(pair("warhound", legio="venator"), 1) == ["Mate"]
    assert partners(pair("reaver", legio="venator", maniple="fortis"), 1) == ["Mate"]


def test_twinned_titans_are_a_squadron_without_being_told():
    twin = armed(wargear=["twinned machine spirits"])
    table = fielded(twin, armed(), twin, twin, twin, legio="vulcanum")
    assert [unit.group for unit in table.battle.side_units(0)] == ["Twins 1", "", "Twins 1", "Twins 2", "Twins 2"]


def test_one_titan_takes_command_and_only_once_its_seniores_has_fallen():
    table = fielded(armed(seniores=True), armed(), armed(), legio="praesagius")
    assert not may(table, "a2", "Fluid Command")
    assert may(table.do("destroy", "a1"), "a2", "Fluid Command")
    assert not may(special(table, "a2", "Fluid Command"), "a3", "Fluid Command")


def test_a_diligent_commander_changes_no_banners_order_nor_repairs_nor_a_shutdown():
    titans = (seniores("diligent commander", name="Chief"), armed(), armed(), armed(name="Free"), KNIGHTS)
    table = fielded(*titans, legio="metalica", phase="Strategy")
    table.set("a2", order="emergency-repairs").set("a3", order="shutdown")
    assert menu(table, "a1", "Diligent Commander") == ["Chief", "Free"]


def test_a_vox_screech_spares_banners_and_its_own_legio():
    others = [armed(name="Ally", legio="mortis"), KNIGHTS]
    table = crusade(armed(wargear=["vox screech"]), armed(), picks=["vox screech"], phase="Movement", unit=others)
    assert sorted(menu(table, "a1", "Vox Screech")) == ["Ally", "Foe"]


def test_the_essence_passes_only_as_the_titan_dies_and_to_an_uncorrupted_titan_of_its_class():
    tainted = {"mutations": ["unholy vigour"]}
    heirs = (armed(name="Heir"), armed(name="Spare"), armed(**tainted), armed("warhound"), KNIGHTS)
    table = fielded(seniores("strong of essence", **tainted), *heirs).set("a1", shields_lost=9)
    assert not may(table, "a1", "Strong of Essence")
    assert may(table.do("damage", "a1", "b cccc"), "a1", "Strong of Essence")
    assert menu(table, "a1", "Strong of Essence") == ["Heir", "Spare"]


def test_world_burner_and_heedless_rage_take_only_the_weapons_that_they_name():
    table = fielded(seniores("world burner"), legio="infernus")
    assert "Melta Cannon" in table.ask("special", "a1", "a").title
    table = fielded(seniores("heedless rage"), legio="laniaskara").set("a1", disabled=frozenset(["left_arm"]))
    with pytest.raises(Problem, match="no disabled weapon for Heedless Rage"):
        special(table, "a1", "Heedless Rage")


def test_a_re_roll_of_any_one_die_covers_the_reactor_die():
    table = fielded(armed(), armed(), legio="vulcanum", phase="Movement")
    assert not offer(table.ask("push", "a1", "l"), "For the Fallen")
    key = offer(table.do("destroy", "a2").ask("push", "a1", "l"), "For the Fallen")
    assert table.do("push", "a1", "l", key, "5", "1")["a1"].count("For the Fallen used this round") == 1


def test_an_oath_banner_helps_against_an_auditory_barrage():
    enemy = [KNIGHTS, armed(wargear=["oath banner"])]
    table = fielded(armed(wargear=["auditory barrage"]), legio="metalica", enemy=enemy)
    key = next(option.key for option in table.ask("special", "a1").options if "Auditory" in option.label)
    assert offer(table.ask("special", "a1", key, "1"), "Oath Banner")


def test_crusade_banners_are_remembered_when_a_banner_is_shaken_with_no_check():
    enemy = {"legio": "crusade", "crusade": ["crusade banners"], "unit": [KNIGHTS, armed(wargear=["crusade banners"])]}
    table = crusade(picks=["dark reputation"], phase="Movement", enemy=enemy)
    assert "Crusade Banners" in special(table, "a1", "Dark Reputation", "1").told


def test_a_trait_for_maniples_does_not_reach_a_reinforcement():
    table = fielded(armed(), armed(), legio="defensor", phase="Strategy", unit=[armed(legio="defensor")])
    table.do("destroy", "a2")
    assert (needs(table.ask("order", "a1", "c")), needs(table.ask("order", "a3", "c"))) == (3, 4)
    for legio, action in (("atarus", "Seizing"), ("lysanda", "Patience")):
        table = fielded(legio=legio, phase="Strategy", unit=[armed(legio=legio)])
        assert (may(table, "a1", action), may(table, "a2", action)) == (True, False)


def test_autoloaders_add_a_shot_to_multiple_warheads_and_count_them_in_the_price():
    gear = ["autoloaders", "multiple warhead launchers"]
    reaver = crusade(armed(wargear=gear), picks=gear)["a1"]
    assert reaver.weapon("carapace").shots == 3
    assert reaver.points - fielded()["a1"].points == 20 + (10 + 20 + 5)


def test_a_vortex_missile_is_always_limited_to_one_shot():
    reaver = titan("reaver", "warp missile support rack", wargear=["autoloaders", "vortex payload"])
    assert crusade(reaver, picks=["autoloaders"])["a1"].weapon("carapace").shots == 1


def test_an_immateria_ward_is_no_defence_against_an_aura_of_fury():
    furious = armed(mutations=["overwhelming rage", "aura of fury"])
    table = fielded(armed(wargear=["immateria ward"]), furious, phase="Strategy")
    assert "Aura of Fury" in table.do("order", "a1", "f", "9").told


def test_a_lessened_bonus_for_damage_never_becomes_a_penalty():
    table = fielded(maniple="fortis", legio="honorum").set("a1", shields_lost=9, lost={"body": 4})
    shot = ("attack", "b1", "l", "1", "8", "=1", "b")
    shot += (offer(table.ask(*shot), "Resolute"),)
    assert "-1 Resolute" in table.ask(*shot).detail[0]
    assert "Resolute" not in table.ask(*shot, offer(table.ask(*shot), "Titanic Fortress")).detail[0]


def test_a_ban_on_re_rolls_leaves_the_second_die_of_war_sirens():
    sirens, magna = armed("warlord", wargear=["devotional war sirens"]), [armed(legio="magna")]
    table = fielded(sirens, legio="defensor", phase="Strategy", enemy=magna)
    key = offer(table.ask("order", "a1", "c"), "Howls")
    assert table.do("order", "a1", "c", key, "1", "9")["a1"].order == "charge"


def test_extergimus_charges_for_the_dice_that_are_fired():
    warlord = titan("warlord", "apocalypse missile launchers", wargear=["earthbreaker missiles"])
    table, shot = fielded(warlord, maniple="extergimus", legio="krytos"), ("attack", "a1", "c", "1", "40")
    assert offer(table.ask(*shot), "for 2 heat")
    quaking = table.ask(*shot, offer(table.ask(*shot), "Earthbreaker"))
    assert offer(quaking, "for 1 heat") and not offer(quaking, "for 2 heat")


def test_a_twin_owes_a_check_when_the_other_stirs_its_machine_spirit():
    twins = (armed(name=name, wargear=["twinned machine spirits"]) for name in ("Castor", "Pollux"))
    table = fielded(*twins, legio="vulcanum", phase="Movement").do("push", "a1", "l", "m", "9")
    assert table.owed == ["Pollux: quell the machine spirit that its twin stirred"]
    assert "Machine Spirit" in table.ask(table.battle.owed[0].call, "", "1").title
    assert table.next("9").owed == []


def test_an_opportunistic_strike_names_its_reaver_and_is_aimed_at_the_titan_with_no_shields():
    hound = armed("warhound")
    table = fielded(armed(name="Lurker"), hound, hound, maniple="venator", enemy=[armed(), armed()])
    assert "Lurker may attack at once" in table.do("damage", "b2", "9").told
    assert table.ask("special", "a1", "a", "l").default == "2"
    with pytest.raises(Problem, match="no special actions"):
        table.ask("special", "a2")
    assert "Opportunistic" not in table.at("Strategy").do("order", "b1", "d", "9").told


def test_the_likeliest_push_is_one_that_the_titan_may_make():
    table = fielded(armed(mutations=["unholy vigour", "chitinous carapace"]), armed(), phase="Movement")
    assert (table.ask("push", "a1").default, table.ask("push", "a2").default) == ("s", "l")
