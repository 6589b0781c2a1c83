import pytest

from companion.catalog import files
from companion.cli import main
from companion.games.titanicus import rulebook
from companion.runner.record import Record
from companion.tui import stray_dice
from companion.tui.app import Moderati
from companion.tui.battle_screen import BattleScreen
from tests.support.scenes import battered_warmaster, combat
from tests.support.screen import app_for, click, keys, text
from tests.support.specials import armed, fielded
from tests.support.table import Table, titan


@pytest.fixture
def app(tmp_path):
    return app_for(Table.sample().battle, tmp_path)


def unit(app, unit_id):
    return app.record.battle.unit(unit_id)


async def test_a_marker_moves_is_named_is_saved_and_is_undone(app, tmp_path):
    async with app.run_test() as pilot:
        await pilot.press(*keys("2 r r v h b b B l l L"))
        assert "Scion of Terra, Legs" in text(app)
        saved = Record.open(tmp_path / "test.battle").battle.unit("a2")
        assert (saved.heat, saved.shields_lost, saved.lost) == (2, 1, {"head": 1, "body": 1, "legs": 1})
        await pilot.press("u")
        assert unit(app, "a2").lost["legs"] == 2
        assert "Undone: Scion of Terra, Legs" in text(app)
        await pilot.press("U")
        assert unit(app, "a2").lost["legs"] == 1


async def test_the_mouse_selects_moves_markers_and_rolls(app):
    async with app.run_test() as pilot:
        await click(pilot, "Carrion")
        await click(pilot, "O", after="Reactor")
        await click(pilot, "X", after="Shields")
        await click(pilot, "□", 1, after="Legs")
        await click(pilot, "Melta Cannon")
        carrion = unit(app, "b2")
        assert (carrion.heat, carrion.shielded, carrion.criticals["legs"]) == (4, False, 2)
        assert carrion.disabled == {"left_arm"}
        for words, after in (("Roll for", ""), ("10", "2D10:"), ("3", "2D10:"), ("Enter", ""), ("Death's", "Runners]")):
            await click(pilot, words, after=after)
        assert app.record.battle.first == 1


async def test_dice_never_select_a_unit(app):
    async with app.run_test() as pilot:
        await pilot.press(*keys("p l o enter 3 r"))
        assert (unit(app, "a1").heat, unit(app, "a3").heat) == (2, 0)


async def test_spaces_between_stray_dice_do_not_finish_a_step(app):
    async with app.run_test() as pilot:
        await pilot.press(*keys("p l o enter 3_5"))
        assert not app.screen.seat.runner.prompt


async def test_once_the_app_has_moved_on_a_digit_selects_after_a_pause(app, monkeypatch):
    monkeypatch.setattr(stray_dice, "_BURST_SECONDS", 0)
    async with app.run_test() as pilot:
        await pilot.press(*keys("space 73 enter enter o f 5 enter 3"))
        assert app.screen.seat.selected == "b3"


async def test_against_cardboard_space_does_not_use_up_the_victims_activation(tmp_path):
    app = app_for(Table.of([titan("reaver"), titan("warlord")], phase="Combat").battle, tmp_path)
    async with app.run_test() as pilot:
        await pilot.press(*keys("2 d 1 enter space"))
        assert app.record.battle.acted == "a1"
        await pilot.press(*keys("1 d 1 enter tab"))
        assert app.screen.seat.selected == "a2"


async def test_namesakes_keep_their_numbers_in_a_crowded_roster(tmp_path):
    table = Table.of([titan("warhound"), titan("warhound")]).set("a2", order="charge", lost={"body": 2})
    async with (app := app_for(table.battle, tmp_path)).run_test():
        assert "2 Warh…2 CH D2" in text(app)


async def test_space_cannot_say_who_is_caught_and_q_quits_at_a_roll(app):
    async with app.run_test() as pilot:
        await pilot.press(*keys("t c 2 enter space"))
        assert "Who is under it?" in text(app) and "■" not in text(app).partition("Who is under")[2]
        await pilot.press("enter")
        assert unit(app, "a1").destroyed and not app.record.battle.owed
        await pilot.press(*keys("space q"))
        await pilot.pause()
        assert app.return_code == 0


async def test_the_report_is_one_key_away_and_the_last_battle_is_the_default(app, tmp_path, capsys):
    async with app.run_test() as pilot:
        await pilot.press(*keys("r E"))
    assert "Iron Regent" in (tmp_path / "test.html").read_text(encoding="utf-8")
    assert main(["show", "--json"]) == 0
    assert '"heat": 1' in capsys.readouterr().out


async def test_namesakes_are_told_apart_and_a_question_stays_beside_its_answers(tmp_path):
    reaver = titan("reaver", "gatling blaster")
    app = app_for(Table.of([titan("warlord", "sunfury"), reaver], [reaver]).battle, tmp_path)
    async with app.run_test() as pilot:
        await pilot.press(*keys("d l_cccc enter 5 enter"))
        await pilot.pause()
        lines = text(app).splitlines()
        assert "y [yes]" in lines[next(n for n, line in enumerate(lines) if line.startswith("├ Is any unit")) + 1]
        await pilot.press("y")
        await pilot.pause()
        assert "Reaver (Traitor)" in text(app) and "Reaver (Loyalist)" in text(app)


async def test_a_list_too_long_for_the_screen_scrolls_with_its_cursor(tmp_path):
    app = app_for(Table.of([titan("reaver")], [titan("warhound")] * 150).battle, tmp_path)
    async with app.run_test() as pilot:
        await pilot.press(*keys("t c 2 enter left"))
        assert "[□ Warhound 150]" in text(app)


async def test_a_prompt_set_aside_resumes_after_lookup_and_a_correction(tmp_path):
    app = app_for(Table.sample().at("Combat").battle, tmp_path)
    async with app.run_test() as pilot:
        await pilot.press(*keys("2 a l 1 14 enter =2 enter / rapd"))
        assert "A Hit die that shows a 6" in text(app)
        await pilot.press(*keys("escape escape tab v v v"))
        assert "resume Scion of Terra: Gatling Blaster" in text(app)
        await pilot.press("space")
        assert "Needs 4+: Shields 4+" in text(app)
        await pilot.press(*keys("34 enter"))
        assert unit(app, "b1").shields_lost == 4


async def test_an_interrupted_action_opens_at_its_prompt(app, tmp_path):
    async with app.run_test() as pilot:
        await pilot.press(*keys("p l m enter"))
    again = Moderati(Record.open(tmp_path / "test.battle"))
    async with again.run_test() as pilot:
        assert "Quell the machine spirit" in text(again)
        await pilot.resize_terminal(48, 30)
        await pilot.press(*keys("9 enter"))
        assert unit(again, "a1").heat == 1


async def test_next_phase_lists_what_is_owed_and_keeps_it(app):
    async with app.run_test() as pilot:
        await pilot.press("n")
        assert "Still owed" in text(app)
        await pilot.press("n")
        assert "[Movement]" in text(app)
        assert "Space Roll for initiative" in text(app)


async def test_names_are_text_not_markup(tmp_path):
    app = app_for(Table.of([titan("reaver", name="[red]Rex[/] \x1b[2J")]).battle, tmp_path)
    async with app.run_test() as pilot:
        await pilot.press("r")
        assert "[red]Rex[/]  [2J: +1 heat" in text(app)


async def test_a_corrected_track_is_used_now_and_saved_as_the_users_card(app, home):
    async with app.run_test() as pilot:
        await pilot.press(*keys("2 e v 3_3_3_4_4 enter"))
        assert unit(app, "b2").card.shields == (3, 3, 3, 4, 4)
    assert files.read_toml(home / "terminals/titanicus/reaver.toml") == {"shields": [3, 3, 3, 4, 4]}
    assert rulebook.chassis("reaver").shields == (3, 3, 3, 4, 4)


async def test_a_phantom_is_armed_in_the_app_and_keeps_the_weapon_for_later(tmp_path):
    app = app_for(Table.of([titan("phantom")]).battle, tmp_path)
    async with app.run_test() as pilot:
        await pilot.press(
            *keys("e w a enter 18_36 enter +1 enter 3 enter 9 enter draining enter f enter enter 45 enter")
        )
        assert "LA Pulsar 18/36 +1/– 3×S9" in text(app)
        await pilot.press(*keys("e w b a"))
        assert [weapon.name for weapon in unit(app, "a1").weapons] == ["Pulsar", "Pulsar"]
    assert Table.of([titan("phantom", "pulsar", "pulsar")])["a1"].points == 400 + 2 * 45


@pytest.mark.parametrize("size", [(80, 24), (48, 30), (160, 50)])
async def test_a_battered_warmaster_is_all_there(tmp_path, size):
    app = app_for(battered_warmaster(), tmp_path)
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        assert all(words in text(app) for words in ("Locomotors Seized", "Disabled", "Revelator", "VSG Burnout"))


@pytest.mark.parametrize("key", ["?", "/", "i", "N", "m", "%", "g", "j", "ctrl+p"])
async def test_escape_leads_back_to_the_battle(tmp_path, key):
    app = app_for(combat(), tmp_path)
    async with app.run_test() as pilot:
        await pilot.press(key)
        await pilot.pause()
        assert not isinstance(app.screen, BattleScreen)
        await pilot.press("escape")
        assert isinstance(app.screen, BattleScreen)


async def test_the_first_run_offers_the_sample_and_the_next_lists_it():
    app = Moderati()
    async with app.run_test() as pilot:
        await pilot.press(*keys("s r"))
    app = Moderati()
    async with app.run_test() as pilot:
        assert "Warp Runners v Death's Heads  round 1" in text(app)
        await pilot.press("1")
        assert unit(app, "a1").heat == 1


async def test_a_card_shows_at_once_what_another_units_death_does_to_it(tmp_path):
    table = fielded(armed(seniores=True), armed(seniores=True), legio="vulcanum")
    app = app_for(table.battle, tmp_path)
    async with app.run_test() as pilot:
        assert "Princeps Wounded" not in text(app)
        app.record.act("Destroyed", table.do("destroy", "a2").battle, {})
        await pilot.press("1")
        assert "Cmd fails" in text(app)
