"""Edits to a Titan: its weapons, its command, its Squadron and its Legio."""

from collections.abc import Mapping
from itertools import chain, count

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.builder import equipment, menus
from companion.games.titanicus.builder.outline import Offer, Outline, Table, put
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.lists import arming, limits, naming
from companion.games.titanicus.lists.arming import Mounted, spoken
from companion.games.titanicus.lists.checks import squadron_ways
from companion.games.titanicus.lists.maniple_checks import most_commanders
from companion.games.titanicus.lists.members import PSI, Member
from companion.games.titanicus.lists.unit_checks import REACTOR, barred
from companion.play.building import Asking, Choice, one_of
from companion.play.words import one

_OTHER_ARM = {"left_arm": "right_arm", "right_arm": "left_arm"}
_SQUADRONS = ("Alpha", "Beta", "Gamma", "Delta", "Epsilon", "Zeta")


def edits(outline: Outline) -> list[Offer]:
    place, member = outline.place, outline.member
    card = rulebook.chassis(member.card.id)
    ordinary = not card.eldar and PSI not in card.rules
    offers: list[tuple[object, Offer]] = [
        (True, ("w", "weapons", arm)),
        (
            "left_arm" in card.mounts and card.mounts["left_arm"] == card.mounts.get("right_arm"),
            ("s", "swap arms", _swap),
        ),
        (place.maniple or member.entry.commands, ("*", "Steersman" if card.eldar else "Seniores", _command)),
        (member.entry.squadron or squadron_ways([member], bool(place.maniple)), ("q", "Squadron", _squadron)),
        (member.gear or not card.eldar, ("g", "wargear", equipment.wargear)),
        (REACTOR in card.rules or member.reactor, ("r", "reactor", equipment.reactor)),
        (member.corrupted or _corruptible(outline, member), ("z", "mutations", equipment.mutations)),
        ("legio" in place.table or (ordinary and not place.maniple and not member.legend), ("l", "Legio", _legio)),
    ]
    return [offer for shown, offer in offers if shown]


def _corruptible(outline: Outline, member: Member) -> bool:
    return (
        bool(rulebook.chassis(member.card.id).mutations)
        and not member.legend
        and outline.group.allegiance in ("", "traitor")
    )


def _profile(weapon: Weapon) -> str:
    reach = "/".join(f'{inches}"' for inches in weapon.range) or "template"
    return f"{reach} {weapon.dice}×S{weapon.strength or 'X'}"


def _mount(outline: Outline, mounts: Mapping[str, Mounted]) -> None:
    """A weapon names its mount only if it would otherwise slip into an empty one before it."""
    written, gap = [], False
    for slot in rulebook.chassis(outline.member.card.id).mounts:
        gap = gap or slot not in mounts
        written += [mounts[slot].weapon.name.lower() + f": {spoken(slot)}" * gap] if slot in mounts else []
    outline.refit("weapons", written)


def arm(outline: Outline, move_on: bool = True) -> Asking[None]:
    """One choice for each mount that has any. Afterwards the cursor goes to the next Titan that is unarmed."""
    member = outline.member
    card = rulebook.chassis(member.card.id)
    fixed, _ = arming.arm(card.id, limits.legends()[member.legend.id].weapons if member.legend else ())
    if move_on and not arming.every_weapon(card.id):
        raise Problem(f"We have no cards for {one(card.short)}'s weapons; press e in a battle to enter them")
    for slot in card.mounts:
        mounts = outline.member.mounts
        fitting = [fixed[slot]] if slot in fixed else _on_offer(outline, member, slot)
        choices = [
            Choice(w.name, each, str(w.points), _profile(w), ", ".join(w.every_trait), each == mounts.get(slot))
            for each in fitting
            if (w := each.weapon)
        ]
        if fitting:
            title = f"{member.name}: {spoken(slot)}"
            _mount(outline, {**mounts, slot: (yield from one_of(title, choices)) if len(fitting) > 1 else fitting[0]})
    if REACTOR in card.rules and not member.reactor:
        yield from equipment.reactor(outline)
    unarmed = (
        place
        for place in outline.every_place[outline.at :]
        if place.member and not (place.member.mounts or place.member.ranks)
    )
    if move_on and not member.mounts and (following := next(unarmed, None)):
        outline.go_to(following.table)


def _on_offer(outline: Outline, member: Member, slot: str) -> list[Mounted]:
    """A card that only shows an optional mode of wargear is not a weapon to buy."""
    allowed = menus.for_side(outline.group.allegiance)
    offered = []
    for each in arming.fitting(member.card.id, slot, member.legio):
        upgrade = naming.exactly("wargear", each.weapon.upgrade, member.access) if each.weapon.upgrade else None
        if not upgrade or (upgrade.restriction.becomes and allowed(upgrade)):
            offered.append(each)
    return offered


def _swap(outline: Outline) -> None:
    """Wargear goes with its weapon, and the price stays as it was."""
    member, table = outline.member, outline.place.table
    price = {key: table[key] for key in ["points"] if key in table}
    _mount(outline, {_OTHER_ARM.get(slot, slot): mounted for slot, mounted in member.mounts.items()})
    table.setdefault("weapons", []).extend(name.lower() for name in member.left_over)
    put(table, "wargear", [equipment.written(gear.found, _OTHER_ARM.get(gear.slot, gear.slot)) for gear in member.gear])
    table.update(price)


def _command(outline: Outline) -> Asking[None]:
    place, member = outline.place, outline.member
    title = member.card.called("Princeps Seniores")
    candidate = member._replace(entry=evolve(member.entry, seniores=True))
    traits = [found for found in naming.available("personal trait", member.access) if not barred(found, candidate)]
    choices: list[Choice[str | None]] = [
        Choice("Roll for a trait at the table", "", on=member.entry.commands and not member.trait)
    ]
    choices += [
        Choice(f.name, f.name.lower(), note=f.legio.title(), text=f.special.text, on=f == member.trait) for f in traits
    ]
    trait = yield from one_of(
        f"{title}: personal trait", choices + [Choice[str | None](f"Not {title}", None)] * member.entry.commands
    )
    others = [
        unit
        for unit in place.home["unit"]
        if unit is not place.table and (unit.get("seniores") or unit.get("high_steersman"))
    ]
    replaced = others[most_commanders(place.maniple) - 1 :] if place.maniple and trait is not None else []
    for table in (place.table, *replaced):
        for key in ("seniores", "high_steersman", "trait"):
            table.pop(key, None)
    put(place.table, "high_steersman" if member.eldar else "seniores", trait is not None)
    put(place.table, "trait", trait)


def _squadron(outline: Outline) -> Asking[None]:
    place, member, places = outline.place, outline.member, outline.every_place
    choices: list[Choice[Table | None]] = []
    for other in places:
        if not other.member or other.table is place.table:
            continue
        ways = squadron_ways([member, other.member], bool(place.maniple))
        if any(way.across or other.home is place.home for way in ways):
            choices.append(Choice(f"With {other.member.name}", other.table, note=other.member.entry.squadron))
    choices += [Choice[Table | None]("No Squadron", None)] * bool(member.entry.squadron)
    if not choices:
        raise Problem(f"No other Titan here can form a Squadron with {member.name}")
    partner = yield from one_of("Squadron", choices)
    place.table.pop("squadron", None)
    left = [each.table for each in places if each.member and each.table.get("squadron") == member.entry.squadron]
    if len(left) == 1 and left[0] is not partner:
        del left[0]["squadron"]
    if partner:
        taken = {each.table.get("squadron") for each in places}
        fresh = next(name for name in chain(_SQUADRONS, map(str, count(7))) if name not in taken)
        place.table["squadron"] = partner["squadron"] = partner.get("squadron") or fresh


def _legio(outline: Outline) -> Asking[None]:
    put(outline.place.table, "legio", (yield from menus.legio(outline.member.legio)))
