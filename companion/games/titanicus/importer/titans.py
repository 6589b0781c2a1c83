"""A Titan's selection, as an entry of our roster."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from companion.catalog import files, match
from companion.games.titanicus.cards import Chassis
from companion.games.titanicus.importer import recognising
from companion.games.titanicus.importer.entries import Entry, add, is_unknown, opening
from companion.games.titanicus.importer.recognising import TITAN_LEGION, is_marker, name_of, noted, special
from companion.games.titanicus.lists import arming, wargear
from companion.games.titanicus.lists.arming import Mounted
from companion.games.titanicus.lists.naming import Access, Found
from companion.play.selections import Selection

_FLAGS = {"Princeps Seniores": "seniores", "Corrupt Titan": "corrupted"}


@files.remembered
def _weapons(card_id: str) -> Mapping[str, Mounted]:
    """Without the cards that stand for wargear, which the catalogue lists as wargear."""
    return match.index((each for each in arming.every_weapon(card_id) if not each.weapon.upgrade), arming.weapon_names)


def titan(selection: Selection, card: Chassis, legio: str) -> Entry:
    entry, access = opening(card.id, selection), Access((legio,)) if legio else Access()
    for found, child, weapon_name in list(_read(selection, entry, access)):
        add(entry, "wargear", *_purchases(found, child, weapon_name, entry))
    return entry


def _read(parent: Selection, entry: Entry, access: Access, weapon: str = "") -> Iterator[tuple[Found, Selection, str]]:
    """Fills in `entry`, and yields its wargear, which can be placed only once every weapon is known."""
    weapons = _weapons(entry["card"])
    for child in parent.children:
        name, upon = name_of(child), ""
        if not child.number:
            continue
        if mounted := weapons.get(match.squashed(name)):
            upon = mounted.weapon.name.lower()
            add(entry, "weapons", *[upon] * child.number)
        elif name == TITAN_LEGION or is_marker(child) or recognising.legio(child):
            continue
        elif name in _FLAGS:
            entry[_FLAGS[name]] = True
        elif found := special("wargear", child, access):
            yield found, child, weapon
        elif is_unknown(entry["card"], child) and not _choice(entry, child, access):
            add(entry, "notes", noted(child))
            continue
        if child.children:
            yield from _read(child, entry, access, upon)


def _choice(entry: Entry, selection: Selection, access: Access) -> bool:
    """A second trait or reactor system has no place in an entry, so it is left to be noted."""
    if found := special("mutation", selection):
        add(entry, "mutations", found.name.lower())
    elif "reactor" not in entry and (found := special("reactor system", selection)):
        entry["reactor"] = found.name.lower()
    elif "trait" not in entry and (found := special("personal trait", selection, access)):
        entry["trait"] = found.name.lower()
    return bool(found)


def _purchases(found: Found, selection: Selection, weapon_name: str, entry: Entry) -> list[str]:
    """Where a price depends on the weapon, the catalogue counts out fives, so only the sum tells which are meant."""
    name, limit = found.name.lower(), found.restriction
    if not (found.special.per_die or limit.per_half_strength or limit.plus_weapon):
        return [f"{name}: {weapon_name}" if weapon_name else name] * selection.number
    mounts, _ = arming.arm(entry["card"], tuple(entry.get("weapons", ())))
    prices = {
        slot: wargear.price(found, each) for slot, each in mounts.items() if wargear.suits(limit, entry["card"], each)
    }
    for slots in (chosen for size in range(len(prices)) for chosen in combinations(prices, size + 1)):
        if sum(prices[slot] for slot in slots) == recognising.points(selection):
            return [f"{name}: {arming.spoken(slot)}" for slot in slots]
    return [name]
