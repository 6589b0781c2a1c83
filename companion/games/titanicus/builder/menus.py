"""Choices that several edits share."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from companion.games.titanicus.lists import naming
from companion.games.titanicus.lists.naming import Found
from companion.games.titanicus.specials import catalogue
from companion.play.building import Asking, Choice, one_of


class Item(NamedTuple):
    """Something that a list holds as the text `written`."""

    written: str
    name: str
    price: str = ""
    note: str = ""
    text: str = ""


def item(found: Found, price: object = "", note: str = "") -> Item:
    return Item(found.name.lower(), found.name, str(price or ""), note, found.special.text)


def toggle(title: str, held: Sequence[Item], offered: Iterable[Item], order: Sequence[str]) -> Asking[list[str]]:
    """Tick one more or untick one, and return what is then held. `order`, by name, keeps the rows from jumping."""
    written = [each.written for each in held]
    choices = [_choice(each, written[:place] + written[place + 1 :], True) for place, each in enumerate(held)]
    choices += [_choice(each, [*written, each.written], False) for each in offered]
    places = {name: place for place, name in enumerate(order)}
    choices.sort(key=lambda choice: (places.get(choice.label, -1), choice.note))
    return (yield from one_of(title, choices, several=True))


def _choice(each: Item, value: list[str], on: bool) -> Choice[list[str]]:
    return Choice(each.name, value, each.price, each.note, each.text, on)


def for_side(allegiance: str) -> Callable[[Found], bool]:
    return lambda found: not allegiance or found.special.allegiance in ("", allegiance)


def special(title: str, offered: Iterable[Found], now: Found | None, nothing: str = "") -> Asking[str]:
    choices = [Choice(each.name, each.name.lower(), text=each.special.text, on=each == now) for each in offered]
    return (yield from one_of(title, [Choice(nothing, "", on=not now)] * bool(nothing) + choices))


def legio(now: str) -> Asking[str]:
    choices = [Choice("No Legio rules", "", on=not now)]
    for each in map(catalogue.legio, catalogue.legio_ids()):
        traits = ", ".join(trait.name for trait in each.traits.values())
        text = "A Legio of your own, made of four picks." if each.id == naming.CRUSADE else traits
        choices.append(Choice(each.name, each.id, note=each.epithet, text=text, on=each.id == now))
    return (yield from one_of("Legio", choices))
