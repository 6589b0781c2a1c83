"""Moments of play, reached through the real app, for the snapshot tests and the screenshots."""

from typing import NamedTuple

from attrs import evolve

from tests.support.table import Table, titan


class Scene(NamedTuple):
    battle: object
    size: tuple[int, int] = (80, 24)
    keys: str = ""


def mid_battle():
    table = Table.sample().at("Damage Control", round=3)
    table.set("a1", order="split-fire", heat=2, shields_lost=1)
    table.set("a2", order="first-fire", heat=4, shields_lost=4, lost={"body": 3, "legs": 1}, criticals={"body": 1})
    table.set("a2", disabled=frozenset({"right_arm"})).set("a4", heat=1, shields_lost=1).set("a3", heat=2)
    table.set("b1", order="charge", heat=2, shields_lost=2, lost={"head": 1})
    table.set("b2", destroyed="Laid Low", shields_lost=4, lost={"legs": 6, "body": 2}, criticals={"legs": 3})
    table.set("b5", order="shutdown", heat=3, shields_lost=3, lost={"body": 2}).set("a6", fallen=(2,), lost=1)
    table.do("score", "", "1", "8 Carrion destroyed").do("score", "", "2", "6 holding the relay")
    return table.battle


def combat():
    return Table(mid_battle()).at("Combat").battle


def battered_warmaster():
    weapons = ["suzerain", "suzerain", "plasma blastgun", "turbo laser destructor", "revelator"]
    table = Table.of(
        [titan("warmaster", *weapons, name="Bringer of Ruin"), titan("dire-wolf", "neutron laser", "ardex")],
        [titan("warlord"), titan("warbringer")],
    )
    table.at("Combat", round=4).set("a1", heat=7, shields_lost=6, lost={"head": 5, "body": 8, "legs": 6})
    table.set(
        "a1", criticals={"head": 3, "body": 4, "legs": 3}, disabled=frozenset({"left_arm"}), fired={"carapace": 3}
    )
    return evolve(table.battle, first=0)


SCENES = {
    "battle": Scene(mid_battle, keys="space 6514 enter space 4444 enter space"),
    "warmaster": Scene(battered_warmaster),
    "attack": Scene(combat, keys="a r 1 11_side enter m"),
    "phone": Scene(combat, (48, 30), "2"),
    "wide": Scene(combat, (160, 50), "a r 1 11_side enter m 6531 enter 125 enter"),
    "light": Scene(combat, (120, 32), "T 2"),
    "lookup": Scene(combat, keys="/ catastr"),
    "odds": Scene(combat, keys="tab 1 tab 2 tab %"),
    "briefing": Scene(lambda: Table.sample(mission="second-battle-of-nyrcon-city").battle, (120, 36), "m"),
    "builder": Scene(combat, keys="N n b m axiom enter astorum enter w 135 w 163 w 24"),
    "imperialis": Scene(
        lambda: Table.sample("imperialis").battle,
        keys="space f space c n space space 62 enter enter n n 1 s 2 d 11_-2_quake enter 1_3_6 enter enter",
    ),
    "40k": Scene(lambda: Table.sample("40k").battle, keys="space enter n tab d hg5;rap6 enter 3 enter escape"),
}
