"""Parses BattleScribe's XML and New Recruit's JSON into selections. Nothing in either is trusted."""

import json
from collections.abc import Sequence
from typing import Any
from xml.parsers.expat import ExpatError

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from companion.errors import Problem
from companion.play.selections import Detachment, Export, Selection

_DEEPEST = 64
_MOST_ELEMENTS = 300_000
_MOST_COPIES = 100
_TOO_DEEP = "it is nested far deeper than any roster"
_TOO_MANY = "it has far more entries than any roster"
_LISTS = ("costs", "costLimits", "selections", "forces")


class _JsonFile(Export):
    """New Recruit wraps the roster in an object of one key."""

    roster: Export | None = None


_decode_json = msgspec.json.Decoder(_JsonFile, strict=False).decode


def parse(content: bytes, is_xml: bool) -> Export:
    try:
        export = _from_xml(content) if is_xml else _from_json(content)
    except DefusedXmlException:
        raise Problem("it declares XML entities or a document type, which no roster does") from None
    except RecursionError:
        raise Problem(_TOO_DEEP) from None
    except (ExpatError, msgspec.DecodeError, LookupError, ValueError) as error:
        raise Problem(f"it is cut off or corrupt: {error}") from None
    if not export.game_system_id:
        raise Problem("it names no game, so it is not a BattleScribe or New Recruit roster")
    return export


def _from_json(content: bytes) -> Export:
    if len(content) > _MOST_ELEMENTS and content.count(b"{") > _MOST_ELEMENTS:
        raise Problem(_TOO_MANY)
    file = _decode_json(content.decode(json.detect_encoding(content)))
    return file.roster or file


def _from_xml(content: bytes) -> Export:
    reader = _XmlReader()
    reader.expat.Parse(content, True)
    return msgspec.convert(reader.roster, Export, strict=False)


class _XmlReader:
    """Takes expat's events directly, as most of a file is rules text that need never be built into a tree."""

    def __init__(self) -> None:
        self.roster: dict[str, Any] = {}
        self._open: list[dict[str, Any]] = []
        self._elements = 0
        self.expat: Any = DefusedXMLParser(forbid_dtd=True).parser
        self.expat.ordered_attributes = False
        self.expat.DefaultHandlerExpand = self.expat.CharacterDataHandler = None
        self.expat.CommentHandler = self.expat.ProcessingInstructionHandler = None
        self.expat.StartElementHandler, self.expat.EndElementHandler = self._start, self._end

    def _start(self, tag: str, fields: dict[str, Any]) -> None:
        tag = tag.rpartition("}")[2]
        self._elements += 1
        if len(self._open) > _DEEPEST or self._elements > _MOST_ELEMENTS:
            raise Problem(_TOO_DEEP if len(self._open) > _DEEPEST else _TOO_MANY)
        if not self._open:
            if tag != "roster":
                raise Problem(f"it holds a <{tag[:40]}>, not a roster")
            self.roster = _with_lists(fields)
            self._open.append(self.roster)
            return
        owner = self._open[-1]
        if tag in ("cost", "costLimit"):
            owner[f"{tag}s"].append(fields)
        elif tag in ("selection", "force"):
            owner[f"{tag}s"].append(owner := _with_lists(fields))
        elif tag == "customNotes":
            self.expat.CharacterDataHandler = self._note
        self._open.append(owner)

    def _note(self, text: str) -> None:
        self._open[-1]["customNotes"] = (self._open[-1].get("customNotes", "") + text)[:2000]

    def _end(self, tag: str) -> None:
        self._open.pop()
        self.expat.CharacterDataHandler = None


def _with_lists(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {key: [] for key in _LISTS}


def refuse_excess(export: Export) -> None:
    """What would swamp an importer. Another game's roster may well have more copies of an entry."""
    forces: Sequence[Detachment] = [export]
    entries: Sequence[Selection] = export.children
    for _ in range(_DEEPEST // 2):
        for entry in entries:
            if entry.number > _MOST_COPIES:
                raise Problem(f"it has {entry.number} of {entry.name or 'an entry'}, and the most is {_MOST_COPIES}")
        if not (forces or entries):
            return
        forces = [force for parent in forces for force in parent.forces]
        entries = [child for parent in (*forces, *entries) for child in parent.children]
    raise Problem(_TOO_DEEP)
