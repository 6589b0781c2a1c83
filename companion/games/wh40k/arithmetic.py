"""The sums of an attack. The procedures and the odds both use these."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from companion.catalog import roll_tables
from companion.catalog.roll_tables import RollTable, Row
from companion.games.wh40k import situation
from companion.games.wh40k.cards import GAME, Weapon, part
from companion.games.wh40k.units import Titan
from companion.play.battle import Battle
from companion.play.checks import Need

Grade = Literal["glancing", "penetrating"]
GRADES: tuple[Grade, Grade] = ("glancing", "penetrating")
HOUSE_ROW = Row(5, "Weapon Destroyed (house rule)", "That weapon is lost.", "weapon")


class Punch(NamedTuple):
    """How hard a hit is. Ordnance keeps the higher of two dice; melta or a monstrous creature adds an `extra` die."""

    strength: int
    ordnance: bool = False
    extra: bool = False

    @classmethod
    def of(cls, weapon: Weapon, half_range: bool = False) -> "Punch":
        return cls(
            weapon.strength, weapon.ordnance, weapon.monstrous or (weapon.melta and (half_range or not weapon.range))
        )

    @property
    def dice(self) -> int:
        return 1 + self.ordnance + self.extra

    def total(self, faces: Sequence[int]) -> int:
        first = 1 + self.ordnance
        return self.strength + max(faces[:first]) + sum(faces[first:])

    def can_harm(self, armour: int) -> bool:
        return grade(self.total((6,) * self.dice), armour) is not None

    def __str__(self) -> str:
        return f"Strength {self.strength} + {'the higher of 2D6' if self.ordnance else 'D6'}{' + D6' * self.extra}"


def grade(total: int, armour: int) -> Grade | None:
    return None if total < armour else GRADES[total > armour]


def to_shoot(battle: Battle, titan: Titan, weapon: int) -> Need:
    skill = situation.characteristic(battle, titan, "bs")
    modifiers = situation.effects(battle, titan, "hit", weapon)
    return Need(f"{_skill(battle, titan, 'bs')} hits on", max(1, 7 - skill), modifiers, top_passes=False)


def to_strike(battle: Battle, titan: Titan, weapon: int | None, theirs: int) -> Need:
    skill = situation.characteristic(battle, titan, "ws")
    printed = 3 if skill > theirs else 5 if theirs > 2 * skill else 4
    modifiers = situation.effects(battle, titan, "hit", weapon)
    return Need(f"{_skill(battle, titan, 'ws')} against WS {theirs} hits on", printed, modifiers, top_passes=False)


def _skill(battle: Battle, titan: Titan, name: str) -> str:
    changes = ", ".join(situation.effects(battle, titan, name).explained)
    why = f" [{titan.card.profile[name]} {changes}]" * bool(changes)
    return f"{name.upper()} {situation.characteristic(battle, titan, name)}{why}"


def location_table() -> RollTable:
    return roll_tables.table(GAME, "40k-location")


def damage_table(location: str, hit: Grade) -> RollTable:
    return roll_tables.table(GAME, f"40k-{part(location)}-{hit}")


def result(location: str, hit: Grade, face: int, house_rule: bool) -> Row:
    row = damage_table(location, hit).row(face)
    return HOUSE_ROW if house_rule and row.effect == "disputed" else row


def kills(row: Row) -> bool:
    return row.effect in ("destroyed", "disputed", "explodes")


def effect(row: Row, armed: bool) -> str:
    """What a result comes to, by whether the location has a weapon left."""
    return row.effect if row.effect != "head-weapon" else "weapon" if armed else "stunned"
