"""Edits that suit any unit."""

from copy import deepcopy

from companion.games.titanicus.builder.outline import Offer, Outline, put, without
from companion.play.building import Asking, Choice, one_of, typed


def rename(outline: Outline) -> Asking[None]:
    table = outline.place.table
    put(table, "name", (yield from typed("Name", table.get("name", ""))))


def _copy(outline: Outline) -> None:
    """The copy has neither its name nor its command."""
    place = outline.place
    own = ("name", "seniores", "high_steersman", "trait")
    copy = {key: deepcopy(value) for key, value in place.table.items() if key not in own}
    units = place.home["unit"]
    units.insert(next(number for number, unit in enumerate(units, 1) if unit is place.table), copy)
    outline.go_to(copy)


def _move(outline: Outline) -> Asking[None]:
    place = outline.place
    homes = [each for each in outline.every_place if each.kind in ("maniple", "reinforcements")]
    choices = [Choice(each.maniple.name if each.maniple else "Reinforcements", each.home) for each in homes]
    home = yield from one_of("Move to the end of", choices)
    if home is outline.data and place.member and place.member.legio:
        place.table["legio"] = place.member.legio
    elif home is not outline.data:
        place.table.pop("legio", None)
    without(place.home, "unit", place.table)
    home.setdefault("unit", []).append(place.table)
    outline.go_to(place.table)


def _remove(outline: Outline) -> None:
    """The cursor stays in the maniple, where a replacement would join."""
    place = outline.place
    outline.at -= place.home["unit"][-1] is place.table
    without(place.home, "unit", place.table)


EDITS: list[Offer] = [("n", "name", rename), ("c", "copy", _copy), ("v", "move", _move), ("x", "remove", _remove)]
