"""Whether one Titan or Banner is legally armed and equipped."""

from collections.abc import Iterator

from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import BannerCard, Chassis
from companion.games.titanicus.lists import arming, limits, wargear
from companion.games.titanicus.lists.arming import Ranks, spoken
from companion.games.titanicus.lists.members import Member
from companion.games.titanicus.lists.naming import CRUSADE, Access, Found
from companion.games.titanicus.lists.wargear import Gear
from companion.games.titanicus.specials import catalogue
from companion.play.words import counted, listed, one

REACTOR = "ancillary-reactor-system"


def unit_problems(member: Member) -> Iterator[str]:
    if isinstance(member.card, BannerCard):
        assert member.ranks
        yield from _banner_problems(member, member.card, member.ranks)
        return
    yield from _mount_problems(member, member.card)
    if (REACTOR in member.card.rules) != bool(member.reactor):
        yield f"{one(member.card.short)} {'cannot have an' if member.reactor else 'must take one'} ancillary reactor"
    if member.trait and (reason := barred(member.trait, member)):
        yield reason
    if member.legend:
        yield from _legend_problems(member, member.legend)
    if member.corrupted:
        yield from _corruption_problems(member, member.card)
    for place, gear in enumerate(member.gear):
        if reason := barred(gear.found, member) or clash(gear, member.gear[:place], member):
            yield reason


def _banner_problems(member: Member, card: BannerCard, ranks: Ranks) -> Iterator[str]:
    fewest, most = card.models
    if not fewest <= len(ranks.chosen) <= most:
        yield f"has {counted(len(ranks.chosen), 'model')}; this Banner must have {fewest} to {most}"
    for options, wanted, what in ((card.options, card.choose, "weapon option"), (card.hull, 1, "hull weapon")):
        if options and any(sum(each in options for each in chosen) != wanted for chosen in ranks.chosen):
            yield f"each of its models must have {counted(wanted, what)}"
    for upgrade in card.upgrades:
        copies = [chosen.count(upgrade) for chosen in ranks.chosen]
        if (sum(copies) if upgrade.rules else max(copies)) > 1:
            yield f"{upgrade.name} may be taken only once by each {'Banner' if upgrade.rules else 'model'}"
    if member.left_over:
        yield f"a Banner cannot take {listed(member.left_over)}"
    if member.entry.commands:
        yield "only a Titan can carry a Princeps Seniores"


def _mount_problems(member: Member, card: Chassis) -> Iterator[str]:
    empty = [spoken(slot) for slot in card.mounts if slot not in member.mounts and rulebook.armoury(card.id, slot)]
    if empty and not arming.lacks_cards(card):
        yield f"has no weapon on its {listed(empty)}; every mount must carry one"
    for name in member.left_over:
        if name not in card.weapon_names:
            yield f"{one(card.short)} has no free mount that {name} fits"
    for _, weapon in member.mounts.values():
        if weapon.legio and weapon.legio != member.legio:
            yield f"{weapon.name} is for {catalogue.legio(weapon.legio).name} only"


def _legend_problems(member: Member, legend: Found) -> Iterator[str]:
    if facts := limits.legends().get(legend.id):
        if member.legio != facts.legio:
            yield f"{legend.name} belongs to {catalogue.legio(facts.legio).name}"
        fixed, _ = arming.arm(facts.card, facts.weapons)
        if set(facts.weapons) - {mounted.id for mounted in member.mounts.values()}:
            yield f"this Titan of Legend must carry {listed(each.weapon.name for each in fixed.values())}"


def _corruption_problems(member: Member, card: Chassis) -> Iterator[str]:
    if member.legend or not card.mutations:
        yield f"{one('Titan of Legend' if member.legend else card.short)} cannot be Corrupted"
        return
    base = sum(found.group == "base-mutations" for found in member.mutations)
    if base != 1:
        yield f"has {counted(base, 'base mutation')}; a Corrupted Titan must have exactly one"
    most = card.mutations + sum(gear.found.restriction.mutations for gear in member.gear)
    if (additional := len(member.mutations) - base) > most:
        yield f"has {additional} additional mutations; it may have {most}"
    for place, found in enumerate(member.mutations):
        if reason := barred(found, member):
            yield reason
        elif found in member.mutations[:place]:
            yield f"{found.name} may be taken only once"


def out_of_reach(found: Found, access: Access) -> str:
    """Why this belongs to someone else, if it does."""
    if access.allows(found):
        return ""
    if found.legio == CRUSADE:
        return f"{found.name} is only for a Crusade Legio that has picked it"
    return f"{found.name} is for {catalogue.legio(found.legio).name if found.legio else 'Knight Households'} only"


def barred(found: Found, member: Member) -> str:
    """Why this Titan may not have this trait, wargear or mutation, if it may not."""
    limit, card, name = found.restriction, member.card, found.name
    if member.eldar and found.kind != "personal trait":
        return f"{name} is not for Eldar Titans"
    if reason := out_of_reach(found, member.access):
        return reason
    if (limit.seniores or found.kind == "personal trait") and not member.entry.commands:
        return card.called(f"{name} is only for a Princeps Seniores")
    if (limit.corrupted or found.group == "corrupted-traits") and not member.corrupted:
        return f"{name} is only for a Corrupted Titan"
    if limit.cards and card.id not in limit.cards:
        return f"{name} is only for a {' or '.join(rulebook.chassis(each).short for each in limit.cards)}"
    if card.scale < limit.scale[0]:
        return f"{name} is only for Scale {limit.scale[0]} or more"
    if card.scale > limit.scale[1]:
        return f"{name} is only for Scale {limit.scale[1]} or less"
    if found.group == "traits" and member.corrupted:
        return f"{name} is not for a Corrupted Titan, which takes a Corrupted trait or one of its Legio's"
    waived = member.legio and member.legio == limit.waived_for
    if limit.needs and not waived and not any(each.id in limit.needs for each in member.mutations):
        bases = catalogue.specials("base-mutations")
        return f"{name} needs the base mutation {' or '.join(bases[each].name for each in limit.needs)}"
    return ""


def clash(gear: Gear, others: tuple[Gear, ...], member: Member) -> str:
    """Why this wargear does not go with the Titan's weapons or its `others`, if it does not."""
    limit, name = gear.found.restriction, gear.found.name
    suited = (wargear.suits(limit, member.card.id, each) for each in member.mounts.values())
    if not gear.slot and (limit.each_weapon or (limit.weapons and not any(suited))):
        kinds = " or ".join(each.replace("-", " ").title() for each in (*limit.traits, *limit.weapons))
        dice = f"{limit.dice}-dice " * bool(limit.dice)
        return f"{name} has no {dice}{kinds}{' ' * bool(kinds)}weapon to upgrade"
    for other in others:
        theirs = other.found.restriction
        if (other.found.id, other.slot) == (gear.found.id, gear.slot):
            if not limit.again:
                return f"{gear.name} may be taken only once"
        elif other.found.id in limit.excludes or gear.found.id in theirs.excludes:
            return f"{name} cannot be taken with {other.found.name}"
        elif gear.slot and gear.slot == other.slot and not wargear.sharing(gear.found, other.found):
            return f"{name} and {other.found.name} cannot upgrade the same weapon"
    return ""
