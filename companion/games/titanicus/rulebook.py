"""The game's cards, rules and tables, loaded from the catalogue as they are needed."""

from collections.abc import Iterable, Mapping
from typing import Literal

from attrs import evolve

from companion.catalog import files, match, roll_tables
from companion.errors import Problem
from companion.games.titanicus import traits
from companion.games.titanicus.cards import BannerCard, Chassis, Weapon
from companion.play.modifiers import Rule

GAME = "titanicus"
PHASES = ("Strategy", "Movement", "Damage Control", "Combat", "End")
STRATEGY, MOVEMENT, DAMAGE_CONTROL, COMBAT, END = range(5)
PHASE_IDS = tuple(phase.lower().replace(" ", "-") for phase in PHASES)

Book = Literal["orders", "powers", "criticals", "states", "unit-rules", "traits", "phases", "basics"]


def rules(book: Book) -> Mapping[str, Rule]:
    return files.load_each(f"{GAME}/{book}", Rule)


def order(order_id: str) -> Rule:
    """An order, or the psychic power channelled in its place."""
    return rules("orders").get(order_id) or rules("powers")[order_id]


def table(name: str) -> roll_tables.RollTable:
    return roll_tables.table(GAME, name)


@files.remembered
def chassis(card_id: str) -> Chassis:
    name = f"{GAME}/{card_id}"
    card = files.load("terminals", name, Chassis)
    effects = (effect for location in card.locations.values() for level in location.criticals for effect in level)
    _require(name, "criticals", effects, rules("criticals"))
    _require(name, "overload", [card.overload], files.names("tables", f"{GAME}/rolls"))
    _require(name, "mounts", (mount.list.partition("/")[0] for mount in card.mounts.values()), chassis_ids())
    _require_known(name, card.rules, (weapon for group in card.weapons.values() for weapon in group.values()))
    return card


@files.remembered
def banner(card_id: str) -> BannerCard:
    name = f"{GAME}/banners/{card_id}"
    card = files.load("terminals", name, BannerCard)
    loadouts = (*card.options, *card.hull, *card.upgrades)
    _require(name, "weapons", [*card.fixed, *(weapon for each in loadouts for weapon in each.weapons)], card.weapons)
    _require_known(name, [*card.rules, *(rule for each in loadouts for rule in each.rules)], card.weapons.values())
    return card


def _require_known(name: str, rule_ids: Iterable[str], weapons: Iterable[Weapon]) -> None:
    _require(name, "rules", rule_ids, rules("unit-rules"))
    _require(
        name, "traits", (traits.trait(each).id for weapon in weapons for each in weapon.every_trait), rules("traits")
    )


def _require(name: str, field: str, used: Iterable[str], known: Iterable[str]) -> None:
    if unknown := sorted(set(used) - set(known)):
        raise Problem(f"{files.read('terminals', name)[1]}: {field}: nothing is called {unknown[0]!r}")


def chassis_ids() -> tuple[str, ...]:
    return files.names("terminals", GAME)


def banner_ids() -> tuple[str, ...]:
    return files.names("terminals", f"{GAME}/banners")


def every_card() -> list[Chassis | BannerCard]:
    return [*sorted(map(chassis, chassis_ids()), key=lambda card: card.scale), *map(banner, banner_ids())]


@files.remembered
def find_card(name: str) -> Chassis | BannerCard:
    """A card's id is tried first, so that the usual case reads one file."""
    if (card_id := "-".join(match.words(name))) in chassis_ids():
        return chassis(card_id)
    if card_id in banner_ids():
        return banner(card_id)
    return match.one(name, every_card(), lambda card: [card.id, card.short, card.name, *card.aliases], "card")


@files.remembered
def armoury(card_id: str, slot: str) -> Mapping[str, Weapon]:
    """The weapons that fit a mount, by id, ready to be mounted on it. A list named after the mount adds to them."""
    card = chassis(card_id)
    mount = card.mounts[slot]
    owner, _, group = mount.list.partition("/")
    listed = chassis(owner).weapons.get(group, {})
    fitting = {key: weapon for key, weapon in listed.items() if key in mount.only or not mount.only}
    return {
        key: evolve(weapon, slot=slot, points=0 if key in mount.free else weapon.points)
        for key, weapon in (fitting | card.weapons.get(slot, {})).items()
    }
