from itertools import permutations

from attrs import evolve

from tests.support.volleys import ODDS, figures, modelled, staged


def tips(volley):
    return {tip.title: tip for tip in ODDS.advise(volley) if tip}


def test_the_best_firing_order_strips_the_shields_first():
    volley = staged("warhound", "plasma blastgun,mega-bolter", "warhound", shields_lost=2)
    tip = tips(volley)["Firing order"]
    assert tip.text.startswith("Mega-bolter, Blastgun: ")
    assert tip.volley.weapons == ("right_arm", "left_arm")
    assert tips(tip.volley)["Firing order"].text == "Mega-bolter, Blastgun, as now."


def test_no_order_is_likelier_to_kill_than_the_one_advised():
    volley = staged("reaver", "melta cannon,laser blaster,apocalypse", "warhound", shields_lost=2, lost="body=5")
    advised = next(tip for title, tip in tips(volley).items() if title.startswith("Firing order")).volley
    kills = [figures(evolve(volley, weapons=order))["engine_kill"] for order in permutations(volley.weapons)]
    assert figures(advised)["engine_kill"] == max(kills) > figures(volley)["engine_kill"]


def test_it_advises_aiming_at_a_location_that_is_one_critical_from_a_kill():
    volley = staged("reaver", "laser blaster", "reaver", shields_lost=4, lost="head=5", critical="head=3")
    tip = next(tip for title, tip in tips(volley).items() if title.startswith("Aim"))
    assert tip.text.startswith("at the Head: kill ")
    assert f"→ {float(modelled(volley, aim='head')['engine_kill']):.1%}" in tip.text


def test_each_option_is_priced_in_heat():
    """Four dice show 4/6 of a 1; a push averages 1, and wakes a Warlord's spirit once in 30."""
    found = tips(staged("warlord", "sunfury,turbo lasers", "reaver"))
    assert "It costs 0.67 heat" in found["Maximal Fire"].text
    assert "It costs 1.00 heat, the spirit wakes 0% → 3.3%" in found["Draining"].text
    assert "It costs Reaver 1." in found["Voids to Full"].text


def test_six_weapons_are_too_many_for_every_order_and_it_says_so():
    volley = staged(
        "questoris", "avenger,melee,battlecannon,thermal,stormspear,meltagun", "armiger", attacker_knights=1
    )
    assert [title for title in tips(volley) if title.startswith("Firing order, moving one weapon")]


def test_advice_pauses_often():
    pauses = [tip for tip in ODDS.advise(staged("warlord", "sunfury,belicosa", "reaver", shields_lost=3)) if not tip]
    assert len(pauses) > 200
