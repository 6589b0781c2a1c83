"""Figures worked out by hand from the rules."""

from fractions import Fraction as F

from companion.games.titanicus.units import Sight
from companion.play.modifiers import Effect
from companion.play.odds import finished
from tests.support.table import Table, titan
from tests.support.volleys import ODDS, figures, mean, ruled, staged


def notes(volley):
    return " ".join(note for section in finished(ODDS.work_out(volley)) for note in section.notes)


def bars(battle, unit):
    return {figure.label: figure.value for section in ODDS.before_rolling(battle, unit) for figure in section.figures}


def test_a_draining_weapon_is_lost_when_the_spirit_wakes():
    """Two hits on a 3+, against a last shield of 4+; the spirit wakes on one face in six and a D10 under 3."""
    found = figures(staged("warlord", "belicosa", "reaver", shields_lost=3))
    assert found["reactor.spirit_wakes"] == F(1, 6) * F(2, 10)
    assert found["shields_down"] == F(29, 30) * F(2, 3) * F(3, 4)


def test_shields_that_collapse_still_stop_the_whole_attack():
    assert figures(staged("warlord", "sunfury", "warhound", shields_lost=2))["structure_lost"] == [1]


def test_a_titan_in_its_last_hole_cannot_fire_a_draining_weapon():
    volley = staged("warlord", "belicosa", "warhound", shields_lost=3, heat=6)
    assert figures(volley)["structure_lost"] == [1]
    assert "cannot fire, as its reactor is in the last hole" in notes(volley)


def test_a_weapon_out_of_range_does_nothing_but_still_pays_for_draining():
    found = figures(staged("warlord", "belicosa", "warhound", shields_lost=3, range=61))
    assert (found["structure_lost"], mean(found["reactor.heat"])) == ([1], 1)


def test_a_carapace_blast_misses_a_smaller_target_that_is_too_close():
    volley = staged("warbringer", "quake cannon", "warhound", shields_lost=3, range=5)
    assert figures(volley)["structure_lost"] == [1]
    assert "too close for Carapace" in notes(volley)


def test_each_one_under_maximal_fire_adds_heat():
    found = figures(staged("warlord", "sunfury", "reaver", maximal=True, heat=4))
    assert mean(found["reactor.heat"]) == F(4, 6)
    assert found["reactor.red"] == 1 - F(5, 6) ** 4 - 4 * F(1, 6) * F(5, 6) ** 3


def test_a_lone_claw_cannot_drag_down_a_warlord_but_three_can():
    assert figures(staged("warhound", "ursus claw", "warlord"))["structure_lost"] == [1]
    assert figures(staged("warhound", "ursus claw", "warlord", claws=2))["structure_lost"][0] > F(5, 6)
    assert figures(staged("warhound", "ursus claw", "warlord", claws=2))["structure_lost"][4] > 0


def test_a_pair_with_one_gun_unsighted_rolls_half_its_dice_and_a_blind_barrage_is_at_minus_two():
    volley = staged("warlord", "apocalypse", "reaver", shields_lost=3)
    assert figures(volley.set("guns", "one sees"))["shields_down"] == 1 - (1 - F(4, 6) / 2) ** 5
    assert figures(volley.set("blind", "on"))["shields_down"] == 1 - (1 - F(2, 6) / 2) ** 10
    obscured = volley.set("guns", "one obscured").set("cover", "25")
    assert figures(obscured)["shields_down"] == 1 - (1 - F(4, 6) / 2) ** 5 * (1 - F(3, 6) / 2) ** 5


def test_what_the_table_decides_is_stated_beside_the_figure():
    assert "Melta Cannon: a marker that misses touches nothing" in notes(staged("reaver", "melta cannon", "reaver"))
    assert "that the holofield scatters scores 1 hit" in notes(staged("reaver", "melta cannon", "phantom"))
    assert "Melta Cannon: cannot aim" in notes(staged("reaver", "melta cannon", "reaver", aim="head"))


def test_a_rule_that_is_only_offered_waits_to_be_taken_up():
    plain = staged("reaver", "laser blaster", "reaver", shields_lost=3)
    volley = ruled(plain, "a1", Effect("hit", add=1, offer="in ruins"))
    assert "Test Rule, hit (in ruins)" in [setting.name for setting in ODDS.settings(volley)]
    assert figures(volley) == figures(plain)
    assert figures(volley.set("Test Rule, hit (in ruins)", "on"))["shields_down"] == 1 - (1 - F(5, 6) / 2) ** 3


def test_the_likeliest_volley_leaves_out_what_has_fired_and_keeps_the_range_arc_and_cover():
    table = Table.of([titan("reaver", "gatling", "laser blaster", "apocalypse")], [titan("warlord")], phase="Combat")
    table.do("attack", "a1", "l", "1", "30 side 25%")
    volley = ODDS.volley(table.battle, "a1", "b1")
    assert volley.weapons == ("right_arm", "carapace")
    shown = {setting.name: setting.choices[volley[setting.name]] for setting in ODDS.settings(volley)}
    assert (shown["range"], shown["arc"], shown["cover"]) == ('30"', "side", "25%")


def test_a_holofield_that_this_attacker_has_dropped_stays_down():
    volley = staged("reaver", "laser blaster", "phantom", arc="rear")
    sight = Sight(target="b1", moment=volley.battle.now, disrupted=True)
    volleys = ruled(volley, "a1", sight=sight), ruled(volley, "b1", burnt_out=True), volley
    dropped, burnt_out, active = (mean(figures(each)["structure_lost"]) for each in volleys)
    assert dropped == burnt_out > active


def test_a_push_from_the_last_yellow_hole_reaches_orange_on_all_but_the_blank():
    table = Table.of([titan("reaver")]).set("a1", heat=3)
    found = bars(table.battle, "a1")
    assert (found["Orange or worse"], found["Red"]) == (F(5, 6), F(1, 6))
    assert found["Machine spirit wakes"] == F(1, 6) * F(3, 10)


def test_a_wounded_princeps_fails_every_order_and_never_quells_the_spirit():
    found = bars(Table.of([titan("reaver")]).set("a1", criticals={"head": 3}).battle, "a1")
    assert (found["Any order"], found["Machine spirit wakes"]) == (0, F(1, 6))


def test_a_squadron_and_a_seniores_pass_an_order_more_easily():
    pack = [titan("warhound", squadron="pack"), titan("warhound", squadron="pack"), titan("reaver", seniores=True)]
    battle = Table.of(pack).battle
    assert (bars(battle, "a1")["Any order"], bars(battle, "a1")["Any order, Squadron"]) == (F(6, 10), F(7, 10))
    assert bars(battle, "a3")["Any order"] == F(9, 10)
