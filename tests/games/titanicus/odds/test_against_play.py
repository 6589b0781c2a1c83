"""The odds against seeded runs of the guided attack, with the table behaving as the odds say that they assume."""

import re
from collections import Counter
from math import sqrt
from random import Random

import pytest
from attrs import evolve

from companion.games.titanicus import damage
from companion.games.titanicus.attacks.sequence import attack
from companion.games.titanicus.game import GAME
from companion.games.titanicus.odds.declarations import declarations
from companion.games.titanicus.odds.declarations import staged as opening
from companion.games.titanicus.units import Banner
from companion.play.battle import Call
from companion.play.modifiers import Effect
from companion.play.procedure import Play
from companion.play.prompts import Dice
from tests.support.volleys import CASES, ODDS, figures, mean, ruled, staged

RUNS = 60
SIGMAS = 4


def answer(prompt, play, volley, random):
    wanted = {"Maximal Fire": volley["maximal"], "Voids to Full": volley["voids-to-full"], "push": volley["draining"]}
    target = play.battle.unit("b1")
    wanted["aim"] = volley["aim"] and not (volley["hold-aim"] and target.shielded)
    wanted["Voids to Full"] = wanted["Voids to Full"] and target.heat < target.most_heat
    attacker = play.battle.unit("a1")
    wanted["push"] = wanted["push"] and attacker.heat < attacker.most_heat
    for switch in prompt.switches:
        offered = any(name.partition(",")[0] in switch.label for name in volley.settings if name.endswith(")"))
        if not switch.on and (wanted.get(switch.label.split(" for ")[0]) or offered):
            return switch
    if prompt.title.startswith("Awakened Machine Spirit"):
        return prompt.read("1")
    if isinstance(prompt, Dice):
        return tuple(prompt.die.roll(random) for _ in range(prompt.count))
    if prompt.title.startswith(("Aim at", "Strike ")):
        return volley["aim"] or "body"
    if prompt.title.startswith("Whole inches"):
        return 3 * int(volley["charge"])
    if prompt.title.startswith("Hits:") and "marker" in prompt.detail[0]:
        told = " ".join(line.text for line in play.told)
        missed, drifted = (re.findall(rf"{words} (\d+) marker", told) or [0] for words in ("Scatter", "scatter the"))
        on_target = int(prompt.default or int(drifted[0]) * int(volley["drift"]))
        return on_target + int(missed[0]) * int(volley["scatter"] or 0)
    return prompt.read(prompt.default)


def played(volley, battle, declared, random):
    """The target after one run of the volley."""
    for each in declared:
        play = Play(GAME, battle)
        attacker = battle.unit("a1")
        sight = evolve(each.sight, target="b1", moment=battle.now, disrupted=attacker.sight.disrupted)
        play.put(evolve(attacker, sight=sight))
        steps, value = attack(play, Call("attack", "a1", {"weapon": each.slot})), None
        try:
            while True:
                value = answer(steps.send(value), play, volley, random)
        except StopIteration:
            battle = play.battle
        if damage.doomed(battle, "b1"):
            break
    return battle


def observed(before, battle):
    after = battle.unit("b1")
    if isinstance(after, Banner):
        fallen = len(after.fallen) - len(before.fallen)
        return {
            "engine_kill": not after.standing,
            "shields_down": bool(after.card.construct_save) and not after.charges,
            "knights_lost": fallen,
            "structure_lost": fallen * after.card.structure + after.lost - before.lost,
        }
    return {
        "engine_kill": damage.doomed(battle, "b1"),
        "shields_down": not after.shielded,
        "shut_down": after.shut_down,
        "holofield_burnout": after.burnt_out,
        "weapon_disabled": after.disabled != before.disabled,
        "structure_lost": sum(after.lost.values()) - sum(before.lost.values()),
        **{f"criticals.{name}.{n}": level >= n for name, level in after.criticals.items() for n in (1, 2, 3)},
    }


def disagreements(volley, runs, seed=1):
    battle, declared, random = opening(volley).opening.battle, declarations(volley), Random(seed)
    totals = Counter()
    for _ in range(runs):
        totals.update(observed(battle.unit("b1"), played(volley, battle, declared, random)))
    found, wrong = figures(volley), {}
    for key, total in totals.items():
        spread = found[key] if isinstance(found[key], list) else [1 - found[key], found[key]]
        variance = sum(chance * (amount - mean(spread)) ** 2 for amount, chance in enumerate(spread))
        if abs(total - runs * mean(spread)) > SIGMAS * sqrt(runs * variance) + bool(variance):
            wrong[key] = total / runs, float(mean(spread))
    return wrong


@pytest.mark.parametrize("case", CASES)
def test_the_guided_attack_comes_out_as_the_odds_say(case):
    *names, options = CASES[case]
    assert not disagreements(staged(*names, **options), RUNS)


RULES = {
    "one failed Hit die re-rolled": ("a1", Effect("hit", reroll="one")),
    "passed saves re-rolled": ("b1", Effect("void-save", reroll="passed")),
    "one failed save re-rolled": ("b1", Effect("void-save", reroll="one")),
    "a bonus that is used up": ("a1", Effect("armour", add=4, uses=1)),
    "dice that are used up": ("a1", Effect("dice", add=4, uses=1)),
    "an offer taken up": ("a1", Effect("strength", add=4, offer="if asked")),
    "a trait granted": ("a1", Effect("traits", grant="Bypass")),
    "a bonus once the shields are down": ("a1", Effect("hit", add=-3, when=("not other-shielded",))),
    "a bonus while the reactor is hot": ("a1", Effect("strength", add=5, when=("reactor=yellow|orange",))),
    "a bonus against Head damage": ("a1", Effect("armour", add=4, when=("other-head-critical",))),
    "a bonus while a weapon works": ("b1", Effect("armour-against", add=-3, when=("carries=left_arm",))),
    "two 1s re-rolled": ("a1", Effect("hit", reroll="ones", dice=2)),
    "a re-roll kept until needed": ("a1", Effect("hit", reroll="failed", uses=1)),
    "failed Armour re-rolled once": ("a1", Effect("armour", reroll="failed", uses=1, offer="if asked")),
    "one Armour die re-rolled": ("a1", Effect("armour", reroll="one")),
    "a bonus against a scratched Titan": ("b1", Effect("hit-against", add=-3, when=("structure-lost>=7",))),
    "a bonus for each critical": ("a1", Effect("strength", add=3, each="other-criticals")),
    "a Critical Hit turned": ("b1", Effect("critical-incoming", grant="downgraded", uses=1)),
    "extra saves": ("b1", Effect("void-save", grant="extra-saves")),
    "a weapon that detonates harder": ("b1", Effect("detonation", add=4)),
    "Strength bought with heat": ("a1", Effect("strength", add=2, cost=2, offer="if asked")),
    "the worse of two Reactor dice": ("a1", Effect("push", grant="worse-of-two")),
    "blanks that wake the spirit": ("a1", Effect("push", grant="blank-wakes")),
}


def taking_offers(volley):
    for setting in ODDS.settings(volley):
        volley = volley.set(setting.name, "on") if setting.name.endswith(")") else volley
    return volley


def with_rule(name):
    aim = "head" if "Head" in name else "left arm" if "weapon" in name else None
    options = {"shields_lost": 3 if aim else 2, "lost": "head=3,body=3", "draining": True, "aim": aim}
    volley = staged("reaver", "laser blaster,laser blaster,turbo laser destructor", "warhound", **options)
    return taking_offers(ruled(volley, *RULES[name]))


@pytest.mark.parametrize("name", RULES)
def test_a_special_rule_changes_the_odds_as_it_changes_the_guided_attack(name):
    volley = with_rule(name)
    assert not disagreements(volley, RUNS // 2)
    plain = staged("reaver", "laser blaster", "warhound").battle.unit(RULES[name][0]).rules
    units = tuple(evolve(unit, rules=plain) if unit.id == RULES[name][0] else unit for unit in volley.battle.units)
    assert figures(volley) != figures(evolve(volley, battle=evolve(volley.battle, units=units)))


def smashing():
    volley = staged("warlord", "smash", "warhound", charge=2, lost="body=2")
    volley = ruled(volley, "a1", order="charge")
    return evolve(volley, battle=evolve(volley.battle, phase=GAME.phases.index("Movement")))


def overheating():
    return staged("warlord", "sunfury,laser blasters", "warhound", heat=5, maximal=True, draining=True)


@pytest.mark.parametrize("volley", [smashing, overheating])
def test_a_charge_and_a_full_reactor_come_out_as_the_odds_say(volley):
    assert not disagreements(volley(), RUNS)
