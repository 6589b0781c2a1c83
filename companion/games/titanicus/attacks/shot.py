"""One weapon's attack as declared, and the arithmetic of its Hit roll."""

from functools import cached_property
from math import ceil
from typing import Literal

from attrs import evolve, frozen

from companion.games.titanicus import stats, traits
from companion.games.titanicus.attacks.strike import Strike
from companion.games.titanicus.cards import Band, Weapon
from companion.games.titanicus.facts import weapon_facts
from companion.games.titanicus.situation import holofield_active, on_roll
from companion.games.titanicus.traits import Traits
from companion.games.titanicus.units import FAR, Banner, Fighter, Sight, Titan
from companion.play.battle import Battle
from companion.play.checks import Need
from companion.play.modifiers import Fact, Modifier, Modifiers, plus, slug

COVER = {0: 0, 25: -1, 50: -2}
AIM_PENALTY = BLIND_PENALTY = -2
MAXIMAL_STRENGTH = 2
BLAST_HITS = 2
"""Scored on the model under a marker's hole."""
Guns = Literal["both", "one sees", "one obscured"]


@frozen(kw_only=True)
class Shot:
    """The `attacker` is missing for a stratagem or an emplacement, and the `target` if it is not in the app.

    `aim` is a location or slot, or `knight`. `bs` and `ws` replace the attacker's own. `firing` is how many of a
    Banner's weapons fire, if not all. `taken` holds the offers of Dice, Strength or traits that were taken up.
    A `free` shot costs no heat. `cause` names the rule that gave the attack, if one did.
    """

    battle: Battle
    weapon: Weapon
    attacker: Fighter | None = None
    target: Fighter | None = None
    sight: Sight = Sight()  # noqa: RUF009 (frozen)
    maximal: bool = False
    drained: bool = False
    aim: str = ""
    bs: int = 0
    ws: int = 0
    extra_dice: int = 0
    firing: int = 0
    guns: Guns = "both"
    free: bool = False
    taken: tuple[Modifier, ...] = ()
    cause: str = ""

    @cached_property
    def reach(self) -> tuple[int, ...]:
        return stats.reach(self.battle, self.attacker, self.weapon)

    @cached_property
    def band(self) -> Band:
        return self.sight.band(self.reach) or "short"

    @cached_property
    def _printed_facts(self) -> dict[str, Fact]:
        sight = self.sight
        return {
            **weapon_facts(self.weapon),
            "trait": frozenset(traits.in_force(self.weapon.traits_at(self.band), self.drained)),
            "range": self.band,
            "inches": range(min(int(sight.near) + 1, ceil(sight.far)), ceil(sight.far) + 1),
            "close": sight.close,
            "cover": sight.cover,
            "arc": sight.arc,
            "aimed": bool(self.aim),
            "location": self.aim,
            "blind": sight.blind,
            "maximal": self.maximal,
            "cause": slug(self.cause),
            "using": frozenset(slug(name) for name, _ in self.taken),
        }

    def declared(self, on: str) -> Modifiers:
        """What rules do to the `attack`, or its `dice`, `strength` or `traits`, with the offers taken up so far."""
        facts = self._printed_facts
        if on == "strength":
            facts = {**facts, "dice": self.declared("dice").stat(self.weapon.dice)}
        found = on_roll(self.battle, self.attacker, on, self.target, **facts)
        # The target's say in the Strength comes as the hits land, whatever made them.
        found = found.where(lambda modifier: modifier.effect.on != "strength-against")
        return found.taking(self.taken)

    @cached_property
    def printed_traits(self) -> tuple[str, ...]:
        return traits.gaining(self.weapon.traits_at(self.band), self.declared("traits").grants)

    @cached_property
    def traits(self) -> Traits:
        return traits.in_force(self.printed_traits, self.drained)

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return {**self._printed_facts, "trait": frozenset(self.traits)}

    @property
    def for_sale(self) -> list[str]:
        """The traits that pushing the reactor would buy."""
        return [printed.rpartition("(")[0].strip() for printed in self.printed_traits if traits.trait(printed).bought]

    @property
    def strength(self) -> int:
        printed = (self.band != "short" and self.weapon.strength_long) or self.weapon.strength or 0
        return self.declared("strength").stat(printed + MAXIMAL_STRENGTH * self.maximal)

    @property
    def dice(self) -> int:
        bearers = self.firing or (self.attacker.carried(self.weapon) if isinstance(self.attacker, Banner) else 1)
        dice = self.declared("dice").stat(self.weapon.dice) * bearers + self.extra_dice
        return max(1, dice // 2 if self.guns == "one sees" else dice)

    @property
    def holofield(self) -> bool:
        return bool(self.target and holofield_active(self.battle, self.target, self.attacker))

    @property
    def too_close(self) -> bool | None:
        """Whether Carapace forbids this target; None if the range given does not settle it."""
        attacker, target = self.attacker, self.target
        if "carapace" not in self.traits or not attacker or self.weapon.slot == "shoulder":
            return False
        if not target:
            return None
        return target.card.scale < attacker.card.scale and self.sight.within(attacker.card.scale)

    def skill(self, melee: bool) -> int:
        given = self.ws if melee else self.bs
        return given or (stats.skill(self.battle, self.attacker, melee) if self.attacker else self.bs)

    @property
    def need(self) -> Need:
        melee = "melee" in self.traits
        own = [
            plus(self.weapon.accuracy[self.band != "short"], f"{self.band} range"),
            plus(BLIND_PENALTY, "no line of sight") if self.sight.blind else plus(COVER[self.sight.cover], "cover"),
            plus(AIM_PENALTY if self.aim and not melee else 0, "Targeted Attack"),
        ]
        modifiers = on_roll(self.battle, self.attacker, "hit", self.target, **self.facts).also(*own)
        by_hand = melee or self.sight.close
        if by_hand and modifiers.granting("either-skill"):
            by_hand = self.skill(True) <= self.skill(False)
        return Need("WS" if by_hand else "BS", self.skill(by_hand), modifiers)

    @property
    def needs(self) -> list[tuple[int, Need]]:
        """The dice and their target number: two lots if the target is obscured from one gun of a pair."""
        if self.guns != "one obscured" or self.dice < 2:
            return [(self.dice, self.need)]
        clear = evolve(self, sight=evolve(self.sight, cover=0))
        return [(self.dice - self.dice // 2, clear.need), (self.dice // 2, self.need)]

    def doubles(self, need: Need) -> bool:
        """Whether a 6 to hit is two hits."""
        return ("rapid" in self.traits and need.value < 6) or bool(need.modifiers.granting("sixes-double"))

    @property
    def can_aim(self) -> bool:
        if self.holofield or self.weapon.automatic or self.traits.keys() & {"blast", "firestorm", "vortex"}:
            return False
        return "melee" in self.traits or "beam" in self.traits or evolve(self, aim="body").need.value <= 6

    @property
    def strike(self) -> Strike:
        return Strike(
            name=self.weapon.name,
            strength=self.strength,
            traits=self.traits,
            attacker=self.attacker,
            sight=self.sight,
            location=self.aim if isinstance(self.target, Titan) else "",
            chosen=self.can_aim and (bool(self.aim) or "melee" in self.traits),
            disrupts=not self.weapon.automatic and "firestorm" not in self.traits,
            given=self.facts,
        )

    def onto(self, battle: Battle, other: Fighter) -> "Shot":
        """The same shot as it reaches another unit, in the same range band."""
        sight = Sight(near=max(self.sight.near, 2), far=self.sight.far if not self.sight.close else FAR)
        return evolve(self, battle=battle, target=other, sight=sight, aim="")
