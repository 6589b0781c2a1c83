import pytest

from companion import games
from companion.catalog import files
from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.importer.recognising import bsdata
from companion.games.titanicus.lists import arming, limits, naming
from companion.games.titanicus.specials import catalogue
from companion.rosters.reading import sample_forces
from tests.support.lists import armed, axiom, maniple, mustered


def of(kind, cards, legio="", **top):
    return {"maniple": [maniple(kind, *cards.split(), legio=legio)], **top}


def engines(*maniples):
    return {"maniple": [maniple(*each.split()) for each in maniples], "legio": "crusade", "crusade": ["engines of war"]}


def hounds(number, legio=""):
    return {"maniple": [maniple("lupercal", *[armed("warhound", squadron="Pack")] * number, legio=legio)]}


def banner(card, *knights):
    return {"card": card, "knights": list(knights)}


def gear(*names, **more):
    return {"wargear": list(names), **more}


def picking(*wargear, **more):
    return axiom(legio="crusade", crusade=list(wargear), reaver=gear(*wargear, **more))


TWINS = "twinned machine spirits"
WARP = ["gatling blaster", "laser blaster", "warp missile support rack"]
PHANTOM = {"card": "phantom", "high_steersman": True}
LEGAL = {
    "the mandatory Titans make a maniple": axiom(),
    "optional Titans may be added": of("axiom", "warlord reaver warhound reaver warhound"),
    "a Dire Wolf may replace an optional Warhound": of("axiom", "warlord reaver warhound dire-wolf"),
    "Gryphonicus may field Reavers throughout": of("axiom", "reaver reaver reaver reaver reaver", "gryphonicus"),
    "Fortidus may swap one mandatory Titan": of("corsair", "warlord reaver reaver", "fortidus"),
    "Honorum may trade up": of("axiom", "warlord warlord reaver warbringer", "honorum"),
    "Krytos may swap both of a Fortis's Reavers": of("fortis", "warlord warlord warbringer", "krytos"),
    "Solaria may put Warhounds in Reavers' places": of("corsair", "warhound warhound warhound reaver", "solaria"),
    "Tritonis may put Warlords in Reavers' places": of("corsair", "warlord warlord reaver", "tritonis"),
    "Venator may put Reavers in Warlords' places": of("myrmidon", "reaver reaver reaver", "venator"),
    "Audax may put a Dire Wolf in a Reaver's place": of("venator", "dire-wolf warhound warhound", "audax"),
    "Engines of War swaps one": of("corsair", "warlord reaver reaver", "crusade", crusade=["engines of war"]),
    "a class that suits both maniples is found": engines(
        "axiom reaver reaver warhound warhound", "corsair warhound reaver reaver"
    ),
    "whichever class that is": engines("axiom reaver reaver warhound warhound", "lupercal reaver warhound warhound"),
    "a Dominus maniple has a Banner": of("dominus", "warlord reaver reaver questoris-knight"),
    "Vulcanum may have two Seniores": axiom(reaver={"seniores": True}, legio="vulcanum"),
    "three Warhounds make a Squadron": hounds(3),
    "five make one in Legio Solaria": hounds(5, "solaria"),
    "each maniple allows an Auxiliary and a Psi-Titan": axiom(armed("warbringer"), armed("warlord-sinister")),
    "a list may spend exactly its limit": axiom(points=1055),
    "a Skirmish against one Legio has 4 stratagem points": axiom(stratagems=["thermal mines", "sabotage"]),
    "a Tactical Genius brings one more": axiom(
        legio="oberon", warlord={"trait": "tactical genius"}, stratagems=["thermal mines", "sabotage", "blind barrage"]
    ),
    "an Ardent Crusader may buy Crusading Spirit again": axiom(
        legio="honorum", warlord={"trait": "ardent crusader"}, stratagems=["crusading spirit"] * 2
    ),
    "a Legio may buy its own stratagem": axiom(legio="astorum", stratagems=["bounty of mars"]),
    "casing may be bought for each weapon": axiom(reaver=gear(*["hardened casing"] * 3)),
    "Dark Blessing allows one more mutation": axiom(
        legio="infernus",
        reaver=gear("dark blessing", mutations=["frozen soul", "gelid aura", "daemonic ichor", "daemonic bile"]),
    ),
    "a Merciless Princeps may buy Cull the Weak again": axiom(
        legio="vulturum", warlord={"trait": "merciless"}, stratagems=["cull the weak"] * 2
    ),
    "Mordaxis may take Pestilence Cloud with any base mutation": axiom(
        legio="mordaxis", reaver={"mutations": ["frozen soul", "pestilence cloud"]}
    ),
    "Autoloaders go upon Multiple Warhead Launchers": picking("autoloaders", "multiple warhead launchers"),
    'Macro Charges suit a 3" Blast': axiom(legio="crusade", crusade=["macro charges"], warhound=gear("macro charges")),
    "casing leaves a weapon free for an upgrade that must be alone": axiom(
        warhound=gear("hardened casing", "focused capacitors"), reaver=gear("corrosive payload", "hardened casing")
    ),
    "twins need not name their Squadron": axiom(legio="vulcanum", warlord=gear(TWINS), reaver=gear(TWINS)),
    "a Conclave has a High Steersman": {"conclave": [{"unit": [PHANTOM, {"card": "phantom"}]}]},
}
ILLEGAL = {
    "1055 points is 55 over the limit of 1000": axiom(points=1000),
    "at least one maniple": {"unit": [armed("reaver")]},
    "lacks 1 Warhound (it is 1 Reaver, 1 Warlord and 1 Warhound": of("axiom", "warlord reaver"),
    "no place for 1 Warlord": of("axiom", "warlord warlord reaver warhound"),
    "lacks 1 Warhound and has no place for 1 Dire Wolf": of("lupercal", "warhound warhound dire-wolf dire-wolf"),
    "lacks 1 Reaver and has no place for 1 Warlord": of("corsair", "warlord warlord reaver", "fortidus"),
    "no place for 1 Warhound": of("corsair", "warhound warhound warhound warhound", "solaria"),
    "one class stand in for the whole Legio, not Reaver and Warlord": engines(
        "corsair warlord reaver reaver", "lupercal reaver warhound warhound"
    ),
    "no place for 1 Acastus Banner": of("dominus", "warlord reaver reaver questoris-knight acastus-knight"),
    "must be a Cerastus Knight Acheron": of("ignus", "warhound warhound warhound cerastus-knight"),
    "only Legio Audax may field it": of("canis", "warhound warhound warhound"),
    "no Titan above Scale 6": of("venator", "reaver warhound warhound", "audax"),
    "must all be of its Legio": axiom(legio="mortis", reaver={"legio": "vulpa"}),
    "Plaything of the Gods is for Traitors only": axiom(
        legio="crusade", crusade=["plaything of the gods"], allegiance="loyalist"
    ),
    "Duty and Honour is for Loyalists only": axiom(legio="crusade", crusade=["duty and honour"], allegiance="traitor"),
    "Ascension is for Blackshields only": axiom(
        legio="crusade", crusade=["the path to ascension"], allegiance="traitor"
    ),
    "Will of Iron is not for a Corrupted Titan": axiom(warlord={"trait": "will of iron", "mutations": ["frozen soul"]}),
    'Macro Charges has no Blast (3") weapon': axiom(
        legio="crusade", crusade=["macro charges"], warlord=gear("macro charges")
    ),
    "Autoloaders has no Limited weapon": picking("autoloaders", weapons=[*WARP[:2], "vortex missile"]),
    "Radiative Warheads has no Apocalypse Missile Launcher": axiom(
        armed(
            "warmaster",
            weapons=["suzerain"] * 2 + ["apocalypse missile array"] * 2 + ["revelator"],
            reactor="infusive",
            legio="tritonis",
            **gear("radiative warheads"),
        )
    ),
    "Storm Frag Shells has no Vulcan": axiom(armed("dire-wolf", legio="vulturum", **gear("storm frag shells"))),
    "are a Squadron, and join no other": {
        "maniple": [
            maniple(
                "lupercal",
                *[armed("warhound", squadron="A", **gear(*[TWINS] * n)) for n in (1, 1, 0)],
                legio="vulcanum",
            )
        ]
    },
    "Squadron Pair: only Warhounds may form one": axiom(*[armed("warlord", legio="venator", squadron="Pair")] * 2),
    "Squadron Pack: has 4 Titans": axiom(*[armed("warhound", legio="solaria", squadron="Pack")] * 4),
    "has no Princeps Seniores": axiom(warlord={"seniores": False}),
    "Warlord and Reaver are each Princeps Seniores": axiom(reaver={"seniores": True}),
    "a reinforcement cannot carry a Princeps Seniores": axiom(armed("reaver", seniores=True)),
    "Swift Killer is only for a Princeps Seniores": axiom(reaver={"trait": "swift killer"}),
    "Pitiless is for Legio Mortis only": axiom(warlord={"trait": "pitiless"}),
    "Tormentor is only for a Corrupted Titan": axiom(warlord={"trait": "tormentor"}),
    "no weapon on its right arm": axiom(warhound={"weapons": ["inferno gun"]}),
    "no free mount that Mori Quake Cannon fits": axiom(reaver={"weapons": [*WARP, "mori quake cannon"]}),
    "no free mount that Inferno Gun fits": axiom(warhound={"weapons": ["inferno gun"] * 3}),
    "for Legio Tempestus only": axiom(warhound={"weapons": ["inferno gun", "chasmata turbo laser destructor"]}),
    "has 4 Titans; it needs at least 2 and at most 3": hounds(4),
    "has 1 Titan; it needs at least 2": axiom(warhound={"squadron": "Alone"}),
    "only Warhounds may form one": axiom(reaver={"squadron": "A"}, warhound={"squadron": "A"}),
    "must share a maniple": axiom(armed("warhound", squadron="A"), warhound={"squadron": "A"}),
    "2 Auxiliary Titans for 1 maniple": axiom(armed("warbringer"), armed("dire-wolf")),
    "2 Auxiliary Knight Banners": axiom(banner("acastus-knight"), banner("acastus-knight")),
    "2 Psi-Titans": axiom(armed("warlord-sinister"), armed("warlord-sinister")),
    "1 Banner of Retainers": axiom(banner("armiger-knights")),
    "Psi-Titan, is for Loyalists only": axiom(armed("warlord-sinister"), allegiance="traitor"),
    "cannot fight beside a Psi-Titan": axiom(armed("warlord-sinister"), {"legend": "penumbral reaper"}),
    "Corrupted Titan, is for Traitors only": axiom(reaver={"mutations": ["frozen soul"]}, allegiance="loyalist"),
    "Marks of Conquest is for Traitors only": axiom(reaver=gear("marks of conquest"), allegiance="blackshield"),
    "one allegiance": axiom(reaver=gear("marks of conquest", "spark of vengeance")),
    "has 1 model; this Banner must have 2 to 4": axiom(banner("cerastus-knight", ["lancer"])),
    "must have 2 weapon options": axiom(banner("questoris-knight", *[["thermal cannon"]] * 3)),
    "must take one ancillary reactor": axiom(armed("warmaster")),
    "cannot have an ancillary reactor": axiom(reaver={"reactor": "infusive supercoolant"}),
    "only for Scale 10 or less": axiom(armed("warmaster", reactor="kinetic", **gear("tracking gyroscopes"))),
    "Null Emitter is only for a Princeps Seniores": axiom(reaver=gear("null emitter")),
    "Hunting Auspex is for Legio Fureans only": axiom(reaver=gear("hunting auspex")),
    "Hunter Shells has no Ordnance weapon": axiom(warhound=gear("hunter shells")),
    "Bastion Shielding may be taken only once": axiom(reaver=gear(*["bastion shielding"] * 2)),
    "cannot upgrade the same weapon": axiom(reaver=gear("hunter shells", "hardened casing: gatling")),
    "cannot be taken with Gravatus Plating": axiom(legio="gryphonicus", reaver=gear("gravatus", "motive sub-reactor")),
    "Aquila Benedictus is taken 2 times": axiom(reaver=gear("aquila"), warhound=gear("aquila")),
    "Vortex Payload: 2 for 1 maniple": axiom(
        armed("reaver", weapons=WARP, **gear("vortex")), reaver=gear("vortex", weapons=WARP)
    ),
    "in pairs": axiom(legio="vulcanum", reaver=gear("twinned machine spirits")),
    "has 0 base mutations": axiom(reaver={"mutations": ["daemonic ichor"]}),
    "needs the base mutation Frozen Soul": axiom(reaver={"mutations": ["warp conduit", "gelid aura"]}),
    "3 additional mutations; it may have 2": axiom(
        reaver={"mutations": ["frozen soul", "gelid aura", "daemonic ichor", "daemonic bile"]}
    ),
    "Iben Faruk is taken 2 times": axiom(*[armed("warhound", legend="iben faruk")] * 2),
    "must carry Gatling Blaster, Laser Blaster and": axiom(armed("reaver", legend="iracundos", weapons=WARP)),
    "Stratagems cost 5 points": axiom(stratagems=["thermal mines", "sabotage", "blind barrage"]),
    "against 0 enemy Legios allows 2": axiom(stratagems=["thermal mines", "blind barrage"], enemy_legios=0),
    "Thermal Mines may be bought only once": axiom(stratagems=["thermal mines"] * 2),
    "March of the Dead is for Legio Mortis only": axiom(stratagems=["march of the dead"]),
    "for Knight Households only": axiom(stratagems=["plasma mines"]),
    "has 4 picks, at most 2": axiom(legio="crusade", crusade=["elite magos", "dark reputation", "motive mastery"]),
    "Conclave: has no High Steersman": {"conclave": [{"unit": [{"card": "phantom"}]}]},
    "An Eldar list has no stratagems": {"conclave": [{"unit": [PHANTOM]}], "stratagems": ["sabotage"]},
    "cannot share a battlegroup": axiom({"card": "phantom"}),
}


@pytest.mark.parametrize("sentence", LEGAL)
def test_legal(sentence):
    assert mustered(LEGAL[sentence]).problems == ()


@pytest.mark.parametrize("words", ILLEGAL)
def test_an_illegal_list_has_that_one_problem_and_can_be_played(words):
    force = mustered(ILLEGAL[words])
    (problem,) = force.problems
    assert words in problem
    assert games.game("titanicus").new_battle([force]).units


@pytest.mark.parametrize(
    ("unit", "points"),
    [
        (armed("reaver"), 250 + 15 + 25 + 10),
        (armed("reaver", **gear("hunter shells")), 300 + 5 * 6),
        (armed("warhound", **gear("focused capacitors")), 220 + 10 + 5 * 2),
        (armed("reaver", weapons=WARP, **gear("vortex payload")), 300 + 20),
        (armed("reaver", legio="krytos", **gear("earthbreaker missiles")), 300 + 15),
        (armed("warhound", legio="mordaxis", **gear("toxin nodes")), 220 + 20),
        (armed("reaver", weapons=WARP, **gear("autoloaders", "autoloaders")), 300 + 15 + 25),
        (armed("reaver", mutations=["frozen soul", "gelid aura"]), 300 + 15 + 15),
        ({"legend": "iracundos"}, 260 + 15 + 25 + 10),
        (armed("warhound", legend="iben faruk", **gear("hunting auspex")), 220),
        (armed("warlord-sinister"), 685 + 50),
        (banner("cerastus-knight", ["lancer"], ["acheron"]), 70 + 20 + 60 + 25),
        (armed("reaver", points=123), 123),
    ],
)
def test_prices(unit, points):
    assert mustered({"unit": [unit]}).points == points


def test_rules_reach_the_units_that_have_them():
    force = mustered(axiom(armed("reaver"), warlord={"trait": "will of iron"}, legio="Warp Runners", player="Ada"))
    warlord, reaver, _, reinforcement = ({rule.id for rule in unit.rules} for unit in force.units)
    assert reaver == {"axiom", "war-march", "veteran-princeps"}
    assert warlord == reaver | {"princeps-seniores", "will-of-iron", "ardex-defensor-cannon"}
    assert (reinforcement, force.side.player, force.side.rules) == (set(), "Ada", ())


def test_wargear_for_one_weapon_works_on_that_mount_only(home):
    path = home / "tables/titanicus/special/wargear.toml"
    path.parent.mkdir(parents=True)
    path.write_text('[hardened-casing]\neffects = [{ on = "hit", add = 1, when = ["aimed"] }]', encoding="utf-8")
    files.forget()
    (rule,) = mustered({"unit": [armed("reaver", **gear("hardened casing: laser blaster"))]}).units[0].rules
    assert (rule.name, rule.effects[0].when) == ("Hardened Casing (right arm)", ("aimed", "mount=right_arm"))


def test_a_weapon_may_name_its_mount():
    (unit,) = mustered({"unit": [armed("warhound", weapons=["inferno gun", "ursus claw: left arm"])]}).units
    assert [weapon.name for weapon in unit.weapons] == ["Ursus Claw", "Inferno Gun"]


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        (axiom(reaver={"weapons": ["water pistol"], "name": "Drip"}), "Drip: no weapon for a Reaver is called 'water"),
        (axiom(reaver={"weapon": []}), "no key is called 'weapon'; did you mean 'weapons'"),
        (axiom(legio="nonesuch"), "no Legio is called"),
        (axiom(points="1.750"), "points: expected a whole number"),
        ({"unit": [{"name": "Nobody"}]}, "needs a card"),
    ],
)
def test_a_typing_mistake_is_named(roster, cause):
    with pytest.raises(Problem, match=f"test: .*{cause}"):
        mustered(roster)


def test_names_match_loosely_and_a_number_may_be_quoted():
    typed = axiom(
        reaver={"card": "REAVER Titan", "weapons": ["gattling", "Laser\xa0Blaster", "apocalypse"]}, points="1055"
    )
    assert mustered(typed) == mustered(axiom())


def test_the_samples_are_legal_and_of_about_1750_points():
    for force in sample_forces(games.game("titanicus")):
        assert (force.problems, force.notes, len(force.units)) == ((), (), 6)
        assert abs(force.points - 1750) <= 50


def test_the_list_tables_name_only_what_exists():
    kinds = ("wargear", "mutation", "stratagem", "Legio trait")
    found = [*(each for kind in kinds for each in naming.general(kind))]
    found += [each for kind in kinds for legio in catalogue.legio_ids() for each in naming.of_legio(kind, legio)]
    ids = {"", "squadron", *(each.id for each in found), *(f"{each.legio}/{each.id}" for each in found)}
    assert set(files.read("tables", "titanicus/lists/restrictions")[0]) <= ids
    assert {each.trait for each in limits.substitutions().values()} <= ids
    assert {each.rule for each in limits.squadron_rules().values()} <= ids
    assert all(map(limits.components, catalogue.specials("maniples")))
    assert set(limits.legends()) == set(catalogue.specials("legends"))
    weapons = {each.id for card in rulebook.chassis_ids() for each in arming.every_weapon(card)}
    cards = {*rulebook.chassis_ids(), *rulebook.banner_ids(), *limits.legends(), *catalogue.specials("maniples")}
    assert set(bsdata().entries.values()) <= weapons | cards


def test_a_leader_of_arachnus_buys_a_second_stygian_veil_for_two_points():
    roster = axiom(legio="tritonis", warlord={"trait": "leader of arachnus"}, stratagems=["stygian veil"] * 2)
    assert "Stratagems cost 5 points" in " ".join(mustered(roster).problems)
