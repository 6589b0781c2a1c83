import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.dice import D3, D6, D10
from companion.errors import Problem
from companion.games.titanicus.dice import LOCATION, REACTOR


@pytest.mark.parametrize(
    ("die", "text", "faces"),
    [
        (D6, "4 6 1", (4, 6, 1)),
        (D6, "461", (4, 6, 1)),
        (D6, "4,6, 1", (4, 6, 1)),
        (D10, "10 4", (10, 4)),
        (D10, "104", (10, 4)),
        (D10, "0", (10,)),
        (D10, "1 0", (1, 10)),
    ],
)
def test_digits_are_dice(die, text, faces):
    assert die.read(text) == faces


def test_a_special_die_is_read_by_letter_name_or_plain_d6():
    assert [LOCATION.face(LOCATION.read(text)[0]) for text in ("l", "Legs", "4")] == ["legs"] * 3


def test_the_reactor_die_has_one_blank_three_ones_a_two_and_the_spirit():
    assert sorted(face[0] for face in REACTOR.faces) == list("bmooot")


@pytest.mark.parametrize(
    ("die", "text", "count"),
    [(D6, "7", 1), (D6, "0", 1), (D3, "4", 1), (D6, "12", 3), (D6, "", None), (D6, "1" * 501, None)],
)
def test_impossible_dice_are_refused(die, text, count):
    with pytest.raises(Problem):
        die.read(text, count)


@given(st.sampled_from([D3, D6, D10, REACTOR]), st.text() | st.text("0123456789 ,=om"))
def test_any_text_is_read_as_real_faces_or_refused(die, text):
    try:
        faces = die.read(text)
    except Problem:
        return
    assert faces and all(1 <= face <= die.sides for face in faces)
