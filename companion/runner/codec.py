"""Turns a battle into the parts of a battle file, and back."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import attrs
from cattrs import Converter

from companion import games
from companion.play.battle import Battle, Holder, Side, Unit
from companion.store.journal import GONE, Parts

T = TypeVar("T")
H = TypeVar("H", bound=Holder)

_converter = Converter(unstruct_collection_overrides={frozenset: sorted}, detailed_validation=False)
_converter.register_structure_hook_func(lambda kind: kind in (object, int | str), lambda value, _: value)


def to_json(value: object) -> str:
    return json.dumps(_converter.unstructure(value), separators=(",", ":"))


def from_json(text: str, kind: type[T]) -> T:
    return _converter.structure(json.loads(text), kind)


@cache
def _fields(kind: type, printed: bool) -> list[tuple[str, Any]]:
    """The markers of a kind, or its cards. A battle's sides and units are parts of their own."""
    return [
        (field.name, field.type)
        for field in attrs.fields(attrs.resolve_types(kind))
        if bool(field.metadata.get("printed")) == printed and not (kind is Battle and field.name in ("sides", "units"))
    ]


def _changes(key: str, old: Holder | None, new: Holder, **extra: object) -> dict[str, str]:
    parts = {}
    for name, printed in ((key, False), (f"{key}/cards", True)):
        fields = _fields(cast(type, type(new)), printed)
        if type(old) is not type(new) or any(getattr(old, field) != getattr(new, field) for field, _ in fields):
            data = {field: _converter.unstructure(getattr(new, field), kind) for field, kind in fields}
            parts[name] = to_json(data | extra if printed else data)
    return parts


def changed_parts(old: Battle | None, new: Battle) -> dict[str, str]:
    parts = _changes("battle", old, new)
    for number, side in enumerate(new.sides):
        parts |= _changes(f"side/{number}", old.sides[number] if old else None, side)
    before = {unit.id: unit for unit in old.units} if old else {}
    for unit in new.units:
        if before.get(unit.id) is not unit:
            parts |= _changes(f"unit/{unit.id}", before.get(unit.id), unit, kind=type(unit).__name__)
    if list(before) != (order := [unit.id for unit in new.units]):
        parts["units"] = to_json(order)
    return parts


class Decoder:
    """Reads battles from parts, reusing whatever has not changed since the last one."""

    def __init__(self) -> None:
        self._seen: dict[str, tuple[tuple[str, str], Any]] = {}

    def battle(self, parts: Parts) -> Battle:
        data = self._data(parts, "battle")
        kinds = {kind.__name__: kind for kind in games.game(data["game"]).unit_kinds}
        sides = tuple(self._holder(parts, f"side/{number}", lambda _: Side) for number in (0, 1))
        order = json.loads(parts["units"])
        units: list[Unit] = [self._holder(parts, f"unit/{key}", lambda unit: kinds[unit["kind"]]) for key in order]
        own = _fields(Battle, False) + _fields(Battle, True)
        values = {name: _converter.structure(data[name], kind) for name, kind in own if name in data}
        return Battle(sides=(sides[0], sides[1]), units=tuple(units), **values)

    def _holder(self, parts: Parts, key: str, kind: Callable[[dict[str, Any]], type[H]]) -> H:
        texts = parts[key], parts[f"{key}/cards"]
        if key not in self._seen or self._seen[key][0] != texts:
            data = self._data(parts, key)
            self._seen[key] = texts, _converter.structure(data, kind(data))
        holder: H = self._seen[key][1]
        return holder

    @staticmethod
    def _data(parts: Parts, key: str) -> dict[str, Any]:
        return {**json.loads(parts[key]), **json.loads(parts[f"{key}/cards"])}


def aside(parts: Parts, key: str, kind: type[T], default: T) -> T:
    """A part that is outside the battle, so that undo never touches it."""
    text = parts.get(key, GONE)
    return default if text == GONE else from_json(text, kind)
