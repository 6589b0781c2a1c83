"""Buying a hand, being offered it, and counting its uses."""

from attrs import evolve

from companion.games.titanicus.stratagems import hand
from tests.support.stratagems import force, holding, key_for, play, reveal, said
from tests.support.table import Table, titan


def shopping(table, *labels, side="1"):
    """The answers that pick these labels in turn, and then leave."""
    answers = [side]
    for label in labels:
        answers.append(key_for(table.ask("stratagems", "a1", *answers), label))
    return [*answers, "n"]


def names(table, side=0):
    return [rule.name for rule in table.battle.sides[side].hand]


def after_initiative(table, round=1):
    return table.at("Strategy", round).do("initiative", "", "9 2", "1")


def test_a_side_with_no_hand_is_asked_nothing():
    table = holding()
    for phase in table.game.phases:
        assert not [step for step in table.at(phase).steps if "stratagem" in repr(step).lower()]


def test_a_hand_costs_one_key_a_round_between_initiative_and_orders():
    table = holding("thermal-mines")
    assert table.labels[:3] == ["Roll for initiative", "Red: done with stratagems", "Red Reaver: order"]
    assert after_initiative(table).next().labels[0] == "Red Reaver: order"
    for phase in table.game.phases[1:]:
        assert table.at(phase).labels == holding(phase=phase).labels


def test_the_first_player_plays_stratagems_first():
    table = holding("war-lust", theirs=["sabotage"]).do("initiative", "", "2 9", "2")
    assert table.labels[:2] == ["Blue: done with stratagems", "Red: done with stratagems"]


def test_a_rosters_stratagems_reach_the_hand_and_its_assets_the_table():
    table = Table.of(force("Red", "thermal mines", "macro cannon battery"), force("Blue"))
    assert names(table) == ["Thermal Mines"]
    assert table.labels[1:3] == ["Red: set up Macro Cannon Battery", "Red: Macro Cannon Battery fires"]
    assert hand.spent(table.battle.sides[0]) == 4


def test_the_hand_offers_this_phases_cards_first():
    prompt = holding("blind-barrage", "weapons-to-full", "thermal-mines", phase="Combat").ask("stratagems", "a1", "1")
    assert [option.label for option in prompt.options[:3]] == [
        "Weapons to Full ✓",
        "Thermal Mines (on its trigger)",
        "Blind Barrage (Strategy phase)",
    ]


def test_a_stratagem_is_played_once_and_its_points_stay_spent():
    table = play(holding("blind-barrage", "thermal-mines"), "Blind Barrage", "1")
    assert (names(table), hand.spent(table.battle.sides[0])) == (["Thermal Mines"], 3)


def test_playing_out_of_phase_is_an_overrule():
    assert reveal(holding("blind-barrage"), "Blind").marks == []
    assert reveal(holding("blind-barrage", phase="Combat"), "Blind").marks == ["overrule"]
    assert reveal(holding("dawn-attack").at("Strategy", 2), "Dawn").marks == ["overrule"]


def test_a_hand_can_be_bought_in_the_app():
    table = holding()
    table.do("stratagems", "a1", *shopping(table, "Ranged Support", "Blind Barrage (1)", "Tertiary", "Break"))
    assert (names(table), table.marks) == (["Blind Barrage", "Break Through"], [])


def test_going_over_the_points_is_an_overrule_and_dropping_a_card_mends_it():
    table = holding()
    table.battle = hand.set_budget(table.battle, 0, 2)
    picks = "Ranged Support", "Orbital", "Ranged Support", "Blind"
    assert "3 of 2 points spent" in said(table.ask("stratagems", "a1", *shopping(table, *picks)[:-1]))
    within = Table(table.battle).do("stratagems", "a1", *shopping(table, *picks, "drop Blind"))
    assert (names(within), within.marks) == (["Orbital Lance Strike"], [])
    table.do("stratagems", "a1", *shopping(table, *picks))
    assert (len(names(table)), table.marks) == (2, ["overrule"])


def test_only_a_side_of_that_legio_is_offered_its_stratagems_and_its_enemy_gets_two_more_points():
    table = Table.of([titan("reaver")], [titan("reaver")]).set("a1", legio="astorum")
    assert "Legio Astorum" in said(table.ask("stratagems", "a1", "1"))
    assert "Legio" not in said(table.ask("stratagems", "a1", "2"))
    assert [hand.budget(table.battle, side) for side in (0, 1)] == [2, 4]


def test_an_eldar_force_has_no_stratagem_points():
    assert hand.budget(Table.of([titan("phantom")], [titan("reaver")]).battle, 0) == 0


def test_a_mission_may_give_points_for_assets_only():
    table = holding()
    table.battle = hand.set_budget(table.battle, 0, 4, only_assets=True)
    step = after_initiative(table).step
    assert step.label == "Red: spend 4 stratagem points"
    shelf, _ = table.ask(step.call).options
    table.next(shelf.key, key_for(table.ask(step.call, "", shelf.key), "Macro"), "n")
    assert (shelf.label, table.labels[0]) == ("Battlefield Assets", "Red: Macro Cannon Battery fires")


def test_granted_strikes_are_free_named_on_the_checklist_and_counted():
    table = holding()
    table.battle = hand.grant(table.battle, 0, "orbital-lance-strike", uses=2)
    assert after_initiative(table).labels[0] == "Red: Orbital Lance Strike, 2 left"
    assert table.next("y", "").labels[0] == "Red: Orbital Lance Strike, 1 left"
    assert table.next("n").labels[0] == "Red Reaver: order"
    after_initiative(table, 2).next("y", "")
    assert after_initiative(table, 3).labels[0] == "Red Reaver: order"
    assert hand.spent(table.battle.sides[0]) == 0


def round_on(table):
    table.at("End").do("next-phase")
    return after_initiative(table, table.battle.round)


def test_a_strike_granted_for_every_round_comes_once_in_each():
    table = holding()
    table.battle = hand.grant(table.battle, 1, "orbital-lance-strike", every_round=True)
    after_initiative(table)
    for _ in range(3):
        assert table.labels[0] == "Blue: Orbital Lance Strike"
        assert table.next("").labels[0] == "Red Reaver: order"
        round_on(table)


def test_artillery_bombardment_comes_up_by_itself_once_it_has_been_revealed():
    table = play(after_initiative(holding("artillery-bombardment")), "Artillery", "")
    assert table.labels[0] == "Red Reaver: order"
    assert round_on(table).labels[0] == "Red: Artillery Bombardment"


def test_mines_that_fail_may_be_played_again_but_not_in_that_round():
    table = play(holding("thermal-mines", phase="Movement"), "Thermal", "1", "1")
    assert (table.owed, reveal(Table(table.battle), "Thermal").marks) == ([], ["overrule"])
    play(round_on(table), "Thermal", "1", "2")
    assert table.owed == ["Blue Reaver: D3 S8 hits from Thermal Mines"]
    assert table.ask("stratagems", "a1", "1").title == "Buy stratagems"


def test_a_stratagem_in_force_can_be_ended_by_hand():
    table = play(holding("ablative-armour"), "Ablative", "1")
    assert table.terminal("a1").effects == (("Ablative Armour", "ignores its next damaging hit"),)
    assert table.do("stratagems", "a1", "-").terminal("a1").effects == ()


def test_a_hand_is_open_to_a_player_whose_opponent_is_on_cardboard():
    table = holding("thermal-mines", phase="Movement")
    table.battle = evolve(table.battle, units=table.battle.units[:4])
    assert "D3 Strength 8 hits" in play(table, "Thermal", "4").told


def test_two_tactical_geniuses_are_worth_one_more_point():
    genius = titan("reaver", legio="oberon", seniores=True, trait="tactical genius")
    assert hand.budget(Table.of([genius, genius], [titan("reaver")]).battle, 0) == 3
