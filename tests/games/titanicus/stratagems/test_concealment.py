"""Nothing that both players can see may tell what a hand holds."""

import json
from random import Random

import pytest
from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus.stratagems.catalogue import every_stratagem
from companion.play.battle import Call
from companion.play.modifiers import Rule
from companion.runner.record import Record
from companion.runner.runner import Runner
from tests.support.screen import app_for, click, keys, text
from tests.support.stratagems import holding, key_for, said

HAND = ("orbital-lance-strike", "thermal-mines", "weapons-to-full", "break-through")
OTHER_HAND = ("war-lust", "astorum/bounty-of-mars", "hold-the-centre", "sabotage")
KEY = Call("stratagems", "a1")


@pytest.fixture
def seated(tmp_path):
    records = []

    def seat(table):
        records.append(Record.create(tmp_path / f"{len(records)}.battle", table.battle))
        return Runner(records[-1], Random(1))

    yield seat
    for record in records:
        record.close()


def journal(runner):
    return json.dumps([(entry.kind, entry.label, entry.details) for entry in runner.record.journal.entries()])


def named(words):
    words = words.casefold()
    return {card.name for card in every_stratagem() if card.name.casefold() in words or card.id in words}


def choose(runner, *labels):
    for label in labels:
        runner.answer(key_for(runner.prompt, label))


def test_the_checklist_and_the_cards_are_the_same_whatever_a_hand_holds():
    for phase in holding().game.phases:
        one, other = holding(*HAND, phase=phase), holding(*OTHER_HAND, phase=phase)
        assert one.steps == other.steps
        assert one.terminal("a1") == other.terminal("a1")
        assert said(one.ask(KEY)) == said(other.ask(KEY))


def test_looking_at_a_hand_leaves_the_same_journal_whatever_it_holds(seated):
    def browse(hand):
        runner = seated(holding(*hand))
        for card in "abcd":
            runner.start(KEY)
            runner.answer("1")
            runner.answer(card)
            assert named(said(runner.prompt))
            runner.back()
            runner.answer(card)
            runner.set_aside()
            assert not runner.pending
        runner.start(KEY)
        runner.answer("1")
        runner.answer("n")
        runner.undo()
        return journal(runner)

    assert browse(HAND) == browse(OTHER_HAND)
    assert not named(browse(HAND))


def test_playing_one_card_names_that_card_and_no_other(seated):
    runner = seated(holding(*HAND))
    runner.start(KEY)
    choose(runner, "Red", "Thermal", "back", "Orbital", "play")
    assert runner.prompt.title == "Whom does the marker touch?"
    assert named(journal(runner)) == {"Orbital Lance Strike"}


def test_buying_names_no_card_even_if_it_is_undone_or_dropped(seated):
    runner = seated(holding())
    runner.start(KEY)
    choose(runner, "Red", "Tricks", "Thermal", "Ranged", "Blind", "drop Blind", "Tertiary", "Penance", "done")
    assert [rule.id for rule in runner.battle.sides[0].hand] == ["thermal-mines", "penance"]
    runner.undo()
    assert runner.told[0].text == "Undone: Red chooses stratagems"
    runner.start(KEY)
    choose(runner, "Blue", "Battlefield", "Macro")
    runner.back()
    runner.waive()
    assert not named(journal(runner))


def test_the_key_that_buys_a_card_does_not_identify_it(seated):
    runner = seated(holding())
    runner.start(KEY)
    choose(runner, "Red")
    pressed = set()
    for _ in range(8):
        choose(runner, "Tricks")
        pressed.add(key_for(runner.prompt, "Thermal"))
        choose(runner, "Thermal", "drop Thermal")
    assert len(pressed) > 4


def test_an_ending_that_is_called_off_gives_away_no_objective(seated):
    runner = seated(holding("break-through", "hold-the-centre", "household-vengeance"))
    runner.start(Call("finish"))
    for answer in ("1", "2", "y"):
        runner.answer(answer)
    runner.waive()
    assert len(runner.battle.sides[0].hand) == 3
    assert not named(journal(runner))


def test_a_card_that_has_gone_from_the_catalogue_is_not_named_in_the_complaint():
    table = holding("thermal-mines")
    side = table.battle.sides[0]
    table.battle = evolve(table.battle, sides=(evolve(side, hand=(Rule("gone", "Gone", ""),)), table.battle.sides[1]))
    with pytest.raises(Problem, match=r"^A stratagem of this battle is missing from tables/titanicus/stratagems$"):
        table.ask(KEY, "", "1")


async def test_the_screen_shows_a_hand_only_once_its_owner_opens_it(tmp_path):
    app = app_for(holding(*HAND).battle, tmp_path)
    async with app.run_test(size=(160, 50)) as pilot:
        await pilot.press(*keys("space 92 enter enter S"))
        assert not named(text(app))
        await pilot.press("1")
        assert len(named(text(app))) == len(HAND)
        await pilot.press("escape")
        assert not named(text(app))
        await pilot.press(*keys("S 1"))
        await click(pilot, "Orbital")
        await pilot.press("enter")
        assert named(text(app)) == {"Orbital Lance Strike"}


def test_a_reaction_takes_up_the_roll_that_was_set_aside_for_it(seated):
    runner = seated(holding("fortidus/red-skies").do("mark", "a1", track="body-critical", to=4))
    runner.do_next()
    runner.answer("8")
    runner.set_aside()
    runner.start(KEY)
    choose(runner, "Red", "Red Skies", "play", "Red Reaver")
    assert (len(runner.pending), runner.prompt.detail) == (1, ("D3 + Scale 13",))
