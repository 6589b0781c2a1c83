import json
from fractions import Fraction
from math import sqrt
from random import Random

import icepool
import pytest
from icepool import Die, d6

from companion.cli import main
from companion.games.wh40k.odds import ODDS
from companion.play.battle import Call
from companion.play.odds import ON, Chance, Volley, finished
from companion.play.prompts import Dice
from companion.play.replay import Answer, replay
from tests.support.screen import app_for, text

PLAIN = dict.fromkeys((flag.name for flag in ODDS.flags), False)


def figures(volley):
    found = (figure for section in finished(ODDS.work_out(volley)) for figure in section.figures)
    return {figure.key: figure.value if isinstance(figure, Chance) else figure.mean for figure in found}


def killing_hit(totals, armour, house_rule):
    """Crocker's tables, written out afresh: whether a glancing and a penetrating hit kill."""
    arm = (Die([0]), d6.map(lambda face: d6 >= 5 if face == 6 else face == 5 and not house_rule))
    other = (d6 == 6, d6 >= 5)

    def outcome(location, total):
        tables = arm if location in (2, 3) else other
        return 0 if total < armour[location - 1] else tables[total > armour[location - 1]]

    return icepool.map(outcome, d6, totals) * 1


@pytest.mark.parametrize(("flags", "penetrating"), [([], 8 / 27), (["--house-rule"], 13 / 54)])
def test_a_glancing_hit_kills_one_time_in_nine_and_a_penetrating_one_eight_in_27(flags, penetrating, capsys):
    line = ["odds", "--game", "40k", "--attacker", "scout", "--weapon", "laser", "--target", "battle", "--json"]
    assert main([*line, *flags]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["glancing_kills"], found["penetrating_kills"]) == (1 / 9, penetrating)


@pytest.mark.parametrize(
    ("given", "need"),
    [({}, 3), ({"half-range": True, "house-rule": True}, 3), ({"power-lost": True}, 5), ({"weakened": True}, 5)],
)
def test_the_chance_of_a_kill_agrees_with_icepool(given, need):
    volley = ODDS.stage("battle", ["cannon", "melter", "laser", "laser"], "scout", PLAIN | given)
    shots = [(1, 10 + d6.highest(2)), (1, 9 + (1 + given.get("half-range", 0)) @ d6), (6, 9 + d6)]
    hits = (d6 >= need) * 1
    armour, house_rule = (12, 11, 11, 13, 12, 12), given.get("house-rule", False)
    kills = sum(count @ (hits * killing_hit(totals, armour, house_rule)) for count, totals in shots)
    assert figures(volley)["engine_kill"] == (kills > 0).probability(True)


def test_blows_are_counted_with_the_charge_and_a_needed_seven_does_nothing():
    """Four blows hit a lower WS on 3+. Strength 10 fails on a 1 at three locations, and on 1-2 at the body."""
    volley = ODDS.stage("battle", ["close combat"], "scout", PLAIN | {"charging": True})
    assert figures(volley)["hits_through"] == 4 * Fraction(4, 6) * Fraction(36 - 3 - 2, 36)
    volley = ODDS.stage("battle", ["cannon"], "scout", PLAIN | {"power-lost": True, "weakened": True})
    assert figures(volley)["engine_kill"] == 0


def test_seeded_guided_attacks_come_out_as_the_odds_say(table):
    """The Laser Battery at a Scout Titan, which has no head weapon to lose."""
    random, runs = Random(40), 1200
    exact = figures(Volley(table.battle, "a2", "b2", ("0",)))
    seen = dict.fromkeys(
        ("engine_kill", "explodes", "no_move", "no_shots", "half_speed", "targeting", "weapon_lost"), 0
    )
    for _ in range(runs):
        answers, choices = [], iter("12")
        while (progress := replay(table.game, table.battle, Call("attack", "a2"), answers)).prompt:
            prompt = progress.prompt
            answers.append(
                Answer.to(prompt, prompt.any_answer(random) if isinstance(prompt, Dice) else next(choices, ""))
            )
        titan = progress.play.battle.unit("b2")
        crew = {rule.id for rule in titan.rules_in_force}
        seen["engine_kill"] += bool(titan.destroyed)
        seen["explodes"] += "Annihilated" in titan.destroyed
        if not titan.destroyed:
            seen["no_move"] += bool(crew & {"stunned", "no-move"})
            seen["no_shots"] += bool(crew & {"stunned", "no-shots"})
            seen["half_speed"] += bool(titan.damaged - {"head"})
            seen["targeting"] += "head" in titan.damaged
            seen["weapon_lost"] += 2 in titan.harm
    for key, count in seen.items():
        assert count / runs == pytest.approx(exact[key], abs=3.5 * sqrt(exact[key] * (1 - exact[key]) / runs)), key


def test_the_odds_follow_the_battle_as_it_stands(table):
    table.do("damage", "a1", "ra g 6").do("house-rule")
    volley = ODDS.volley(table.battle, "a1", "b1")
    assert [ODDS.weapons(volley)[weapon] for weapon in volley.weapons] == ["Siege Melter", "Rocket Rack"]
    assert volley["house-rule"] == ON
    tips = {tip.title: tip.volley for tip in ODDS.advise(volley) if tip}
    assert list(tips) == ["At Ash Jackal", "Within half range"]
    assert all(figures(other)["engine_kill"] > figures(volley)["engine_kill"] for other in tips.values())


async def test_the_odds_screen_draws_this_game(table, tmp_path):
    app = app_for(table.battle, tmp_path)
    async with app.run_test(size=(100, 40)) as pilot:
        await pilot.press("%")
        await app.workers.wait_for_complete()
        await pilot.pause()
        assert "Titan Cannon" in text(app) and "29.6%" in text(app)
