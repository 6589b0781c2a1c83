"""Whom a stratagem reaches, and for how long."""

from companion.games.titanicus import rulebook
from companion.play.battle import Status
from tests.support.specials import armed, fielded, needs, offer, special
from tests.support.stratagems import given, holding, key_for, play, played, reveal, said
from tests.support.table import titan


def choices(table, name, *answers):
    reveal(table, name)
    return [option.label for option in table.ask(table.battle.owed[-1].call, "", *answers).options]


def test_a_rule_for_all_of_a_sides_titans_holds_for_one_that_has_yet_to_arrive():
    table = play(holding("warmasters-portion").set("a1", away="Outflank"), "Warmaster's Portion")
    table.set("a1", away="").at("Combat")
    assert "Warmaster's Portion" in table.ask("attack", "a1", "r", "1", "8").detail[0]
    assert "Warmaster's Portion" not in table.at("Strategy").ask("attack", "a1", "r", "1", "8").detail[0]


def test_a_titan_that_has_yet_to_arrive_can_be_refitted_but_not_bombarded():
    assert "Red Reaver" in choices(holding("homing-warheads").set("a1", away="Outflank"), "Homing")
    assert "Blue Reaver" not in choices(holding("sabotage").set("b1", away="Outflank"), "Sabotage")


def test_homing_warheads_ignore_cover_and_firing_blind_and_gain_nothing_more():
    table, shot = played("homing-warheads", "1").at("Combat"), ("attack", "a1", "c", "1")
    ways = (["20"], ["20 25%"], ["20 50%"], ["20", "!b"], ["20 25%", "!b"])
    assert [needs(table.ask(*shot, *way)) for way in ways] == [3] * 5
    assert not offer(table.ask(*shot, "20"), "Homing")


def test_forward_observers_help_only_a_blind_shot():
    table, shot = played("forward-observers").at("Combat"), ("attack", "a1", "c", "1", "20")
    assert not offer(table.ask(*shot), "Observers")
    assert needs(table.ask(*shot, "!b", offer(table.ask(*shot, "!b"), "Observers"))) == 3


def test_a_venerable_machine_spirit_is_not_for_a_legend_and_no_trait_lifts_its_worse_command():
    legend = {"legend": "bellator magno"}
    table = given(
        fielded(armed(name="A"), armed(name="B"), legio="kulisaetai", unit=[legend], phase="Strategy"),
        "venerable-machine-spirit",
    )
    assert choices(table, "Venerable") == ["A", "B"]
    assert needs(table.do(table.battle.owed[-1].call, "", "1").ask("order", "a1", "f")) == 7


def test_bs_is_never_better_than_2():
    table = given(fielded(legio="lysanda", phase="Strategy"), "venerable-machine-spirit", "lysanda/frontier-guard")
    play(play(table, "Venerable"), "Frontier Guard", "1").at("Combat")
    assert needs(table.ask("attack", "a1", "r", "1", "8 50%")) == 4


def test_target_lock_costs_its_spotter_the_activation():
    table = played("crusade/target-lock", "1", "2", phase="Combat")
    waiting = {step.call.unit for step in table.steps if step.activation}
    assert ("a1" in waiting, "a2" in waiting) == (True, False)


def test_fuelled_by_hatred_ends_in_a_smash_or_melee_attack_with_its_charge_die():
    table = play(holding("crusade/fuelled-by-hatred", phase="Movement").set("a1", order="charge"), "Fuelled")
    attack = table.battle.owed[-1].call
    assert [option.label for option in table.ask(attack).options] == ["Smash"]
    shot = (attack, "", "m", "1", "2")
    assert table.ask(*shot, offer(table.ask(*shot), "Fuelled")).count == 3


def test_punish_their_folly_is_not_made_with_a_melee_weapon():
    table = play(given(fielded(armed("warlord"), legio="ignatum"), "ignatum/punish-their-folly"), "Punish")
    assert "Claw" not in said(table.ask(table.battle.owed[-1].call))


def test_mantellum_fulmen_fires_both_weapons_on_first_fire():
    legend = {"legend": "mantellum fulmen", "weapons": ["vulcan mega-bolter"] * 2}
    table = fielded(legend, phase="Movement").set("a1", order="first-fire").do("attack", "a1", "l", "1", "8", "=0")
    assert "cannot" not in table.ask("attack", "a1", "r").title


def test_bellator_magno_re_rolls_for_one_weapon_a_phase():
    table = special(fielded({"legend": "bellator magno"}), "a1", "Martial Pride", "l", "1")
    assert table.ask("special", "a1").options[0].label.endswith("(used)")


def test_a_tormented_spirit_replaces_one_awakening_even_of_a_corrupted_titan():
    corrupted = fielded(armed(mutations=["frozen soul"]), legio="interfector")
    table = play(given(corrupted, "interfector/tormented-machine-spirit"), "Tormented")
    assert table.do("tables", "a1", "m").ask("tables", "a1", "m").title == "Awakened Entity"


def test_crusading_spirit_lifts_even_a_corrupted_titans_penalty():
    corrupted = fielded(armed(mutations=["frozen soul"]), legio="honorum", phase="Strategy")
    assert needs(play(given(corrupted, "honorum/crusading-spirit"), "Crusading").ask("order", "a1", "f")) == 4


def test_a_shut_down_titan_has_no_activation_to_spend_or_repeat():
    for key, name, phase in (
        ("crusade/reactionary-fire", "Reactionary", "Movement"),
        ("crusade/directed-radburst", "Directed", "Movement"),
        ("vulturum/scent-of-blood", "Scent", "Combat"),
        ("fureans/offensive-surge", "Offensive", "Combat"),
    ):
        assert choices(holding(key, phase=phase).set("a1", order="shutdown"), name) == ["Red Warhound", "Red Warlord"]


def test_sabotage_gives_no_order_to_a_unit_that_may_have_none():
    table = holding("sabotage")
    table.set("b1", statuses=(Status("Stilled", rule=rulebook.rules("states")["stillness"]),), order="first-fire")
    reveal(table, "Sabotage")
    call = table.battle.owed[-1].call
    assert table.do(call, "", "1", key_for(table.ask(call, "", "1"), "Charge"))["b1"].order == ""


def test_a_dark_pledge_under_scale_10_is_an_overrule():
    assert (played("dark-pledge", "2").marks, played("dark-pledge", "1 2").marks) == (["overrule"], [])


def test_an_overcharged_cannon_gains_strength_only_under_maximal_fire():
    table = play(
        given(fielded(titan("warhound", "plasma blastgun"), phase="Strategy"), "overcharged-cannon"), "Overcharged"
    )
    shot = ("attack", "a1", "l", "1", "8")
    assert not offer(table.at("Combat").ask(*shot), "Overcharged")
    assert "Strength 12" in said(table.ask(*shot, "!m", offer(table.ask(*shot, "!m"), "Overcharged")))


def test_a_card_that_names_no_legio_is_for_any_of_the_sides_titans():
    table = holding("fortidus/red-skies", phase="Combat").set("a1", legio="mortis")
    assert choices(table, "Red Skies") == ["Red Reaver", "Red Warhound", "Red Warlord"]


def test_power_reserves_serve_a_titan_once_a_round():
    table = play(holding(*["crusade/power-reserves"] * 2, phase="Movement"), "Power Reserves", "1").do(
        "push", "a1", "l"
    )
    assert choices(table, "Power Reserves") == ["Red Warhound", "Red Warlord"]


def test_a_side_with_a_maniple_is_not_sold_a_households_cards():
    assert "Household" not in said(fielded(phase="Strategy").ask("stratagem-buy", side=0))
    assert "Household" in said(holding().ask("stratagem-buy", side=0))


def test_marked_prey_is_named_at_the_damage_line_and_is_nothing_to_a_mine():
    table = played("crusade/marked-prey", "1").at("Combat").set("b1", shields_lost=9)
    assert "+1 Marked Prey" in said(table.ask("damage", "b1"))
    assert "Marked Prey" not in said(table.ask("hits", "b1", cause="Mines", count=1, strength=10, location="legs"))


def test_symbiotic_commands_offer_the_order_just_given_under_its_usual_key():
    table = holding("vulcanum/symbiotic-commands").do("order", "a3", "c", "9").do("order", "a1", "f", "9")
    assert play(table, "Symbiotic", "2", "")["a2"].order == "first-fire"
    assert (
        key_for(reveal(given(table, "sabotage"), "Sabotage").ask(table.battle.owed[-1].call, "", "1"), "Charge") == "c"
    )
