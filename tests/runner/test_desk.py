import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from companion.runner import judging
from companion.runner.desk import Desk
from companion.runner.record import Record
from companion.runner.standings import results, standings
from tests.support.event import do, judge, jump, overrule, played_by, result, seated
from tests.support.table import Table, titan


def table(folder):
    return [(p.place, p.player, p.points, p.vp_for, p.vp_against) for p in standings(Desk(folder).read_all())]


def test_standings_rank_by_event_points_then_difference_and_count_only_finished_battles(tmp_path):
    (tmp_path / "round-2").mkdir()
    result(tmp_path / "1.battle", ("A", "B"), (10, 4))
    result(tmp_path / "2.battle", ("C", "D"), (9, 1))
    result(tmp_path / "round-2" / "1.battle", ("a", "C"), (5, 5))
    result(tmp_path / "round-2" / "2.battle", ("B", "D"), (30, 0), finished=False)
    assert table(tmp_path) == [(1, "C", 4, 14, 6), (2, "A", 4, 15, 9), (3, "B", 0, 4, 10), (4, "D", 0, 1, 9)]


def test_players_who_are_level_share_a_place(tmp_path):
    result(tmp_path / "1.battle", ("A", "B"), (5, 5))
    assert [place for place, *_ in table(tmp_path)] == [1, 1]


def test_a_penalty_can_turn_a_result_and_a_stale_copy_is_not_counted(tmp_path):
    result(tmp_path / "2.battle", ("A", "B"), (10, 8))
    shutil.copy(tmp_path / "2.battle", tmp_path / "1.battle")
    with closing(Record.open(tmp_path / "2.battle")) as record:
        judge(judging.add_penalty(record), "1", "3")
    assert table(tmp_path) == [(1, "B", 3, 8, 7), (2, "A", 0, 7, 8)]
    old, new = results(Desk(tmp_path).read_all())
    assert (old["copy_of"], new["winner"], new["penalties_1"]) == ("2.battle", "B", -3)


def test_an_opponent_on_cardboard_is_ranked_only_if_named(tmp_path):
    for name, players in (("1", ("A", "")), ("2", ("B", "C"))):
        runner = seated(tmp_path / f"{name}.battle", played_by(Table.of([titan("reaver")]).battle, players))
        do(runner, "score", "", "2", name)
        jump(runner, finished=True)
    assert [player for _, player, *_ in table(tmp_path)] == ["C", "A", "B"]


def test_overrules_are_counted_but_not_the_word(tmp_path):
    runner = seated(tmp_path / "1.battle")
    overrule(runner)
    do(runner, "score", "", "1", "2 overrule")
    assert Desk(tmp_path).read_all()[0].summary.overrules == 1


def test_each_damaged_file_is_one_marked_row_and_no_file_is_changed(tmp_path):
    result(good := tmp_path / "10.battle", ("A", "B"), (1, 0))
    (tmp_path / "1.battle").write_bytes(good.read_bytes()[:5000])
    (tmp_path / "2.battle").write_text("a shopping list", encoding="utf-8")
    (tmp_path / "3.battle").touch()
    changes = ("part SET json = '[]'", "entry SET time = 'noon'", "part SET json = replace(json, 'green', 'gr')")
    for name, change in enumerate(changes, 4):
        with closing(sqlite3.connect(shutil.copy(good, tmp_path / f"{name}.battle"))) as db, db:
            db.execute(f"UPDATE {change}")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    rows = Desk(tmp_path).read_all()
    assert [(row.file, bool(row.problem)) for row in rows] == [(f"{n}.battle", n < 10) for n in (1, 2, 3, 4, 5, 6, 10)]
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_only_files_that_have_changed_are_read_again(tmp_path):
    runners = [seated(tmp_path / f"{name}.battle") for name in "abc"]
    for path in tmp_path.glob("*.battle"):
        os.utime(path, (0, 0))
    desk = Desk(tmp_path)
    desk.read_all()
    desk.look()
    assert desk.unread == []
    do(runners[1], "score", "", "1", "4")
    runners[2].record.close()
    (tmp_path / "c.battle").rename(tmp_path / "d.battle")
    desk.look()
    assert desk.unread == ["b.battle", "d.battle"]
    assert [(row.file[0], row.summary.margin) for row in desk.read_all()] == [("a", 0), ("b", 4), ("d", 0)]


def test_a_file_left_halfway_through_a_save_is_read_as_it_was_before_and_not_mended(tmp_path):
    result(source := tmp_path / "a.battle", ("A", "B"), (3, 1))
    (folder := tmp_path / "event").mkdir()
    with closing(sqlite3.connect(source)) as db:
        db.execute("PRAGMA cache_size = 1")  # So that the unfinished write reaches the file.
        db.execute("UPDATE part SET json = zeroblob(9000)")
        copies = [Path(shutil.copy(f"{source}{ending}", folder)) for ending in ("", "-journal")]
    before = [path.read_bytes() for path in copies]
    assert before[0] != source.read_bytes()
    assert Desk(folder).read_all()[0].summary.margin == 2
    assert [path.read_bytes() for path in copies] == before
