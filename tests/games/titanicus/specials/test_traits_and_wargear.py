from tests.support.specials import KNIGHTS, armed, fielded, needs, offer, seniores, special, until
from tests.support.table import titan

GATLING = ("attack", "a1", "l", "1", "8")
"""Six dice, hitting on 2+."""


def test_iron_clad_tyrant_re_rolls_one_failed_order_a_round_in_its_maniple():
    table = fielded(seniores("iron-clad tyrant"), armed(), armed(), phase="Strategy").do("order", "a1", "c", "9")
    assert table.do("order", "a2", "c", "1", "9")["a2"].order == "charge"
    assert table.do("order", "a3", "c", "1")["a3"].order == ""


def test_favoured_by_fortune_re_rolls_one_die_and_is_kept_if_nothing_missed():
    table = fielded(seniores("favoured by fortune"))
    key = offer(table.ask(*GATLING), "Favoured")
    assert table.ask(*GATLING, key, "111666").count == 1
    table.do(*GATLING, key, "666666", "b", "222222")
    assert offer(table.ask("attack", "a1", "r"), "Favoured")
    table.do("attack", "a1", "r", offer(table.ask("attack", "a1", "r"), "Favoured"), "1", "1", "0")
    assert table["a1"].count("Favoured by Fortune used this round") == 1


def test_devoted_servant_adds_1_to_the_die_that_needs_it():
    table = fielded(seniores("devoted servant"), phase="Damage Control").set("a1", heat=2)
    assert table.do("repair", "a1", "331")["a1"].heat == 1


def test_will_of_iron_cancels_only_the_first_catastrophe_on_an_equal_or_higher_d10():
    assert fielded(seniores("will of iron")).do("catastrophic", "a1", "2", "1")["a1"].destroyed
    table = fielded(seniores("will of iron")).do("catastrophic", "a1", "2", "2")
    assert not table["a1"].destroyed
    assert table.do("catastrophic", "a1", "2")["a1"].destroyed


def test_swift_killer_costs_1_to_hit_for_the_rest_of_the_phase():
    table = special(fielded(seniores("swift killer"), phase="Movement"), "a1", "Swift")
    assert (table.stat("a1", "BS"), until(table, "Combat").stat("a1", "BS")) == ("4+", "3+")


def test_dominant_strategist_takes_the_place_of_the_initiative_roll():
    table = fielded(seniores("dominant strategist"), phase="Strategy").do("settings", "", "f")
    assert special(table, "a1", "Dominant").battle.first == 0
    assert "Roll for initiative" not in table.labels


def test_an_action_that_is_used_up_can_be_taken_again_only_as_an_overrule():
    table = special(fielded(seniores("dominant strategist")), "a1", "Dominant")
    assert not table.marks
    assert special(table, "a1", "(used)").marks == ["overrule"]


def test_bastion_shielding_gives_one_free_voids_to_full_a_battle():
    table = fielded(armed(wargear=["bastion shielding"]))
    table.do("push", "a1", "v", offer(table.ask("push", "a1", "v"), "Bastion"))
    assert table["a1"].heat == 0
    assert not offer(until(table, "Combat").ask("push", "a1", "v"), "Bastion")


def test_a_hardened_casing_protects_its_own_weapon_until_that_detonates():
    table = fielded(armed(wargear=["hardened casing: left arm"]))
    assert [weapon.figures[-1].value[:3] for weapon in table.terminal("a1").weapons[:2]] == ["11+", "10+"]
    assert not table.do("damage", "a1", "la 8 2")["a1"].disabled
    table.do("damage", "a1", "la 8 3").do("damage", "a1", "la 8 3", "1")
    assert table.terminal("a1").weapons[0].figures[-1].value[:3] == "10+"


def test_an_oath_banner_re_rolls_the_check_for_casualties_but_not_to_rally():
    table = fielded(armed(wargear=["oath banner"]), KNIGHTS)
    assert offer(table.ask("shaken", "a2"), "Oath Banner")
    assert not offer(table.ask("rally", "a2"), "Oath Banner")


def test_tracking_gyroscopes_open_a_carapace_corridor_to_the_front_arc():
    arcs = [
        fielded(armed("warlord", wargear=gear))["a1"].weapon("carapace").arc for gear in ([], ["tracking gyroscopes"])
    ]
    assert arcs == ["corridor", "front"]


def test_hunter_shells_aim_once_with_no_penalty():
    table = fielded(armed(wargear=["hunter shells: left arm"]), allegiance="loyalist")
    key = offer(table.ask(*GATLING), "Hunter Shells")
    assert (needs(table.ask(*GATLING, "!t", "b")), needs(table.ask(*GATLING, key, "!t", "b"))) == (4, 2)
    table.do(*GATLING, key, "!t", "b", "=0")
    assert not offer(until(table, "Combat").ask(*GATLING), "Hunter Shells")


def test_plasmatic_binders_vent_on_2_for_one_round():
    table = fielded(armed(wargear=["plasmatic binders"]), phase="Damage Control").set("a1", heat=3)
    assert special(table, "a1", "Binders").do("repair", "a1", "221")["a1"].heat == 1
    assert until(table, "Damage Control").do("repair", "a1", "221")["a1"].heat == 1


def test_a_spark_of_vengeance_is_always_wrathful():
    assert "Wrathful attack" in fielded(armed(wargear=["spark of vengeance"])).do("tables", "a1", "m").owed[0]


def test_the_same_aura_from_two_titans_counts_once():
    table = fielded(*[armed(wargear=["marks of conquest"])] * 2, phase="Strategy")
    prompt = table.ask("order", "b1", "c")
    assert sum("Marks of Conquest" in switch.label for switch in prompt.switches) == 1
    assert needs(table.ask("order", "b1", "c", offer(prompt, "Marks"))) == 5


def test_unholy_benedictions_cost_1_command_until_their_re_roll_is_spent():
    table = fielded(armed(wargear=["unholy benedictions"]), phase="Movement")
    assert table.stat("a1", "Cmd") == "5+"
    table.do("push", "a1", "l", offer(table.ask("push", "a1", "l"), "Unholy"), "t", "b")
    assert (table["a1"].heat, table.stat("a1", "Cmd")) == (0, "4+")


def test_plasmatic_locomotors_add_an_inch_and_spoil_only_ranged_attacks_after_a_boost():
    table = fielded(titan("warmaster", reactor="plasmatic locomotors"), phase="Movement")
    card = table["a1"].card
    assert table.stat("a1", "Speed") == f"{card.speed[0] + 1}/{card.speed[1] + 1}"
    table.do("push", "a1", "l", "b")
    assert (table.stat("a1", "BS"), table.stat("a1", "WS")) == (f"{card.bs + 2}+", f"{card.ws}+")


def test_unbridled_hatred_serves_one_titan_once_a_battle():
    table = special(fielded(armed(), armed(), allegiance="traitor", phase="Movement"), "a1", "Hatred")
    assert (table.stat("a1", "Speed"), table.stat("a2", "Speed")) == ("8/11", "6/9")
    assert table.ask("special", "a2").options[0].label.endswith("(used)")
    assert until(table, "Movement").stat("a1", "Speed") == "6/9"


def test_adaptive_tactics_change_a_squadrons_order_but_never_to_emergency_repairs():
    hound = armed("warhound", squadron="pack")
    table = fielded(hound, hound, allegiance="loyalist", phase="Strategy").do("order", "a1", "t", "9")
    until(table, "Damage Control")
    assert "Emergency Repairs" not in [option.label for option in table.ask("special", "a1", "a").options]
    special(table, "a1", "Adaptive", "s")
    assert table["a1"].order == table["a2"].order == "split-fire"


def test_a_legends_changed_stats_show_on_its_card():
    table = fielded({"legend": "mantellum fulmen"}, {"legend": "bellator magno"}, {"legend": "penumbral reaper"})
    shown = [table.stat(*each) for each in (("a1", "Cmd"), ("a1", "WS"), ("a2", "BS"), ("a3", "WS"))]
    assert shown == ["3+", "3+", "2+", "4+"]


def test_hammer_of_tyrants_cools_at_its_first_critical_hit_only():
    table = fielded({"legend": "hammer of tyrants"}).set("a1", heat=3)
    assert table.do("damage", "a1", "l c")["a1"].heat == 0
    assert table.set("a1", heat=3).do("damage", "a1", "l c")["a1"].heat == 3


def test_ignis_ferrus_takes_1_heat_from_the_double_face():
    assert fielded({"legend": "ignis ferrus"}).do("push", "a1", "l", "t")["a1"].heat == 1


def test_iracundos_gives_up_its_move_to_strip_an_order():
    table = fielded({"legend": "iracundos"}, phase="Movement").set("b1", order="charge")
    assert special(table, "a1", "roar", "1", "2")["b1"].order == ""
    assert [step.call.unit for step in table.steps] == ["b1"]
