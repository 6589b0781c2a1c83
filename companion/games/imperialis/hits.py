"""The arithmetic of a hit, which the procedures and the odds both use."""

from typing import Literal, NamedTuple

from companion.dice import Die
from companion.games.imperialis import rulebook
from companion.games.imperialis.cards import Traits, amount
from companion.games.imperialis.units import Titan, Tracked
from companion.play.checks import Need
from companion.play.modifiers import Fact, Modifiers, gather, plus

Kind = Literal["infantry", "walker", "vehicle", "flyer", "knight", "titan", "structure"]

TWO_DICE = Die("2D6", 12)
REIGNITION, NECROTECHNICA = Need("a level for each", 4), Need("a Wound for each", 5)
GRAVITON_DAMAGE = "D3+1"
IMPALE_SCALE = 3
"""The smallest Scale that can be Impaled."""


class Target(NamedTuple):
    """`unit` is the id of one that the app tracks. A save of 0 is one that it lacks."""

    kind: Kind
    name: str
    save: int
    unit: str = ""
    cover: int = 0
    invulnerable: int = 0
    jink: int = 0
    rear: bool = False

    @classmethod
    def of(cls, unit: Tracked, rear: bool = False) -> "Target":
        return cls("titan" if isinstance(unit, Titan) else "structure", unit.name, unit.card.save, unit.id, rear=rear)

    @property
    def heavy(self) -> bool:
        """A Vehicle or anything larger."""
        return self.kind in ("vehicle", "flyer", "knight", "titan")


class Strike(NamedTuple):
    """Hits of one kind on one target."""

    name: str
    ap: int
    traits: Traits
    target: Target

    def effects(self, on: str) -> Modifiers:
        facts: dict[str, Fact] = {"target": self.target.kind, "heavy": self.target.heavy}
        return gather(filter(None, map(rulebook.rules("traits").get, self.traits)), on, facts.get)

    def grants(self, name: str) -> str:
        """The trait that grants this, if one does."""
        return self.effects("strike").granting(name)

    @property
    def harmless(self) -> bool:
        return not self.grants("harms-structures") if self.target.kind == "structure" else bool(self.grants("harmless"))

    @property
    def piercing(self) -> Modifiers:
        """What worsens the armour save, each with its reason."""
        found = self.effects("ap")
        ap = found.stat(-self.ap) * (2 if found.granting("doubled") else 1)
        why = "".join(f" by {modifier.name}" for modifier in found.applied)
        return Modifiers((plus(-ap, f"AP{why}"), plus(-(self.target.rear and self.target.heavy), "rear arc")))

    @property
    def shield_cost(self) -> int:
        """The levels that one hit strips."""
        if "shock-pulse" in self.traits:
            return 2
        return int(self.piercing.added < 0 or bool(self.grants("strips-shields")))

    def against_shields(self, hits: int, level: int) -> tuple[int, int]:
        """The levels lost, and the hits that get through."""
        if not level or self.grants("skips-shields"):
            return 0, hits
        if not (cost := self.shield_cost):
            return 0, 0
        stopped = min(hits, -(-level // cost))
        return min(level, stopped * cost), hits - stopped

    @property
    def save(self) -> Need | None:
        """The best save that the target may roll, if it has any."""
        target = self.target
        if self.grants("no-save"):
            return None
        if target.kind == "structure":
            return Need("Save", target.save, self.piercing, TWO_DICE, one_fails=False, top_passes=False)
        saves = (
            ("cover", 0 if self.grants("no-cover") else target.cover, Modifiers()),
            ("invulnerable", 0 if self.grants("no-invulnerable") else target.invulnerable, Modifiers()),
            ("jink", target.jink, Modifiers()),
            ("Save", target.save, self.effects("armour").also(*self.piercing.applied)),
        )
        needs = (Need(*save, one_fails=False, top_passes=False) for save in saves if save[1])
        return min(needs, key=lambda need: need.value, default=None)

    @property
    def wounds_each(self) -> int:
        """What one failed save costs."""
        return 1 + amount(self.traits, "engine-killer") * self.target.heavy

    def to_hit(self, printed: int, own: Modifiers) -> Need:
        """`own` holds what bears on the attacker."""
        kind, modifiers = self.target.kind, self.effects("hit").also(*own.applied)
        if kind == "flyer" and "skyfire" not in self.traits:
            return Need("Flyer", 6, modifiers)
        if "graviton-pulse" in self.traits:
            return Need("Graviton Pulse", 3 if kind == "structure" else self.target.save or 6, modifiers)
        return Need("To Hit", printed, modifiers.also(plus(int(kind == "structure"), "Structure")))

    def hits_from(self, passed: int, sixes: int) -> int:
        return passed + sixes * ("rapid-fire" in self.traits)


def impale_bonus(scale: int, wounds_left: int) -> int:
    return scale + (wounds_left >= 3) + (wounds_left >= 5)
