from companion import games
from companion.rosters.reading import Roster, read_roster
from companion.rosters.workbench import Workbench
from tests.games.imperialis.setups import GAME


def edit(bench, key, *answers):
    bench.start(next(each for each in bench.draft.edits() if each.key == key))
    for answer in answers:
        choices = getattr(bench.question, "choices", None)
        bench.answer(next(each.value for each in choices if answer in each.label) if choices else answer)


def empty():
    return Workbench(Roster(games.game(GAME), {}))


def test_a_list_is_built_saved_and_read_back():
    bench = empty()
    edit(bench, "=", "500")
    edit(bench, "t", "Warhound", "Plasma", "Inferno")
    edit(bench, "k", "Canis")
    edit(bench, "c")
    edit(bench, "s", "Militas")
    game, force = read_roster(bench.path)
    assert game.id == GAME
    assert [(unit.name, unit.group) for unit in force.units] == [
        ("Warhound 1", "Canis"),
        ("Warhound 2", "Canis"),
        ("Militas", ""),
    ]
    assert force.problems == ("600 points is 100 over the limit of 500",)
    edit(bench, "x")
    assert len(bench.force.units) == 2


def test_a_refit_that_is_left_halfway_keeps_the_other_mounts():
    bench = empty()
    edit(bench, "t", "Reaver", "chainfist", "melta", "warp")
    edit(bench, "w", "gatling")
    bench.abandon()
    assert [weapon.short for weapon in bench.force.units[0].weapons] == ["Gatling", "Melta cannon", "Warp missile"]


def test_every_weapon_on_offer_is_legal_when_chosen():
    bench = empty()
    for card in range(8):
        for option in range(12):
            draft = type(bench.draft)({})
            asking = draft.edits()[0].run()
            question = asking.send(next(asking).choices[card].value)
            try:
                while True:
                    question = asking.send(question.choices[option % len(question.choices)].value)
            except StopIteration:
                assert bench.game.muster(draft.data, "test").problems == ()
