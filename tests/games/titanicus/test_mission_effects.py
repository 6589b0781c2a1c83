"""What the core rules do with a mission's effects."""

from companion.games.titanicus import stats
from companion.games.titanicus.stratagems.catalogue import stratagem
from tests.support.missions import Mission


def sheltering():
    """Blue Warlord has come out; the other Loyalists are in their shelters."""
    return Mission.begun("hammer-of-the-legio").take("The Traitor picks", "").act("a1", "l")


def test_a_shelter_stops_a_lance_strike():
    table = sheltering()
    table.do("stratagem-resolve", "", "1 2", "x", side=1, card="orbital-lance-strike")
    assert [owed.call.unit for owed in table.battle.owed] == ["a1"]
    assert "Blue Reaver is safe from Orbital Lance Strike: Blast Shelters" in table.told


def test_a_shelter_stops_a_meltdown_but_not_the_titans_own_reactor():
    table = sheltering().do("catastrophic", "b3", "10", "1", "2")
    assert table.owed == []
    assert table.set("a2", heat=4).do("overload", "a2", "1").owed == [
        "Blue Reaver: 1 S9 hit from Reactor Housing Damaged"
    ]


def test_a_sheltered_unit_is_not_the_likely_target():
    table = Mission.begun("hammer-of-the-legio").take("The Traitor picks", "").act("a3", "l").at("Combat")
    assert table.ask("attack", "b2", "l").default == "3"


def test_the_theta_flare_shows_on_the_cards_bs_but_not_its_ws():
    table = Mission.begun("on-the-edge-of-the-void").take("The Loyalist picks", "").at("Combat", 3).act("a1", "f")
    assert (table.stat("a2", "BS"), table.stat("a2", "WS")) == ("5+", "4+")


def test_the_storm_shortens_the_range_of_a_gun_that_is_no_unit():
    table = Mission.begun("a-hole-in-the-sky").at("Strategy", 1).take("Roll for the storm", "1")
    gun = stratagem("macro-cannon-battery").weapon
    assert stats.reach(table.battle, None, gun) == (gun.range[0] - 6, gun.range[1] - 6)
