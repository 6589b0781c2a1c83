"""Edits to the list as a whole, and to its maniples."""

from collections import Counter

from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.builder import menus, recruiting
from companion.games.titanicus.builder.outline import Offer, Outline, Place, Table, put, without
from companion.games.titanicus.builder.unit_edits import rename
from companion.games.titanicus.lists import arming, limits, naming
from companion.games.titanicus.lists.battlegroup import usual_cost
from companion.games.titanicus.lists.checks import repeatable, stratagem_allowance
from companion.games.titanicus.lists.maniple_checks import described
from companion.games.titanicus.lists.naming import CRUSADE, Found
from companion.games.titanicus.specials import catalogue
from companion.play.building import Asking, Choice, one_of, typed


def of_place(place: Place) -> list[Offer]:
    if place.kind == "list":
        return [
            ("n", "name", rename),
            ("a", "allegiance", _allegiance),
            ("=", "points limit", _limit),
            ("y", "player", _player),
        ]
    if place.maniple:
        legio: list[Offer] = [] if place.maniple.conclave else [("l", "Legio", _legio)]
        return [*legio, ("n", "name", rename), ("x", "remove", _remove)]
    if place.kind == "stratagems":
        return [("S", "stratagems", _stratagems)]
    return [("x", "remove", _remove)] if place.kind == "extra" else []


def anywhere(outline: Outline) -> list[Offer]:
    group = outline.group
    offers: list[Offer] = [("t", "add Titan", recruiting.add_titan)]
    if not group.eldar:
        offers += [("b", "add Banner", recruiting.add_banner), ("S", "stratagems", _stratagems)]
    offers.insert(2, ("m", "add Conclave" if group.eldar else "add maniple", _add_maniple))
    if group.picks or CRUSADE in group.access.legios:
        offers.append(("k", "Crusade picks", _picks))
    return offers


def _player(outline: Outline) -> Asking[None]:
    put(outline.data, "player", (yield from typed("Player", outline.data.get("player", ""))))


def _allegiance(outline: Outline) -> Asking[None]:
    now = outline.group.allegiance
    choices = [Choice(each.title() or "Not stated", each, on=each == now) for each in (*naming.ALLEGIANCES, "")]
    put(outline.data, "allegiance", (yield from one_of("Allegiance", choices)))


def _limit(outline: Outline) -> Asking[None]:
    text = yield from typed("Points limit, or nothing for none", str(outline.data.get("points", "")))
    if (digits := text.replace(",", "")) and not (digits.isdecimal() and len(digits) < 6):
        raise Problem(f"A points limit is a whole number, such as 1750, not {text!r}")
    put(outline.data, "points", int(digits or 0))


def _legio(outline: Outline) -> Asking[None]:
    place = outline.place
    assert place.maniple
    put(place.table, "legio", (yield from menus.legio(place.maniple.legio)))


def _remove(outline: Outline) -> None:
    table = outline.place.table
    for key in ("maniple", "conclave", "extra"):
        without(outline.data, key, table)


def _add_maniple(outline: Outline) -> Asking[None]:
    """It comes with its mandatory units, the largest first and in command."""
    group = outline.group
    types = [(found, parts) for found in naming.general("maniple") if (parts := limits.components(found.id))]
    choices: list[Choice[limits.Components | None]] = [
        Choice(
            found.name,
            parts,
            note=described(parts.mandatory),
            text=f"May add {described(parts.optional)}. {found.special.text}",
        )
        for found, parts in types
    ]
    conclave = Choice[limits.Components | None]("Eldar Conclave", None, note="Phantoms, from a fan playtest")
    parts = None if group.eldar else (yield from one_of("Maniple", [*choices, conclave]))
    first = not (group.roster.name or group.members)
    if not parts:
        eldar = next(card for card in map(rulebook.chassis, rulebook.chassis_ids()) if card.eldar)
        _form(outline, "conclave", {"unit": [{"card": eldar.id, "high_steersman": True}]}, first)
        return
    legio = parts.legio or (group.maniples[-1].legio if group.maniples else "")
    try:
        legio = parts.legio or (yield from menus.legio(legio))
    finally:
        # Esc keeps the maniple. It is not added sooner because the Legio names a new list, and so its file.
        table = {"type": parts.id, **({"legio": legio} if legio else {}), "unit": _mandatory(parts)}
        _form(outline, "maniple", table, first)


def _form(outline: Outline, key: str, table: Table, names_list: bool) -> None:
    outline.data.setdefault(key, []).append(table)
    outline.go_to(table["unit"][0])
    if names_list and (maniple := outline.place.maniple):
        outline.data["name"] = (maniple.legio and catalogue.legio(maniple.legio).epithet) or maniple.name


def _mandatory(parts: limits.Components) -> list[dict[str, object]]:
    classes = list(Counter(parts.mandatory).elements())
    cards = sorted((rulebook.chassis(each) for each in classes if each != limits.BANNER), key=lambda card: -card.scale)
    units: list[dict[str, object]] = [{"card": card.id} for card in cards]
    units[0]["seniores"] = True
    for _ in range(classes.count(limits.BANNER)):
        card = rulebook.banner(parts.banners[0])
        options = [parts.knights] if parts.knights else arming.usual(card)
        units.append({"card": card.id, "knights": [[name.lower() for name in options] for _ in range(card.models[0])]})
    return units


def _stratagems(outline: Outline) -> Asking[None]:
    while True:
        group = outline.group
        pool = list(filter(menus.for_side(group.allegiance), naming.available("stratagem", group.access)))
        owned = [each.found.name for each in group.hand]
        texts = zip(group.roster.stratagems, group.hand, strict=True)
        held = [_stratagem(found, cost)._replace(written=text) for text, (found, cost) in texts]
        offered = [
            _stratagem(each, usual_cost(each)) for each in pool if each.name not in owned or repeatable(each, group)
        ]
        title = f"Stratagems: {group.stratagem_points} of {stratagem_allowance(group, group.roster.points)} points"
        hand = yield from menus.toggle(title, held, offered, [found.name for found in pool])
        if len(hand) > len(held) and usual_cost(naming.find("stratagem", hand[-1], group.access)) is None:
            put(outline.data, "stratagems", hand)
            costs = [Choice(f"{cost} SP", cost, note=f"Scale {2 * cost - 1} or {2 * cost}") for cost in range(1, 7)]
            hand[-1] += f": {(yield from one_of('Its cost', costs))}"
        put(outline.data, "stratagems", hand)


def _stratagem(found: Found, cost: int | None) -> menus.Item:
    return menus.item(found, f"{'?' if cost is None else cost} SP", found.legio.title())


def _picks(outline: Outline) -> Asking[None]:
    pool = naming.crusade_picks()
    while True:
        picks = outline.group.picks
        held = [menus.item(found, note=found.kind) for found in picks]
        offered = [menus.item(found, note=found.kind) for found in pool if found not in picks]
        title = f"Crusade Legio: {len(picks)} of 4 picks"
        put(outline.data, CRUSADE, (yield from menus.toggle(title, held, offered, [found.name for found in pool])))
