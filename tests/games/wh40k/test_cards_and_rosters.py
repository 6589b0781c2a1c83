import json
import re
import tomllib
from pathlib import Path
from random import Random

import pytest

from companion import games
from companion.catalog import files
from companion.catalog.folders import shipped
from companion.cli import main
from companion.errors import Problem
from companion.games.wh40k import cards
from companion.play.battle import Call
from companion.play.reference import rulings
from companion.runner.lookup import Library
from companion.runner.record import Record
from companion.runner.runner import Runner

GAME = games.game("40k")
GARGANT = ["n", "Gargant", "11 10 9 14 13 12", "5 2 10 1 4", "900"]
GARGANT += ["b", "Gut Buster", '48" 1 10 2 Ordnance', "l", "Snapper", "0 1 9 0", "n"]


def muster(*units, points=None, **roster):
    return GAME.muster({"unit": list(units), **roster}, "list.toml", points)


@pytest.fixture
def edit(table, tmp_path):
    """Edits a card through the runner, which is what saves it."""
    runner = Runner(Record.create(tmp_path / "cards.battle", table.battle), Random(1))

    def edit(unit, *answers):
        runner.start(Call("edit-card", unit))
        for answer in answers:
            runner.answer(answer)
        assert not runner.prompt
        return runner.battle

    yield edit
    runner.record.close()


def test_a_card_entered_in_the_app_is_the_players_own_and_rosters_can_name_it(edit):
    titan = edit("a2", *GARGANT).unit("a2")
    assert list(titan.card.armour.values()) == [11, 10, 9, 14, 13, 12] and titan.points == 900
    (later,) = muster({"card": "gargant"}).units
    assert later.card == titan.card and later.weapons == titan.weapons and not later.card.preset
    assert [(w.mount, w.range, w.ordnance) for w in later.weapons] == [("left_arm", 0, False), ("body", 48, True)]
    assert cards.card("scout-titan").armour["head"] == 12
    swapped = edit("b2", "s", "c").unit("b2")
    assert (swapped.name, swapped.card, swapped.weapons) == ("Ash Jackal", titan.card, titan.weapons)


def test_a_correction_reaches_every_titan_with_that_card_and_later_battles(edit):
    battle = edit("a2", "a", "14 11 11 13 12 12")
    assert [unit.card.armour["head"] for unit in battle.units] == [13, 14, 14, 14]
    assert [weapon.name for weapon in battle.unit("b2").weapons] == ["Siege Melter", "Shell Storm"]
    assert muster({"card": "scout"}).units[0].card.armour["head"] == 14


def test_a_weapon_can_be_corrected_moved_and_taken_off(edit):
    edit("a1", "w", "1", "h", "", "60 2 9 0")
    titan = edit("a1", "w", "3", "x").unit("a1")
    assert [(w.name, w.mount, w.shots, w.ordnance) for w in titan.weapons] == [
        ("Titan Cannon", "head", 2, False),
        ("Siege Melter", "left_arm", 1, False),
    ]
    assert muster({"card": "battle"}).units[0].weapons == titan.weapons
    assert muster({"card": "battle", "weapons": ["rocket"]}).units[0].weapons[0].strength == 8


def test_correcting_a_card_that_this_machine_lacks_saves_all_of_it(edit, home):
    edit("a2", *GARGANT)
    (home / "terminals/40k/gargant.toml").unlink()
    files.forget()
    edit("a2", "p", "950")
    assert cards.card("gargant").armour["body"] == 14 and cards.card("gargant").points == 950


@pytest.mark.parametrize(
    "answers",
    [
        ["n", "Scout Titan"],
        ["n", "../"],
        ["a", "12 12"],
        ["c", "4 4 11 1 1"],
        ["w", "n", "h", "Gun", "48 0 8 3"],
        ["w", "n", "h", "Gun", "48 1 8 3 ordinance"],
    ],
)
def test_an_impossible_card_is_refused(table, answers):
    with pytest.raises(Problem):
        table.ask("edit-card", "a1", *answers)


def test_a_mistake_in_a_card_file_names_the_file_and_the_field(home):
    files.save_correction("terminals", "40k/scout-titan", {"armour": {"head": 99}})
    with pytest.raises(Problem, match=r"scout-titan\.toml.*armour: head"):
        muster({"card": "scout-titan"})


def test_every_preset_is_labelled_as_ours(table):
    assert all(card.preset for card in cards.every_card())
    assert all("our preset" in table.terminal(unit.id).kind for unit in table.battle.units)
    assert {each.context for each in GAME.references() if each.kind in ("card", "weapon")} == {"our preset"}


@pytest.mark.parametrize(
    ("count", "roster", "problem"),
    [
        (3, {"army_points": 3001}, ""),
        (1, {}, ""),
        (1, {"army_points": 3000}, "over 3,000"),
        (1, {"points": 3000}, "over 3,000"),
        (1, {"army_points": 4000, "points": 3500}, "over the limit"),
        (4, {"army_points": 4000}, "4 Heavy Support slots"),
        (4, {"army_points": 4000, "heavy_support": 6}, ""),
        (5, {"army_points": 3500, "heavy_support": 6}, "cost 3,750"),
        (0, {}, "no Titans"),
    ],
)
def test_titans_need_an_army_of_over_3000_points_and_a_heavy_support_slot_each(count, roster, problem):
    problems = muster(*[{"card": "battle"}] * count, **roster).problems
    assert [problem in each for each in problems] == [True] * bool(problem)


def test_a_rosters_weapons_go_where_it_says_and_otherwise_on_a_free_mount():
    (titan,) = muster({"card": "warlord", "weapons": ["melter", "right arm: fist", "brow gun", "rocket"]}).units
    assert [(weapon.mount, weapon.name) for weapon in titan.weapons] == [
        ("head", "Brow Gun"),
        ("right_arm", "Crushing Fist"),
        ("left_arm", "Siege Melter"),
        ("body", "Rocket Rack"),
    ]


@pytest.mark.parametrize(
    "unit", [{"card": "gargant"}, {"card": "scout", "weapons": ["tail: laser"]}, {"cart": "scout"}]
)
def test_a_roster_that_cannot_be_read_names_its_file(unit):
    with pytest.raises(Problem, match=r"^list\.toml: "):
        muster(unit)


def test_a_roster_file_starts_a_battle_that_show_prints(tmp_path, capsys):
    roster, battle = tmp_path / "host.toml", str(tmp_path / "host.battle")
    roster.write_text('game = "40k"\n[[unit]]\ncard = "scout"\n[[unit]]\ncard = "scout"\n', encoding="utf-8")
    assert [main(["check", str(roster), "--points", points]) for points in ("3001", "3000")] == [0, 1]
    assert main(["new", str(roster), "--out", battle]) == 0
    capsys.readouterr()
    assert main(["show", battle, "--json"]) == 0
    units = json.loads(capsys.readouterr().out)["sides"][0]["units"]
    assert [unit["name"] for unit in units] == ["Scout Titan 1", "Scout Titan 2"]
    assert (units[0]["card"], units[0]["weapons"]) == ("scout-titan", ["Laser Battery", "Shell Storm"])


def test_lookup_credits_crocker_and_flags_the_doubtful_arm_result():
    library = Library("40k")
    assert "Daniel Crocker" in library.search("crocker")[0].text
    assert any("house rule" in ruling for ruling in library.search("arm penetrating")[0].rulings)
    figures = library.search("titan cannon")[0].figures
    assert [figures[key] for key in ("points", "dice", "strength", "traits")] == [None, 1, 10, ["Ordnance"]]


def test_every_ruling_cited_exists():
    texts = {ruling.text for ruling in rulings("40k").values()}
    assert {cited for reference in GAME.references() for cited in reference.rulings} <= texts


def test_the_manuals_card_and_roster_work(home):
    manual = (Path(__file__).parents[3] / "docs/40k.md").read_text(encoding="utf-8")
    card, roster = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", manual, re.DOTALL))
    files.save_correction("terminals", "40k/gargant", card)
    assert [weapon.name for weapon in muster({"card": "gargant"}).units[0].weapons] == ["Snapper", "Gut Buster"]
    assert roster.pop("game") == "40k"
    force = GAME.muster(roster, "manual")
    assert (force.points, force.problems) == (1200, ())


def test_a_copy_of_a_sample_roster_says_which_game_it_is_for(capsys):
    assert main(["check", "--json", str(shipped("tables") / "40k" / "samples")]) == 0
    assert [each["game"] for each in json.loads(capsys.readouterr().out)] == ["40k", "40k"]


def test_a_roster_may_name_its_player():
    assert muster({"card": "scout"}, player="Sam").side.player == "Sam"


def test_what_crocker_leaves_to_the_main_rulebook_is_our_ruling_and_is_never_credited_to_him(table):
    for words in ("7 minus BS", "keeps the higher", "Melta adds", "against a lower WS", "an assault is a move"):
        (found,) = (each for each in GAME.references() if words in each.text)
        assert (found.kind, found.context, found.text[:8]) == ("ruling", "", "Recalled")
    assert "Our ruling" in table.ask("attack", "a1", "1", "1").detail[-1]


def test_lookup_puts_the_open_battles_game_before_another_games_exact_name():
    assert Library("40k").search("shaken")[0].name.startswith("Crew Shaken")
    assert Library("titanicus").search("shaken")[0][:3] == ("titanicus", "effect", "Shaken")
