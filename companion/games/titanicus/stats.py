"""A unit's stats as they now stand."""

from companion.dice import D10
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.facts import weapon_facts
from companion.games.titanicus.situation import effects, granted, on_roll
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Battle
from companion.play.checks import Need
from companion.play.modifiers import Fact, gather


def speed(battle: Battle, unit: Fighter, boosted: bool = False) -> int:
    printed = (
        unit.card.speed[boosted] if isinstance(unit, Titan) else unit.card.speed if isinstance(unit, Banner) else 0
    )
    return 0 if granted(battle, unit, "holds-still") else effects(battle, unit, "speed", boosted=boosted).stat(printed)


def manoeuvre(battle: Battle, titan: Titan, boosted: bool = False) -> int:
    if granted(battle, titan, "holds-still"):
        return 0
    return effects(battle, titan, "manoeuvre", boosted=boosted).stat(titan.card.manoeuvre[boosted])


def skill(battle: Battle, unit: Fighter, melee: bool) -> int:
    """WS or BS, which is never better than 2+."""
    return max(2, effects(battle, unit, "ws" if melee else "bs").stat(unit.card.ws if melee else unit.card.bs))


def clades(battle: Battle, titan: Titan) -> int:
    return effects(battle, titan, "clades").stat(titan.card.clades)


def reach(battle: Battle, unit: Fighter | None, weapon: Weapon) -> tuple[int, ...]:
    """The weapon's Short and Long ranges. With no unit behind it, only the battle's own rules bear on them."""
    printed = weapon_facts(weapon)

    def now(band: str, inches: int) -> int:
        given: dict[str, Fact] = {**printed, "range": band, "inches": inches}
        if unit:
            return effects(battle, unit, "range", None, **given).stat(inches)
        return gather(battle.rules_in_force, "range", given.get).stat(inches)

    return tuple(map(now, ("short", "long"), weapon.range))


def command(battle: Battle, unit: Fighter, check: str = "", **given: Fact) -> Need:
    """`check` is what it is for: order, channel, malfunction, spirit or shaken."""
    return Need("Command", unit.card.command, on_roll(battle, unit, "command", None, check=check, **given), D10)
