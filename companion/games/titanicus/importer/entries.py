"""What the entries of Titans and Banners have in common."""

from typing import Any

from companion.catalog import files, match
from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import BannerCard
from companion.games.titanicus.importer.recognising import is_implied, is_marker, key_of
from companion.play.selections import Node, Selection

Entry = dict[str, Any]


def add(entry: Entry, key: str, *values: object) -> None:
    if values:
        entry.setdefault(key, []).extend(values)


def keep_notes(entry: Entry, node: Node) -> None:
    if words := node.notes.split():
        add(entry, "notes", " ".join(words))


def opening(card_id: str, selection: Selection) -> Entry:
    entry: Entry = {"card": card_id}
    if selection.custom_name:
        entry["name"] = selection.custom_name
    keep_notes(entry, selection)
    return entry


@files.remembered
def _built_in(card_id: str) -> frozenset[str]:
    """What comes with the card, and so needs no entry."""
    card = rulebook.find_card(card_id)
    names = [rulebook.rules("unit-rules")[rule].name for rule in card.rules]
    if isinstance(card, BannerCard):
        names += [card.name.removesuffix(" Banner"), *(weapon.name for weapon in card.weapons.values())]
    return frozenset(map(match.squashed, names))


def is_unknown(card_id: str, selection: Selection) -> bool:
    return not (is_marker(selection) or is_implied(selection) or key_of(selection) in _built_in(card_id))
