"""The list builder: the army on the first row, and a Titan on each of the rest."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from companion.errors import Problem
from companion.games.wh40k import cards
from companion.games.wh40k.cards import MOUNTS, Weapon, named
from companion.games.wh40k.muster import Roster, UnitEntry, enlist
from companion.games.wh40k.notation import figure
from companion.games.wh40k.terminal import armament
from companion.games.wh40k.units import Titan
from companion.play.building import Asking, Builder, Choice, Edit, Row, one_of, typed
from companion.play.words import counted

_OWN_CARD = "For a card of your own, take any Titan into a battle and press e, then n. It is listed here from then on."


class WarhammerDraft:
    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.at = 0

    @property
    def _units(self) -> list[dict[str, Any]]:
        return list(self.data.get("unit", ()))

    def rows(self) -> Sequence[Row]:
        army = Roster(**self.data)
        size = f"{army.army_points:,} points" if army.army_points else "size not given"
        details = (f"The whole army: {size}, {counted(army.heavy_support, 'Heavy Support slot')}",)
        titans = (enlist(UnitEntry(**entry)) for entry in self._units)
        about = ", ".join(filter(None, ("Daniel Crocker's rules", army.player)))
        return [Row(army.name or "Your army", about, details, heading=True), *map(_row, titans)]

    def edits(self) -> Sequence[Edit]:
        add = Edit("t", "add Titan", self._add)
        if not self.at:
            return [
                add,
                Edit("n", "name", partial(_retype, self.data, "name")),
                Edit(
                    "=", "army points", partial(self._figure, "army_points", "The whole army's points", 999_999, 4000)
                ),
                Edit(
                    "h", "slots", partial(self._figure, "heavy_support", "Heavy Support slots free for Titans", 99, 3)
                ),
                Edit("y", "player", partial(_retype, self.data, "player")),
            ]
        entry = self._units[self.at - 1]
        return [
            Edit("w", "weapons", partial(_arm, entry)),
            Edit("n", "name", partial(_retype, entry, "name")),
            Edit("c", "copy", partial(self._enrol, {key: deepcopy(entry[key]) for key in entry if key != "name"})),
            Edit("x", "remove", self._remove),
            add,
        ]

    def _add(self) -> Asking[None]:
        choices = [Choice(card.name, card.id, str(card.points), card.whose, _OWN_CARD) for card in cards.every_card()]
        self._enrol({"card": (yield from one_of("Titan", choices))})

    def _enrol(self, entry: dict[str, Any]) -> None:
        self.data["unit"] = [*self._units, entry]
        self.at = len(self._units)

    def _remove(self) -> None:
        del self.data["unit"][self.at - 1]

    def _figure(self, key: str, title: str, most: int, example: int) -> Asking[None]:
        if text := (yield from typed(title, str(self.data.get(key, "")))):
            self.data[key] = figure(text.replace(",", ""), title, 0, most, example)
        else:
            self.data.pop(key, None)


def _row(titan: Titan) -> Row:
    weapons = ", ".join(map(titan.called, range(len(titan.weapons)))) or "No weapons"
    return Row(titan.name, f"{titan.card.name}, {titan.card.whose}", (weapons,), str(titan.points))


def _retype(table: dict[str, Any], key: str) -> Asking[None]:
    table[key] = yield from typed(key.title(), table.get(key, ""))


def _arm(entry: dict[str, Any]) -> Asking[None]:
    """Choosing a weapon puts it on the mount, beside any others, or takes it off."""
    titan = enlist(UnitEntry(**entry))
    if not titan.card.weapons:
        raise Problem(f"The {titan.card.name} card has no weapons: in a battle, e enters them")
    held = {mount: [titan.weapons[place].name for place in titan.on(mount)] for mount in MOUNTS}
    mounts = [Choice(named(mount).capitalize(), mount, note=", ".join(held[mount])) for mount in MOUNTS]
    mount = yield from one_of("Mount", mounts)
    while True:
        choices = [
            Choice(weapon.name, weapon.name, note=_figures(weapon), on=weapon.name in held[mount])
            for weapon in titan.card.weapons.values()
        ]
        name = yield from one_of(named(mount).capitalize(), choices, several=True)
        held[mount] = [each for each in held[mount] if each != name] + [name] * (name not in held[mount])
        entry["weapons"] = [f"{named(place)}: {each}" for place in MOUNTS for each in held[place]]


def _figures(weapon: Weapon) -> str:
    return " ".join([*(stat.value.strip() for stat in armament(weapon).figures), *weapon.traits])


BUILDER: Builder = WarhammerDraft
