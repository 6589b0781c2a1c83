"""The special rules' entries for lookup."""

from collections.abc import Iterator

from companion.games.titanicus.lists import limits
from companion.games.titanicus.rulebook import GAME
from companion.games.titanicus.specials import catalogue
from companion.games.titanicus.specials.catalogue import Bearer, Special
from companion.play.reference import Reference, ruling_texts

KINDS = {
    "maniples": "maniple",
    "traits": "personal trait",
    "corrupted-traits": "Corrupted personal trait",
    "wargear": "wargear",
    "reactors": "ancillary reactor",
    "base-mutations": "base mutation",
    "mutations": "additional mutation",
    "general": "rule",
    "legends": "Titan of Legend",
}


def references() -> Iterator[Reference]:
    for group, kind in KINDS.items():
        for special in catalogue.specials(group).values():
            yield _entry(special, kind, special.allegiance.title())
    for legio in map(catalogue.legio, catalogue.legio_ids()):
        members = [(kind, special) for kind, group in legio.groups.items() for special in group]
        side = {"loyalist": "Usually Loyalist.", "traitor": "Usually Traitor."}.get(legio.allegiance, "")
        rows = tuple((special.name, f"{kind[0].upper()}{kind[1:]}. {special.text}") for kind, special in members)
        yield Reference(GAME, "Legio", legio.name, side, legio.epithet, (legio.id, legio.epithet), rows)
        yield from (_entry(special, kind, legio.name) for kind, special in members)


def _entry(special: Special, kind: str, context: str) -> Reference:
    called = special.brief if isinstance(special, Bearer) else ""
    return Reference(
        GAME,
        kind,
        special.name,
        f"{called}: {special.text}" if called else special.text,
        context,
        (*special.aliases, *filter(None, [called]), *[special.id] * (kind == "maniple")),
        (*_components(special.id if kind == "maniple" else ""), *_price(special), ("in the app", handling(special))),
        rulings=ruling_texts(GAME, special.rulings),
        figures={"points": special.points} if special.points is not None else {},
    )


def _components(maniple: str) -> Iterator[tuple[str, str]]:
    if components := limits.components(maniple):
        for label, counts in (("mandatory", components.mandatory), ("optional", components.optional)):
            yield label, ", ".join(f"{count} × {card.replace('-', ' ').title()}" for card, count in counts.items())


def _price(special: Special) -> Iterator[tuple[str, str]]:
    parts = [str(special.points or ""), f"{special.per_die} for each of the weapon's Dice" * bool(special.per_die)]
    if price := ", plus ".join(filter(None, parts)):
        yield "points", price


def is_applied(special: Special) -> bool:
    """Whether the app does any of it, and does not only remind. An action that just counts a use is a reminder."""
    return any(
        each.then or each.cost
        if each.on == "action"
        else each.add or each.to is not None or each.halve or each.reroll or each.grant
        for each in special.effects
    )


def handling(special: Special) -> str:
    if not special.effects:
        return "shown on the card"
    if any(effect.on == "action" for effect in special.effects):
        return "select the unit and press s"
    if any(effect.offer for effect in special.effects):
        return "offered by a key at the roll"
    return "applied by itself" if is_applied(special) else "raised as a reminder"
