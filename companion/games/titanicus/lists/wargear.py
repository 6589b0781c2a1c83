"""Buying wargear: which weapon it goes on, what it costs, and the rule that it brings."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attrs import evolve

from companion.catalog import files, match
from companion.games.titanicus import rulebook, traits
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.lists import naming
from companion.games.titanicus.lists.arming import Mounted, Mounts, find_mount, spoken, weapon_names
from companion.games.titanicus.lists.entries import qualified
from companion.games.titanicus.lists.limits import Restriction
from companion.games.titanicus.lists.naming import Access, Found
from companion.play.modifiers import Rule


class Gear(NamedTuple):
    """`slot` is the mount that it was bought for, if it upgrades one weapon and the Titan has one that suits."""

    found: Found
    slot: str
    points: int

    @property
    def name(self) -> str:
        return f"{self.found.name} ({spoken(self.slot)})" if self.slot else self.found.name

    @property
    def rule(self) -> Rule:
        return _on_mount(self.found.rule, self.name, self.slot) if self.slot else self.found.rule


@files.remembered
def _on_mount(rule: Rule, name: str, slot: str) -> Rule:
    effects = tuple(evolve(effect, when=(*effect.when, f"mount={slot}")) for effect in rule.effects)
    return evolve(rule, name=name, effects=effects)


def beneath(limit: Restriction, mounted: Mounted, gear: Iterable[Gear]) -> Gear | None:
    """The upgrade on this weapon that the wargear can go upon."""
    return next((each for each in gear if (each.found.id, each.slot) == (limit.upon, mounted.weapon.slot)), None)


def _has_any(weapon: Weapon, wanted: Sequence[str]) -> bool:
    return any(each in wanted or traits.trait(each).id in wanted for each in weapon.every_trait)


def suits(limit: Restriction, card_id: str, mounted: Mounted, gear: Iterable[Gear] = ()) -> bool:
    weapon = mounted.weapon
    return bool(limit.upon and beneath(limit, mounted, gear)) or (
        (not limit.weapons or any(part in mounted.id for part in limit.weapons))
        and (not limit.traits or _has_any(weapon, limit.traits))
        and not (limit.unless and _has_any(weapon, limit.unless))
        and limit.dice in (0, weapon.dice)
        and (not limit.becomes or _upgraded(limit, card_id, mounted) is not None)
    )


def _upgraded(limit: Restriction, card_id: str, mounted: Mounted) -> Mounted | None:
    """A weapon that already is the upgraded one stays as it is."""
    armoury = rulebook.armoury(card_id, mounted.weapon.slot)
    key = mounted.id if limit.becomes.format("") in mounted.id else limit.becomes.format(mounted.id)
    return Mounted(key, armoury[key]) if key in armoury else None


def price(found: Found, mounted: Mounted | None = None, gear: Sequence[Gear] = ()) -> int:
    """`gear` is what the Titan has bought already."""
    special, limit = found.special, found.restriction
    if limit.becomes:
        return 0
    points = special.points if special.points is not None else limit.points or 0
    if not mounted:
        return points
    weapon = mounted.weapon
    points += limit.again * sum(each.found is found and each.slot == weapon.slot for each in gear)
    points += under.points if limit.upon and (under := beneath(limit, mounted, gear)) else 0
    halves = ((weapon.strength or 0) + 1) // 2
    by_weapon = special.per_die * weapon.dice + limit.per_half_strength * halves + limit.plus_weapon * weapon.points
    return limit.prices.get(mounted.id, points + by_weapon)


def buy(card_id: str, mounts: Mounts, names: Sequence[str], access: Access) -> tuple[Mounts, tuple[Gear, ...]]:
    """Wargear for a weapon goes on the one named after a colon, or else on the first that suits and has room.

    What has the least choice of weapon is placed first.
    """
    mounts, bought = dict(mounts), dict[int, Gear]()
    wanted = [(naming.find("wargear", name, access), where) for name, where in map(qualified, names)]

    def suited(at: int) -> list[str]:
        limit, gear = wanted[at][0].restriction, bought.values()
        meant = _meant(wanted[at][1], mounts)
        return [slot for slot in meant if limit.each_weapon and suits(limit, card_id, mounts[slot], gear)]

    order = list(range(len(wanted)))
    if order[1:]:
        order.sort(key=lambda at: (bool(wanted[at][0].restriction.upon), len(suited(at))))
    for at in order:
        found, gear = wanted[at][0], [*bought.values()]
        limit = found.restriction
        taken = [each.slot for each in gear if each.found is found]
        crowded = [each.slot for each in gear if not sharing(found, each.found)]
        slot = min(suited(at), key=lambda each: (taken.count(each), each in crowded), default="")
        bought[at] = Gear(found, slot, price(found, mounts.get(slot), gear))
        if slot and limit.becomes:
            mounts[slot] = _upgraded(limit, card_id, mounts[slot]) or mounts[slot]
    return mounts, tuple(bought[at] for at in sorted(bought))


def sharing(first: Found, second: Found) -> bool:
    """Whether one weapon may have both of these upgrades."""
    one, other = first.restriction, second.restriction
    return not (one.alone or other.alone) or one.upon == second.id or other.upon == first.id


def _meant(where: str, mounts: Mounts) -> list[str]:
    """`where` names a weapon or a mount."""
    if not where:
        return list(mounts)
    if named := [slot for slot in mounts if match.squashed(where) == match.squashed(slot)]:
        return named
    if ranked := match.ranked(where, mounts, lambda slot: weapon_names(mounts[slot])):
        return [slot for fit, slot in ranked if fit == ranked[0][0]]
    return [slot for slot in mounts if slot == find_mount(where)] if mounts else []
