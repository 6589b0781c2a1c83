"""The log, the judge's screen and the desk, by keys and by mouse."""

import shutil

from companion.errors import Problem
from companion.runner.desk import Desk
from companion.runner.record import Record
from companion.store.journal import Journal
from companion.tui.app import Moderati
from companion.tui.desk import JudgesDesk
from tests.support.event import do, duel, result, seated
from tests.support.screen import app_for, click, keys, text


def body_marked(app):
    """The Structure points lost on the first Body track that is on screen."""
    return next(line for line in text(app).splitlines() if "│ Body" in line).split("●")[0].count("×")


def wounded(path):
    runner = seated(path)
    for _ in range(3):
        do(runner, "mark", "a1", track="body", by=1)
    do(runner, "damage", "b1", "1")
    runner.record.close()
    return path


async def test_stepping_back_shows_the_terminals_as_they_were_and_changes_nothing(tmp_path):
    before = (path := wounded(tmp_path / "a.battle")).read_bytes()
    async with (app := Moderati(Record.open(path))).run_test() as pilot:
        await pilot.press(*keys("g up"))
        assert body_marked(app) == 3
        await click(pilot, "Regent", after="  3 ")
        assert body_marked(app) == 2
        await pilot.press(*keys("enter left"))
        assert (body_marked(app), "Gatling" in text(app)) == (1, True)
        await pilot.press(*keys("escape u har enter"))
        assert "Log · Harvest" in text(app) and "1 of 5 entries" in text(app)
        await pilot.press(*keys("k"))
        await click(pilot, "waiver")
        assert "Nothing in the log fits" in text(app)
        await pilot.press(*keys("enter c escape"))
        assert body_marked(app) == 3
    assert path.read_bytes() == before


async def test_a_judge_sets_the_clock_and_gives_a_penalty_that_undo_cannot_reach(tmp_path):
    async with (app := app_for(duel(), tmp_path)).run_test() as pilot:
        await pilot.press(*keys("j t 90 enter p 2 x enter"))
        assert "Type a number from 1 to 999" in text(app)
        await pilot.press(*keys("backspace 3 enter n [b]q enter n no escape"))
        assert "[note] [b]q" in text(app) and "Traitor: -3 VP" in text(app)
        await pilot.press(*keys("escape u"))
        assert "0 – -3 VP 1:30:00 paused" in text(app) and "Nothing to undo" in text(app)
        await pilot.press("j")
        await click(pilot, "Space start")
        assert app.record.timer.read().running


async def settled(pilot, desk):
    while desk.unread:
        await pilot.pause(0.01)
    await pilot.pause()


async def test_the_desk_follows_the_files_opens_one_and_exports(tmp_path):
    (folder := tmp_path / "event").mkdir()
    live = seated(folder / "table-1.battle", duel(("[b]N", "S")))
    (folder / "table-2.battle").write_bytes(b"junk")
    result(folder / "table-3.battle", ("East", "West"), (2, 6))
    async with (app := JudgesDesk(desk := Desk(folder))).run_test() as pilot:
        await settled(pilot, desk)
        assert "[b]N v S" in text(app) and "! not a Moderati battle file" in text(app)
        do(live, "score", "", "1", "7")
        app.screen.poll()
        await settled(pilot, desk)
        assert "7–0" in text(app)
        await pilot.press("down", "enter")
        assert "Judge's desk" in text(app)
        await click(pilot, "East v West")
        await click(pilot, "East v West")
        assert "Traitor: +6 VP" in text(app) and body_marked(app) == 0
        await pilot.press("escape", "s")
        assert text(app).index("West") < text(app).index("East")
        await pilot.press("escape", "e")
        assert "West" in (folder / "moderati-standings.csv").read_text(encoding="utf-8")
        live.record.close()
        shutil.rmtree(folder)
        app.screen.poll()
        await pilot.press("up")
        assert "East v West" in text(app) and "cannot be read" in text(app)


async def test_a_battle_opened_from_the_desk_follows_a_file_that_is_replaced(tmp_path):
    (folder := tmp_path / "event").mkdir()
    seated(folder / "a.battle").record.close()
    async with (app := JudgesDesk(Desk(folder))).run_test() as pilot:
        await pilot.press("enter")
        wounded(tmp_path / "newer.battle").replace(folder / "a.battle")
        app.screen.poll()
        await pilot.pause()
        assert "5 entries" in text(app)


async def test_a_note_that_cannot_be_saved_stays_in_the_input_and_the_log_has_help(tmp_path, monkeypatch):
    def full(*_):
        raise Problem("The disk is full")

    async with (app := app_for(duel(), tmp_path)).run_test() as pilot:
        with monkeypatch.context() as patch:
            patch.setattr(Journal, "append", full)
            await pilot.press(*keys("j n Arcs enter"))
        assert "disk is full" in text(app) and "Arcs" in text(app)
        await pilot.press(*keys("enter escape g ?"))
        assert (app.record.last.label, "Kinds of entry" in text(app)) == ("Arcs", True)


async def test_the_desk_at_80_columns_shows_both_players_before_the_file(tmp_path):
    result(tmp_path / "2027-01-04-1130.battle", ("Warp Runners", "Death's Heads"), (1, 0))
    result(tmp_path / "2027-01-04-1131.battle", ("L" * 40, "Second"), (1, 0))
    async with (app := JudgesDesk(Desk(tmp_path))).run_test(size=(80, 24)):
        assert "Warp Runners v Death's Heads" in text(app) and "… v Second" in text(app)
