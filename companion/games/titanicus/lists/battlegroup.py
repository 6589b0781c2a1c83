"""A whole list, with every name in it looked up."""

from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus.lists import naming, places
from companion.games.titanicus.lists.entries import ManipleEntry, Roster, UnitEntry, qualified
from companion.games.titanicus.lists.members import Member, enlist
from companion.games.titanicus.lists.naming import Access, Found
from companion.games.titanicus.specials.catalogue import specials
from companion.games.titanicus.stratagems.catalogue import Stratagem
from companion.games.titanicus.units import Fighter
from companion.play.battle import MOST_UNITS, Side
from companion.play.naming import numbered

TWINS = "twinned-machine-spirits"


class Maniple(NamedTuple):
    """A Conclave has no `type`, and nor has a maniple that the app does not know."""

    name: str
    type: Found | None
    legio: str
    members: list[Member]
    conclave: bool
    fit: places.Fit = places.Fit()


class Bought(NamedTuple):
    """A stratagem. Its `cost` is missing if that varies and the list does not give it."""

    found: Found
    cost: int | None


class Allowance(NamedTuple):
    """The stratagem points of a known battle. `why` is what allows them, such as `the mission`."""

    points: int
    why: str
    only_assets: bool = False


class Battlegroup(NamedTuple):
    roster: Roster
    allegiance: str
    maniples: list[Maniple]
    reinforcements: list[Member]
    members: list[Member]
    picks: list[Found]
    access: Access
    hand: list[Bought]
    allowance: Allowance | None = None

    @property
    def points(self) -> int:
        return sum(member.points for member in self.members) + sum(extra.points for extra in self.roster.extra)

    @property
    def stratagem_points(self) -> int:
        return sum(each.cost or 0 for each in self.hand) + sum(extra.stratagem_points for extra in self.roster.extra)

    @property
    def eldar(self) -> bool:
        return any(member.eldar for member in self.members)

    def side(self) -> Side:
        general = specials("general").values() if self.allegiance else ()
        rules = tuple(special.rule for special in general if special.allegiance == self.allegiance)
        hand = tuple(each.found.rule for each in self.hand)
        return Side(name=self.roster.name, player=self.roster.player, rules=rules, hand=hand)

    def units(self) -> tuple[Fighter, ...]:
        """What the app does not know is noted on the first card, unless it is a stratagem, and so a secret."""
        extras = [f"Also in the list: {extra.name}" for extra in self.roster.extra if not extra.stratagem_points]
        units: list[Fighter] = []
        for number, maniple in enumerate(self.maniples, 1):
            rules = [maniple.type.rule] if maniple.type else []
            for member in maniple.members:
                units.append(member.unit(str(number), rules, () if units else extras))
        for member in self.reinforcements:
            units.append(member.unit(notes=() if units else extras))
        return tuple(units)


def assemble(roster: Roster) -> Battlegroup:
    if (size := len(roster.unit) + sum(len(each.unit) for each in roster.formations)) > MOST_UNITS:
        raise Problem(f"{size} units are more than the {MOST_UNITS} that a battle can hold")
    picks = [naming.find_pick(name) for name in roster.crusade]
    pick_ids = tuple(found.id for found in picks)
    legio = naming.find_legio(roster.legio)
    maniples = [_maniple(entry, legio, pick_ids, False) for entry in roster.maniple]
    maniples += [_maniple(entry, "", (), True) for entry in roster.conclave]
    reinforcements = _enlisted(roster.unit, legio, pick_ids)
    _tell_apart(groups := [*(maniple.members for maniple in maniples), reinforcements])
    _pair_twins(groups)
    maniples = _settled(maniples)
    members = [*(member for maniple in maniples for member in maniple.members), *reinforcements]
    access = Access(tuple(sorted({member.legio for member in members} - {""})), pick_ids, roster.lances > 0)
    hand: list[Bought] = []
    for name in roster.stratagems:
        hand.append(_stratagem(name, access, hand))
    allegiance = naming.find_allegiance(roster.allegiance)
    return Battlegroup(roster, allegiance, maniples, reinforcements, members, picks, access, hand)


def _maniple(entry: ManipleEntry, legio: str, picks: tuple[str, ...], conclave: bool) -> Maniple:
    legio = naming.find_legio(entry.legio) or legio
    members = _enlisted(entry.unit, legio, picks)
    if conclave or entry.type.lower() == "conclave" or (members and all(member.eldar for member in members)):
        return Maniple(entry.name or "Conclave", None, "", members, True)
    kind = naming.find("maniple", entry.type) if entry.type else None
    return Maniple(entry.name or (kind.name if kind else "Maniple"), kind, legio, members, False)


def _enlisted(entries: Iterable[UnitEntry], legio: str, picks: tuple[str, ...]) -> list[Member]:
    members = []
    for entry in entries:
        try:
            members.append(enlist(entry, legio, picks))
        except Problem as problem:
            raise Problem(f"{entry.name}: {problem}" if entry.name else str(problem)) from None
    return members


def _tell_apart(groups: list[list[Member]]) -> None:
    names = iter(numbered([member.name for group in groups for member in group]))
    for group in groups:
        group[:] = [each if (name := next(names)) == each.name else each._replace(name=name) for each in group]


def _pair_twins(groups: list[list[Member]]) -> None:
    """Those that name no Squadron are paired in the order of the list."""
    twins = [
        (group, at)
        for group in groups
        for at, member in enumerate(group)
        if member.gear and not member.entry.squadron and member.has_rule(TWINS)
    ]
    for number, (group, at) in enumerate(twins[: len(twins) // 2 * 2]):
        name = "Twins" + f" {number // 2 + 1}" * (len(twins) > 3)
        group[at] = group[at]._replace(entry=evolve(group[at].entry, squadron=name))


def _settled(maniples: list[Maniple]) -> list[Maniple]:
    """Each with a name of its own, and its units in their places."""
    names = numbered([maniple.name for maniple in maniples])
    fits = places.fit_together([(maniple.type, maniple.members) for maniple in maniples])
    return [
        Maniple(name, each.type, each.legio, places.with_roles(each.members, fit), each.conclave, fit)
        for each, name, fit in zip(maniples, names, fits, strict=True)
    ]


def _stratagem(text: str, access: Access, earlier: list[Bought]) -> Bought:
    name, cost = qualified(text)
    found = naming.find("stratagem", name, access)
    if cost and not (cost.isdecimal() and len(cost) < 3):
        raise Problem(f"stratagems: {text!r} should end in its cost, as in 'outflank: 3'")
    return Bought(found, int(cost) if cost else usual_cost(found, sum(each.found is found for each in earlier)))


def usual_cost(stratagem: Found, copies: int = 0) -> int | None:
    assert isinstance(stratagem.special, Stratagem)
    return stratagem.special.cost and stratagem.special.cost_after(copies)
