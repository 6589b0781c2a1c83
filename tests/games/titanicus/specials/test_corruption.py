from companion.catalog import files
from tests.support.specials import armed, fielded, needs, offer, seniores, special

ENTITY = """
name = "Awakened Entity"
die = 6
rows = [
    { low = 1, name = "Sulks", text = "An invented result, for this test." },
    { low = 4, name = "Lashes Out", text = "Another.", effect = "wrathful" },
]
"""


def corrupted(*mutations, **options):
    return fielded(armed(mutations=list(mutations)), **options)


def test_a_corrupted_titan_has_1_less_command_or_2_with_any_additional_mutation():
    lists = (["frozen soul"], ["frozen soul", "daemonic ichor"], ["frozen soul", "daemonic ichor", "gelid aura"])
    assert [corrupted(*mutations).stat("a1", "Cmd") for mutations in lists] == ["5+", "6+", "6+"]


def test_a_legio_trait_lifts_other_command_penalties_but_not_that_one():
    table = corrupted("frozen soul", legio="kulisaetai").set("a1", criticals={"head": 1})
    assert table.stat("a1", "Cmd") == "5+"


def test_without_the_awakened_entity_table_the_app_takes_the_die_and_points_to_the_book():
    table = corrupted("frozen soul", phase="Movement").do("push", "a1", "l", "m", "1", "4")
    assert "Awakened Entity 4. Read it in your book" in table.told
    assert not table.owed


def test_a_players_own_awakened_entity_table_is_read_and_its_known_effects_played(home):
    path = home / "tables" / "titanicus" / "rolls" / "awakened-entity.toml"
    path.parent.mkdir(parents=True)
    path.write_text(ENTITY, encoding="utf-8")
    files.forget()
    assert "An invented result" in corrupted("frozen soul").do("tables", "a1", "m", "2").told
    assert "Wrathful attack" in corrupted("frozen soul").do("tables", "a1", "m", "5").owed[0]
    shackled = fielded(seniores("shackled", mutations=["frozen soul"]))
    assert "Sulks" in shackled.do("tables", "a1", "m", "25", "2").told


def test_unholy_vigour_feels_critical_damage_one_level_lower():
    table = corrupted("unholy vigour").do("damage", "a1", "b cc")
    assert table["a1"].shielded
    assert [name for name, _ in table.terminal("a1").effects] == ["Reactor Leak (1)"]
    assert not table.do("damage", "a1", "b c")["a1"].shielded


def test_frozen_souls_two_extra_dice_can_only_vent():
    table = corrupted("frozen soul", phase="Damage Control").set("a1", heat=1, shields_lost=2)
    table.do("repair", "a1", "66", "111")
    assert (table["a1"].heat, table["a1"].shields_lost) == (0, 2)


def test_overwhelming_rage_charges_with_no_check():
    assert corrupted("overwhelming rage", phase="Strategy").do("order", "a1", "c")["a1"].order == "charge"


def test_preternatural_grace_spares_one_push_a_round():
    table = corrupted("preternatural grace", phase="Movement").do("push", "a1", "l")
    assert table.do("push", "a1", "s", "o")["a1"].heat == 1


def test_a_mutations_aura_spares_the_corrupted_and_the_warded():
    ours = armed(mutations=["aetheric conduit"]), armed(), armed(corrupted=True), armed(wargear=["immateria ward"])
    table = fielded(*ours, phase="Strategy")
    offered = [bool(offer(table.ask("order", unit, "c"), "Aetheric")) for unit in ("b1", "a2", "a3", "a4")]
    assert offered == [True, True, False, False]


def test_corrupting_presence_adds_d3_saves():
    table = corrupted("corrupting presence", enemy=[armed()])
    shot = ("attack", "a1", "l", "1", "5", "=1")
    assert table.do(*shot, offer(table.ask(*shot), "Corrupting"), "1", "2", "11")["b1"].shields_lost == 3


def test_gelid_aura_lets_a_titan_near_it_vent_on_3():
    table = corrupted("frozen soul", "gelid aura", phase="Damage Control").set("b1", heat=2, shields_lost=0)
    assert table.do("repair", "b1", offer(table.ask("repair", "b1"), "vents on 3+"), "331")["b1"].heat == 0


def test_an_immaterial_shield_is_harder_to_hit_and_saves_against_what_skips_shields():
    enemy = [{"card": "reaver", "weapons": ["warp missile support rack"]}]
    plain, table = fielded(enemy=enemy), corrupted("preternatural grace", "immaterial shield", enemy=enemy)
    shot = ("attack", "b1", "c", "1", "15")
    assert needs(table.ask(*shot)) == 3 > needs(plain.ask(*shot))
    assert needs(table.ask(*shot, "6")) == 5
    assert not any(table.do(*shot, "6", "5")["a1"].lost.values())


def test_a_chitinous_carapace_counts_when_damage_is_typed_in_one_line():
    table = corrupted("frozen soul", "chitinous carapace")
    assert table.do("damage", "a1", "b 8 3")["a1"].lost["body"] == 0
    assert table.do("damage", "a1", "l 8 3")["a1"].lost["legs"] == 1


def test_a_warp_conduit_owes_a_strength_10_hit_where_its_player_picks():
    table = special(corrupted("warp conduit", enemy=[armed()]), "a1", "Tempest", "1", "h")
    assert table.next("4")["b1"].lost["head"] == 2


def test_tormentor_has_1_to_hit_only_a_location_without_critical_damage():
    table = fielded(seniores("tormentor", mutations=["frozen soul"])).set("b1", criticals={"legs": 1})
    assert [needs(table.ask("attack", "a1", "l", "1", "8", "!t", place)) for place in "bl"] == [3, 4]
