import pytest

from companion.catalog import files


@pytest.mark.parametrize(
    ("query", "kind", "name"),
    [
        ("first fire", "order", "First Fire"),
        ("blast", "trait", "Blast (X)"),
        ("RAPID", "trait", "Rapid"),
        ("sheildbane", "trait", "Shieldbane"),
        ("catastrophic", "table", "Catastrophic Damage"),
        ("wild fire", "result", "Wild Fire"),
        ("vsg", "critical effect", "VSG Burnout"),
        ("bellicosa", "weapon", "Belicosa Volcano Cannon"),
        ("vulcan megabolter", "weapon", "Vulcan Mega-bolter"),
        ("warlrod", "card", "Warlord Battle Titan"),
        ("quickening", "psychic power", "Quickening"),
        ("damage control", "phase", "Damage Control phase"),
        ("tied initiative", "ruling", "Tied initiative"),
    ],
)
def test_the_best_match_comes_first(moderati, query, kind, name):
    best = moderati("lookup", *query.split(), "--json")[1][0]
    assert (best["kind"], best["name"], best["game"]) == (kind, name, "titanicus")


def test_one_name_has_a_profile_for_each_mount(moderati):
    best = moderati("lookup", "warmaster", "melta", "cannon", "--json")[1][0]
    figures = [best[key] for key in ("points", "dice", "strength", "traits", "disabled", "repair")]
    assert figures == [30, 1, 10, ['Blast (3")', "Fusion"], 10, 4]


def test_a_ruling_is_shown_beside_its_rule(moderati):
    assert "Our ruling" in moderati("lookup", "catastrophic")[1]


def test_no_match_is_exit_1(moderati):
    assert moderati("lookup", "qqqqzz", "--json")[:2] == (1, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("scale = 'big'", "scale: expected a whole number"),
        ("sheilds = [3]", "sheilds"),
        ("[body]\narmour = [15, 13, 10]", "body: armour must run from low to high"),
        ("rules = ['flying']", "flying"),
        ("scale = ", "not valid TOML"),
    ],
)
def test_a_mistake_in_a_users_card_names_the_file_and_the_field(moderati, home, content, cause):
    card = home / "terminals/titanicus/reaver.toml"
    card.parent.mkdir(parents=True)
    card.write_text(content)
    files.forget()
    status, _, error = moderati("lookup", "reaver")
    assert (status, error.count("\n")) == (2, 1)
    assert str(card) in error and cause in error
