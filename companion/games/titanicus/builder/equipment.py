"""Edits to a Titan's wargear, ancillary reactor and mutations."""

from companion.games.titanicus.builder import menus
from companion.games.titanicus.builder.outline import Outline, put
from companion.games.titanicus.lists import naming
from companion.games.titanicus.lists.arming import spoken
from companion.games.titanicus.lists.members import Member
from companion.games.titanicus.lists.naming import Found
from companion.games.titanicus.lists.unit_checks import barred, clash
from companion.games.titanicus.lists.wargear import Gear, price, suits
from companion.play.building import Asking


def written(found: Found, slot: str) -> str:
    return found.name.lower() + f": {spoken(slot)}" * bool(slot)


def _item(gear: Gear) -> menus.Item:
    return menus.item(gear.found, gear.points, spoken(gear.slot))._replace(written=written(gear.found, gear.slot))


def _candidates(found: Found, member: Member) -> list[Gear]:
    """What changes a weapon's card is bought as that weapon."""
    limit = found.restriction
    if limit.becomes or barred(found, member):
        return []
    slots = (
        [slot for slot, each in member.mounts.items() if suits(limit, member.card.id, each, member.gear)]
        if limit.each_weapon
        else [""]
    )
    gears = (Gear(found, slot, price(found, member.mounts.get(slot), member.gear)) for slot in slots)
    return [gear for gear in gears if not clash(gear, member.gear, member)]


def wargear(outline: Outline) -> Asking[None]:
    while True:
        member = outline.member
        pool = list(filter(menus.for_side(outline.group.allegiance), naming.available("wargear", member.access)))
        offered = [_item(gear) for found in pool for gear in _candidates(found, member)]
        held, order = list(map(_item, member.gear)), [found.name for found in pool]
        outline.refit("wargear", (yield from menus.toggle(f"{member.name}: wargear", held, offered, order)))


def reactor(outline: Outline) -> Asking[None]:
    offered = naming.general("reactor system")
    now = outline.member.reactor
    put(
        outline.place.table,
        "reactor",
        (yield from menus.special("Ancillary reactor", offered, now, "None" * bool(now))),
    )


def mutations(outline: Outline) -> Asking[None]:
    """Base mutations are offered until the Titan has one, and then the additional ones that go with it."""
    pool = naming.general("mutation")
    while True:
        member = outline.member
        group = "mutations" if any(found.group == "base-mutations" for found in member.mutations) else "base-mutations"
        offered = (f for f in pool if f.group == group and f not in member.mutations and not barred(f, member))
        held, order = list(map(_mutation, member.mutations)), [found.name for found in pool]
        outline.refit(
            "mutations", (yield from menus.toggle(f"{member.name}: mutations", held, map(_mutation, offered), order))
        )
        outline.place.table.pop("corrupted", None)


def _mutation(found: Found) -> menus.Item:
    return menus.item(found, price(found), "base" * (found.group == "base-mutations"))
