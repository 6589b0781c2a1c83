from random import Random

import pytest
from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import Chassis
from companion.games.titanicus.units import Banner, Titan
from companion.play.battle import Call
from tests.support.table import Table, titan


def any_unit(random):
    card = random.choice(rulebook.every_card())
    if not isinstance(card, Chassis):
        return {"card": card.id}
    armouries = (list(rulebook.armoury(card.id, slot).values()) for slot in card.mounts)
    weapons = [random.choice(armoury).name for armoury in armouries if armoury]
    return titan(card.id, *weapons, squadron="pack" if card.id == "warhound" else "")


def any_battle(random):
    sides = [[any_unit(random) for _ in range(3)] + [titan("warhound", "ursus claw", squadron="pack")] for _ in "ab"]
    table = Table.of(*sides)
    table.battle = evolve(table.battle, round_limit=3)
    return table


def any_call(table, random):
    """Mostly the checklist, with plenty of attacks and some of every other key."""
    unit = random.choice(table.battle.units).id
    chance = random.random()
    if table.battle.owed or chance < 0.55:
        return table.step.call if table.step else Call("next-phase")
    if chance < 0.85:
        return Call("attack", unit)
    return evolve(random.choice([a.call for a in table.game.actions if a.call.rule != "edit-card"]), unit=unit)


def assert_markers_on_their_tracks(battle):
    for unit in battle.units:
        if isinstance(unit, Titan):
            assert 0 <= unit.heat < len(unit.card.reactor)
            assert 0 <= unit.shields_lost <= len(unit.card.shields)
            for name, location in unit.card.locations.items():
                assert 0 <= unit.lost[name] < len(location.structure)
                assert 0 <= unit.criticals[name] <= len(location.criticals)
            assert all(unit.shots_left(weapon) >= 0 for weapon in unit.weapons)
        elif isinstance(unit, Banner):
            assert 0 <= unit.lost < unit.card.structure
            assert len(set(unit.fallen)) == len(unit.fallen) <= len(unit.knights)
            assert unit.standing or unit.destroyed


@pytest.mark.parametrize("seed", range(12))
def test_markers_stay_on_their_tracks_and_every_battle_ends(seed):
    random = Random(seed)
    table = any_battle(random)
    for _ in range(3000):
        call = any_call(table, random)
        try:
            table.play_randomly(call, random)
        except Problem:
            assert not table.step or call != table.step.call
        assert_markers_on_their_tracks(table.battle)
        assert table.terminal(call.unit or "a1").stats
        if table.battle.finished:
            break
    assert table.battle.finished
