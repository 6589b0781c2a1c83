import subprocess
import sys

import pytest

ROWS = {
    "catastrophic": ["Silenced"]
    + ["Laid Low"] * 3
    + ["Wild Fire"] * 3
    + ["Magazine Detonation"] * 2
    + ["Catastrophic Meltdown"],
    "overload": ["Reactor Housing Damaged"] * 2
    + ["Power Failure"] * 3
    + ["Plasma Leak"] * 3
    + ["Reactor Meltdown"] * 2,
    "machine-spirit": ["Haughty", "Stalwart", "Impetuous", "Belligerent", "Predatory", "Wrathful"],
    "manifestation": [
        name
        for name in (
            "Preternatural Stillness",
            "Psychic Overload",
            "Choir of the Damned",
            "The Smallest of Cracks",
            "The Emperor's Mercy",
        )
        for _ in range(2)
    ],
    "plasmaweave": ["Housing Damaged"] * 2 + ["Holofield Burnout"] * 3 + ["Plasma Leak"] * 3 + ["Meltdown"] * 2,
}


@pytest.mark.parametrize("table", ROWS)
def test_every_die_reads_its_row(moderati, table):
    read = [moderati("roll", table, "--die", die, "--json")[1]["result"] for die in range(1, len(ROWS[table]) + 1)]
    assert read == ROWS[table]


def test_a_red_reactor_adds_three_and_totals_past_ten_read_as_ten(moderati):
    rolled = moderati("roll", "Catastrofic", "--die", 9, "--reactor", "red", "--plus", 1, "--json")[1]
    assert [rolled[key] for key in ("table", "die", "total", "result")] == [
        "catastrophic",
        9,
        13,
        "Catastrophic Meltdown",
    ]


def test_orange_rolls_a_d6_and_a_seed_repeats(moderati):
    def roll(seed):
        return moderati("roll", "overload", "--reactor", "orange", "--seed", seed, "--json")[1]["die"]

    assert {roll(seed) for seed in range(40)} == {1, 2, 3, 4, 5, 6}
    assert roll(3) == roll(3)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("overload", 2, "--reactor orange"),
        ("manifestation", 2, "--d6"),
        ("overload --reactor orange --die 7", 2, "D6 cannot show 7"),
        ("machine-spirit --die 0", 2, "cannot show"),
        ("machine-spirit --reactor red", 2, "does not apply"),
        ("overload --die x", 2, "invalid"),
        ("zzz", 1, "no table"),
    ],
)
def test_a_refusal_is_one_line_and_nothing_is_rolled(moderati, arguments, status, cause):
    result = moderati("roll", *arguments.split())
    assert (result[0], result[1], result[2].count("\n")) == (status, "", 1)
    assert cause in result[2]


def test_a_users_table_can_be_rolled_on(moderati, home):
    folder = home / "tables/titanicus/rolls"
    folder.mkdir(parents=True)
    (folder / "weather.toml").write_text(
        'name = "Weather"\ndie = 6\nrows = [{ low = 1, name = "Rain", text = "Wet." }]'
    )
    assert moderati("roll", "weather", "--die", 4)[1] == "Weather, 4: Rain\nWet.\n"


@pytest.mark.parametrize(
    ("command", "unwanted"), [("roll catastrophic", "companion.games"), ("lookup rapid", "textual")]
)
def test_a_command_loads_only_what_it_needs(command, unwanted):
    code = f"import sys, companion.cli as c; c.main({command.split()}); sys.exit({unwanted!r} in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
