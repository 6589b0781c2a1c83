"""Titanicus lists for tests."""

from companion import games
from companion.games.titanicus import rulebook
from companion.games.titanicus.lists import arming, limits
from companion.games.titanicus.specials import catalogue

_USUAL = {
    "warhound": ["plasma blastgun", "vulcan mega-bolter"],
    "dire-wolf": ["neutron laser", "ardex defensor mega-bolter"],
    "reaver": ["gatling blaster", "laser blaster", "apocalypse missile launcher"],
    "warbringer": ["gatling blaster", "laser blaster", "mori quake cannon"],
    "warlord": ["belicosa volcano cannon", "sunfury plasma annihilator", "paired laser blasters"],
    "warlord-sinister": ["sinistramanus tenebrae", "arioch", "paired laser blasters"],
    "warmaster": ["suzerain", "suzerain", "inferno gun", "inferno gun", "revelator"],
}


def armed(card, /, **more):
    return {"card": card, "weapons": _USUAL.get(card, []), **more}


def maniple(kind, *units, **more):
    """Its first unit is in command. A unit may be given as just its card."""
    first, *rest = (armed(unit) if isinstance(unit, str) else unit for unit in units)
    return {"type": kind, "unit": [{"seniores": True, **first}, *rest], **more}


def axiom(*units, warlord=None, reaver=None, warhound=None, legio="", **top):
    """A legal list of 1,055 points, with changes to its Titans and with `units` as reinforcements."""
    titans = (armed("warlord", **warlord or {}), armed("reaver", **reaver or {}), armed("warhound", **warhound or {}))
    return {"maniple": [maniple("axiom", *titans, legio=legio)], "unit": list(units), **top}


def mustered(roster, points=None):
    return games.game("titanicus").muster(roster, "test", points)


def random_list(random):
    """A full maniple and a Banner, armed at random."""
    kind = random.choice([key for key in catalogue.specials("maniples") if not limits.components(key).banners])
    parts = limits.components(kind)
    units = []
    for card in (card for counts in (parts.mandatory, parts.optional) for card, n in counts.items() for _ in range(n)):
        weapons = [random.choice(arming.fitting(card, slot, "")).weapon.name for slot in rulebook.chassis(card).mounts]
        units.append({"card": card, "name": f"Titan {random.randrange(10**6)}", "weapons": weapons})
    units[0] |= {"trait": "swift killer", "wargear": [random.choice(["bastion shielding", "hardened casing"])]}
    knights = [[random.choice(["lancer", "acheron", "castigator"])] for _ in range(random.randint(2, 4))]
    return {
        "name": f"List {random.randrange(10**6)}",
        "stratagems": random.sample(["thermal mines", "blind barrage", "sabotage", "cursed earth"], 2),
        "maniple": [maniple(kind, *units, legio=random.choice(catalogue.legio_ids()))],
        "unit": [{"card": "cerastus-knight", "knights": knights}],
    }
