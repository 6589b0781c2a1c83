"""The list builder: the list's own row, then its Titans, then any Structures that come with it."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from companion.games.imperialis import rulebook
from companion.games.imperialis.cards import Card
from companion.games.imperialis.muster import TitanEntry, enlist
from companion.games.imperialis.references import profile_line
from companion.play.building import Asking, Builder, Choice, Edit, Row, one_of, typed
from companion.play.prompts import whole_number

Entry = dict[str, Any]


class ImperialisDraft:
    def __init__(self, data: Entry) -> None:
        self.data = data
        self.at = 0

    @property
    def _places(self) -> list[tuple[str, Entry]]:
        return [(kind, entry) for kind in ("unit", "structure") for entry in self.data.get(kind, ())]

    def rows(self) -> Sequence[Row]:
        data = self.data
        about = (
            data.get("allegiance", "").title(),
            data.get("player"),
            data.get("points") and f"{data['points']} points",
        )
        head = Row(data.get("name", "Your Titans"), ", ".join(filter(None, about)), heading=True)
        return [head, *(_titan_row(entry) if kind == "unit" else _structure_row(entry) for kind, entry in self._places)]

    def edits(self) -> Sequence[Edit]:
        adding = [Edit("t", "add Titan", self._add_titan), Edit("s", "add Structure", self._add_structure)]
        if not self.at:
            return [
                *adding,
                Edit("n", "name", partial(_retype, self.data, "name", "Name")),
                Edit("a", "allegiance", self._allegiance),
                Edit("=", "points limit", self._limit),
                Edit("y", "player", partial(_retype, self.data, "player", "Player")),
            ]
        kind, entry = self._places[self.at - 1]
        own = []
        if kind == "unit":
            own.append(Edit("w", "weapons", partial(_arm, entry)))
            if "pack" in entry or rulebook.find_card(entry["card"]).pack > 1:
                own.append(Edit("k", "pack", partial(_retype, entry, "pack", "Its pack's name, or nothing for none")))
        copy = {key: deepcopy(value) for key, value in entry.items() if key != "name"}
        return [
            *own,
            Edit("n", "name", partial(_retype, entry, "name", "Name")),
            Edit("c", "copy", partial(self._add, kind, copy)),
            Edit("x", "remove", partial(self._remove, kind, entry)),
            *adding,
        ]

    def _add(self, kind: str, entry: Entry) -> None:
        self.data.setdefault(kind, []).append(entry)
        self.at = next(row for row, (_, each) in enumerate(self._places, 1) if each is entry)

    def _remove(self, kind: str, entry: Entry) -> None:
        _set(self.data, kind, [each for each in self.data[kind] if each is not entry])

    def _add_titan(self) -> Asking[None]:
        choices = [Choice(card.name, card.id, str(card.points), _figures(card)) for card in rulebook.cards()]
        entry = {"card": (yield from one_of("Titan", choices))}
        self._add("unit", entry)
        yield from _arm(entry)

    def _add_structure(self) -> Asking[None]:
        cards = rulebook.structure_cards()
        choices = [Choice(card.name, card.id, note=f"Save {card.save}+, Wounds {card.wounds}") for card in cards]
        self._add("structure", {"card": (yield from one_of("Structure", choices))})

    def _allegiance(self) -> Asking[None]:
        now = self.data.get("allegiance", "")
        choices = [Choice(each.title() or "Not stated", each, on=each == now) for each in ("loyalist", "traitor", "")]
        _set(self.data, "allegiance", (yield from one_of("Allegiance", choices)))

    def _limit(self) -> Asking[None]:
        text = yield from typed("Points limit, or nothing for none", str(self.data.get("points", "")))
        _set(self.data, "points", whole_number(text.replace(",", "") or "0", 0, 99_999))


def _set(entry: Entry, key: str, value: object) -> None:
    """What is empty is left out of the file."""
    if value:
        entry[key] = value
    else:
        entry.pop(key, None)


def _retype(entry: Entry, key: str, title: str) -> Asking[None]:
    _set(entry, key, (yield from typed(title, entry.get(key, ""))))


def _figures(card: Card) -> str:
    return f"Wounds {card.wounds}, shields {card.shields}"


def _titan_row(entry: Entry) -> Row:
    titan = enlist(TitanEntry(**entry))
    kind = titan.card.name + f", {titan.group} pack" * bool(titan.group)
    weapons = ", ".join(weapon.name for weapon in titan.weapons if weapon.mount) or "No weapons chosen"
    return Row(titan.name, kind, (weapons,), str(titan.points))


def _structure_row(entry: Entry) -> Row:
    card = rulebook.find_structure(entry["card"])
    return Row(entry.get("name", card.short), f"{card.name}, a Structure")


def _arm(entry: Entry) -> Asking[None]:
    """One question for each mount in turn. Those not reached keep what they had."""
    titan = enlist(TitanEntry(**entry))
    mounts = titan.card.mounts
    carried = {mount: iter([each.name for each in titan.weapons if each.mount == mount]) for mount in mounts}
    held = [next(carried[mount], "") for mount in mounts]
    for place, mount in enumerate(mounts):
        choices = [
            Choice(
                weapon.name,
                weapon.name,
                f"+{weapon.points}" * bool(weapon.points),
                text=" · ".join(": ".join(profile_line(weapon, profile)) for profile in weapon.profiles),
                on=weapon.name == held[place],
            )
            for weapon in rulebook.options(titan.card, mount)
        ]
        held[place] = yield from one_of(f"{mount.capitalize()}: weapon {place + 1} of {len(mounts)}", choices)
        entry["weapons"] = [name.lower() for name in held if name]


BUILDER: Builder = ImperialisDraft
