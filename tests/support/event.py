"""Battles on disk, as an event leaves them."""

from random import Random

import pytest
from attrs import evolve

from companion.errors import Problem
from companion.play.battle import Call
from companion.runner.record import Record
from companion.runner.runner import Runner
from tests.support.table import Table, titan


def duel(players=("", ""), names=("Regent", "Harvest")):
    """A Reaver a side, `a1` and `b1`, and a Warhound `a2` called Canis."""
    first = [titan("reaver", "gatling blaster", name=names[0]), titan("warhound", name="Canis")]
    return played_by(Table.of(first, [titan("reaver", "gatling blaster", name=names[1])]).battle, players)


def played_by(battle, players):
    return evolve(battle, sides=tuple(evolve(s, player=name) for s, name in zip(battle.sides, players, strict=True)))


def seated(path, battle=None):
    return Runner(Record.create(path, battle or duel()), Random(1))


def do(runner, rule, unit="", *answers, **args):
    """`*` has the app roll."""
    runner.start(Call(rule, unit, args))
    for answer in answers:
        runner.roll() if answer == "*" else runner.answer(answer)


def jump(runner, **changes):
    """One action that sets fields of the battle, such as its round."""
    runner.record.act("Jump", evolve(runner.battle, **changes), {})


def judge(task, *answers):
    """Answer the questions of one of `runner.judging`'s tasks."""
    prompt = next(task)
    with pytest.raises(StopIteration):
        for answer in answers:
            prompt = task.send(prompt.read(answer))


def result(path, players, points, finished=True):
    runner = seated(path, duel(players))
    for side, score in enumerate(points, 1):
        do(runner, "score", "", str(side), str(score))
    jump(runner, finished=finished)
    runner.record.close()


def play_on(runner, random, actions):
    """Follow the checklist with random answers and dice, and record some damage on the way."""
    for _ in range(actions):
        if runner.battle.finished:
            return
        try:
            if random.random() < 0.2:
                call = next(action.call for action in runner.game.actions if action.key == "d")
                runner.start(evolve(call, unit=random.choice(runner.battle.units).id))
            else:
                runner.do_next()
            while prompt := runner.prompt:
                runner.answer(prompt.any_answer(random))
        except Problem:
            runner.set_aside()


def overrule(runner):
    """Regent's overload roll, with 1 added."""
    runner.start(Call("tables", "a1"))
    runner.answer(next(option.key for option in runner.prompt.options if "Overload" in option.label))
    runner.answer("!+")
    runner.answer("1")
    runner.set_aside()
