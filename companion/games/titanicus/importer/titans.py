"""A Titan's selection, as an entry of our roster."""

from collections.abc import Mapping
from itertools import combinations

from companion.catalog import files, match
from companion.games.titanicus.cards import Chassis
from companion.games.titanicus.importer import recognising
from companion.games.titanicus.importer.entries import Entry, add, is_unknown, opening
from companion.games.titanicus.importer.recognising import is_marker, key_of, name_of, noted, special
from companion.games.titanicus.lists import arming, wargear
from companion.games.titanicus.lists.arming import Mounted
from companion.games.titanicus.lists.naming import Access, Found
from companion.play.selections import Selection


@files.remembered
def _weapons(card_id: str) -> Mapping[str, Mounted]:
    """Without the cards that stand for wargear, which the catalogue lists as wargear."""
    return match.index((each for each in arming.every_weapon(card_id) if not each.weapon.upgrade), arming.weapon_names)


def titan(selection: Selection, card: Chassis, legio: str) -> Entry:
    entry, access = opening(card.id, selection), Access((legio,)) if legio else Access()
    bought: list[tuple[Found, Selection, str]] = []

    def read(parent: Selection, weapon_name: str = "") -> None:
        for child in parent.children:
            if not child.number or is_marker(child) or recognising.legio(child):
                continue
            if mounted := _weapons(card.id).get(key_of(child)):
                add(entry, "weapons", *[mounted.weapon.name.lower()] * child.number)
                read(child, mounted.weapon.name.lower())
                continue
            if not is_unknown(card.id, child) or _flag(entry, child):
                pass
            elif found := special("wargear", child, access):
                bought.append((found, child, weapon_name))
            elif not _choice(entry, child, access):
                add(entry, "notes", noted(child))
                continue
            if name_of(child) != recognising.TITAN_LEGION:
                read(child)

    read(selection)
    for found, child, weapon_name in bought:
        add(entry, "wargear", *_purchases(found, child, weapon_name, entry))
    return entry


def _flag(entry: Entry, selection: Selection) -> bool:
    key = {"Princeps Seniores": "seniores", "Corrupt Titan": "corrupted"}.get(name_of(selection))
    if key:
        entry[key] = True
    return bool(key)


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
