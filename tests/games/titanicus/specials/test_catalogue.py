"""Every special rule, and every word that they use."""

import ast
import re
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

import companion
from companion.catalog import files
from companion.errors import Problem
from companion.games.titanicus import facts, rulebook
from companion.games.titanicus.game import GAME
from companion.games.titanicus.specials import catalogue, vocabulary
from companion.games.titanicus.specials.actions import DEEDS
from companion.games.titanicus.specials.references import KINDS, is_applied, references
from companion.games.titanicus.stratagems.hand import grant
from companion.play.battle import Call
from companion.play.reference import rulings, search
from tests.support.specials import ARMS, KNIGHTS, armed, fielded, needs
from tests.support.table import titan

PACKAGE = Path(companion.__file__).parent
MANUAL = (PACKAGE.parent / "docs" / "special-rules.md").read_text(encoding="utf-8")


def entries():
    general = [special for group in KINDS for special in catalogue.specials(group).values()]
    legios = map(catalogue.legio, catalogue.legio_ids())
    return general + [special for legio in legios for group in legio.groups.values() for special in group]


def is_reminded(special):
    return any(effect.remind for effect in special.effects)


def test_every_special_rule_is_applied_or_raised_as_a_reminder():
    assert [special.id for special in entries() if not (is_applied(special) or is_reminded(special))] == []


def test_the_manual_gives_both_counts():
    applied = sum(map(is_applied, entries()))
    assert f"{applied} are applied and {len(entries()) - applied} are reminders" in MANUAL.replace("\n", " ")


def test_all_19_maniples_are_there():
    assert len(catalogue.specials("maniples")) == 19


def test_no_effect_uses_a_word_that_the_engine_does_not_know():
    core = [
        rule
        for book in ("orders", "powers", "criticals", "states", "unit-rules")
        for rule in rulebook.rules(book).values()
    ]
    assert [f for rule in (*entries(), *core) for effect in rule.effects for f in vocabulary.faults(effect)] == []


def test_the_engine_reads_every_word_of_the_vocabulary():
    """Each must be spelled out in the code that plays the rules, other than the vocabulary itself."""
    paths = [*(PACKAGE / "play").glob("*.py"), *(PACKAGE / "games" / "titanicus").rglob("*.py")]
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in paths if path.name != "vocabulary.py"]
    spelled = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    words = {*vocabulary.HOOKS, *(grant for hook in vocabulary.HOOKS.values() for grant in hook.grants.split())}
    # The phases' names are worked out, and `spends` needs no reader, as any grant counts a use.
    assert words - spelled - {*rulebook.PHASE_IDS, "spends"} == set()
    assert set(vocabulary.DEEDS.split()) == set(DEEDS)
    assert {given for hook in vocabulary.HOOKS.values() for given in hook.given.split()} <= set(facts.GIVEN)


def test_the_manual_explains_every_word_of_the_vocabulary():
    grants = (grant for hook in vocabulary.HOOKS.values() for grant in hook.grants.split())
    words = {*vocabulary.HOOKS, *grants, *DEEDS, *facts.GIVEN, *facts.FACTS}
    assert words - set(re.findall(r"`([a-z-]+)`", MANUAL)) == set()


def test_an_effect_that_waits_on_an_action_has_one_to_engage_it():
    lasting = {"for-phase", "for-round", "for-battle", "through-round", "through-combat", "until-combat"}
    for special in entries():
        if any(text.startswith("engaged") for effect in special.effects for text in effect.when):
            assert any(lasting.intersection(effect.then) for effect in special.effects), special.id


def test_every_ruling_that_is_cited_exists():
    assert {ruling for special in entries() for ruling in special.rulings} <= set(rulings(GAME.id))


@pytest.mark.parametrize(
    ("query", "kind", "words"),
    [
        ("axiom", "maniple", "may still try"),
        ("knife fighters", "maniple", "+1 on Armour rolls"),
        ("warp runners", "Legio", "War March"),
        ("will of iron", "personal trait", "D10"),
        ("iben faruk", "Titan of Legend", "Kingslayer"),
        ("frozen soul", "base mutation", "vent"),
    ],
)
def test_lookup_finds_them(query, kind, words):
    found = search(query, references(), GAME.id)[0]
    assert found.kind == kind
    assert words in f"{found.text} {found.rows}"


def test_lookup_has_an_entry_for_each_rule_and_each_legio():
    assert len(list(references())) == len(entries()) + len(catalogue.legio_ids())


def holding(table, rules):
    for unit in ("a1", "a2", "b1"):
        table.set(unit, rules=(*table[unit].rules, *rules))
    return table


def battered(phase):
    table = fielded(armed(), armed("warlord"), KNIGHTS, legio="oberon", phase=phase, enemy=[armed(), KNIGHTS])
    return table.set("a1", heat=2, shields_lost=1, criticals={"head": 1}, disabled=frozenset({"left_arm"}))


_SUITING = dict.fromkeys(["immovable-bastion", "heedless-rage"], ("power fist", "chainfist")) | {
    "plasma-rifling": ("laser blaster", "laser blaster")
}


def test_every_action_can_be_taken():
    random = Random(1)
    for special in entries():
        for place, _ in enumerate(special.rule.hooks.get("action", ())):
            table = holding(battered("Movement"), [special.rule])
            arms = fielded(titan("reaver", *_SUITING.get(special.id, ARMS["reaver"])))["a1"].weapons
            table.set("a1", weapons=arms, role="warhound" * (special.id == "lupercal"))
            table.battle = grant(table.battle, 0, "blind-barrage")
            table.do("stratagem-known", "", "y", "1", side=0, card="blind-barrage")
            key = table.ask("special", "a1").options[place].key
            answers = [key]
            while prompt := table.ask("special", "a1", *answers):
                answers.append(prompt.any_answer(random))
            assert special.rule.name in table.do("special", "a1", *answers).told


@pytest.mark.parametrize("seed", range(10))
def test_any_mixture_of_special_rules_can_be_played(seed):
    """Between them, the ten battles hold every rule."""
    random = Random(seed)
    table = holding(battered("Strategy"), [special.rule for special in entries()[seed::10]])
    table.battle = evolve(table.battle, round_limit=2)
    for _ in range(600):
        unit = random.choice(["a1", "a2", "b1"])
        aside = Call(random.choice(["attack", "attack", "special", "push", "damage", "tables"]), unit)
        call = aside if random.random() < 0.4 else table.step.call if table.step else Call("next-phase")
        try:
            table.play_randomly(call, random)
        except Problem as problem:
            assert call is aside
            assert "condition" not in str(problem)
        assert table.terminal(unit).stats
        if table.battle.finished:
            break
    assert table.battle.finished


def own_wargear(home, effect):
    path = home / "tables" / "titanicus" / "special" / "wargear.toml"
    path.parent.mkdir(parents=True)
    path.write_text(f'[charm]\nname = "Lucky Charm"\ntext = "Ours."\neffects = [{{ {effect} }}]\n', encoding="utf-8")
    files.forget()
    return path


def test_a_players_own_wargear_is_played_like_ours(home):
    own_wargear(home, 'on = "command", add = 1, when = ["wanted=charge"]')
    table = fielded(armed(wargear=["lucky charm"]), phase="Strategy")
    assert (needs(table.ask("order", "a1", "c")), needs(table.ask("order", "a1", "f"))) == (3, 4)


@pytest.mark.parametrize(
    ("effect", "fault"),
    [
        ('on = "hitt", add = 1', "on: nothing is called 'hitt'"),
        ('on = "speed-friend", add = 1', "on: nothing is called 'speed-friend'"),
        ('on = "hit", grant = "free"', "grant: 'free' means nothing on 'hit'"),
        ('on = "hit", add = 1, when = ["raining"]', "when: nothing is called 'raining'"),
        ('on = "hit", add = 1, when = ["wanted=charge"]', "when: 'wanted' is not known on 'hit'"),
        ('on = "speed", reroll = "ones"', "reroll does nothing on 'speed'"),
        ('on = "speed", add = 1, when = ["scale=large"]', "when: 'scale' is a number, so it cannot be 'large'"),
        ('on = "traits", grant = "Sticky"', "grant: 'Sticky' means nothing on 'traits'"),
        ('on = "action", offer = "dance", then = ["jig"]', "then: nothing is called 'jig'"),
    ],
)
def test_a_word_that_would_go_unread_in_a_players_file_is_refused_in_one_line(home, effect, fault):
    path = own_wargear(home, effect)
    with pytest.raises(Problem) as refusal:
        catalogue.specials("wargear")
    assert str(refusal.value) == f"{path}: charm: {fault}"
