import shutil
import sqlite3
import sys
from random import Random

import pytest

from companion.errors import Problem
from companion.play.battle import Call
from companion.play.prompts import Roll
from companion.runner.record import Record
from companion.runner.runner import Runner
from tests.games.titanicus.test_random_battles import any_battle
from tests.support.table import Table, titan

HOTTER = Call("mark", "a1", {"track": "reactor", "by": 1})


@pytest.fixture
def path(tmp_path):
    Record.create(tmp_path / "test.battle", Table.sample().battle).close()
    return tmp_path / "test.battle"


def opened(path):
    return Runner(Record.open(path))


def heat(runner):
    return runner.battle.unit("a1").heat


def answer(runner, *answers):
    for text in answers:
        runner.answer(text)


def test_undo_and_redo_reach_across_restarts(path):
    for _ in range(3):
        opened(path).start(HOTTER)
    heats = []
    for step in "uuUuuUUU":
        runner = opened(path)
        runner.undo() if step == "u" else runner.redo()
        heats.append(heat(runner))
    assert heats == [2, 1, 2, 1, 0, 1, 2, 3]
    with pytest.raises(Problem, match="Nothing to redo"):
        runner.redo()


def test_a_new_action_ends_redo_and_nothing_is_deleted(path):
    runner = opened(path)
    runner.start(HOTTER)
    runner.undo()
    runner.start(Call("mark", "a1", {"track": "shields", "by": 1}))
    with pytest.raises(Problem):
        runner.redo()
    assert [entry.kind for entry in runner.record.journal.entries()] == ["start", "action", "undo", "action"]


def test_the_journal_says_which_dice_were_typed_and_which_rolled(path):
    runner = opened(path)
    runner.start(Call("push", "a1"))
    answer(runner, "l", "m")
    runner.roll()
    while runner.prompt:
        runner.answer(runner.prompt.any_answer(Random(1)))
    pushed = next(entry for entry in runner.record.journal.entries() if entry.kind == "action")
    assert [(each["dice"], each["rolled"]) for each in pushed.details["answers"][:3]] == [
        (False, False),
        (True, False),
        (True, True),
    ]


def test_enter_rolls_only_in_a_battle_set_to_app_dice(path):
    runner = opened(path)
    runner.start(Call("initiative"))
    with pytest.raises(Problem):
        runner.answer("")
    runner.set_aside()
    runner.start(Call("settings"))
    runner.answer("d")
    runner.start(Call("initiative"))
    runner.answer("")
    assert runner.progress.answers[0].rolled


def test_going_back_forgets_the_last_answer_but_the_journal_does_not(path):
    runner = opened(path)
    runner.start(Call("push", "a1"))
    answer(runner, "l", "m")
    runner.back()
    assert runner.prompt.die.name == "Reactor die"
    assert runner.record.last.details["answers"][0]["text"] == "m"


def test_a_stale_action_is_refused_and_the_other_windows_is_kept(path):
    first, second = opened(path), opened(path)
    first.start(HOTTER)
    with pytest.raises(Problem, match="another window"):
        second.start(HOTTER)
    assert heat(second) == 1
    second.start(HOTTER)
    assert first.refresh()
    assert heat(first) == 2


def test_a_full_disk_is_reported_and_the_screen_does_not_pretend(path):
    runner = opened(path)
    database = runner.record.journal._db
    database.execute("PRAGMA max_page_count = 1").fetchall()
    with pytest.raises(Problem, match=r"not saved.*full"):
        for change in (1, -1) * 100:
            before = runner.battle
            runner.start(Call("mark", "a1", {"track": "reactor", "by": change}))
    assert runner.shown == before == Record.open(path).battle
    database.execute("PRAGMA max_page_count = 100000").fetchall()
    runner.start(HOTTER)
    assert Record.open(path).battle == runner.battle


def test_a_file_that_cannot_be_written_is_reported(path):
    runner = Runner(Record.open(path, read_only=True))
    with pytest.raises(Problem, match=r"not saved.*readonly"):
        runner.start(HOTTER)
    assert heat(runner) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
@pytest.mark.parametrize(
    ("how", "whole"), [("deleted", True), ("replaced", True), ("written over", False), ("emptied", False)]
)
def test_a_file_that_goes_from_under_a_battle_is_rescued(path, how, whole):
    older = path.read_bytes()
    runner = opened(path)
    runner.start(HOTTER)
    if how in ("deleted", "replaced"):
        path.unlink()
    if how != "deleted":
        path.write_bytes(b"" if how == "emptied" else older)
    runner.start(HOTTER)
    saved = opened(runner.record.journal.path)
    assert (heat(saved), len(saved.record.journal.entries())) == (2, 3 if whole else 2)
    assert str(runner.record.journal.path) in runner.record.notice
    assert how == "deleted" or path.read_bytes() == (b"" if how == "emptied" else older)


def test_a_fault_in_a_rule_abandons_only_that_action(path, monkeypatch):
    def faulty(play, call):
        yield from Roll(title="Doomed")
        raise ZeroDivisionError

    runner = opened(path)
    monkeypatch.setitem(runner.game.procedures, "faulty", faulty)
    runner.start(Call("faulty"))
    with pytest.raises(Problem, match="abandoned that action"):
        runner.answer("3")
    runner.start(HOTTER)
    assert (heat(runner), runner.pending, opened(path).pending) == (1, (), ())


def test_a_meltdown_chain_is_saved_interrupted_resumed_and_undone_link_by_link(tmp_path):
    table = Table.of(
        [titan("reaver", name="First")],
        [titan("warhound", "vulcan mega-bolter", name="Second"), titan("warlord", name="Third")],
    )
    table.set("a1", heat=5).set("b1", criticals={"body": 3}).at("Damage Control")
    path = tmp_path / "chain.battle"
    runner = Runner(Record.create(path, table.battle))
    runner.do_next()
    answer(runner, "9", "1", "1")  # A meltdown, reaching 7", catches Second.
    answer(runner, "1", "b", "5")  # One S9 hit: 14 is Critical.
    answer(runner, "6", "y", "a")  # Wild Fire, at Third.
    runner = opened(path)
    runner.resume()
    assert runner.prompt.title.startswith("Range")
    answer(runner, "10", "5 5 1 1 1 1", "1 2", "")  # Two hits and two failed saves; it falls on nobody.
    assert (runner.battle.unit("b2").shields_lost, runner.battle.owed) == (2, ())

    links = []
    for _ in range(5):
        runner.undo()
        links.append([owed.call.rule for owed in runner.battle.owed])
    assert links == [["fall"], ["attack", "fall"], ["catastrophic"], ["hits"], []]
    assert runner.battle == table.battle


@pytest.mark.parametrize("seed", range(3))
def test_undo_restores_each_earlier_state_and_reopening_gives_the_same_battle(tmp_path, seed):
    random = Random(seed)
    path = tmp_path / "random.battle"
    runner = Runner(Record.create(path, any_battle(random).battle), random)
    runner.record.journal._db.execute("PRAGMA synchronous = OFF")
    states = [runner.battle]
    act = runner.record.act
    runner.record.act = lambda label, battle, *more, **aside: (
        act(label, battle, *more, **aside),
        states.append(battle),
    )
    while not runner.battle.finished:
        try:
            if runner.prompt:
                runner.answer(runner.prompt.any_answer(random))
            elif random.random() < 0.3:
                runner.start(Call("attack", random.choice(runner.battle.units).id))
            else:
                runner.do_next()
        except Problem as problem:
            assert "fault" not in str(problem)
    assert Record.open(path).battle == states[-1]
    for earlier in reversed(states[:-1]):
        runner.undo()
        assert runner.battle == earlier


def test_a_copy_taken_between_actions_is_whole(path):
    opened(path).start(HOTTER)
    assert heat(opened(shutil.copy(path, path.with_name("copy.battle")))) == 1


def damage(path, how):
    if how in ("newer", "mangled", "foreign"):
        with sqlite3.connect(path) as database:
            statements = {
                "newer": "PRAGMA user_version = 99",
                "mangled": "UPDATE part SET json = '{}' WHERE key = 'unit/a1/cards'",
                "foreign": "PRAGMA application_id = 7",
            }
            database.execute(statements[how])
        database.close()
    else:
        path.write_bytes({"cut": path.read_bytes()[:9000], "text": b"name = 'a roster'\n" * 20, "empty": b""}[how])


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("newer", "newer Moderati"),
        ("mangled", "damaged"),
        ("cut", "damaged"),
        ("foreign", "not a"),
        ("text", "not a"),
        ("empty", "not a"),
    ],
)
def test_a_bad_file_gets_one_line_and_is_left_as_it_was(path, how, cause):
    damage(path, how)
    before = path.read_bytes()
    with pytest.raises(Problem, match=cause) as refusal:
        Record.open(path)
    assert "\n" not in str(refusal.value)
    assert path.read_bytes() == before
