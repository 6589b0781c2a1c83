from random import Random

import pytest
from attrs import evolve

from companion.errors import Problem
from companion.games.imperialis import rulebook
from companion.games.imperialis.units import Titan
from companion.play.battle import Call
from companion.runner.record import Record
from companion.runner.runner import Runner
from companion.tui.seat import Seat
from tests.games.imperialis.setups import GAME, battle, left
from tests.support.screen import app_for, click, keys, text
from tests.support.table import Table, titan


def armed(card, random, **more):
    return titan(card.id, *(random.choice(card.options[mount]) for mount in card.mounts), **more)


def any_side(random):
    pack = [armed(rulebook.card("warhound"), random, pack="Pack") for _ in range(2)]
    return [*(armed(card, random) for card in random.sample(rulebook.cards(), 3)), *pack]


@pytest.mark.parametrize("seed", range(8))
def test_every_random_battle_ends_with_its_markers_on_their_tracks_and_each_death_on_record(seed):
    random = Random(seed)
    table = battle(any_side(random), any_side(random), "Orders", ["militas", "grandus"])
    table.battle = evolve(table.battle, round_limit=3)
    every_key = [action.call for action in table.game.actions] + [Call("attack")] * 10 + [Call("destroy")]
    for _ in range(2000):
        step = table.step.call if table.step else Call("next-phase")
        unit = random.choice(table.battle.units).id
        call = step if table.battle.owed or random.random() < 0.6 else evolve(random.choice(every_key), unit=unit)
        try:
            table.play_randomly(call, random)
        except Problem:
            assert call != step
        for each in table.battle.units:
            assert 0 <= each.wounds <= each.card.wounds
            assert each.wounds or each.destroyed
            assert not isinstance(each, Titan) or 0 <= each.shields <= each.card.shields
        dead = sorted(each.id for each in table.battle.units if each.destroyed)
        assert sorted(loss.unit for loss in table.battle.losses) == dead
        assert table.terminal(unit).tracks
        if table.battle.finished:
            break
    assert table.battle.finished


async def test_a_round_of_the_sample_battle_is_played_saved_and_undone_through_the_app(tmp_path):
    app = app_for(Table.sample(GAME).battle, tmp_path)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys("space f n space space 62 enter enter n n"))
        assert "First Fire: Iron Regent has fired" in text(app)
        await pilot.press(*keys("a 4 z 2 enter"))
        assert "Gnash loses 1 void shield" in text(app)
        await pilot.press(*keys("enter tab 4 d 2_belicosa enter"))
        assert 'Who is within 3"?' in text(app)
        await pilot.press(*keys("x u u"))
        await click(pilot, "○", nth=1, after="Wounds")
        await pilot.press(*keys("n space =1 enter"))
    record = Record.open(tmp_path / "test.battle")
    assert left(Table(record.battle), "b4") == (2, 3)
    record.close()


def test_a_round_of_five_titans_a_side_takes_at_most_200_keys(tmp_path):
    """Every Titan takes an order, moves, fires, loses shields and a Wound, and reignites."""
    record = Record.create(tmp_path / "keys.battle", battle(["reaver"] * 5, ["reaver"] * 5, "Orders").battle)
    seat = Seat(Runner(record), print)
    firing = " ".join(f"tab {number} d v4;1 enter space" for number in "1122334455")
    script = keys(f"{'space a ' * 10} space space 62 enter enter space {'space ' * 10} space space {firing} space")
    script += keys(f"{'space =2 enter ' * 10} space")
    for key in script:
        seat.press(key)
        assert not seat.problem
    assert record.battle.now == (2, 0)
    assert {left(Table(record.battle), unit.id) for unit in record.battle.units} == {(2, 5)}
    assert len(script) <= 200
    record.close()


async def test_adding_a_structure_can_be_undone_while_it_is_selected(tmp_path):
    app = app_for(Table.sample(GAME).battle, tmp_path)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys("s a 6"))
        assert ">6 Civitas" in text(app)
        await pilot.press("u")
        assert ">1 Iron Regent" in text(app)
