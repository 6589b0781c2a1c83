"""One unit of a list, with every name in its entry looked up."""

from collections.abc import Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple

from companion.catalog import files
from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import BannerCard, Chassis
from companion.games.titanicus.lists import arming, limits, naming, wargear
from companion.games.titanicus.lists.arming import Mounts, Ranks
from companion.games.titanicus.lists.entries import UnitEntry
from companion.games.titanicus.lists.naming import Access, Found
from companion.games.titanicus.lists.wargear import Gear
from companion.games.titanicus.specials.catalogue import specials
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.modifiers import Rule
from companion.play.words import one

PSI = "psychic-powers"
_ID = attrgetter("id")


class Member(NamedTuple):
    """`price` is ours. `left_over` names what the entry has that cannot go on this unit."""

    entry: UnitEntry
    card: Chassis | BannerCard
    name: str
    price: int
    rules: tuple[Rule, ...]
    left_over: tuple[str, ...] = ()
    legio: str = ""
    access: Access = Access()
    mounts: Mounts = MappingProxyType({})
    ranks: Ranks | None = None
    legend: Found | None = None
    trait: Found | None = None
    reactor: Found | None = None
    gear: tuple[Gear, ...] = ()
    mutations: tuple[Found, ...] = ()
    role: str = ""

    @property
    def points(self) -> int:
        return self.price if self.entry.points is None else self.entry.points

    @property
    def corrupted(self) -> bool:
        return self.entry.corrupted or bool(self.mutations)

    @property
    def eldar(self) -> bool:
        return isinstance(self.card, Chassis) and self.card.eldar

    def has_rule(self, rule_id: str) -> bool:
        return rule_id in map(_ID, self.rules)

    def unit(self, maniple: str = "", maniple_rules: Sequence[Rule] = (), notes: Sequence[str] = ()) -> Fighter:
        entry = self.entry
        kind = Banner if self.ranks else Titan
        weapons = tuple([mounted.weapon for mounted in self.mounts.values()])
        return kind(
            **(self.ranks.fields if self.ranks else {"card": arming.bare_card(self.card.id), "weapons": weapons}),
            name=self.name,
            points=self.points,
            group=entry.squadron,
            maniple=maniple,
            role=self.role,
            legio=self.legio,
            rules=(*self.rules, *maniple_rules),
            notes=(*map("{} (not fitted)".format, self.left_over), *entry.notes, *notes),
        )


def enlist(entry: UnitEntry, legio: str = "", picks: tuple[str, ...] = ()) -> Member:
    """`legio` is its maniple's or its list's, and `picks` are a Crusade Legio's."""
    legend = naming.find("Titan of Legend", entry.legend) if entry.legend else None
    if not (entry.card or legend):
        raise Problem('a unit needs a card, as in card = "reaver"')
    card = rulebook.find_card(entry.card or _facts(legend).card)
    if legend and _facts(legend).card not in ("", card.id):
        raise Problem(f"{legend.name} is not {one(card.short)}")
    return _titan(entry, card, legend, legio, picks) if isinstance(card, Chassis) else _banner(entry, card)


def _facts(legend: Found | None) -> limits.Legend:
    return (limits.legends().get(legend.id) if legend else None) or _NO_LEGEND


_NO_LEGEND = limits.Legend(id="", card="", legio="")


def _banner(entry: UnitEntry, card: BannerCard) -> Member:
    """`weapons` arms every Knight of the smallest Banner alike."""
    ranks = arming.ranks(card.id, entry.knights or (entry.weapons,) * card.models[0] * bool(entry.weapons))
    for_titans = (*entry.weapons * bool(entry.knights), *entry.wargear, *entry.mutations, entry.trait, entry.reactor)
    rules = _printed(ranks.rules)
    return Member(entry, card, entry.name or card.short, ranks.points, rules, (*filter(None, for_titans),), ranks=ranks)


def _titan(entry: UnitEntry, card: Chassis, legend: Found | None, legio: str, picks: tuple[str, ...]) -> Member:
    facts = _facts(legend)
    legio = naming.find_legio(entry.legio) or facts.legio or legio
    legio = "" if card.eldar or PSI in card.rules else legio
    access, traits = _of_legio(legio, picks)
    mounts, left_over = arming.arm(card.id, entry.weapons or facts.weapons, legio)
    gear: tuple[Gear, ...] = ()
    if entry.wargear:
        mounts, gear = wargear.buy(card.id, mounts, entry.wargear, access)
        gear = tuple(each._replace(points=0) if each.found.id in facts.free else each for each in gear)
    trait = naming.find("personal trait", entry.trait, access) if entry.trait else None
    reactor = naming.find("reactor system", entry.reactor) if entry.reactor else None
    mutations = tuple(naming.find("mutation", name) for name in entry.mutations) if entry.mutations else ()
    price = (legend and legend.special.points) or card.points
    rules = _printed(("princeps-seniores",) * entry.commands + card.rules, facts.without)
    rules += (legend.rule,) if legend else ()
    rules += (specials("general")["corrupted-titan"].rule,) if entry.corrupted or mutations else ()
    for _, weapon in mounts.values():
        price += weapon.points
    for found in filter(None, (trait, reactor, *mutations)):
        price, rules = price + wargear.price(found), (*rules, found.rule)
    for each in gear:
        price, rules = price + each.points, (*rules, each.rule)
    rules += traits
    name = entry.name or (legend.name if legend else card.short)
    left_over += sum(entry.knights, ())
    return Member(
        entry, card, name, price, rules, left_over, legio, access, mounts, None, legend, trait, reactor, gear, mutations
    )


@files.remembered
def _printed(rule_ids: tuple[str, ...], without: tuple[str, ...] = ()) -> tuple[Rule, ...]:
    return tuple(rulebook.rules("unit-rules")[rule] for rule in rule_ids if rule not in without)


@files.remembered
def _of_legio(legio: str, picks: tuple[str, ...]) -> tuple[Access, tuple[Rule, ...]]:
    """What a Titan of this Legio may draw on, and the traits that it has."""
    access = Access((legio,), picks) if legio else Access()
    return access, tuple(found.rule for found in naming.available("Legio trait", access))
