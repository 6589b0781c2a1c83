import pytest

from companion.games.titanicus import rulebook

# The appendix's weapon charts: card, mount, weapon, range, accuracy, dice, Strength, points, disabled, repair.
CHARTS = [
    ("warhound", "left_arm", "Inferno Gun", (), (0, 0), 3, 7, 20, 9, 2),
    ("warhound", "left_arm", "Vulcan Mega-bolter", (8, 20), (1, 0), 6, 4, 10, 9, 3),
    ("warhound", "left_arm", "Turbo Laser Destructor", (16, 32), (0, 0), 2, 8, 20, 9, 4),
    ("warhound", "left_arm", "Plasma Blastgun", (8, 24), (0, -1), 2, 8, 30, 9, 5),
    ("warhound", "left_arm", "Ursus Claw", (8, 12), (0, 0), 1, 3, 10, 9, 3),
    ("warhound", "left_arm", "Natrix Shock Lance", (6, 10), (1, 0), 1, 4, 20, 9, 3),
    ("warhound", "left_arm", "Volkite Eradicator", (12, 20), (0, -1), 3, 5, 20, 9, 4),
    ("warbringer", "carapace", "Belicosa Volcano Cannon", (30, 60), (0, 0), 1, 12, 55, 11, 5),
    ("warbringer", "carapace", "Mori Quake Cannon", (24, 72), (-1, 0), 1, 9, 20, 11, 3),
    ("iconoclast", "left_arm", "Desolator Chainsword", (4,), (1, 0), 4, 10, 50, 12, 2),
    ("iconoclast", "left_arm", "Krius Siege Drill", (2,), (2, 0), 3, 13, 50, 12, 3),
    ("iconoclast", "left_arm", "Krius Grav Imploder", (2, 8), (2, 0), 2, 12, 60, 12, 3),
    ("iconoclast", "carapace", "Cruciator Gatling Array", (10, 30), (1, 0), 12, 6, 40, 12, 4),
    ("warmaster", "carapace", "Revelator Missile Launcher", (24, 48), (0, 1), 3, 8, 50, 12, 4),
    ("warmaster", "left_arm", "Suzerain Class Plasma Destructor", (16, 30), (1, 0), 3, 11, 70, 12, 4),
    ("warmaster", "left_shoulder", "Apocalypse Missile Array", (30, 120), (0, 1), 3, 4, 10, 10, 4),
    ("warmaster", "left_shoulder", "Plasma Blastgun", (8, 24), (0, 1), 2, 8, 40, 10, 4),
    ("warmaster", "left_shoulder", "Turbo Laser Destructor", (16, 32), (0, 0), 2, 8, 30, 10, 4),
    ("warmaster", "left_shoulder", "Vulcan Mega-bolter", (8, 20), (1, 0), 6, 4, 20, 10, 4),
    ("warmaster", "left_shoulder", "Inferno Gun", (), (0, 0), 3, 7, 25, 10, 4),
    ("warmaster", "left_shoulder", "Melta Cannon", (8, 16), (0, 0), 1, 10, 30, 10, 4),
    ("dire-wolf", "carapace", "Neutron Laser", (30, 60), (1, 0), 1, 7, 45, 10, 4),
    ("dire-wolf", "carapace", "Volcano Cannon", (30, 60), (1, 0), 1, 10, 25, 10, 4),
    ("dire-wolf", "torso", "Ardex Defensor Mega-bolter", (10, 20), (0, 0), 6, 4, 10, 9, 3),
    ("warlord", "left_arm", "Belicosa Volcano Cannon", (30, 60), (0, 0), 1, 12, 55, 11, 5),
    ("warlord", "left_arm", "Macro-gatling Blaster", (8, 24), (1, 0), 6, 7, 30, 11, 3),
    ("warlord", "left_arm", "Sunfury Plasma Annihilator", (12, 24), (0, 0), 4, 8, 45, 11, 5),
    ("warlord", "left_arm", "Mori Quake Cannon", (24, 72), (-1, 0), 1, 9, 20, 11, 3),
    ("warlord", "left_arm", "Arioch Titan Power Claw", (2,), (2, 0), 3, 12, 25, 11, 2),
    ("warlord", "carapace", "Paired Turbo Laser Destructors", (18, 32), (0, 0), 4, 8, 35, 11, 4),
    ("warlord", "carapace", "Paired Gatling Blasters", (8, 24), (1, 0), 12, 5, 30, 11, 3),
    ("warlord", "carapace", "Paired Laser Blasters", (16, 32), (0, -1), 6, 8, 50, 11, 4),
    ("warlord", "carapace", "Vulcan Mega-bolter Array", (10, 20), (1, 0), 12, 4, 20, 11, 3),
    ("warlord", "carapace", "Apocalypse Missile Launchers", (30, 120), (0, 1), 10, 4, 15, 11, 4),
    ("warlord-sinister", "left_arm", "Sinistramanus Tenebrae", (30, 120), (0, 0), 3, 10, 0, 11, 4),
    ("reaver", "left_arm", "Gatling Blaster", (8, 24), (1, 0), 6, 5, 15, 10, 3),
    ("reaver", "left_arm", "Reaver Titan Chainfist", (2,), (2, 0), 3, 8, 20, 10, 2),
    ("reaver", "left_arm", "Melta Cannon", (12, 24), (0, 0), 1, 11, 35, 10, 4),
    ("reaver", "left_arm", "Volcano Cannon", (30, 60), (0, 0), 1, 10, 25, 10, 5),
    ("reaver", "left_arm", "Reaver Titan Power Fist", (2,), (1, 0), 2, 9, 20, 10, 2),
    ("reaver", "left_arm", "Laser Blaster", (16, 32), (0, -1), 3, 8, 25, 10, 4),
    ("reaver", "carapace", "Turbo Laser Destructor", (18, 32), (0, 0), 2, 8, 20, 10, 4),
    ("reaver", "carapace", "Warp Missile Support Rack", (20, 80), (1, 2), 1, None, 10, 10, 3),
    ("reaver", "carapace", "Apocalypse Missile Launcher", (30, 120), (0, 1), 5, 4, 10, 10, 4),
    ("reaver", "carapace", "Vulcan Mega-bolter", (8, 20), (1, 0), 6, 4, 10, 10, 3),
    ("reaver", "carapace", "Volkite Eradicator", (12, 20), (0, -1), 3, 5, 20, 10, 4),
]


def test_the_charts_have_46_rows():
    assert len(CHARTS) == 46


@pytest.mark.parametrize("row", CHARTS, ids=lambda row: f"{row[0]} {row[2]}")
def test_a_weapon_has_the_figures_of_its_chart(row):
    card, slot, name, *figures = row
    w = next(weapon for weapon in rulebook.armoury(card, slot).values() if weapon.name == name)
    assert [w.range, w.accuracy, w.dice, w.strength, w.points, w.disabled, w.repair] == figures


def test_chassis_cost_what_the_appendix_says():
    prices = {"warhound": 180, "dire-wolf": 210, "reaver": 250, "warbringer": 325, "warlord": 385}
    prices |= {"warlord-sinister": 685, "warmaster": 850, "iconoclast": 850}
    assert {card: rulebook.chassis(card).points for card in prices} == prices


def test_a_warbringer_borrows_only_four_of_the_reavers_arms():
    names = {weapon.name for weapon in rulebook.armoury("warbringer", "right_arm").values() if not weapon.legio}
    assert names == {"Melta Cannon", "Volcano Cannon", "Laser Blaster", "Gatling Blaster"}


def test_there_are_13_banners_and_26_traits():
    assert len([rulebook.banner(card) for card in rulebook.banner_ids()]) == 13
    assert len(rulebook.rules("traits")) == 26


def test_the_card_shows_changed_stats(table):
    table.set("a1", criticals={"head": 2, "legs": 2})
    assert [table.stat("a1", label) for label in ("Cmd", "BS", "WS", "Speed", "Turns")] == [
        "6+",
        "4+",
        "5+",
        "3/4",
        "1/1",
    ]
    assert [name for name, _ in table.terminal("a1").effects] == [
        "MIU Feedback",
        "Moderati Wounded",
        "Stabilisers Damaged",
        "Locomotors Seized",
    ]
