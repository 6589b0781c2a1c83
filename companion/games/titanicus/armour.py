"""The arithmetic of damage. Play and the exact odds both call these."""

from collections.abc import Iterable
from enum import IntEnum

from companion.games.titanicus.cards import BannerCard, Location

ARC_BONUS = {"front": 0, "side": 1, "rear": 2}
WARP_DETONATION = 7
DETONATION_GAP = 4
"""A weapon's upper detonation band begins this far above the roll that disables it."""


class Hit(IntEnum):
    SUPERFICIAL = 0
    DIRECT = 1
    DEVASTATING = 2
    CRITICAL = 3

    @property
    def structure(self) -> int:
        return min(self.value, 2)


def total(face: int, bonus: int) -> int:
    """An Armour roll. A natural 1 counts for nothing, whatever the bonus."""
    return 0 if face == 1 else face + bonus


def spelt(totals: Iterable[int]) -> str:
    return " ".join(str(each or "–") for each in totals)


def grade(roll: int, armour: tuple[int, int, int]) -> Hit:
    return Hit(sum(roll >= lowest for lowest in armour))


def wound(location: Location, lost: int, criticals: int, structure: int, critical: bool) -> tuple[int, int]:
    """The location's markers after one hit. A critical level past the end of its track is Catastrophic Damage."""
    shortfall = lost + structure > location.points
    return min(lost + structure, location.points), criticals + critical + shortfall


def catastrophic(location: Location, criticals: int) -> bool:
    return criticals > len(location.criticals)


def detonation(roll: int, disabled_on: int) -> int:
    """The Strength of the Body hit when this roll strikes a disabled weapon; 0 if it falls short."""
    return 0 if roll < disabled_on else 7 if roll < disabled_on + DETONATION_GAP else 9


def banner_losses(card: BannerCard, lost: int, hits: Iterable[Hit]) -> tuple[int, int]:
    """The Banner's structure marker after these hits, and how many Knights fall."""
    hits = list(hits)
    by_structure, lost = divmod(lost + sum(hit.structure for hit in hits if hit != Hit.CRITICAL), card.structure)
    return lost, by_structure + hits.count(Hit.CRITICAL)


def ion_save(card: BannerCard, models: int, strength: int) -> int | None:
    rows = [row for row in card.ion_shields if row.models <= models]
    saves = max(rows, key=lambda row: row.models).saves if rows else ()
    column = max(0, strength - 6)
    return saves[column] if column < len(saves) else None


def warp_hit(face: int) -> Hit:
    """What a Warp die does to a Banner. On a Titan the three results cost 1, cost D3, or are Critical Damage."""
    return Hit.DIRECT if face == 1 else Hit.DEVASTATING if face <= 3 else Hit.CRITICAL
