"""What a list's player should know, though it breaks no rule."""

from collections.abc import Iterator

from companion.games.titanicus.cards import Chassis
from companion.games.titanicus.lists import arming
from companion.games.titanicus.lists.battlegroup import Battlegroup, usual_cost
from companion.games.titanicus.lists.checks import stratagem_allowance
from companion.games.titanicus.lists.members import Member
from companion.games.titanicus.units import STAND_IN
from companion.play.words import listed


def remarks(group: Battlegroup, limit: int | None) -> Iterator[str]:
    yield from group.roster.notes
    if group.roster.lances:
        yield "A Household's Lances, House and Seneschal are neither checked nor applied"
    for member in group.members:
        if member.points != member.price:
            yield f"{member.name}: kept at the list's {member.points} points; we make it {member.price}"
        for note in member.entry.notes:
            yield f"{member.name}: noted on its card: {note}"
        if member.role == STAND_IN:
            yield f"{member.name}: stands in by Engines of War; to have another do so, list that one after it"
        if isinstance(member.card, Chassis) and arming.lacks_cards(member.card):
            yield from _unarmed(member, member.card)
    for extra in group.roster.extra:
        yield f"Not known to the app: {extra.name}" + f" ({extra.points} points)" * bool(extra.points)
    for found, cost in group.hand:
        if cost is not None and (ours := usual_cost(found)) not in (None, cost):
            yield f"{found.name}: kept at the list's {cost} stratagem points; we make it {ours}"
        if cost is None:
            yield f"{found.name}: its cost varies and is not counted; give it as in '{found.name.lower()}: 3'"
    if spent := group.stratagem_points:
        base = stratagem_allowance(group, limit, 0)
        if base < spent <= stratagem_allowance(group, limit):
            yield f"Stratagems cost {spent} points; any over {base} need an opponent who uses a Legio's rules"


def _unarmed(member: Member, card: Chassis) -> Iterator[str]:
    if not (empty := [arming.spoken(slot) for slot in card.mounts if slot not in member.mounts]):
        return
    if arming.every_weapon(card.id):
        advice = "choose a weapon that you have entered, or press e in a battle to enter another"
        yield f"{member.name}: nothing on its {listed(empty)} yet; {advice}"
    else:
        yield f"{member.name}: we have no cards for its weapons; press e in a battle to enter them"
