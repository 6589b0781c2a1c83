from html.parser import HTMLParser
from random import Random

import pytest

from companion import games
from companion.cli import main
from companion.runner import judging
from companion.runner.by_round import by_round
from companion.runner.log import read_log
from tests.support.event import do, duel, judge, jump, play_on, seated
from tests.support.table import Table, titan


class Page(HTMLParser):
    def __init__(self, runner):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        path = runner.record.journal.path
        assert main(["report", str(path), "--out", str(path.with_suffix(".html"))]) == 0
        self.feed(path.with_suffix(".html").read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += f"{data}|"


@pytest.fixture
def runner(tmp_path):
    runner = seated(tmp_path / "a.battle")
    do(runner, "mark", "a1", track="body", to=3)
    do(runner, "score", "", "2", "4 the relay")
    jump(runner, round=2)
    runner.undo()
    do(runner, "mark", "b1", track="head", to=1)
    jump(runner, round=2)
    do(runner, "mark", "a1", track="body", to=1)
    do(runner, "mark", "a1", track="legs", to=2)
    do(runner, "destroy", "a2")
    judge(judging.add_penalty(runner.record), "2", "1 late")
    jump(runner, finished=True)
    return runner


def test_each_round_has_the_score_so_far_and_its_own_damage_and_losses(runner):
    assert by_round(runner.record, read_log(runner.record)) == [[(0, 3, 0), (4, 1, 0)], [(0, 2, 1), (3, 0, 0)]]


def test_the_report_has_the_result_its_breakdown_the_kills_the_lists_and_the_log(runner):
    page = Page(runner)
    for words in (
        "Victory to Traitor, 3 to 0, after 2 rounds",
        "1|the relay|+4|2|Judge: penalty, late|-1|Total|3",
        "2|Canis|Loyalist|removed by hand",
        "Gatling Blaster",
        "undo of #4",
    ):
        assert words in page.text
    assert (page.tags.count("svg"), page.tags.count("article")) == (2, 3)


def test_names_stay_text_and_the_page_fetches_nothing(tmp_path):
    name = '"><img src=x><script>&amp;'
    runner = seated(tmp_path / "a.battle", duel((name, name), (name, "</title></style>")))
    do(runner, "destroy", "a1")
    judge(judging.add_note(runner.record), name)
    page = Page(runner)
    assert name in page.text
    assert not {"img", "script", "link"} & set(page.tags)
    assert all(value.startswith("#") for key, value in page.attributes if key in ("href", "src"))


def test_an_unfinished_battle_against_cardboard_has_a_report(tmp_path):
    page = Page(seated(tmp_path / "a.battle", Table.of([titan("reaver")]).battle))
    assert "Unfinished: round 1 of 6" in page.text
    assert page.tags.count("article") == 1


@pytest.mark.parametrize("game", games.PACKAGES)
def test_every_game_has_a_report_and_a_log(tmp_path, game):
    runner = seated(tmp_path / "a.battle", Table.sample(game).battle)
    play_on(runner, Random(1), 25)
    page = Page(runner)
    assert page.tags.count("article") == len(runner.battle.units)
    assert f"#{len(read_log(runner.record))} " in page.text


def test_a_titan_that_returns_and_is_damaged_again_counts_again(runner):
    do(runner, "mark", "b1", track="body", to=4)
    do(runner, "destroy", "b1")
    jump(runner, round=3)
    do(runner, "destroy", "b1")
    for location, hole in (("head", 0), ("legs", 0), ("body", 3)):
        if runner.battle.unit("b1").lost[location] != hole:
            do(runner, "mark", "b1", track=location, to=hole)
    assert by_round(runner.record, read_log(runner.record))[2][1].damage == 3
