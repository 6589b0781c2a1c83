"""Parses BattleScribe's XML and New Recruit's JSON into selections. Nothing in either is trusted."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from xml.parsers.expat import ExpatError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from companion.errors import Problem
from companion.play.selections import Selection

_DEEPEST = 64
_MOST_ELEMENTS = 300_000
_MOST_COPIES = 100
_MOST_COST = 1_000_000
_TOO_DEEP = "it is nested far deeper than any roster"
_TOO_MANY = "it has far more entries than any roster"


class Export(NamedTuple):
    game_name: str
    top: Selection


def _text(fields: Mapping[str, Any], key: str) -> str:
    return str(fields.get(key) or "").strip()


def _top(fields: Mapping[str, Any]) -> Export:
    if not (system := _text(fields, "gameSystemId")):
        raise Problem("it names no game, so it is not a BattleScribe or New Recruit roster")
    return Export(_text(fields, "gameSystemName") or system, Selection(_text(fields, "name"), system, is_force=True))


def _figure(value: Any, most: int, owner: str) -> float:
    try:
        if abs(figure := float(value)) <= most:
            return figure
    except (TypeError, ValueError, OverflowError):
        pass
    raise Problem(f"{owner or 'an entry'} has {str(value)[:20]!r} where a number up to {most} belongs")


def _selection(fields: Mapping[str, Any], is_force: bool) -> Selection:
    """An `entryId` is a path of links, of which only the end is stable."""
    selection = Selection(_text(fields, "name"), _text(fields, "entryId").rpartition("::")[2], is_force=is_force)
    if (number := fields.get("number", 1)) != 1:
        selection.number = max(0, int(_figure(number, _MOST_COPIES, selection.name)))
    if "customName" in fields or "customNotes" in fields:
        selection.custom_name, selection.notes = _text(fields, "customName"), _text(fields, "customNotes")
    return selection


def _add_cost(costs: dict[str, float], fields: Mapping[str, Any], owner: str) -> None:
    if value := fields.get("value"):
        costs[fields.get("typeId") or fields.get("costTypeId", "")] = _figure(value, _MOST_COST, owner)


class _XmlReader:
    """Takes expat's events directly, as most of a file is rules text that need never be built into a tree."""

    def __init__(self) -> None:
        self.export: Export | None = None
        self._open: list[Selection] = []
        self._elements = 0
        self.expat: Any = DefusedXMLParser(forbid_dtd=True).parser
        self.expat.ordered_attributes = False
        self.expat.DefaultHandlerExpand = self.expat.CharacterDataHandler = None
        self.expat.CommentHandler = self.expat.ProcessingInstructionHandler = None
        self.expat.StartElementHandler, self.expat.EndElementHandler = self._start, self._end

    def _start(self, tag: str, fields: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        self._elements += 1
        if len(self._open) > _DEEPEST or self._elements > _MOST_ELEMENTS:
            raise Problem(_TOO_DEEP if len(self._open) > _DEEPEST else _TOO_MANY)
        if not self._open:
            if tag != "roster":
                raise Problem(f"it holds a <{tag[:40]}>, not a roster")
            self.export = _top(fields)
            self._open.append(self.export.top)
            return
        owner = self._open[-1]
        if tag == "cost":
            _add_cost(owner.costs, fields, owner.name)
        elif tag in ("selection", "force"):
            owner.children.append(owner := _selection(fields, tag == "force"))
        elif tag == "costLimit":
            _add_cost(owner.limits, fields, owner.name)
        elif tag == "customNotes":
            self.expat.CharacterDataHandler = self._note
        self._open.append(owner)

    def _note(self, text: str) -> None:
        self._open[-1].notes = (self._open[-1].notes + text)[:2000]

    def _end(self, tag: str) -> None:
        self._open.pop()
        self.expat.CharacterDataHandler = None


def parse_xml(content: bytes) -> Export:
    reader = _XmlReader()
    try:
        reader.expat.Parse(content, True)
    except DefusedXmlException:
        raise Problem("it declares XML entities or a document type, which no roster does") from None
    except (ExpatError, LookupError, ValueError) as error:
        raise Problem(f"it is cut off or corrupt: {error}") from None
    assert reader.export
    return reader.export


def parse_json(content: bytes) -> Export:
    try:
        data = json.loads(content)
    except RecursionError:
        raise Problem(_TOO_DEEP) from None
    except ValueError as error:
        raise Problem(f"it is cut off or corrupt: {error}") from None
    if not isinstance(data, dict) or not isinstance(fields := data.get("roster", data), dict):
        raise Problem("it is not a New Recruit roster")
    export = _top(fields)
    try:
        for limit in fields.get("costLimits") or ():
            _add_cost(export.top.limits, limit, export.top.name)
        _fill(export.top, fields, 0, iter(range(_MOST_ELEMENTS)))
    except (AttributeError, TypeError):
        raise Problem("it is corrupt: its forces, selections and costs should be lists of objects") from None
    return export


def _fill(owner: Selection, fields: Mapping[str, Any], depth: int, allowance: Iterator[int]) -> None:
    if depth > _DEEPEST // 2 or next(allowance, None) is None:
        raise Problem(_TOO_DEEP if depth > _DEEPEST // 2 else _TOO_MANY)
    for cost in fields.get("costs") or ():
        _add_cost(owner.costs, cost, owner.name)
    for key in ("selections", "forces"):
        for child in fields.get(key) or ():
            owner.children.append(selection := _selection(child, key == "forces"))
            _fill(selection, child, depth + 1, allowance)
