from random import Random

import pytest
from attrs import evolve

from companion.errors import Problem
from companion.games.wh40k import cards
from companion.play.battle import Call
from companion.runner.record import Record
from tests.support.screen import app_for, click, keys, text
from tests.support.table import Table


def any_side(random):
    chosen = (random.choice(cards.every_card()) for _ in range(3))
    return [{"card": card.id, "weapons": random.choices(list(card.weapons), k=random.randint(0, 4))} for card in chosen]


@pytest.mark.parametrize("seed", range(12))
def test_random_battles_end_with_every_marker_on_its_track_and_nothing_outstaying_its_turn(seed):
    random = Random(seed)
    table = Table.of(any_side(random), any_side(random) if seed % 3 else (), game="40k")
    calls = [action.call for action in table.game.actions] + [Call("attack")] * 6 + [Call("destroy")]
    for _ in range(2000):
        onward = table.step.call if table.step else Call("next-phase")
        call = (
            onward if random.random() < 0.5 else evolve(random.choice(calls), unit=random.choice(table.battle.units).id)
        )
        try:
            table.play_randomly(call, random)
        except Problem:
            assert call != onward
        if table.battle.finished:
            break
        titan = table[call.unit or "a1"]
        assert len(titan.harm) == len(titan.weapons)
        assert all(0 <= track.at < len(track.holes) for track in table.terminal(titan.id).tracks)
        assert all(table.battle.now <= status.until <= (table.battle.round + 1, 5) for status in titan.statuses)
    assert table.battle.finished and table.battle.round == 6


async def test_a_battle_is_played_to_its_end_in_the_app_and_is_all_in_its_file(tmp_path):
    app = app_for(evolve(Table.sample("40k").battle, round_limit=1), tmp_path)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys("space enter n a 1 1 5 enter 2 enter 46 enter 6 enter 3 enter escape tab"))
        assert 'Move 6"*' in text(app) and "destroyed" in text(app) and "Loss of Power" in text(app)
        await click(pilot, "no shots", after="Next")
        assert "[no shots]" in text(app)
        await pilot.press(*keys("n n n"))
        assert "No shots: Crew Shaken (arms)" in text(app)
        await pilot.press(*keys("tab 2 d bp5 enter"))
        assert "Swift Verdict is destroyed" in text(app)
        await pilot.press(*keys("u U n n"))
        assert "Battle over" in text(app)
        battle = app.screen.seat.runner.battle
    reopened = Record.open(tmp_path / "test.battle")
    assert reopened.battle == battle and battle.unit("a2").destroyed
    reopened.close()
