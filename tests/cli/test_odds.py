import pytest

BELICOSA = ("odds", "--attacker", "warlord", "--weapon", "bellicosa", "--target", "reaver")


def test_json_has_the_fixed_keys(moderati):
    status, found, _ = moderati(*BELICOSA, "--shields-lost", 3, "--json")
    assert status == 0
    assert (found["engine_kill"], found["structure_lost"], found["structure_lost_spread"]) == (0, 0, [1])
    assert found["shields_down"] == pytest.approx(29 / 30 * 2 / 3 * 3 / 4)
    assert found["criticals"]["body"] == {"1": 0, "2": 0, "3": 0}
    assert "touches nothing" in found["assumptions"][0]


def test_weapons_fire_in_the_order_given_whether_the_flag_is_repeated_or_not(moderati):
    start = ("odds", "--attacker", "warlord", "--target", "warhound", "--json")
    together = moderati(*start, "--weapon", "apocalypse", "sunfury")[1]
    assert together == moderati(*start, "--weapon", "apocalypse", "--weapon", "sunfury")[1]
    assert together["weapons"] == ["Apocalypse", "Sunfury"]
    assert together["structure_lost"] > moderati(*start, "--weapon", "sunfury", "apocalypse")[1]["structure_lost"]


def test_body_critical_two_means_that_the_shields_are_already_down(moderati):
    assert moderati(*BELICOSA, "--critical", "body=2", "--lost", "body=3,legs=1", "--json")[1]["shields_down"] == 1


def test_it_draws_bars_and_advice(moderati):
    out = moderati(*BELICOSA, "--shields-lost", 4, "--arc", "REAR", "--advice")[1]
    for words in ("Warlord at Reaver", "arc rear", "Engine kill", "█", "Body 1 Reactor Leak (1)", "Aim: do not aim"):
        assert words in out


@pytest.mark.parametrize(
    ("more", "status", "cause"),
    [
        ("--shields-lost 9", 2, "--shields-lost must be from 0 to 4"),
        ("--lost body", 2, "as in body=1"),
        ("--lost body=-1", 2, "from 0 to 6"),
        ("--lost tail=1", 1, "no location"),
        ("--critical head=4", 2, "from 0 to 3"),
        ("--range near", 2, "short, long or a number"),
        ("--range 0", 2, "short, long or a number"),
        ("--cover 30", 2, "invalid choice"),
        ("--aim tail", 1, "no part of a Reaver"),
        ("--knights 3", 2, "is for a Banner"),
        ("--target questoris --aim head", 2, "is for a Titan"),
        ("--weapon sunfury sunfury", 2, "no mount left"),
        ("--weapon trebuchet", 1, "trebuchet"),
        ("--target zeppelin", 1, "zeppelin"),
        ("--game chess", 2, "invalid choice"),
    ],
)
def test_bad_input_gets_one_line(moderati, more, status, cause):
    found, out, err = moderati(*BELICOSA, *more.split())
    assert (found, out, err.count("\n")) == (status, "", 1)
    assert cause in err
