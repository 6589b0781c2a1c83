from attrs import evolve

from companion.tui.battle_screen import BattleScreen
from tests.support.screen import app_for, click, keys, text
from tests.support.table import Table, titan


def duel():
    enemies = [titan("reaver", name="Red [b]Harvest"), {"card": "questoris", "name": "Ash Riders"}]
    return Table.of([titan("warlord", "belicosa", "sunfury")], enemies, phase="Combat").set("b1", shields_lost=3)


async def shown(pilot, script=""):
    await pilot.press(*keys(script))
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    return text(pilot.app)


def line(screen, words):
    return next(each for each in screen.splitlines() if words in each)


async def test_one_key_shows_the_odds_which_follow_each_change_and_leave_the_battle_alone(tmp_path):
    app = app_for(battle := duel().battle, tmp_path)
    async with app.run_test() as pilot:
        assert "target Red [b]Harvest" in await shown(pilot, "%")
        assert "48.3%" in line(await shown(pilot, "2"), "Shields down")  # 29/30 × 2/3 × 3/4
        await click(pilot, "cover")
        assert "36.2%" in line(await shown(pilot), "Shields down")  # 29/30 × 1/2 × 3/4
        knights = await shown(pilot, "t")
        assert "Banner destroyed" in knights
        assert "cover 25%" in knights
        assert "80.0%" in line(await shown(pilot, "p"), "Any order")
        await pilot.press("escape")
        assert isinstance(app.screen, BattleScreen)
        assert app.record.battle == battle


async def test_advice_comes_on_request_and_can_be_tried(tmp_path):
    async with app_for(duel().battle, tmp_path).run_test(size=(48, 40)) as pilot:
        assert "Firing order" not in await shown(pilot, "%")
        assert "Firing order: Sunfury, Belicosa" in await shown(pilot, "a")
        await click(pilot, "Firing order")
        assert "2 ■ Sunfury  1 ■ Belicosa" in await shown(pilot)


async def test_escape_leaves_while_advice_is_being_worked_out(tmp_path):
    async with app_for(duel().battle, tmp_path).run_test() as pilot:
        await pilot.press("%", "a", "escape")
        assert isinstance(pilot.app.screen, BattleScreen)


async def test_a_tournament_game_shows_no_odds_and_no_advice(tmp_path):
    async with app_for(evolve(duel().battle, tournament=True), tmp_path).run_test() as pilot:
        for key in "%ap":
            screen = await shown(pilot, key)
            assert "A tournament game has no odds and no advice" in screen
            assert "%" not in screen


async def test_with_no_enemy_in_the_app_it_still_gives_the_chances_before_a_roll(tmp_path):
    async with app_for(Table.of([titan("reaver")]).battle, tmp_path).run_test() as pilot:
        assert "5.0%" in line(await shown(pilot, "%"), "Machine spirit wakes")
