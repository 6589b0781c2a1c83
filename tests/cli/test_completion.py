import pytest


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("", "lookup"),
        ("roll", "40k-head-glancing"),
        ("roll overload", "--reactor"),
        ("roll overload --reactor", "orange"),
        ("odds --target", "warlord"),
        ("new --game", "imperialis"),
    ],
)
def test_the_shell_is_offered_what_can_come_next(moderati, words, offered):
    assert offered in moderati("completion", "--after", *words.split())[1].split()


def test_where_a_file_is_wanted_the_shell_is_left_to_it(moderati):
    assert not moderati("completion", "--after", "play")[1].strip()
