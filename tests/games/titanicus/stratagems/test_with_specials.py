"""Personal traits that bear on stratagems, and stratagems that use the special rules' effects."""

import pytest

from companion.errors import Problem
from companion.games.titanicus.specials.catalogue import legio
from companion.games.titanicus.stratagems import hand
from tests.support.specials import needs, offer, special
from tests.support.stratagems import holding, key_for, play, played, reveal, said


def led_by(table, legio_id, trait):
    return table.set("a1", rules=(*table["a1"].rules, legio(legio_id).personal_traits[trait].rule))


def shop(table):
    return said(table.ask("stratagems", "a1", "1", "+"))


def test_an_ardent_crusader_may_buy_crusading_spirit_again():
    table = holding(*["honorum/crusading-spirit"] * 2)
    assert "may be bought only once" in shop(table)
    assert "only once" not in shop(led_by(table, "honorum", "ardent-crusader"))


def test_a_second_stygian_veil_costs_two_and_waits_for_another_phase():
    table = led_by(holding(*["tritonis/stygian-veil"] * 2), "tritonis", "leader-of-arachnus")
    assert (hand.spent(table.battle.sides[0]), "only once" in shop(table)) == (5, False)
    play(table, "Stygian Veil")
    assert hand.spent(table.battle.sides[0]) == 5
    assert key_for(table.ask("stratagems", "a1", "1"), "Stygian Veil (not again this phase)")
    assert (reveal(table, "Stygian Veil").marks, hand.spent(table.battle.sides[0])) == (["overrule"], 5)


def test_a_careful_planner_plays_again_only_a_spent_card_of_one_point():
    table = led_by(holding("war-lust", "blind-barrage", "concealment-barrage"), "osedax", "careful-planner")
    with pytest.raises(Problem, match="has played no stratagem"):
        special(table, "a1", "Careful Planner")
    play(reveal(table, "War Lust").next(), "Concealment Barrage")
    assert [option.label for option in table.ask("special", "a1", "a").options] == ["Concealment Barrage"]
    assert special(table, "a1", "Careful Planner", "").owed == ["Red: Concealment Barrage"]


@pytest.mark.parametrize(("legio_id", "points"), [("oberon", 1), ("tritonis", 0)])
def test_only_oberons_tactical_genius_is_worth_a_stratagem_point(legio_id, points):
    before = hand.budget(holding().battle, 0)
    assert hand.budget(led_by(holding(), legio_id, "tactical-genius").battle, 0) == before + points


def test_crusading_spirit_lifts_penalties_and_gives_one_re_roll_among_the_titans():
    table = played("honorum/crusading-spirit").set("a2", criticals={"head": 1})
    check = table.ask("order", "a2", "f")
    assert needs(check) == 5
    table.do("order", "a2", "f", offer(check, "Crusading"), "2", "9")
    assert offer(table.ask("order", "a3", "f"), "Crusading") is None


def test_cursed_earth_adds_a_void_save_on_top_of_voidbreaker_and_weakens_ion_shields():
    table = played("cursed-earth")
    assert table.ask("hits", "b1", cause="test", count=2, strength=5, traits="Voidbreaker (2)").count == 5
    # Three Questoris save Strength 6 on 4+, and Strength 7 on 5+.
    assert needs(table.ask("hits", "b4", cause="test", count=1, strength=6)) == 5


def test_strength_and_resolve_takes_away_the_bonus_for_damage():
    table = played("astraman/strength-and-resolve", "1").set("a1", lost={"body": 6})
    assert "Armour 2 with Strength 5: 7" in table.do("damage", "a1", "b 5 2").told


def test_for_the_red_planet_ignores_the_critical_effects_of_the_location_named():
    table = holding("fortidus/for-the-red-planet").set("a1", criticals={"head": 2, "legs": 3})
    play(table, "For the Red Planet", "1", "a")
    assert (table.stat("a1", "BS"), table.stat("a1", "Speed")) == ("3+", "0/0")


def test_harmony_and_order_quells_the_machine_spirit_once():
    table = played("metalica/harmony-and-order", "1").do("push", "a1", "d", "m")
    assert table.ask("push", "a1", "d", "m").title == "Quell the machine spirit"
