import json

import pytest

from companion import games
from companion.catalog import files
from companion.catalog.folders import config_folder, shipped
from companion.cli import main
from companion.errors import Problem
from companion.games.imperialis import rulebook
from companion.play.reference import rulings
from companion.rosters.reading import sample_forces
from companion.runner.lookup import Library
from tests.games.imperialis.setups import GAME
from tests.support.table import titan

HOUND = titan("warhound", "plasma", "inferno")


def force(*units, points=None, **more):
    return games.game(GAME).muster({"unit": list(units), **more}, "list.toml", points)


def test_the_eight_titans_have_their_2025_figures():
    assert {c.id: (c.points, c.move, c.save, c.caf, c.wounds, c.shields) for c in rulebook.cards()} == {
        "warhound": (300, 7, 2, 10, 5, 2),
        "dire-wolf": (350, 7, 2, 10, 5, 2),
        "reaver": (400, 6, 2, 12, 6, 4),
        "warbringer": (525, 5, 2, 12, 6, 6),
        "warlord": (600, 5, 2, 14, 7, 8),
        "warlord-sinister": (675, 5, 2, 14, 7, 8),
        "warmaster": (850, 5, 1, 18, 8, 12),
        "iconoclast": (850, 6, 1, 18, 8, 12),
    }


def test_the_sample_lists_are_legal():
    assert [(each.points, each.problems) for each in sample_forces(games.game(GAME))] == [(1600, ()), (1575, ())]


def test_only_the_grav_imploder_costs_points_and_fixed_weapons_need_no_naming():
    found = force(titan("iconoclast", "grav imploder", "melta", "melta", "anvilus", "chainsword"))
    assert (found.points, found.problems, len(found.units[0].weapons)) == (860, (), 8)


@pytest.mark.parametrize(
    ("units", "more", "problem"),
    [
        ([titan("warhound", "plasma")], {}, "Warhound: needs 1 more arm weapon"),
        ([titan("warhound", "plasma", "plasma", "inferno")], {}, "Warhound: no mount is left for the Inferno gun"),
        ([titan("warhound", "plasma", "plasma", "mori")], {}, "Warhound: a Warhound cannot take the Mori quake cannon"),
        ([HOUND | {"pack": "A"}] * 4, {}, "A pack: it has 4 Titans, and 3 is the most"),
        (
            [HOUND | {"pack": "A"}, titan("dire wolf", "neutron", pack="A")],
            {},
            "A pack: a Dire Wolf cannot join a pack",
        ),
        (
            [titan("sinister", "sunfury", "paired gatling")],
            {"allegiance": "traitor"},
            "Warlord-Sinister: only a Loyalist army may take a Warlord-Sinister",
        ),
        ([HOUND], {"points": 250}, "300 points is 50 over the limit of 250"),
    ],
)
def test_an_illegal_list_says_what_is_wrong(units, more, problem):
    assert force(*units, **more).problems == (problem,)


@pytest.mark.parametrize("unit", [titan("imperator"), titan("reaver", "zzzz"), titan("reaver", seniores=True)])
def test_an_unusable_roster_names_its_file(unit):
    with pytest.raises(Problem, match=r"^list\.toml: "):
        force(unit)


def test_every_ruling_that_is_cited_exists():
    books = ("orders", "traits", "unit-rules", "states", "phases", "basics")
    entries = [*rulebook.weapons().values(), *(rule for book in books for rule in rulebook.rules(book).values())]
    assert {ruling for entry in entries for ruling in entry.rulings} <= set(rulings(GAME))


@pytest.mark.parametrize(
    ("query", "kind"),
    [
        ("warhound", "card"),
        ("militas", "card"),
        ("plasma blastgun", "weapon"),
        ("shieldbane", "trait"),
        ("march", "order"),
        ("combat phase", "phase"),
        ("obstructions", "rule"),
        ("which figures", "ruling"),
        ("ramming", "table"),
    ],
)
def test_lookup_puts_this_game_first_in_its_own_battles(query, kind):
    assert Library(GAME).search(query)[0][:2] == (GAME, kind)


def test_a_weapons_json_has_the_keys_that_every_game_gives(capsys):
    assert main(["lookup", "plasma", "blastgun", "--game", GAME, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)[0]
    wanted = {"points": 0, "dice": 3, "strength": None, "traits": ["Arc (Front)"], "disabled": None, "repair": None}
    assert {key: found[key] for key in wanted} == wanted


def test_a_copy_of_a_sample_roster_says_which_game_it_is_for(capsys):
    assert main(["check", "--json", str(shipped("tables") / "imperialis" / "samples")]) == 0
    assert [each["game"] for each in json.loads(capsys.readouterr().out)] == ["imperialis", "imperialis"]


@pytest.mark.parametrize("key", ["mounts", "fixed", "rules"])
@pytest.mark.parametrize("name", ["", "tail"])
def test_a_card_of_your_own_that_names_nothing_known_is_refused(key, name):
    card = files.read_toml(shipped("terminals") / GAME / "reaver.toml")
    files.write_toml(config_folder() / "terminals" / GAME / "reaver.toml", {**card, key: [name]})
    files.forget()
    with pytest.raises(Problem, match=f"reaver.toml: nothing is called '{name}'"):
        force(titan("reaver"))
