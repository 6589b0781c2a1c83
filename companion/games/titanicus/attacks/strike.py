"""Hits on their way to one unit, and the arithmetic of meeting its shields and armour."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from attrs import Factory, frozen

from companion.dice import D6, D10, Die
from companion.games.titanicus import armour, traits
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.situation import effects, on_roll
from companion.games.titanicus.traits import Traits
from companion.games.titanicus.units import Banner, Fighter, Sight, Titan
from companion.play.battle import Battle
from companion.play.checks import Need
from companion.play.modifiers import Fact, Modifier, Modifiers, plus, reroll

WEAKEST_AGAINST_VOIDS = 4
RENDING_FACE = 6
IMPALE_BACKLASH = 7
VORTEX_HITS, VORTEX_STRENGTH = "D3+1", 10
_PSI_BONUS = 2


def fails(face: int, bonus: int, lowest: int, rending: bool) -> bool:
    """Whether an Armour die is worth re-rolling as a failure. A 6 that Rending may yet carry is not."""
    return armour.total(face, bonus) < lowest and not (rending and face == RENDING_FACE)


class ArmourRoll(NamedTuple):
    die: Die
    strength: int
    modifiers: Modifiers
    rending: bool
    rends_one: bool = False
    """A Rending 6 adds just 1, with no die."""

    @property
    def bonus(self) -> int:
        return self.strength + self.modifiers.added

    def __str__(self) -> str:
        return ", ".join([f"{self.die.name} + Strength {self.strength}", *self.modifiers.explained])


@frozen(kw_only=True)
class Strike:
    """`location` is where the hits must land, if that is settled; `chosen` lets the attacker pick it.

    `disrupts` is true for an attack that rolled to hit. `given` holds the facts of the shot, for conditions.
    """

    name: str
    strength: int
    traits: Traits = Factory(dict)
    attacker: Fighter | None = None
    sight: Sight = Sight(near=2)  # noqa: RUF009 (frozen)
    location: str = ""
    chosen: bool = False
    disrupts: bool = False
    given: Mapping[str, Fact] = Factory(dict)

    def facts(self, **more: Fact) -> dict[str, Fact]:
        own: dict[str, Fact] = {"trait": frozenset(self.traits), "strength": self.strength, "close": self.sight.close}
        return {**self.given, **own, "arc": self.sight.arc, **more}

    def strength_on(self, battle: Battle, target: Fighter) -> int:
        psi = _PSI_BONUS * ("psi" in self.traits and target.corrupted)
        return effects(battle, target, "strength-against", self.attacker, **self.facts()).stat(self.strength + psi)

    def _skips(self, shield: str) -> bool:
        return self.sight.close or "warp" in self.traits or self.traits.get("bypass") in ("", shield)

    def meets_voids(self, titan: Titan) -> bool:
        return titan.shielded and not (self._skips("void") or self.traits.keys() & {"psi", "impale", "vortex"})

    def void_saves(self, battle: Battle, titan: Titan, hits: int) -> int:
        """How many saves shields that are up must make."""
        if not hits or self.strength_on(battle, titan) < WEAKEST_AGAINST_VOIDS:
            return 0
        more = effects(battle, titan, "void-dice", self.attacker, **self.facts()).added
        return hits + traits.amount(self.traits, "voidbreaker") + more

    def void_save(self, battle: Battle, titan: Titan) -> Need:
        return self._save(battle, titan, "void-save", "Shields", titan.card.shields[titan.shields_lost])

    def ward_save(self, battle: Battle, titan: Titan) -> Need | None:
        """The save that a rule may give against an attack that skips void shields."""
        found = effects(battle, titan, "ward", self.attacker, **self.facts()).applied if self.attacker else ()
        return next((Need(name, effect.to, top_passes=False) for name, effect in found if effect.to), None)

    def ion_save(self, battle: Battle, banner: Banner) -> Need | None:
        if self._skips("ion") or "melee" in self.traits:
            return None
        felt = effects(battle, banner, "ion-strength", self.attacker, **self.facts())
        by_size = armour.ion_save(banner.card, len(banner.standing), felt.stat(self.strength_on(battle, banner)))
        printed = banner.card.construct_save if banner.charges > 0 else by_size
        return self._save(battle, banner, "ion-save", "Ion shields", printed) if printed else None

    def _save(self, battle: Battle, unit: Fighter, on: str, label: str, printed: int) -> Need:
        modifiers = on_roll(battle, unit, on, self.attacker, **self.facts())
        return Need(
            label, printed, modifiers.also(plus(-("shieldbane" in self.traits), "Shieldbane")), top_passes=False
        )

    def armour_roll(
        self, battle: Battle, target: Fighter, location: str = "", taken: Sequence[Modifier] = ()
    ) -> ArmourRoll:
        """`taken` holds the offers that are taken up."""
        modifiers = on_roll(battle, self.attacker, "armour", target, **self.facts(location=location)).taking(taken)
        if modifiers.granting("no-bonuses") or modifiers.granting("no-damage-bonus"):
            # What only lessens the bonus for damage has nothing left to lessen.
            modifiers = modifiers.where(lambda each: not (each.effect.add < 0 and "damaged" in each.effect.when))
        if isinstance(target, Titan) and not modifiers.granting("no-bonuses"):
            plated = location not in LOCATIONS or modifiers.granting("no-damage-bonus")
            damaged = 0 if plated else target.card.locations[location].structure[target.lost[location]]
            arc = plus(armour.ARC_BONUS[self.sight.arc], f"{self.sight.arc} arc")
            modifiers = modifiers.also(arc, plus(damaged, f"damaged {location.title()}"))
        if "ordnance" in self.traits:
            modifiers = modifiers.also(reroll("ones", "Ordnance"))
        fused = "fusion" in self.traits and self.given.get("range") == "short" and not modifiers.granting("no-fusion")
        rends, blunted = "rending" in self.traits, bool(modifiers.granting("rends-one"))
        strength = self.strength_on(battle, target)
        return ArmourRoll(D10 if fused else D6, strength, modifiers, rends and not blunted, rends and blunted)


def disabled_on(battle: Battle, titan: Titan, slot: str) -> int:
    return effects(battle, titan, "disabled", mount=slot).stat(titan.weapon(slot).disabled)


def detonation_strike(strength: int) -> Strike:
    return Strike(name="Detonation", strength=strength, traits={"bypass": ""}, location="body")
