from tests.support.lists import maniple, mustered
from tests.support.specials import armed, fielded, may, needs, notes, partners, special

ENGINES = {"legio": "crusade", "crusade": ["engines of war"]}


def of(kind, cards, **more):
    return fielded(*(armed(card, name=f"T{n}") for n, card in enumerate(cards.split(), 1)), maniple=kind, **more)


def test_a_reaver_standing_in_for_a_venators_warhound_gets_no_opportunistic_strike():
    table = of("venator", "reaver warhound reaver", **ENGINES)
    assert (may(table, "a1", "Opportunistic"), may(table, "a3", "Opportunistic")) == (True, False)
    assert ("Stand-in" in table.terminal("a1").notes, "Stand-in" in table.terminal("a3").notes) == (False, True)


def test_a_stand_in_keeps_a_trait_that_names_no_class():
    table = of("myrmidon", "warlord warlord warlord", phase="Strategy", **ENGINES)
    assert table["a3"].role == "stand-in"
    assert needs(table.ask("order", "a3", "f")) == 2


def test_a_warhound_standing_in_for_a_mandatums_warlord_has_no_pack_master_to_follow():
    table = of("mandatum", "warhound warhound warhound", phase="Strategy", **ENGINES)
    assert [needs(table.ask("order", unit, "c")) for unit in ("a1", "a2", "a3")] == [5, 5, 5]


def test_a_stand_in_warlord_is_not_the_one_that_a_mandatums_warhound_follows():
    table = of("mandatum", "warlord warhound warlord", phase="Strategy", **ENGINES)
    assert needs(table.ask("order", "a2", "c")) == 3
    assert needs(table.do("destroy", "a1").ask("order", "a2", "c")) == 5


def test_nobody_stands_in_where_the_maniple_is_legal_as_it_is():
    army = mustered({"maniple": [maniple("ruptura", "reaver", "warbringer", "warbringer", "reaver")], **ENGINES})
    assert ([unit.role for unit in army.units], army.notes) == (["", "", "", ""], ())


def test_a_list_is_told_which_titan_stands_in_and_only_that_one_is_reminded():
    army = mustered({"maniple": [maniple("ruptura", "reaver", "reaver", "warbringer")], **ENGINES})
    assert army.notes == ("Reaver 2: stands in by Engines of War; to have another do so, list that one after it",)
    assert "T2 · Engines of War" in notes(of("ruptura", "reaver reaver warbringer", phase="Strategy", **ENGINES))


def test_an_audax_dire_wolf_counts_as_the_reaver_that_it_replaces():
    table = of("venator", "dire-wolf warhound warhound", legio="audax")
    assert may(table, "a1", "Opportunistic")
    assert "Counts as a Reaver" in table.terminal("a1").notes


def test_a_dire_wolf_counts_as_the_warhound_that_it_replaces():
    table = of("mandatum", "warlord warhound warhound dire-wolf", phase="Strategy")
    assert needs(table.ask("order", "a4", "c")) == table["a4"].card.command - 2
    table = special(of("lupercal", "warhound warhound warhound dire-wolf", phase="Strategy"), "a4", "Squadron", "1")
    assert [mate.id for mate in table.battle.mates(table["a4"])] == ["a1"]


def test_a_lost_son_does_not_count_as_the_titan_that_it_replaces():
    table = of("lupercal", "warhound warhound dire-wolf", legio="fortidus", phase="Strategy")
    assert (may(table, "a1", "Hunting Pack"), may(table, "a3", "Hunting Pack")) == (True, False)


def test_in_a_regia_maniple_only_a_courtier_and_a_monarch_merge_shields():
    table = of("regia", "warlord warlord warhound warhound", unit=[armed("warhound")])
    assert [partners(table, number) for number in (1, 3, 5)] == [["T3", "T4"], ["T1", "T2"], []]


def test_a_stand_in_is_no_queen_but_a_krytos_warbringer_merges_as_one():
    assert partners(of("regia", "warlord warhound warhound", **ENGINES), 1) == ["T2"]
    assert partners(of("regia", "warlord warlord warbringer warhound", legio="krytos"), 4) == ["T1", "T2", "T3"]
    assert partners(of("regia", "warlord warlord warbringer warhound", legio="fortidus"), 4) == ["T1", "T2"]


def test_a_fortis_maniple_merges_shields_only_within_itself():
    assert partners(of("fortis", "warlord reaver reaver", unit=[armed()]), 1) == ["T2", "T3"]


def test_the_seniores_is_not_taken_for_the_stand_in():
    table = fielded(armed(), armed("warhound"), armed(seniores=True), maniple="venator", **ENGINES)
    assert (table["a1"].role, table["a3"].role) == ("stand-in", "")
