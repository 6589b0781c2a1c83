import pytest
from attrs import asdict, evolve

from companion.play.modifiers import Rule
from companion.play.prompts import Option, Pick
from companion.play.replay import Answer
from companion.runner import judging
from companion.runner.by_round import by_round
from companion.runner.log import Filter, read_log
from companion.runner.record import Record
from companion.views.history import recent
from companion.views.lines import text_of
from companion.views.log import event_row
from tests.support.event import do, judge, jump, overrule, seated
from tests.support.stratagems import holding
from tests.support.table import Table


@pytest.fixture
def runner(tmp_path):
    return seated(tmp_path / "a.battle")


def log(runner, **only):
    return Filter(**only).apply(read_log(runner.record))


def dice(event):
    return [(answer.text, answer.rolled) for answer in event.answers]


def test_typed_dice_and_rolled_dice_are_told_apart(runner):
    runner.do_next()
    runner.answer("7 2")
    runner.answer("")
    runner.undo()
    runner.do_next()
    runner.roll()
    runner.answer("")
    assert [dice(event) for event in log(runner, kind="typed")] == [[("7 2", False)]]
    assert [event.number for event in log(runner, kind="rolled")] == [4]


def test_a_damage_line_is_shown_as_it_was_typed(runner):
    do(runner, "damage", "b1", "b 8 652")
    [event] = log(runner, kind="typed")
    assert (event.unit, event.round, event.phase, dice(event)) == ("Harvest", 1, "Strategy", [("b 8 652", False)])


def test_overrules_waivers_and_markers_moved_by_hand_are_marked(runner):
    do(runner, "mark", "a1", track="body", by=1)
    runner.waive()
    overrule(runner)
    assert [event.flags for event in log(runner, kind="flagged")] == [["by hand"], ["waiver"], ["overrule"]]


def test_an_undo_names_its_action_which_is_marked_until_it_is_redone(runner):
    do(runner, "mark", "a1", track="body", by=1)
    runner.undo()
    assert [(e.number, e.flags, e.of) for e in log(runner, kind="undo")] == [
        (2, ["by hand", "undone"], 0),
        (3, ["undo"], 2),
    ]
    runner.redo()
    assert [(e.number, e.flags, e.of) for e in log(runner, kind="undo")] == [(3, ["undo"], 2), (4, ["redo"], 2)]


def test_a_units_log_has_what_it_did_and_what_was_done_to_it(runner):
    do(runner, "mark", "a1", track="body", by=1)
    do(runner, "mark", "a2", track="body", by=1)
    hurt = tuple(evolve(unit, heat=2) if unit.id == "a1" else unit for unit in runner.battle.units)
    runner.record.act("Harvest fires", evolve(runner.battle, units=hurt, round=2), {"unit": "b1"})
    do(runner, "mark", "a1", track="legs", by=1)
    assert [event.number for event in log(runner, unit="a1")] == [2, 4, 5]
    assert [event.number for event in log(runner, unit="b1")] == [4]
    assert [event.number for event in log(runner, unit="a1", round=2)] == [5]


def test_dice_stay_on_show_when_taken_back_set_aside_or_abandoned(runner):
    runner.do_next()
    runner.answer("1 9")
    runner.back()
    runner.answer("9 1")
    runner.set_aside()
    assert [(e.kind, dice(e)) for e in log(runner)[-2:]] == [
        ("retraction", [("1 9", False)]),
        ("unfinished", [("9 1", False)]),
    ]
    runner.waive()
    assert [(e.kind, dice(e)) for e in log(runner)[-1:]] == [("abandoned", [("9 1", False)])]


def test_nothing_in_the_log_gives_away_a_hand_until_the_battle_ends(runner):
    first, second = runner.battle.sides
    chosen = evolve(runner.battle, sides=(evolve(first, hand=(Rule("mines", "Void Mines", ""),)), second))
    runner.record.act("Stratagems chosen", chosen, {"answers": [{"asked": "Buy", "text": "13 14", "kind": "line"}]})
    answers = [{"asked": "Play", "text": "12"}, {"asked": "Void Mines hit", "text": "4", "dice": True}]
    runner.record.note("abandoned", "Play Void Mines", {"answers": answers})
    _, bought, abandoned = log(runner)
    assert (dice(bought), dice(abandoned)) == ([], [("4", False)])
    assert "Void Mines" not in repr(log(runner))
    jump(runner, finished=True)
    assert log(runner)[2].label == "Play Void Mines"


def test_undo_passes_over_notes_and_penalties_which_only_another_can_answer(runner):
    record = runner.record
    do(runner, "score", "", "1", "10")
    judge(judging.add_note(record), "Arc agreed\x1b[2J")
    judge(judging.add_penalty(record), "1", "3 slow play")
    assert record.penalised(record.battle).victory_points(0) == 7
    runner.undo()
    reopened = Record.open(record.journal.path)
    assert reopened.penalised(reopened.battle).victory_points(0) == -3
    judge(judging.give_back(record), "1", "3 on appeal")
    assert [event.label for event in log(runner) if event.kind in ("note", "penalty")] == [
        "Arc agreed [2J",
        "Loyalist: -3 VP, slow play",
        "Loyalist: +3 VP, on appeal",
    ]
    assert [record.battle_at(event.seq).victory_points(0) for event in log(runner)] == [0, 10, 10, 7, -3, 0]


def test_a_picked_list_is_logged_by_name_and_a_private_one_keeps_no_labels(runner):
    prompt = Pick(title="Which?", options=[Option("4", "Gnash", 0), Option("5", "Gnaw", 1)])
    runner.record.act("Scored", runner.battle, {"answers": [asdict(Answer.to(prompt, "5 4"))]})
    assert dice(log(runner)[-1]) == [("Gnaw, Gnash", False)] and not log(runner, kind="typed")
    assert Answer.to(evolve(prompt, private=True), "5 4") == Answer("Which?", "5 4")


def test_a_line_of_one_digit_is_logged_too(runner):
    do(runner, "damage", "b1", "1")
    assert dice(log(runner)[-1]) == [("1", False)]


def test_a_row_shows_the_worst_of_the_outcome_in_the_log_and_in_the_margin(runner):
    do(runner, "damage", "b1", "9")
    assert "Damage to Harvest · shields collapsed" in text_of(event_row(log(runner)[-1], 80, False))
    assert "shields collapsed" in "".join(map(text_of, recent([runner.record.last], 30, 6)))


def test_a_banners_fallen_knights_count_as_damage_taken(tmp_path):
    runner = seated(tmp_path / "a.battle", Table.of([{"card": "questoris-knight"}], [{"card": "reaver"}]).battle)
    do(runner, "mark", "a1", track="body", by=1)
    jump(runner, round=2)
    fallen = evolve(runner.battle.units[0], fallen=(1, 2), lost=0)
    jump(runner, units=(fallen, runner.battle.units[1]))
    assert [sides[0].damage for sides in by_round(runner.record, log(runner))] == [1, 2 * fallen.card.structure - 1]


def test_a_sides_stratagem_is_not_put_down_to_the_selected_unit(tmp_path):
    runner = seated(tmp_path / "a.battle", holding("sabotage").battle)
    do(runner, "stratagems", "b1", "1", "a", "y")
    assert (log(runner)[-1].label, log(runner)[-1].unit) == ("Red plays Sabotage", "")


def test_nor_are_its_victory_points(runner):
    do(runner, "score", "a2", "1", "3")
    assert (runner.battle.victory_points(0), log(runner)[-1].unit) == (3, "")
