"""Titans and Banners on the table: their cards and where their markers stand."""

from typing import Literal

from attrs import Factory, field, frozen

from companion.errors import Problem
from companion.games.titanicus.cards import LOCATIONS, MOUNTS, Band, BannerCard, Card, Chassis, Weapon, Zone
from companion.play.battle import PRINTED, Battle, Moment, Unit

Arc = Literal["front", "side", "rear"]
FAR = 9999.0
CLOSE = 2
"""Within this many inches, attacks use WS and pass under shields."""

STAND_IN = "stand-in"
"""The role of a Titan that is of no class to its maniple's trait."""

SHUTDOWN = "shutdown"
SILENCED = "Silenced"
SHOCKED = "Shutdown lapses in the End phase"
COORDINATED = "Coordinated Strike"
FIRED = "Fired "
"""Starts the status that marks a weapon as used in this phase."""
DISRUPTED = "Dropped the holofield of "
"""Followed by a Phantom's id, the status of an attacker that has disrupted its holofield."""
SHAKEN = "Shaken"
ORDERS_ENDED = "Orders ended"
"""A side's status after a failed check, followed by the maniple that may carry on, if one may."""
MERCY = "The Emperor's Mercy"
PSYCHIC_OVERLOAD = "Psychic Overload"


@frozen(kw_only=True)
class Sight:
    """How an attacker stands to its target this phase. The range is more than `near` and at most `far`.

    `merged` is the Titan that takes the saves; the odds set `disrupted` once a volley drops a holofield.
    """

    target: str = ""
    moment: Moment = (0, 0)
    near: float = 0
    far: float = FAR
    arc: Arc = "front"
    cover: int = 0
    blind: bool = False
    merged: str = ""
    disrupted: bool = False

    @property
    def close(self) -> bool:
        return self.far <= CLOSE

    def within(self, inches: float) -> bool | None:
        """None if the band that was given does not settle it."""
        return True if self.far <= inches else False if self.near >= inches else None

    def band(self, reach: tuple[int, ...]) -> Band | None:
        """For a weapon with these Short and Long ranges."""
        if not reach or self.within(reach[0]):
            return "short"
        if self.within(reach[-1]) is False:
            return "out"
        return "long" if self.within(reach[-1]) and self.within(reach[0]) is False else None


@frozen(kw_only=True)
class Fighter(Unit):
    """A Titan or a Banner. `maniple` tells one of a side's maniples from another; reinforcements have none.

    `role` is the class that a substitute counts as to its maniple's trait, if that is not its own.
    """

    card: Card = field(metadata=PRINTED)
    weapons: tuple[Weapon, ...] = field(default=(), metadata=PRINTED)
    maniple: str = ""
    role: str = ""
    legio: str = ""
    sight: Sight | None = None

    def weapon(self, slot: str) -> Weapon:
        for weapon in self.weapons:
            if weapon.slot == slot:
                return weapon
        raise Problem(f"{self.name} has no such weapon")

    def has_rule(self, rule_id: str) -> bool:
        return any(rule.id == rule_id for rule in self.rules)

    @property
    def corrupted(self) -> bool:
        return self.has_rule("corrupted-titan")

    @property
    def can_be_hit(self) -> bool:
        return self.in_play or (self.destroyed == SILENCED and not self.away)

    def out_of_action(self, weapon: Weapon) -> str:
        """Why the weapon cannot fire, if it cannot."""
        return ""

    def ready(self, weapon: Weapon) -> bool:
        return not (self.out_of_action(weapon) or self.count(FIRED + weapon.slot))

    def named(self, weapon: Weapon) -> str:
        return f"{MOUNTS[weapon.slot]} {weapon.name}" if weapon.slot in MOUNTS else weapon.name


def role_in_words(role: str) -> str:
    return "Stand-in" if role == STAND_IN else role and f"Counts as a {role.replace('-', ' ').title()}"


def hittable(battle: Battle, *but: Unit | None) -> list[Fighter]:
    """Every unit on the table, Silenced Titans included, except these."""
    spared = {unit.id for unit in but if unit}
    return [unit for unit in battle.units if isinstance(unit, Fighter) and unit.can_be_hit and unit.id not in spared]


def _undamaged() -> dict[str, int]:
    return dict.fromkeys(LOCATIONS, 0)


@frozen(kw_only=True)
class Titan(Fighter):
    """Every marker counts holes from where it starts. `fired` counts the shots of Limited weapons."""

    card: Chassis = field(metadata=PRINTED)
    heat: int = 0
    shields_lost: int = 0
    lost: dict[str, int] = Factory(_undamaged)
    criticals: dict[str, int] = Factory(_undamaged)
    disabled: frozenset[str] = frozenset()
    fired: dict[str, int] = Factory(dict)
    burnt_out: bool = False

    @property
    def zone(self) -> Zone:
        return self.card.reactor[self.heat]

    @property
    def hot(self) -> bool:
        return self.zone in ("orange", "red")

    @property
    def most_heat(self) -> int:
        return len(self.card.reactor) - 1

    @property
    def shielded(self) -> bool:
        return self.shields_lost < len(self.card.shields)

    @property
    def shut_down(self) -> bool:
        return self.order == SHUTDOWN

    @property
    def compromised(self) -> bool:
        return any(self.lost[name] == location.points for name, location in self.card.locations.items())

    @property
    def critical_effects(self) -> list[str]:
        """Only those of each location's current level apply. Holofield Burnout outlasts its level."""
        levels = ((self.card.locations[name], level) for name, level in self.criticals.items() if level)
        effects = [effect for location, level in levels for effect in location.criticals[level - 1]]
        return [effect for effect in effects if effect != "holofield-burnout"] + ["holofield-burnout"] * self.burnt_out

    def shots_left(self, weapon: Weapon) -> int:
        return weapon.shots - self.fired.get(weapon.slot, 0)

    def out_of_action(self, weapon: Weapon) -> str:
        if weapon.slot in self.disabled:
            return "disabled"
        return "out of shots" if weapon.shots and self.shots_left(weapon) <= 0 else ""

    def can_repair(self, weapon: Weapon) -> bool:
        return not (weapon.has("specialised") or (weapon.has("psi") and self.count(MERCY)))


@frozen
class Knight:
    name: str
    weapons: tuple[str, ...]
    leader: bool = False


@frozen(kw_only=True)
class Banner(Fighter):
    """`weapons` holds one card for each kind, whose `slot` is how its Knights name it. `fallen` indexes `knights`."""

    card: BannerCard = field(metadata=PRINTED)
    knights: tuple[Knight, ...] = field(metadata=PRINTED)
    fallen: tuple[int, ...] = ()
    lost: int = 0
    charges_lost: int = 0

    @property
    def standing(self) -> dict[int, Knight]:
        return {number: knight for number, knight in enumerate(self.knights) if number not in self.fallen}

    @property
    def charges(self) -> int:
        """What is left of its construct shields."""
        return len(self.knights) - self.charges_lost if self.card.construct_save else 0

    def carried(self, weapon: Weapon) -> int:
        return sum(knight.weapons.count(weapon.slot) for knight in self.standing.values())

    def out_of_action(self, weapon: Weapon) -> str:
        return "" if self.carried(weapon) else "its bearers have fallen"
