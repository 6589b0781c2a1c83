"""A unit's chances before it pushes its reactor, and before it is given an order."""

from fractions import Fraction

from companion.games.titanicus import orders, reactor, rulebook, stats
from companion.games.titanicus.game import GAME
from companion.games.titanicus.odds.pushing import barred, commanded, pushed
from companion.games.titanicus.odds.scene import Stage
from companion.games.titanicus.order_limits import barred_from_orders
from companion.games.titanicus.units import Fighter, Titan
from companion.play.battle import Battle
from companion.play.chances import Chances
from companion.play.checks import Need
from companion.play.odds import Chance, Section
from companion.play.procedure import Play
from companion.play.words import listed


def heat_chances(titan: Titan, added: Chances[int], woke: Fraction, prefix: str = "") -> list[Chance]:
    zones = added.map(lambda heat: titan.card.reactor[min(titan.heat + heat, titan.most_heat)])
    past = added.chance(lambda heat: titan.heat + heat > titan.most_heat)
    return [
        Chance(f"{prefix}orange", "Orange or worse", zones.chance(lambda zone: zone in ("orange", "red")), "orange"),
        Chance(f"{prefix}red", "Red", zones.chance(lambda zone: zone == "red"), "bad"),
        Chance(f"{prefix}past_last_hole", "Past the last hole" * bool(past), past, "bad"),
        Chance(f"{prefix}spirit_wakes", "Machine spirit wakes", woke),
    ]


def before_rolling(battle: Battle, unit_id: str) -> list[Section]:
    unit = Play(GAME, battle).unit(unit_id, Fighter)
    if not unit.in_play:
        return [Section("Before a roll", notes=[f"{unit.name} is not in play."])]
    return [*(_pushes(battle, unit) if isinstance(unit, Titan) else ()), _orders(battle, unit)]


def _pushes(battle: Battle, titan: Titan) -> list[Section]:
    """One section, unless a rule treats some pushes differently."""
    scene = Stage(battle, titan.id, titan.id, frozenset()).opening
    if why := barred(scene, titan, "draining"):
        return [Section("Before a push", notes=[f"By the rules it cannot push: {why}."])]
    purposes: dict[tuple[Chance, ...], list[str]] = {}
    for purpose, name in reactor.PURPOSES.items():
        push = pushed(scene, titan.id, purpose)
        chances = heat_chances(titan, push.map(lambda each: each.heat), push.chance(lambda each: each.woke))
        purposes.setdefault(tuple(chances), []).append(name)
    quell = f"Quelling the spirit needs {_needs(stats.command(battle, titan, 'spirit'))}."
    return [
        Section("Before a push", chances, [f"For {listed(names)}."] * (len(purposes) > 1) + [quell])
        for chances, names in purposes.items()
    ]


def _orders(battle: Battle, unit: Fighter) -> Section:
    """Orders that need the same roll share a bar."""
    mates = [mate for mate in battle.mates(unit) if not barred_from_orders(battle, mate)]
    checks: dict[tuple[bool, str, Fraction], list[str]] = {}
    for order in orders.available(battle, unit):
        if order in rulebook.rules("powers"):
            needs = {False: stats.command(battle, unit, "channel")}
        else:
            needs = {bool(with_it): orders.order_need(battle, [unit, *with_it], order) for with_it in ([], mates)}
        for squadron, need in needs.items():
            checks.setdefault((squadron, _needs(need), commanded(need).chance()), []).append(rulebook.order(order).name)
    figures, notes = [], []
    for (squadron, needed, chance), names in checks.items():
        alike = sum(other[0] == squadron for other in checks) == 1
        label = ("Any order" if alike else names[0] if len(names) == 1 else "Any other") + ", Squadron" * squadron
        figures.append(Chance("", label, chance, "good"))
        notes.append(f"{label} needs {needed}.")
    if why := barred_from_orders(battle, unit):
        notes.append(f"By the rules it can take none now: {why}.")
    return Section("Before an order", figures, notes)


def _needs(need: Need) -> str:
    passes, fails = need.modifiers.granting("passes"), need.modifiers.granting("fails")
    return f"no check, by {passes}" if passes else f"a check that {fails} fails" if fails else str(need)
