import pytest

from tests.support.volleys import CASES, figures, modelled, staged


@pytest.mark.parametrize("case", CASES)
def test_the_odds_are_exactly_those_of_an_independent_model(case):
    *names, options = CASES[case]
    volley = staged(*names, **options)
    expected, found = modelled(volley, **options), figures(volley)
    assert {key: found[key] for key in expected} == expected
    assert expected["structure_lost"][0] < 1 or 0 < expected["shields_down"] < 1, "the case shows nothing"
