"""What the app tracks: Titans and Structures. Everything else stays on the table."""

from typing import ClassVar

from attrs import field, frozen

from companion.games.imperialis.cards import Card, StructureCard, Weapon, amount
from companion.play.battle import PRINTED, Battle, Unit

WRECKED = "Wrecked"


def fired_status(weapon: int) -> str:
    """The status of a Titan that has fired this weapon in this round."""
    return f"Fired {weapon}"


@frozen(kw_only=True)
class Titan(Unit):
    """A weapon is known by its place in `weapons`. `spent` has one for each Limited shot fired.

    `touching` holds the ids of the Structures that it has stopped against.
    """

    card: Card = field(metadata=PRINTED)
    weapons: tuple[Weapon, ...] = field(default=(), metadata=PRINTED)
    lost: int = 0
    shields_lost: int = 0
    spent: tuple[int, ...] = ()
    touching: tuple[str, ...] = ()

    @property
    def wounds(self) -> int:
        return self.card.wounds - self.lost

    @property
    def shields(self) -> int:
        return self.card.shields - self.shields_lost

    def has_rule(self, rule_id: str) -> bool:
        return any(rule.id == rule_id for rule in self.rules)

    def has_fired(self, weapon: int) -> bool:
        return self.count(fired_status(weapon)) > 0

    def shots_left(self, weapon: int) -> int | None:
        """None unless the weapon is Limited."""
        limit = amount(self.weapons[weapon].has, "limited")
        return limit - self.spent.count(weapon) if limit else None

    def engaged(self, battle: Battle) -> list["Structure"]:
        return [each for each in battle.in_play(Structure) if each.id in self.touching] if self.touching else []


@frozen(kw_only=True)
class Structure(Unit):
    """It is listed under a side, but belongs to neither."""

    terrain: ClassVar[bool] = True
    card: StructureCard = field(metadata=PRINTED)
    lost: int = 0

    @property
    def wounds(self) -> int:
        return self.card.wounds - self.lost


Tracked = Titan | Structure


def tracked(battle: Battle, unit_id: str) -> Tracked:
    unit = battle.unit(unit_id)
    assert isinstance(unit, Tracked)
    return unit
