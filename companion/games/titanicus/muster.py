"""Turns a roster into units."""

from collections.abc import Mapping, Sequence
from typing import Any

from companion.catalog.schema import checked
from companion.errors import NoMatch, Problem
from companion.games.titanicus.cards import BannerCard, Chassis
from companion.games.titanicus.lists.battlegroup import assemble
from companion.games.titanicus.lists.checks import problems
from companion.games.titanicus.lists.entries import Roster, UnitEntry
from companion.games.titanicus.lists.members import enlist
from companion.games.titanicus.lists.remarks import remarks
from companion.games.titanicus.units import Banner, Titan
from companion.play.game import Force
from companion.play.words import one


def muster(data: Mapping[str, Any], source: object, points: int | None) -> Force:
    """`points` overrides the roster's own limit."""
    roster = checked(data, Roster, source)
    try:
        group = assemble(roster)
    except Problem as problem:
        raise Problem(f"{source}: {problem}") from None
    limit = roster.points if points is None else points
    return Force(group.side(), group.units(), group.points, (*problems(group, limit),), (*remarks(group, limit),))


def titan(card: Chassis, weapon_names: Sequence[str] = ()) -> Titan:
    """Unlike a roster, which is only illegal for it, this refuses a weapon that does not fit."""
    member = enlist(UnitEntry(card=card.id, weapons=tuple(weapon_names)))
    if member.left_over:
        raise NoMatch(f"{one(card.short)} has no free mount that {member.left_over[0]} fits")
    unit = member.unit()
    assert isinstance(unit, Titan)
    return unit


def banner(card: BannerCard, choices: Sequence[Sequence[str]] = ()) -> Banner:
    unit = enlist(UnitEntry(card=card.id, knights=tuple(map(tuple, choices)))).unit()
    assert isinstance(unit, Banner)
    return unit
