"""Puts weapons on a Titan's mounts, and Knights in a Banner."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from attrs import evolve

from companion.catalog import files, match
from companion.errors import NoMatch, Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import MOUNTS, BannerCard, Chassis, Loadout, Weapon
from companion.games.titanicus.lists.entries import qualified
from companion.games.titanicus.units import Knight
from companion.play.words import one


class Mounted(NamedTuple):
    id: str
    weapon: Weapon


Mounts = Mapping[str, Mounted]


def spoken(slot: str) -> str:
    return slot.replace("_", " ")


def weapon_names(mounted: Mounted) -> list[str]:
    weapon = mounted.weapon
    return [weapon.name, weapon.short, *weapon.aliases, mounted.id]


@files.remembered
def fitting(card_id: str, slot: str, legio: str | None = None) -> Sequence[Mounted]:
    """With `legio`, only what that Legio may take; its own version of a weapon replaces the usual one."""
    listed = [Mounted(*pair) for pair in rulebook.armoury(card_id, slot).items()]
    if legio is None:
        return listed
    return list({each.weapon.name: each for each in listed if each.weapon.legio in ("", legio)}.values())


@files.remembered
def _on_offer(card_id: str, slots: tuple[str, ...], legio: str | None) -> tuple[list[Mounted], Mapping[str, Mounted]]:
    """Each weapon on the first of `slots` that it fits; and the same, by name."""
    offered = [*{each.weapon.name: each for slot in reversed(slots) for each in fitting(card_id, slot, legio)}.values()]
    return offered, match.index(offered, weapon_names)


@files.remembered
def _legios_with_weapons(card_id: str) -> frozenset[str]:
    return frozenset(each.weapon.legio for each in every_weapon(card_id))


@files.remembered
def _find(card_id: str, slots: tuple[str, ...], name: str, legio: str) -> Mounted | None:
    """What the Legio may take is tried first."""
    for allowed in (legio, None):
        offered, by_name = _on_offer(card_id, slots, allowed)
        if found := by_name.get(match.squashed(name)):
            return found
        if match.ranked(name, offered, weapon_names):
            return match.one(name, offered, weapon_names, "weapon")
    return None


@files.remembered
def find_mount(name: str) -> str:
    return match.one(name, MOUNTS, lambda slot: [spoken(slot), MOUNTS[slot]], "mount")


@files.remembered
def _misfit(card_id: str, name: str) -> str:
    """A real weapon in the wrong place makes a list illegal; a name that is no weapon at all is a typing mistake."""
    card = rulebook.chassis(card_id)
    if own := _find(card_id, tuple(card.mounts), name, ""):
        return own.weapon.name
    every = [each for other in rulebook.chassis_ids() for each in every_weapon(other)]
    if ranked := match.ranked(name, every, weapon_names):
        return ranked[0][1].weapon.name
    if ranked_names := match.ranked(name, card.weapon_names, lambda each: [each]):
        return ranked_names[0][1]
    raise NoMatch(f"no weapon for {one(card.short)} is called {name!r}")


def every_weapon(card_id: str) -> list[Mounted]:
    return [each for slot in rulebook.chassis(card_id).mounts for each in fitting(card_id, slot)]


def lacks_cards(card: Chassis) -> bool:
    """Whether it may carry a weapon that neither we nor the player have a card for, so a mount may have to wait."""
    return any(not _find(card.id, tuple(card.mounts), name, "") for name in card.weapon_names)


def arm(card_id: str, names: tuple[str, ...], legio: str = "") -> tuple[Mounts, tuple[str, ...]]:
    """Each weapon goes on the mount that it names, or else the first free one that it fits. The rest are left over."""
    return _arm(card_id, names, legio if legio in _legios_with_weapons(card_id) else "")


@files.remembered
def _arm(card_id: str, names: tuple[str, ...], legio: str) -> tuple[Mounts, tuple[str, ...]]:
    slots = rulebook.chassis(card_id).mounts
    mounts: dict[str, Mounted] = {}
    left_over = []
    for name, mount in sorted((qualified(each) for each in names if each), key=lambda pair: not pair[1]):
        free = tuple(slot for slot in slots if slot not in mounts and (not mount or slot == find_mount(mount)))
        if found := _find(card_id, free, name, legio):
            mounts[found.weapon.slot] = found
        else:
            left_over.append(_misfit(card_id, name))
    return {slot: mounts[slot] for slot in slots if slot in mounts}, tuple(left_over)


@files.remembered
def bare_card(card_id: str) -> Chassis:
    """As a battle keeps it: without the lists of what it might have carried."""
    return evolve(rulebook.chassis(card_id), weapons={})


def loadouts(card: BannerCard) -> tuple[Loadout, ...]:
    return (*card.options, *card.hull, *card.upgrades)


def usual(card: BannerCard) -> tuple[str, ...]:
    return tuple(loadout.name for loadout in (*card.options[: card.choose], *card.hull[:1]))


@files.remembered
def _loadout(card_id: str, name: str) -> Loadout:
    card = rulebook.banner(card_id)
    return match.one(name, loadouts(card), lambda each: [each.name], f"option for {card.short}")


class Ranks(NamedTuple):
    """Each Knight's options, what they all cost, the ids of their rules, and the other fields of their `Banner`."""

    chosen: tuple[tuple[Loadout, ...], ...]
    points: int
    rules: tuple[str, ...]
    fields: Mapping[str, Any]


@files.remembered
def ranks(card_id: str, choices: tuple[tuple[str, ...], ...]) -> Ranks:
    """`choices` names each Knight's options, the leader's first. Without them it is the smallest Banner allowed."""
    card = rulebook.banner(card_id)
    if len(choices) > 30:
        raise Problem(f"a Banner cannot hold {len(choices)} Knights")
    chosen = tuple(
        tuple(_loadout(card_id, name) for name in names) for names in choices or [usual(card)] * card.models[0]
    )
    knights, points = [], card.points
    for number, options in enumerate(chosen):
        model = card.leader if card.leader and not number else card.follower
        weapons = (*card.fixed, *(weapon for option in options for weapon in option.weapons))
        knights.append(Knight(model.name, weapons, model is card.leader))
        points += model.points + sum(option.points for option in options)
    rules = dict.fromkeys((*card.rules, *(rule for options in chosen for option in options for rule in option.rules)))
    bare, cards = _bare_banner(card_id)
    carried = dict.fromkeys(weapon for knight in knights for weapon in knight.weapons)
    fields = {"card": bare, "weapons": tuple(cards[weapon] for weapon in carried), "knights": tuple(knights)}
    return Ranks(chosen, points, tuple(rules), fields)


@files.remembered
def _bare_banner(card_id: str) -> tuple[BannerCard, Mapping[str, Weapon]]:
    card = rulebook.banner(card_id)
    weapons = {key: evolve(weapon, slot=key) for key, weapon in card.weapons.items()}
    return evolve(card, weapons={}, options=(), hull=(), upgrades=()), weapons
