import pytest

from companion.errors import Problem
from companion.games.wh40k import notation
from tests.support.table import Table


@pytest.mark.parametrize(
    "text",
    [
        '60" 1 S10 AP2 ordnance',
        '60" 1×S10 AP2 Ordnance',
        "60 1 10 2 ordnance",
        'S10, AP2, 60", ordnance',
        "60 1x10 2 ordnance",
    ],
)
def test_a_weapon_is_typed_as_its_card_prints_it(text):
    gun = notation.weapon(text, "Gun", "head")
    assert (gun.range, gun.shots, gun.strength, gun.ap, gun.traits) == (60, 1, 10, 2, ("Ordnance",))


def test_a_close_combat_weapon_reads_back_as_it_is_written():
    claw = notation.weapon("melee A×S9 AP– monstrous", "Claw", "head")
    assert (claw.range, claw.strength, claw.ap, claw.monstrous) == (0, 9, 0, True)
    assert notation.weapon(notation.written(claw), "Claw", "head") == claw


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ('1000" 1 S9 AP2', "Range"),
        ("60 0 9 2", "Shots"),
        ("60 1 S99 AP2", "Strength"),
        ("60 1 S9 AP7", "AP"),
        ("60 1 9", "AP is missing"),
        ("60 1 9 2 blast", "'blast'"),
        ("60 1 9 2 2", "Too many"),
    ],
)
def test_a_refusal_names_the_field_and_gives_an_example(text, field):
    with pytest.raises(Problem, match=f"^{field}.*as in "):
        notation.weapon(text, "Gun", "head")


def duelling():
    return Table.sample("40k").set("a1", engaged=True).set("b1", engaged=True)


@pytest.mark.parametrize("death", [("destroy", "b1"), ("damage", "b1", "h p 6", "1 1", "")])
def test_a_titan_whose_only_foe_dies_leaves_close_combat_unless_others_hold_it(death):
    table = duelling().do(*death)
    assert table.ask(table.step.call).default == "n"
    assert not table.next("")["a1"].engaged
    assert duelling().do(*death).next("y")["a1"].engaged


def test_it_is_taken_to_fight_on_while_another_enemy_titan_is_in_close_combat():
    assert duelling().set("b2", engaged=True).do("destroy", "b1").next("")["a1"].engaged


def test_nothing_is_asked_for_a_titan_that_died_elsewhere_or_was_put_back():
    assert not duelling().do("destroy", "b2").owed
    assert not duelling().do("destroy", "b1").do("destroy", "b1").owed
