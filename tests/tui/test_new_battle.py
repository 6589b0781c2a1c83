import pytest

from companion import games
from companion.rosters import saved
from companion.rosters.reading import Roster
from companion.tui.app import Moderati
from companion.tui.file_picker import FilePicker
from companion.tui.new_battle import NewBattleScreen
from tests.support import exports
from tests.support.lists import axiom
from tests.support.screen import click, keys, text


async def test_a_reaver_is_added_and_armed_in_five_keys_and_can_fight_alone():
    app = Moderati(first=NewBattleScreen())
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("b", *"t3163")
        assert "300 points" in text(app)
        await pilot.press("escape", "enter")
        (reaver,) = app.record.battle.units
    assert [weapon.name for weapon in reaver.weapons][:2] == ["Gatling Blaster", "Laser Blaster"]


async def test_a_file_is_picked_by_name_a_bad_one_says_why_and_no_hand_is_shown(tmp_path, monkeypatch):
    (tmp_path / "mine.rosz").write_bytes(exports.as_rosz(exports.battlegroup()))
    (tmp_path / "broken.ros").write_bytes(b"<roster")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(FilePicker, "_last_folder", None)
    app = Moderati(first=NewBattleScreen())
    async with app.run_test(size=(160, 30)) as pilot:
        await pilot.press("f", "enter")
        assert "corrupt" in text(app)
        await pilot.press(*keys("mi enter s m 2"))
        assert all(words in text(app) for words in ("1470/1500 points", "Fürst [b]Eisen", "Red Harvest"))
        assert "Thermal Mines" not in text(app)
        await pilot.press("enter")
        battle = app.record.battle
    assert [side.name for side in battle.sides] == ["Synthetic", "Death's Heads"]
    assert next(iter(games.game("titanicus").missions().values())).startswith(battle.mission["name"])


@pytest.mark.parametrize("game_id", ["imperialis", "40k"])
async def test_a_game_without_a_builder_is_set_up_by_mouse_on_a_narrow_screen(game_id, monkeypatch):
    monkeypatch.setattr("companion.tui.new_battle.builder_of", lambda game: None)
    app = Moderati(first=NewBattleScreen())
    async with app.run_test(size=(48, 24)) as pilot:
        await click(pilot, "Adeptus Titanicus")
        await click(pilot, games.game(game_id).name)
        await click(pilot, "Take the sample")
        await click(pilot, "Take the sample")
        await click(pilot, "begin")
        assert (app.record.battle.game, app.record.battle.contested) == (game_id, True)


async def test_a_saved_list_is_copied_printed_removed_and_reopened(home):
    saved.save(Roster(games.game("titanicus"), axiom(name="First")))
    app = Moderati()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*keys("l c p x"))
        assert [path.name for path in saved.saved_lists()] == ["first.toml"]
        await pilot.press(*keys("u enter n Second enter escape"))
        assert "Second" in text(app) and "First" in text(app)
    assert "LA Gatling Blaster" in (home / "rosters/printed/first-copy.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("game_id", ["imperialis", "40k"])
async def test_another_games_builder_opens_from_the_saved_lists_and_esc_leads_back(game_id):
    app = Moderati()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("l", "g", str(list(games.PACKAGES).index(game_id) + 1))
        await pilot.pause()
        assert "List builder" in text(app)
        await pilot.press("escape")
        assert "Your lists" in text(app)
