from tests.support.specials import KNIGHTS, armed, fielded, needs, notes, offer, special, until
from tests.support.table import titan


def test_an_axiom_maniple_goes_on_giving_orders_after_a_failure():
    table = fielded(armed(), armed(name="Second"), maniple="axiom", phase="Strategy").do("order", "a1", "c", "1")
    assert "Second: order" in table.labels


def test_a_myrmidon_maniple_takes_first_fire_on_2_whatever_the_modifiers():
    table = fielded(maniple="myrmidon", phase="Strategy").set("a1", criticals={"head": 1})
    assert needs(table.ask("order", "a1", "f")) == 2
    assert needs(table.ask("order", "a1", "c")) == 6


def test_a_precept_maniple_names_one_order_a_round_that_passes_on_2():
    table = special(fielded(armed(), armed(), maniple="precept", phase="Strategy"), "a1", "Flexible", "c")
    assert (needs(table.ask("order", "a2", "c")), needs(table.ask("order", "a2", "f"))) == (2, 4)
    assert table.ask("special", "a2").options[0].label.endswith("(used)")
    assert needs(until(table, "Strategy").ask("order", "a2", "c")) == 4


def test_mandatum_warhounds_have_2_on_orders_while_their_warlord_lives():
    table = fielded(armed("warlord"), armed("warhound"), maniple="mandatum", phase="Strategy", unit=[armed("warhound")])
    assert (needs(table.ask("order", "a2", "c")), needs(table.ask("order", "a3", "c"))) == (3, 5)
    assert needs(table.do("destroy", "a1").ask("order", "a2", "c")) == 5


def test_a_regia_warlord_may_copy_only_the_order_that_the_other_holds():
    table = fielded(armed("warlord"), armed("warlord"), maniple="regia", phase="Strategy").do("order", "a1", "f", "9")
    assert not offer(table.ask("order", "a2", "c"), "Royal Court")
    assert table.do("order", "a2", "f", offer(table.ask("order", "a2", "f"), "Royal Court"))["a2"].order == "first-fire"


def test_an_arcus_warbringer_may_fire_blind_at_what_a_warhound_sees_and_scatters_only_d6():
    table = fielded(titan("warbringer", "mori quake cannon"), maniple="arcus")
    shot = ("attack", "a1", table.ask("attack", "a1").default, "1", "30")
    key = offer(table.ask(*shot), "Coordinate Relay")
    assert needs(table.ask(*shot, key, "!b")) == needs(table.ask(*shot)) + 2
    assert 'Scatter 1 marker D6"' in table.do(*shot, key, "1", "0").told


def test_ferrox_adds_1_to_armour_rolls_within_its_scale_in_inches():
    def armour(inches):
        return fielded(maniple="ferrox").ask("attack", "a1", "r", "1", inches, "=1", "1", "b")

    assert "+1 Knife Fighters" in armour("8").detail[0]
    assert "Knife Fighters" not in armour("9").detail[0]


def test_a_range_band_that_does_not_settle_a_distance_makes_the_rule_an_offer():
    prompt = fielded(maniple="ferrox").ask("attack", "a1", "r", "1", "s", "=1", "1", "b")
    assert "Knife Fighters" not in prompt.detail[0]
    assert offer(prompt, "+1 Knife Fighters (if within scale)")


def test_ferrox_may_use_bs_within_2_inches():
    assert fielded(maniple="ferrox").ask("attack", "a1", "l", "1", "2").detail[0].startswith("Needs 2+: BS 3+")


def test_extergimus_buys_2_strength_for_1_heat_or_for_2_with_five_dice():
    for weapon, strength, heat in (("r", 13, 1), ("l", 7, 2)):
        table = fielded(maniple="extergimus")
        key = offer(table.ask("attack", "a1", weapon, "1", "8"), "Scorched Earth")
        assert table.ask("attack", "a1", weapon, "1", "8", key).detail[1].startswith(f"Strength {strength}")
        assert table.do("attack", "a1", weapon, "1", "8", key, "=0", *["0"] * (weapon == "r"))["a1"].heat == heat


def test_fortis_denies_the_armour_bonuses_for_damage_and_arc():
    table = fielded(maniple="fortis").set("a1", shields_lost=9, lost={"body": 4})
    shot = ("attack", "b1", "l", "1", "8 rear", "=1", "b")
    assert "+2 rear arc" in table.ask(*shot).detail[0]
    assert (
        table.ask(*shot, offer(table.ask(*shot), "Titanic Fortress")).detail[0].startswith("D6 + Strength 5, re-roll")
    )


def test_ignus_flamers_have_one_more_die_and_the_card_shows_it():
    plain, ignus = (
        fielded(titan("warhound", "inferno gun"), maniple=m).terminal("a1").weapons[0] for m in ("", "ignus")
    )
    assert (plain.figures[2][1:], ignus.figures[2][1:]) == (("3×S7", False), ("4×S7", True))


def test_dominus_banners_get_no_cover():
    table = fielded(armed(), KNIGHTS, maniple="dominus")
    assert needs(table.ask("attack", "b1", "l", "2", "20 50%")) == needs(table.ask("attack", "b1", "l", "2", "20"))


def test_an_unmoved_perpetua_titan_rolls_one_more_repair_die():
    table = fielded(maniple="perpetua", phase="Damage Control").set("a1", heat=1)
    prompt = table.ask("repair", "a1")
    assert (prompt.count, table.ask("repair", "a1", offer(prompt, "Stand Firm")).count) == (3, 4)


def test_only_one_ruptura_reaver_a_round_boosts_with_no_push():
    table = fielded(armed(), armed(), maniple="ruptura", phase="Movement")
    table.do("push", "a1", "l", offer(table.ask("push", "a1", "l"), "Artillery Bastion"))
    assert table["a1"].heat == 0
    assert not offer(table.ask("push", "a2", "l"), "Artillery Bastion")
    assert offer(until(table, "Movement").ask("push", "a2", "l"), "Artillery Bastion")


def test_a_venator_reaver_is_reminded_as_shields_collapse_and_still_has_its_own_attack():
    table = fielded(armed(), armed("warhound"), maniple="venator", enemy=[armed()])
    assert "Opportunistic Strike" not in table.do("damage", "b1", "1").told
    assert "Opportunistic Strike" in table.do("damage", "b1", "9").told
    special(table, "a1", "Opportunistic", "l", "1", "8", "=0")
    assert table["a1"].ready(table["a1"].weapon("left_arm"))


def test_a_lupercal_squadron_lasts_for_the_round():
    hounds = [armed("warhound", squadron="old"), armed("warhound", squadron="old"), armed("warhound")]
    table = special(fielded(*hounds, maniple="lupercal", phase="Strategy"), "a3", "Squadron", "1")
    assert [mate.id for mate in table.battle.mates(table["a1"])] == ["a3"]
    assert [mate.id for mate in until(table, "Strategy").battle.mates(table["a1"])] == ["a2"]


def test_a_corsair_is_reminded_as_it_moves():
    assert "Fighting Withdrawal" in notes(fielded(maniple="corsair", phase="Movement"), "a1")
    assert "Fighting Withdrawal" not in notes(fielded(maniple="corsair", phase="Combat"))
