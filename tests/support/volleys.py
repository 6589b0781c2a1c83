"""Volleys as the command line would stage them, and their figures."""

from attrs import evolve

from companion import games
from companion.play.modifiers import Rule
from companion.play.odds import Chance, finished
from tests.support.icepool_model import Model

ODDS = games.facility("titanicus", "odds")


def staged(attacker, weapons, target, **options):
    """`weapons` are separated by commas, and `options` are flags with `_` for `-`."""
    given = {}
    for flag in ODDS.flags:
        value = options.get(flag.name.replace("-", "_"))
        switch = not (flag.metavar or flag.choices)
        text = None if value is None else str(value)
        given[flag.name] = bool(value) if switch else (text.split(",") if text else []) if flag.repeats else text
    return ODDS.stage(attacker, weapons.split(","), target, given)


def figures(volley):
    """By their `--json` keys; a spread is its list of chances."""
    found = (figure for section in finished(ODDS.work_out(volley)) for figure in section.figures)
    return {each.key: each.value if isinstance(each, Chance) else list(each.chances) for each in found}


def ruled(volley, unit, *effects, name="Test Rule", **markers):
    """With a rule, or other markers, on `a1` or `b1`."""
    old = volley.battle.unit(unit)
    new = evolve(old, rules=(*old.rules, Rule("test", name, "", effects)), **markers)
    units = tuple(new if each is old else each for each in volley.battle.units)
    return evolve(volley, battle=evolve(volley.battle, units=units))


def modelled(volley, **options):
    attacker, target = volley.battle.units
    return Model(attacker, target, **options).figures(volley.weapons)


def mean(spread):
    return sum(amount * chance for amount, chance in enumerate(spread))


WORN = {"lost": "head=3,body=4,legs=4", "critical": "head=1,body=1,legs=2"}
BARE = {"shields_lost": 3, **WORN}
"""A Warhound with no shields, that one good attack can kill."""

CASES = {
    "shields then armour": ("reaver", "laser blaster,laser blaster", "warhound", {"shields_lost": 2, **WORN}),
    "Blast, Draining and Maximal Fire": ("warlord", "belicosa,sunfury", "warhound", BARE | {"maximal": True}),
    "Blast that scatters onto it": ("reaver", "melta cannon", "warhound", BARE | {"scatter": 1, "cover": 50}),
    "Fusion at Long range": ("reaver", "melta cannon", "warhound", BARE | {"range": "long"}),
    "Fusion by Draining": ("warmaster", "suzerain", "reaver", {"shields_lost": 4, "draining": True}),
    "Rapid and Voids to Full": ("warhound", "mega-bolter,mega-bolter", "reaver", {"voids_to_full": True}),
    "Rapid when a 6 is needed": ("warhound", "mega-bolter", "warhound", {"aim": "head", "cover": 50}),
    "Shieldbane": ("reaver", "laser blaster,laser blaster", "warhound", {"draining": True}),
    "Voidbreaker": ("reaver", "volkite annihilator", "warhound", {}),
    "an aimed Beam": ("reaver", "volkite annihilator", "warhound", BARE | {"draining": True, "aim": "legs"}),
    "Ordnance in the rear": ("reaver", "gatling blaster", "warhound", BARE | {"arc": "rear"}),
    "Rending Melee": ("reaver", "chainfist", "warlord", {"aim": "head", "lost": "head=5", "critical": "head=2"}),
    "Firestorm": ("warhound", "inferno gun", "warhound", BARE | {"coordinated": True}),
    "Psi": ("warlord-sinister", "sinistramanus", "warhound", WORN),
    "VSG Burnout mid-volley": ("reaver", "power fist,laser blaster", "warhound", {"critical": "body=1"}),
    "Shock mid-volley": ("warhound", "shock lance,plasma blastgun", "warhound", {"draining": True}),
    "Impale": ("warhound", "ursus claw,ursus claw", "warhound", WORN),
    "Warp": ("reaver", "warp missile support rack", "warhound", WORN | {"disabled": "left arm"}),
    "Warp at a weapon": (
        "reaver",
        "warp missile support rack",
        "warhound",
        {"aim": "left_arm", "disabled": "left arm"},
    ),
    "Vortex": ("reaver", "vortex", "warhound", WORN),
    "detonations": ("warlord", "sunfury", "warhound", BARE | {"aim": "right_arm", "arc": "side"}),
    "aim held for the shields": (
        "reaver",
        "laser blaster,laser blaster",
        "warhound",
        {"shields_lost": 2, "aim": "legs", "hold_aim": True, **WORN},
    ),
    "too weak for shields": ("questoris", "avenger,thermal", "warhound", {}),
    "Knights under the shields": ("questoris", "thermal,melee", "warhound", WORN | {"range": 2}),
    "Macro-Extinction Protocols": ("atrapos", "singularity", "reaver", {"shields_lost": 2}),
    "a holofield": (
        "warlord",
        "sunfury,sunfury",
        "phantom",
        {"critical": "body=1,legs=2", "aim": "head", "lost": "body=5,legs=5"},
    ),
    "a charging holofield": ("warlord", "belicosa,sunfury", "phantom", {"target_order": "charge"}),
    "a Beam and Shock at a holofield": (
        "warhound",
        "shock lance,volkite",
        "phantom",
        {"draining": True, "arc": "rear", "lost": "body=5"},
    ),
    "ion shields by size": ("reaver", "gatling blaster,laser blaster", "questoris", {"knights": 4, "lost": 2}),
    "a Lancer's shield": (
        "warhound",
        "inferno gun,turbo laser destructor",
        "cerastus-knight",
        {"target_weapon": "shock lance", "draining": True},
    ),
    "flare shields": ("warhound", "plasma blastgun", "styrix", {}),
    "construct charges": ("warlord", "sunfury,sunfury", "errax", {"knights": 3}),
    "Warp at Knights": ("reaver", "warp missile support rack,chainfist", "questoris", {}),
}
"""One small volley for each thing that changes the odds."""
