import pytest

from companion.errors import Problem
from tests.support.table import Table


def on_to(table, phase, round):
    while (table.battle.round, table.game.phases[table.battle.phase]) != (round, phase):
        table.do("next-phase")
    return table


def notes(table, unit):
    return " ".join(note for step in table.steps if step.call.unit == unit for note in step.notes)


def effects(table, unit):
    return [text for _, text in table.terminal(unit).effects]


def test_setting_up_asks_for_consent_and_who_goes_first():
    table = Table.sample("40k")
    assert all(words in table.step.notes[0] for words in ("consent", "over 3,000", "Heavy Support"))
    assert table.next("2").labels == ["Sorrow's Crown has moved", "Ash Jackal has moved"]


def test_one_side_moves_shoots_and_assaults_before_the_other_does():
    table, sides = Table.sample("40k").next(""), ""
    while table.battle.round == 1:
        sides += table.step.call.unit[:1] if table.step else " "
        table.next()
    assert sides == "aa aa aa bb bb bb "


def test_the_checklist_carries_the_rules_that_happen_on_the_table():
    table, said = Table.sample("40k"), ""
    for phase in table.game.phases[:3]:
        said += " ".join(note for step in table.at(phase).steps for note in step.notes)
    for words in ('12" over any terrain', "no cover", "tank shock", 'within 6"', "ordnance too", "its own target"):
        assert words in said
    for words in ("hull down", "psychology", "To assault a Titan", "first strike", "Dreadnought"):
        assert words in said


@pytest.mark.parametrize(
    ("line", "moves", "shoots"), [("b g 3", False, False), ("ll g 3", False, True), ("la g 3", True, False)]
)
def test_stunned_and_shaken_bind_the_owners_next_turn_and_then_lapse(table, line, moves, shoots):
    table.do("damage", "b1", line).do("damage", "b1", line)
    assert ('Up to 12"' in notes(on_to(table, "2nd Movement", 1), "b1")) == moves
    assert ("Every weapon may fire" in notes(on_to(table, "2nd Shooting", 1), "b1")) == shoots
    assert len(effects(on_to(table, "2nd Assault", 1), "b1")) == 1
    assert not effects(on_to(table, "1st Movement", 2), "b1")


def test_the_first_player_stunned_in_the_second_turn_loses_the_next_rounds(table):
    table.at("2nd Shooting").do("damage", "a1", "b g 3")
    assert "No move" in notes(on_to(table, "1st Movement", 2), "a1")
    assert not effects(on_to(table, "2nd Movement", 2), "a1")


def test_a_titan_stunned_in_its_own_turn_finishes_that_turn_and_loses_the_next(table):
    assert "Every weapon may fire" in notes(table.do("damage", "a1", "b g 3"), "a1")
    assert "No shots" in notes(on_to(table, "1st Shooting", 2), "a1")
    table.do("damage", "a1", "b g 3")
    assert effects(table, "a1") == ["no move or shots this turn", "no move or shots next turn"]
    assert "No move" in notes(on_to(table, "1st Movement", 3), "a1")
    assert not effects(on_to(table, "2nd Movement", 3), "a1")


def test_loss_of_power_and_a_targeting_malfunction_last(table):
    on_to(table.do("damage", "b1", "b g 5; h g 5"), "2nd Movement", 6)
    assert 'Up to 6"' in notes(table, "b1")
    assert "All at one target" in notes(table.at("2nd Shooting"), "b1")


def test_leaving_close_combat_costs_that_turns_shots_and_assault_and_lets_the_foe_follow_up(table):
    table.do("combat", "a1").at("1st Movement", 2).next("l")
    assert not table["a1"].engaged and table.labels == ["Swift Verdict has moved"]
    assert "No shots: Disengaged" in notes(on_to(table, "1st Shooting", 2), "a1")
    on_to(table, "1st Assault", 2)
    assert "may not assault" in table.ask("attack", "a1", "c").detail[0]
    assert "sweeping advance" in table.next().next().told
    assert "Every weapon may fire" in notes(on_to(table, "1st Shooting", 3), "a1")


def test_a_combat_that_is_over_costs_nothing(table):
    table.do("combat", "a1").at("1st Movement", 2).next("o")
    assert table.step.label == "Hammer of Dawn has moved" and not effects(table, "a1")


@pytest.mark.parametrize("first", "12")
def test_one_key_passes_the_turn_of_a_side_on_cardboard(first):
    table, presses = Table.of([{"card": "scout"}], game="40k").next(first), 0
    while not table.battle.finished:
        table.next()
        presses += 1
    assert presses == 6 * (3 + 3 + 1)


def test_a_titan_stunned_by_a_cardboard_opponent_loses_the_turn_that_follows():
    table = Table.of([{"card": "scout"}], game="40k", phase="2nd Movement").do("damage", "a1", "h g 1").next()
    assert table.battle.now == (2, 0) and "No move" in notes(table, "a1")


def test_the_battle_goes_on_when_a_side_has_lost_its_titans(table):
    assert "Hammer of Dawn has fired" in table.do("destroy", "b1").do("destroy", "b2").labels


def test_every_hole_of_every_track_can_be_marked_by_hand(table):
    for place, track in enumerate(table.terminal("a1").tracks):
        for hole in reversed(range(len(track.holes))):
            assert table.do("mark", "a1", track=track.id, to=hole).terminal("a1").tracks[place].at == hole
            assert table.marks == ["by hand"]
        with pytest.raises(Problem, match="no further"):
            table.do("mark", "a1", track=track.id, by=-1)
    assert table["a1"] == Table.sample("40k")["a1"]


def test_a_crew_marked_by_hand_recovers_as_a_rolled_one_would(table):
    assert table.do("crew", "b1", "s")["b1"] == Table.sample("40k").do("damage", "b1", "b g 3")["b1"]


def test_a_weapon_can_be_weakened_destroyed_restored_and_marked_fired_by_hand(table):
    assert [table.do("weapon", "a1", "3", key)["a1"].harm[2] for key in "wds"] == [1, 2, 0]
    assert [table.do("weapon", "a1", "f", weapon=2).terminal("a1").weapons[2].used for _ in "ab"] == [True, False]
