"""Every stratagem is played, and judged by what it then does."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from companion import games
from companion.catalog import files
from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.specials.vocabulary import hook_of
from companion.games.titanicus.stratagems.catalogue import every_stratagem, stratagem, stratagems
from companion.games.titanicus.stratagems.points import allowance
from companion.games.titanicus.stratagems.resolving import ONE_OFFS
from companion.play.battle import Call
from companion.play.modifiers import Effect
from companion.play.reference import rulings, search
from tests.support.stratagems import holding, play, reveal

MANUAL = (Path(__file__).parents[4] / "docs/stratagems.md").read_text(encoding="utf-8")
EXAMPLE = MANUAL.split("```toml")[1].split("```")[0]
CARDS = every_stratagem()
TIMES = {"movement-or-combat": "Combat", "end-of-battle": "End", "reaction": "Movement"}


def mid_battle(card):
    """There is something for every card to act on."""
    by_id = dict(zip(rulebook.PHASE_IDS, rulebook.PHASES, strict=True))
    table = holding(card.key, phase=TIMES.get(card.phase) or by_id.get(card.phase, "Strategy"))
    table.set("a1", heat=2, shields_lost=1, lost={"body": 6}, criticals={"body": 1}, order="full-stride")
    table.set("a2", shields_lost=3).set("a3", order="charge").set("a4", fallen=(1, 2))
    table.set("b2", lost={"legs": 5})
    table.do("destroy", "b1").set("b1", criticals={"head": 3})
    if card.key == "no-prisoners":
        table.do("destroy", "b2").do("destroy", "b3")
    if card.key == "defensor/blessings-of-the-emperor":
        table.do("mark", "a1", track="head-critical", to=4)
    return table


def changes(effect):
    return evolve(effect, remind="", offer="", uses=0, when=()) != Effect(effect.on)


def markers(battle):
    """Everything but the statuses, the hands and who has acted."""
    units = tuple(evolve(unit, statuses=()) for unit in battle.units)
    return units, battle.owed, battle.scores, battle.first


def verdict(card):
    """`applied` if playing it can change the battle or a roll; `reminded` if it only says what to do."""
    found = set()
    for seed in range(12):
        table = mid_battle(card)
        before = markers(table.battle)
        if card.phase != "asset":
            if card.key == "oberon/strategiser":
                table.battle = evolve(table.battle, sides=holding(card.key, theirs=["blind-barrage"]).battle.sides)
                before = markers(reveal(table, "Blind Barrage", "2").battle)
            reveal(table, card.name).play_randomly(table.battle.owed[-1].call, Random(seed))
        battle = table.battle
        statuses = [status for holder in (battle, *battle.sides, *battle.units) for status in holder.statuses]
        effects = [effect for status in statuses if status.rule for effect in status.rule.effects]
        rolls = [effect for effect in effects if hook_of(effect.on)]
        steps = [effect for effect in effects if effect.on in ("stratagem-fires", "stratagem-activation")]
        steps += [effect for effect in effects if effect.on in ("stratagem-start", "stratagem-end")]
        if card.key == "command-bastion":
            steps += [label for label in table.do("order", "a2", "f", "1").labels if card.name in label]
        if markers(battle) != before or steps or any(map(changes, rolls)):
            return "applied"
        if any(effect.remind for effect in rolls) or any(
            text and text in table.told for text in (card.tell, card.each)
        ):
            found.add("reminded")
    return found.pop() if found else "only stored"


def test_every_stratagem_is_applied_or_reminded():
    verdicts = {card.key: verdict(card) for card in CARDS}
    assert [key for key, found in verdicts.items() if found == "only stored"] == []
    counts = Counter(verdicts.values())
    assert f"{counts['applied']} are applied and {counts['reminded']} are reminders" in MANUAL


def test_every_ruling_and_procedure_that_a_card_names_exists():
    for card in CARDS:
        assert set(card.rulings) <= set(rulings("titanicus"))
        assert {deed.procedure for deed in (card, *card.later)} <= {"", *ONE_OFFS}
    assert {deed.procedure for card in CARDS for deed in (card, *card.later)} >= set(ONE_OFFS)


@pytest.mark.parametrize("contested", [True, False])
def test_any_stratagem_can_be_played_on_a_fresh_table_with_or_without_an_opponent(contested):
    for card in (card for card in CARDS if card.phase != "asset"):
        table, random = holding(card.key), Random(card.key)
        table.battle = evolve(table.battle, units=table.battle.units[: 8 if contested else 4])
        reveal(table, card.name)
        while table.battle.owed:
            table.play_randomly(table.battle.owed[0].call, random)
        assert not table.battle.sides[0].hand


@pytest.mark.parametrize("card", [card for card in CARDS if card.later or card.every_round], ids=lambda card: card.key)
def test_a_battle_with_a_stratagem_that_comes_back_still_ends(card):
    table, random = mid_battle(card), Random(3)
    table.battle = evolve(table.battle, round_limit=3)
    reveal(table, card.name)
    while not table.battle.finished:
        own = [step for step in table.steps if step.call.rule.startswith("stratagem")]
        call = table.battle.owed[0].call if table.battle.owed else own[0].call if own else None
        if call:
            table.play_randomly(call, random)
        else:
            table.battle = evolve(table.battle, done=(*table.battle.done, *(step.call.key for step in table.steps)))
            table.play_randomly(Call("next-phase"), random)
    assert table.battle.round == 3 or table.battle.wiped_out


def test_every_stratagem_is_in_lookup_with_its_cost_and_timing():
    references = games.game("titanicus").references()
    assert sum(reference.kind == "stratagem" for reference in references) == len(CARDS)
    found = search("thermal mines", references, "titanicus")[0]
    assert (found.kind, found.rows) == ("stratagem", (("cost", "2"), ("when", "on its trigger")))
    assert search("bounty of mars", references, "titanicus")[0].context == "Legio Astorum"


def test_two_stratagems_of_one_name_are_told_apart_in_a_hand():
    general, crusade = stratagems()["reactor-surge"], stratagems("crusade")["reactor-surge"]
    assert (stratagem(general.rule.id).cost, stratagem(crusade.rule.id).cost) == (2, 1)


@pytest.mark.parametrize(
    ("points", "legios", "expected"), [(1250, 0, 2), (1251, 0, 3), (1750, 0, 3), (1751, 0, 4), (1500, 2, 7)]
)
def test_stratagem_points_go_by_the_size_of_the_battle_with_two_more_for_each_enemy_legio(points, legios, expected):
    assert allowance(points, legios) == expected


def write_own(home, card):
    folder = home / "tables/titanicus/stratagems"
    folder.mkdir(parents=True)
    (folder / "general.toml").write_text(card, encoding="utf-8")
    files.forget()


def test_a_user_can_add_a_stratagem_as_the_manual_shows(home):
    write_own(home, EXAMPLE)
    table = play(holding("rockfall"), "Rockfall", "2")
    assert (table.owed, table.stat("b2", "BS")) == (["Blue Warhound: D6 S4 hits from Rockfall"], "4+")


def test_a_mistake_in_a_users_stratagem_names_the_file_and_the_field(home):
    write_own(home, EXAMPLE.replace('"D6"', '"lots"'))
    with pytest.raises(Problem, match=r"general.toml: .*rockfall.*hits: count must be an amount .*, not 'lots'$"):
        stratagems()


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('effects = [{ on = "hti", add = 1 }]', "on: nothing is called 'hti'"),
        ('choices.one = [{ on = "hit", grant = "luck" }]', "grant: 'luck' means nothing"),
        ('only = ["tall"]', "only: nothing is called 'tall'"),
        ('later = [{ when = ["phaze=end"] }]', "when: nothing is called 'phaze'"),
        ('hits = { count = "1", traits = "Bipass" }', "hits: no trait is called 'Bipass'"),
    ],
)
def test_a_word_in_a_users_stratagem_that_would_go_unread_is_refused(home, line, fault):
    write_own(home, f'[mine]\nname = "Mine"\ntext = "Mine."\nphase = "any"\n{line}\n')
    with pytest.raises(Problem, match=f"general.toml: mine: {fault}"):
        stratagems()
