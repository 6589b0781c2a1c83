"""Every export here is synthetic."""

import zipfile
from functools import reduce

import pytest

from companion.errors import Problem
from companion.rosters.reading import read_roster
from tests.support import exports
from tests.support.exports import POINTS, as_json, as_rosz, as_xml, force, pick, roster, zipped


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.ros"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else as_xml(content))
        return read_roster(tmp_path / name)[1]

    return read


def mounts(unit):
    return {weapon.slot: weapon.name for weapon in unit.weapons}


def rules(unit):
    return {rule.name for rule in unit.rules}


def test_a_whole_battlegroup_comes_through(read):
    army = read(exports.battlegroup())
    warlord, legend, hound, other_hound, knights = army.units
    assert (army.points, army.problems, army.notes) == (1470, (), ())
    assert [unit.points for unit in army.units] == [525, 330, 220, 220, 175]
    assert (warlord.name, warlord.legio, warlord.maniple, knights.maniple) == ("Fürst [b]Eisen", "astorum", "1", "")
    assert mounts(warlord) == {
        "left_arm": "Belicosa Volcano Cannon",
        "right_arm": "Macro-gatling Blaster",
        "carapace": "Apocalypse Missile Launchers",
    }
    assert rules(warlord) >= {"Princeps Seniores", "Iron-clad Tyrant", "Bastion Shielding", "Hunter Shells (right arm)"}
    assert (legend.card.id, legend.has_rule("lucius-pretorian")) == ("reaver", True)
    assert mounts(legend)["left_arm"] == mounts(legend)["right_arm"] == "Gatling Blaster"
    assert mounts(hound) == mounts(other_hound) == {"left_arm": "Plasma Blastgun", "right_arm": "Vulcan Mega-bolter"}
    assert [(knight.name, len(knight.weapons)) for knight in knights.knights] == [
        ("Lord Scion", 3),
        ("Scion Martial", 2),
        ("Scion Martial", 2),
    ]
    assert [rule.id for rule in army.side.hand] == ["thermal-mines", "blind-barrage"]
    assert [rule.id for rule in army.side.rules] == ["adaptive-tactics"]


@pytest.mark.parametrize(
    "write",
    [
        as_json,
        as_rosz,
        lambda top: b"\xef\xbb\xbf" + as_json(top),
        lambda top: as_json(top).decode().encode("utf-16"),
        lambda top: b"\xef\xbb\xbf" + as_xml(top).replace(b"\n", b"\r\n"),
        lambda top: as_xml(top).decode().replace("UTF-8", "UTF-16").encode("utf-16"),
    ],
)
def test_the_bytes_decide_the_container_and_all_give_the_same_list(read, write):
    assert read(write(exports.battlegroup()), "misnamed.rosz") == read(exports.battlegroup())


def test_json_may_give_a_name_as_a_number_or_null_and_a_figure_as_text(read):
    hounds = pick("Warhound Titan ", "360.0", number="2", customName=13, customNotes=None)
    army = read(as_json(roster(hounds, pick("Reaver Titan", 250, customName=None), name=1750)))
    assert (army.side.name, army.points, [unit.name for unit in army.units]) == (
        "1750",
        610,
        ["13 1", "13 2", "Reaver"],
    )


def test_an_id_outranks_a_name_and_only_its_last_part_counts(read):
    gun = pick("Kanone", 15, entryId="aaaa::bbbb::aa7a-74f4-180e-3b5e")
    (unit,) = read(roster(pick("Plünderer", 250, gun, entryId="cccc::9ff1-81bc-203d-620c"))).units
    assert (unit.card.id, mounts(unit)) == ("reaver", {"left_arm": "Gatling Blaster"})


def test_an_old_revision_keeps_its_prices_and_its_tracks_are_not_wargear(read):
    track = pick("Structure Points", 0, pick("⦿⦾⦾⦾(1)"))
    questoris = pick("Questoris Support Banner", 0, track, pick("Lord Scion", 50), pick("Scion Martial", 70, number=2))
    army = read(roster(questoris, pick("Acastus Knight Banner", 0, pick("Lord Scion", 80))))
    assert (army.points, [len(unit.knights) for unit in army.units]) == (200, [3, 1])
    assert army.notes == ("Acastus: kept at the list's 80 points; we make it 150",)


def test_damage_marked_in_a_file_is_mentioned_and_the_titan_starts_fresh(read):
    army = read(roster(pick("Reaver Titan", 250, pick("Body", 0, pick("⦿⦿⦿⦾⦾⦾⦾(3)")))))
    assert army.units[0].lost["body"] == 0
    assert "damage marked in the file is not imported" in army.notes[0]


def test_nothing_is_dropped_in_silence(read):
    reaver = pick("Reaver Titan", 250, pick("Gatling Blaster", 15, pick("Gilded Barrels", 5)), customNotes="Repaint")
    army = read(roster(reaver, pick("Warbreaker Titan", 1500, pick("Magma Lance")), pick("Secret Plan", sp=1)))
    assert army.points == 1770
    assert army.units[0].notes == ("Repaint", "Gilded Barrels", "Also in the list: Warbreaker Titan (Magma Lance)")
    assert all(any(word in note for note in army.notes) for word in ("Gilded", "Warbreaker", "Secret Plan"))


def test_a_total_that_does_not_add_up_is_reported(read):
    army = read(roster(pick("Reaver Titan", 250), costs=[{"typeId": POINTS, "value": "260.0"}]))
    assert (army.points, army.notes) == (250, ("The file states 260 points, but its entries come to 250",))


def test_the_files_own_limit_is_checked_unless_it_is_nought(read):
    def problems(limit):
        return read(roster(pick("Reaver Titan", 250), costLimits=[{"typeId": POINTS, "value": limit}])).problems

    assert "250 points is 50 over the limit of 200" in problems(200)
    assert not any("limit" in problem for problem in problems(0))


def test_wargear_under_a_weapon_goes_on_that_weapon(read):
    bolter = pick("Vulcan Megabolter [WH]", 10, pick("=Interfector= Static Rounds", 15))
    legio = pick("Titan Legion", 0, pick("Legio Interfector (Murder Lords)"))
    army = read(roster(pick("Warhound Titan", 180, pick("Inferno Gun [WH]", 20), bolter, legio)))
    assert "Static Rounds (right arm)" in rules(army.units[0])
    assert (army.units[0].legio, army.points, army.notes) == ("interfector", 225, ())


def test_a_weapon_inside_an_option_of_the_same_name_counts_once(read):
    option = pick("Storm Laser Array", 0, pick("Storm Laser Array", number=2), number=2)
    army = read(roster(pick("Serperos Stalker Banner", 0, pick("Serperos Stalker", 80, option, number=2))))
    assert not any("weapon option" in problem for problem in army.problems)
    assert [knight.weapons.count("storm-laser-array") for knight in army.units[0].knights] == [1, 1]


def test_a_corrupted_warmaster_has_its_reactor_and_mutations(read):
    extras = (
        pick("Corrupt Titan"),
        pick("Unholy Vigour", 25),
        pick("Pestilence Cloud*", 15),
        pick("Infusive Supercoolant"),
    )
    (unit,) = read(roster(pick("Warmaster Titan", 850, *extras))).units
    assert unit.corrupted
    assert rules(unit) >= {"Unholy Vigour", "Pestilence Cloud", "Infusive Supercoolant"}


def test_a_crusade_legio_has_only_the_traits_that_it_picked(read):
    legio = pick("Titan Legion", 0, pick("Crusade Legio (Custom)"), pick("Elite Magos"), pick("Armour Spikes"))
    (unit,) = read(roster(pick("Reaver Titan", 250, legio, pick("=Crusade= Armour Spikes", 20)))).units
    assert rules(unit) == {"Elite Magos", "Armour Spikes"}


def test_a_unit_bought_under_outflank_is_on_the_table_and_the_stratagem_has_its_cost(read):
    army = read(roster(pick("Outflank", 0, pick("Warlord Titan", 385), sp=5)))
    assert ([unit.card.id for unit in army.units], army.side.hand[0].id) == (["warlord"], "outflank")
    assert any("Stratagems cost 5 points" in problem for problem in army.problems)


def test_a_households_lances_are_read_from_nested_forces(read):
    knights = (
        pick("Moirax Knight Dual Lighting Scion Auxilia", 60, pick("Lightning Lock", number=4), number=2),
        pick("Moirax Knight Dual Lighting Scion Martial", 45, pick("Lightning Lock", number=2)),
    )
    lance = force("Lance", pick("Lance Moirax Dual Lightning Banner", 0, *knights))
    army = read(roster(forces=[force("Household", pick("Voidbreaker Field", sp=2), forces=[lance])]))
    assert [len(knight.weapons) for knight in army.units[0].knights] == [2, 2, 2]
    assert (army.points, army.side.hand[0].id) == (105, "household-voidbreaker-field")
    assert not any("maniple" in problem for problem in army.problems)


def nested(depth):
    return as_xml(roster(pick("Here"))).replace(
        b"<costs>", b"<selection>" * depth + b"</selection>" * depth + b"<costs>"
    )


REFUSED = {
    "for Age of Sigmar 4.0": as_xml(roster(gameSystemId="e51d", gameSystemName="Age of Sigmar 4.0")),
    "for The Old World": as_json(roster(pick("Goblin", number=120), gameSystemId="9", gameSystemName="The Old World")),
    "for Legions Imperialis": as_json(roster(gameSystemId="1234", gameSystemName="Legions Imperialis")),
    "cut off or corrupt: (no element|unclosed)": as_xml(exports.battlegroup())[:2000],
    "cut off or corrupt: Input data was truncated": as_json(exports.battlegroup())[:2000],
    "archive is cut off": as_rosz(exports.battlegroup())[:300],
    "text export": b"++ Battlegroup (Adeptus Titanicus) [300 Points] ++\n\nReaver Titan [300 Points]\n",
    "entities": b'<!DOCTYPE roster [<!ENTITY a "aaaa">]><roster gameSystemId="&a;"/>',
    "nested far deeper than any roster$": nested(5000),
    "nested far deeper": b'{"roster":{"rules":' + b"[" * 2_000_000,
    "far deeper than any": b'{"roster":{' + b'"selections":[{' * 100_000,
    "deeper than any roster": as_json(roster(reduce(lambda inner, _: pick("Box", 0, inner), range(40), pick("Gem")))),
    "far more entries": as_json(roster(*[{}] * 300_000)),
    "not a roster": b"<catalogue/>",
    "names no game": b'{"units": []}',
    r"Expected `object`, got `int` - at `\$.roster.forces\[0\].selections\[0\]`": as_json(
        roster(forces=[{"selections": [3]}])
    ),
    r"Expected `float` .* at `\$.forces\[0\].selections\[0\].costs\[0\].value`": as_xml(
        roster(pick("Reaver Titan", "nan"))
    ),
    "1000000 of Reaver Titan, and the most is 100": as_xml(roster(pick("Reaver Titan", number=1_000_000))),
    "more than the 400 units": as_xml(roster(*[pick("Reaver Titan", number=100)] * 5)),
    "empty": b"\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_an_unusable_file_is_refused_with_its_name_and_the_cause(read, cause):
    with pytest.raises(Problem, match=rf"list\.ros: .*{cause}"):
        read(REFUSED[cause])


def test_an_archive_that_unpacks_to_over_50_mb_is_refused_unread(read, monkeypatch):
    archive = zipped(bytes(50_000_001))
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(Problem, match="over 50 MB"):
        read(archive)
