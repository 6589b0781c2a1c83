"""What each place in a list looks like."""

from collections import Counter

from companion.games.titanicus.builder.outline import Place
from companion.games.titanicus.cards import MOUNTS, Chassis
from companion.games.titanicus.lists.battlegroup import Battlegroup
from companion.games.titanicus.lists.checks import stratagem_allowance
from companion.games.titanicus.lists.members import Member
from companion.games.titanicus.specials import catalogue
from companion.games.titanicus.units import role_in_words
from companion.play.building import Row

_DOT = " · "


def row(place: Place, group: Battlegroup) -> Row:
    roster, maniple = group.roster, place.maniple
    if place.member:
        return _unit(place.member, maniple.legio if maniple else "")
    if maniple:
        return Row(maniple.name, _legio(maniple.legio), (), _total(maniple.members), heading=True)
    if place.kind == "reinforcements":
        return Row("Reinforcements", price=_total(group.reinforcements), heading=True)
    if place.kind == "stratagems":
        spent = f"{group.stratagem_points}/{stratagem_allowance(group, roster.points)} SP"
        return Row("Stratagems", "", _lines(_DOT.join(each.found.name for each in group.hand)), spent, heading=True)
    if place.kind == "extra":
        return Row(place.table["name"], "not known to the app", price=str(place.table.get("points", "")))
    about = (group.allegiance.title(), roster.player, f"limit {roster.points}" if roster.points else "")
    picks = _DOT.join(found.name for found in group.picks)
    advice = "Begin with m: a maniple comes with its mandatory Titans." * (not group.members)
    return Row(
        roster.name or "Battlegroup", _joined(*about), _lines(picks and f"Crusade Legio: {picks}", advice), heading=True
    )


def _unit(member: Member, usual_legio: str) -> Row:
    card, entry = member.card, member.entry
    chassis = member.legend.name if member.legend and member.legend.name != member.name else card.short
    kind = _joined(
        chassis * (not member.name.startswith(chassis)),
        _legio(member.legio) * (member.legio != usual_legio),
        card.called("Princeps Seniores") * entry.commands,
        role_in_words(member.role),
        entry.squadron and f"{entry.squadron} Squadron",
        "Corrupted" * member.corrupted,
    )
    bought = (each.name for each in (member.trait, member.reactor, *member.gear, *member.mutations) if each)
    extras = _joined(*bought, *(f"{name} (not fitted)" for name in member.left_over), *entry.notes)
    return Row(member.name, kind, _lines(*_armament(member), extras), str(member.points))


def _armament(member: Member) -> list[str]:
    if isinstance(member.card, Chassis):
        weapons = {slot: mounted.weapon.name for slot, mounted in member.mounts.items()}
        return [_DOT.join(f"{MOUNTS[slot]} {weapons.get(slot, '–')}" for slot in member.card.mounts)]
    assert member.ranks
    loadouts = Counter(", ".join(option.name for option in options) for options in member.ranks.chosen)
    return [f"{number}× {loadout or member.card.short}" for loadout, number in loadouts.items()]


def _legio(legio_id: str) -> str:
    return legio_id and catalogue.legio(legio_id).name


def _total(members: list[Member]) -> str:
    return str(sum(member.points for member in members) or "")


def _joined(*parts: str) -> str:
    return _DOT.join(filter(None, parts))


def _lines(*lines: str) -> tuple[str, ...]:
    return tuple(filter(None, lines))
