from tests.support.missions import Mission

HAMMER = "hammer-of-the-legio"


def started(*switches):
    return Mission.begun(HAMMER, *switches).take("The Traitor picks the First Player", "")


def sheltered(table):
    return [unit.id for unit in table.battle.units if unit.count("Blast Shelters")]


def test_five_rounds_are_scored_for_kills_the_far_edge_and_crippled_traitors():
    table = started().until(3, "Combat").kill("a2", "a5", "b3")
    table.set("b1", lost={"legs": 7}).set("b5", fallen=(2, 3)).set("a1", lost={"head": 6})
    table.until(5, "End").onward("1 2")
    # Traitor: kills 8 + 3, far edge 10 + 8. Loyalist: kill 6, compromised 10, Banner at half 3.
    assert (table.battle.finished, table.points) == (True, (19, 29))


def test_a_banner_that_has_lost_less_than_half_gives_nothing_and_a_dead_titan_scores_once():
    table = started().set("b5", fallen=(3,)).set("b1", lost={"legs": 7}).kill("b1")
    assert table.until(5, "End").onward("").points == (10, 0)


def test_the_players_can_overrule_who_is_crippled():
    table = started().set("b1", lost={"legs": 7}).act("b1", "c").act("b2", "c")
    assert table.marks == ["overrule"]
    assert table.until(5, "End").onward("").points == (8, 0)


def test_a_titan_still_shut_down_is_destroyed_and_scores_for_no_position():
    table = started().until(5, "End").set("b1", order="shutdown")
    assert "Red Warlord" not in [option.label for option in table.ask("finish").options]
    assert table.do("finish", "", "2").points == (10, 8)


def test_the_traitor_picks_the_first_player_in_round_one_only():
    table = Mission.begun(HAMMER)
    assert "Roll for initiative" not in table.labels
    assert table.ask(table.call("First Player")).title == "Red picks the First Player"
    assert table.take("First Player", "1").battle.first == 0
    assert "Roll for initiative" in table.until(2, "Strategy").labels


def test_a_loyalist_can_neither_attack_nor_be_a_target_until_it_has_moved():
    table = started().until(1, "Movement")
    assert sheltered(table) == ["a1", "a2", "a3", "a4", "a5"]
    table.take("Blue Warlord has moved").act("a2", "s")
    assert not [label for label in table.labels if label.startswith(("Blue Warlord", "Blue Reaver"))]
    table.set("a3", order="first-fire").do("next-phase").until(1, "Combat")
    assert sheltered(table) == ["a2", "a3"]
    assert "Blue Warlord has fired" in table.labels
    assert "Blue Reaver has fired" not in table.labels
    assert "Blast Shelters forbids attacks" in table.ask("attack", "a2", "l").title
    assert "cannot be a target" in " ".join(table.ask("attack", "b2", "l", "2", "s").detail)


def test_shelter_lapses_after_round_one():
    table = started().until(1, "Movement").act("a2", "s").until(1, "End")
    assert sheltered(table) == ["a2"]
    assert sheltered(table.onward()) == []


def test_in_blinding_dust_a_roll_of_nine_lets_a_warlord_be_targeted_at_nineteen_inches():
    table = started("!1").take("Blinding Dust", "4 5").until(1, "Combat")
    assert ("Dust", 'a target only within 19"') in table.terminal("b1").effects
    assert 'within 19"' in " ".join(table.ask("attack", "a2", "l", "1", "s").detail)
    assert '19"' not in " ".join(table.ask("attack", "a1", "r", "1", "c").detail)
    table.until(2, "Strategy")
    assert (table.terminal("b1").effects, table.mission_steps) == ((), ["Roll for Blinding Dust"])
