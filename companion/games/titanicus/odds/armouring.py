"""An attack's Armour rolls."""

from collections.abc import Callable
from typing import NamedTuple

from companion.dice import D3, Die
from companion.games.titanicus import armour
from companion.games.titanicus.attacks.strike import RENDING_FACE, ArmourRoll, Strike, fails
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.units import Fighter
from companion.play.chances import Chances, Pool, T, certain, faces
from companion.play.modifiers import Modifiers
from companion.play.odds import Work


def armour_roll(scene: Scene, strike: Strike, target: Fighter, place: str = "") -> ArmourRoll:
    """With the offers that are taken up."""
    roll = strike.armour_roll(scene.battle, target, place)
    taken = scene.stage.taking(roll.modifiers)
    return strike.armour_roll(scene.battle, target, place, taken) if taken else roll


class Armouring(NamedTuple):
    """All that decides the totals and nothing else, so that rolls which come to the same can share a cache."""

    die: Die
    bonus: int
    rending: bool
    rends_one: bool
    rerolls: Modifiers
    lowest: int

    @classmethod
    def of(cls, roll: ArmourRoll, lowest: int) -> "Armouring":
        """A total under `lowest` is a failure, for rules that re-roll those."""
        rerolls = Modifiers(tuple(each for each in roll.modifiers.counted if each.effect.reroll))
        return cls(roll.die, roll.bonus, roll.rending, roll.rends_one, rerolls, lowest)

    def summed(
        self, hits: Chances[int], worth: Callable[[int], T], nothing: T, add: Callable[[T, T], T]
    ) -> Work[Chances[tuple[T, int, bool]]]:
        """As `Pool.summed`, where each total has its `worth`."""

        def scored(face: int) -> Chances[T]:
            rends = face == RENDING_FACE
            extra = faces(D3) if rends and self.rending else certain(int(rends and self.rends_one))
            return extra.map(lambda more: worth(armour.total(face, self.bonus + more)))

        pool = Pool(self.die, self.rerolls, lambda face: fails(face, self.bonus, self.lowest, self.rending))
        return pool.summed(hits, scored, nothing, add)
