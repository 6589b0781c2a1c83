from tests.support.missions import Mission, force
from tests.support.table import titan

SENIORES = "princeps-seniores"
HOUND = titan("warhound")


def returned(units, *back, legio="", others=()):
    """The units form an Axiom maniple, and those numbered in `back` have just returned, whatever their Scale."""
    ours = {"maniple": [{"type": "axiom", "legio": legio, "unit": units}], "unit": list(others)}
    table = Mission.of(ours, force("Red"), mission="the-titandeath").take("Set up", "")
    table.kill(*(f"a{number}" for number in back)).at("Strategy", 2)
    answers = ["10 10", " ".join(map(str, back))]
    return table.take("reserves", *answers, *["y"] * bool(table.ask(table.call("reserves"), "", *answers)))


def types(table, unit, others):
    options = table.ask("mission", unit, "r", "m", others).options
    return {option.label.split()[0]: option.key for option in options}


def commanders(table):
    return [unit.id for unit in table.battle.side_units(0) if unit.has_rule(SENIORES)]


def test_a_new_maniple_must_meet_its_components_and_names_its_own_seniores():
    table = returned([titan("warlord", seniores=True), titan("reaver"), HOUND, HOUND], 2, 3, 4)
    offered = types(table, "a2", "3 4")
    assert "Axiom" not in offered
    table.act("a2", "r", "m", "3 4", offered["Venator"], "3")
    assert (table["a3"].has_rule("venator"), table["a3"].has_rule("axiom")) == (True, False)
    assert table["a2"].maniple == table["a4"].maniple != table["a1"].maniple
    assert (commanders(table), table.marks) == (["a1", "a3"], [])


def test_a_returning_seniores_keeps_command_unless_another_is_named_or_it_becomes_a_reinforcement():
    table = returned([titan("warlord"), titan("reaver"), titan("warhound", seniores=True), HOUND], 2, 3, 4)
    venator = types(table, "a2", "3 4")["Venator"]
    assert commanders(table.act("a2", "r", "m", "3 4", venator, "")) == ["a3"]
    assert commanders(table.act("a2", "r", "m", "3 4", venator, "2")) == ["a2"]
    assert commanders(table.act("a2", "r", "m", "", "0")) == []


def test_a_legios_own_maniple_and_substitutes_are_only_for_that_legio():
    def offered(legio):
        return types(returned([HOUND] * 3, 1, 2, 3, legio=legio), "a1", "2 3").keys() & {"Lupercal", "Canis", "Venator"}

    assert offered("astorum") == {"Lupercal"}
    assert offered("audax") == {"Lupercal", "Canis"}
    assert offered("solaria") == {"Lupercal", "Venator"}


def test_a_returning_banner_can_fill_a_maniples_place_for_one():
    table = returned([titan("warlord"), titan("reaver"), titan("reaver")], 1, 2, 3, 4, others=force("Blue")["unit"][4:])
    assert "Dominus" not in types(table, "a1", "2 3")
    assert table.act("a1", "r", "m", "2 3 4", types(table, "a1", "2 3 4")["Dominus"], "")["a4"].has_rule("dominus")


def test_a_squadron_is_two_or_three_warhounds_of_one_maniple_unless_the_players_overrule_it():
    table = returned([titan("reaver"), *[HOUND] * 4], 1, 2, 3, 4, 5, 6, others=[HOUND])
    for others, objection in (("1", "no rule lets"), ("3 4 5", "only 3"), ("6", "share a maniple")):
        assert objection in table.ask("mission", "a2", "r", "s", others).title
        assert table.act("a2", "r", "s", others, "n").battle.mates(table["a2"]) == []
    assert (len(table.act("a2", "r", "s", "3 4").battle.mates(table["a2"])), table.marks) == (2, [])
    assert table.act("a2", "r", "s", "").battle.mates(table["a2"]) == []
    table.act("a2", "r", "s", "1", "y")
    assert (table.battle.mates(table["a2"]), table.marks) == ([table["a1"]], ["overrule"])


def test_a_squadron_that_a_new_maniple_divides_is_split():
    table = returned([titan("reaver"), *[titan("warhound", squadron="old")] * 3], 1, 2, 3)
    table.act("a1", "r", "m", "2 3", types(table, "a1", "2 3")["Venator"], "")
    assert (table.battle.mates(table["a2"]), table.battle.mates(table["a4"])) == ([table["a3"]], [])


def test_re_forming_is_on_offer_whichever_unit_is_selected():
    table = returned([HOUND] * 3, 2, 3).act("b1", "r", "3", "s", "2")
    assert table.battle.mates(table["a2"]) == [table["a3"]]


def test_a_substitute_counts_as_what_it_replaces_in_its_new_maniple():
    table = returned([titan("dire-wolf"), HOUND, HOUND], 1, 2, 3, legio="audax")
    assert table.act("a1", "r", "m", "2 3", types(table, "a1", "2 3")["Venator"], "1")["a1"].role == "reaver"
    assert table.act("a1", "r", "m", "", "0")["a1"].role == ""
