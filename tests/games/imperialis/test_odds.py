import json
from fractions import Fraction
from random import Random

import pytest
from icepool import d3, d6

from companion.cli import main
from companion.games.imperialis.odds import ODDS
from companion.play.odds import Volley, finished
from companion.play.replay import Answer, replay
from tests.games.imperialis.setups import GAME, aimed, battle, duel
from tests.support.screen import app_for, text
from tests.support.table import Table, titan


def figures(volley):
    return {figure.key: figure for section in finished(ODDS.work_out(volley)) for figure in section.figures}


def staged(attacker, weapons, target, **given):
    flags = {flag.name: None for flag in ODDS.flags} | {"rear": False}
    return ODDS.stage(attacker, weapons, target, flags | {key.replace("_", "-"): v for key, v in given.items()})


def spread(die):
    return [die.probability(amount) for amount in range(die.max_outcome() + 1)]


def test_a_belicosa_kills_an_unshielded_warhound_whenever_it_hits():
    assert figures(staged("warlord", ["belicosa"], "warhound", shields_lost="2"))["engine_kill"].value == Fraction(5, 6)


def test_a_mega_bolter_then_a_turbo_laser_agree_with_icepool():
    bolts = 10 @ d6.map({1: 0, 2: 0, 3: 0, 4: 0, 5: 1, 6: 2})
    lasers = 2 @ (d6.reroll([1, 2, 3], depth=1) >= 4)

    def wounds(first, second):
        shields = max(0, 4 - first)
        return max(0, first - 4) @ (d6 < 2) + max(0, second - shields) @ (d6 < 5)

    expected = bolts.map(lambda first: lasers.map(lambda second: wounds(first, second)))
    found = figures(staged("warhound", ["vulcan", "turbo"], "reaver"))
    assert found["wounds_lost"].chances == spread(expected.map(lambda lost: min(lost, 6)))
    assert found["shields_down"].value == (bolts + lasers).probability(">=", 4)


def test_graviton_against_a_structure_agrees_with_icepool():
    lost = ((2 @ (d6 >= 3)) @ (2 @ d6 >= 5)) @ (d3 + 1)
    found = figures(staged("warhound", ["graviton"], "militas"))
    assert found["wounds_lost"].chances == spread(lost.map(lambda wounds: min(wounds, 3)))


def test_impale_agrees_with_icepool():
    lost = (d6 >= 4) @ (d6 + 7 - d6 - 6).map(lambda margin: min(4, max(0, margin)))
    assert figures(staged("warhound", ["ursus"], "reaver", wounds_lost="2"))["wounds_lost"].chances == spread(lost)


def test_the_range_picks_the_band_and_a_weapon_out_of_range_does_nothing():
    kills = [
        figures(staged("reaver", ["melta"], "warhound", shields_lost="2", range=inches))["engine_kill"].value
        for inches in ("8", "14", "15")
    ]
    assert kills == [1 - (1 - Fraction(4, 6) * Fraction(5, 6)) ** 2, 0, 0]


@pytest.mark.parametrize(
    ("card", "weapon", "answers"),
    [("warlord", "volkite", ("1", "x")), ("dire wolf", "neutron", ()), ("warlord", "macro-gatling", ())],
)
def test_seeded_guided_attacks_come_to_what_the_odds_say(card, weapon, answers):
    table = duel(card, weapon, "warhound", shields=int(weapon != "neutron"))
    lost = figures(Volley(table.battle, "a1", "b1", ("0",), {"rear": "on"}))["wounds_lost"]
    call, random, runs, total = aimed(table, "!r", "1").step.call, Random(6), 300, 0
    for _ in range(runs):
        given = []
        while (progress := replay(table.game, table.battle, call, given)).prompt:
            said = answers[len(given)] if len(given) < len(answers) else progress.prompt.any_answer(random)
            given.append(Answer.to(progress.prompt, said))
        total += progress.play.battle.unit("b1").lost
    variance = sum(chance * (amount - lost.mean) ** 2 for amount, chance in enumerate(lost.chances))
    assert lost.mean > 0.2
    assert abs(total / runs - lost.mean) < 3.5 * (variance / runs) ** 0.5


def test_the_advice_is_to_strip_the_shields_before_the_volcano_cannon_fires():
    table = battle([titan("reaver", "volcano", "vulcan")], ["warhound"])
    (tip,) = filter(None, ODDS.advise(ODDS.volley(table.battle, "a1", "b1")))
    assert tip.volley.weapons == ("1", "0")


def test_the_likeliest_volley_has_one_psi_weapon_and_no_rear_guns():
    volley = ODDS.volley(battle(["sinister"], ["reaver"]).battle, "a1", "b1")
    assert [ODDS.weapons(volley)[key].split()[-2] for key in volley.weapons] == ["Sinistramanus", "cannon"]


def test_the_command_gives_the_odds_as_json(capsys):
    line = "odds --game imperialis --attacker warhound --weapon plasma --target warhound --json"
    assert main(line.split()) == 0
    assert json.loads(capsys.readouterr().out)["shields_down"] == pytest.approx(20 / 27)


async def test_the_odds_screen_draws_this_game(tmp_path):
    app = app_for(Table.sample(GAME).battle, tmp_path)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("%")
        await app.workers.wait_for_complete()
        await pilot.pause()
        assert "Shields down" in text(app)
