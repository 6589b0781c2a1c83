from tests.faults.fuzz import fuzz_cards, fuzz_rosters


def test_a_spoilt_roster_is_played_or_refused_in_words(tmp_path):
    assert 0 < fuzz_rosters(tmp_path, 200) < 200


def test_a_spoilt_card_is_played_or_refused_in_words():
    assert 0 < fuzz_cards(25) < 25
