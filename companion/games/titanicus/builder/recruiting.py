"""Adding a Titan or a Banner."""

from companion.games.titanicus import rulebook
from companion.games.titanicus.builder import banner_edits, titan_edits
from companion.games.titanicus.builder.outline import Outline, Place, Table
from companion.games.titanicus.lists import arming, limits, naming, places
from companion.games.titanicus.lists.members import PSI
from companion.play.building import Asking, Choice, one_of


def _has_room(place: Place, card_id: str) -> bool:
    """Whether the maniple under the cursor has a place for it."""
    if not place.maniple or place.maniple.conclave:
        return bool(place.maniple) and card_id in rulebook.chassis_ids() and rulebook.chassis(card_id).eldar
    kind, members = place.maniple.type, place.maniple.members
    return len(places.fit(kind, members, card_id).spare) <= len(places.fit(kind, members).spare)


def _offer(place: Place, name: str, entry: Table, points: int | None, text: str = "") -> Choice[Table]:
    note = "reinforcement" * bool(place.maniple and not _has_room(place, entry["card"]))
    return Choice(name, entry, str(points or ""), note, text)


def _join(outline: Outline, entry: Table) -> None:
    place = outline.place
    (place.home if _has_room(place, entry["card"]) else outline.data).setdefault("unit", []).append(entry)
    outline.go_to(entry)


def add_titan(outline: Outline) -> Asking[None]:
    """A reinforcement takes the Legio of the maniple that it was added from, or else of the first."""
    place, group = outline.place, outline.group
    legio = (place.maniple or group.maniples[0]).legio if group.maniples else ""
    cards = sorted(
        map(rulebook.chassis, rulebook.chassis_ids()), key=lambda card: (card.eldar, card.scale, card.points)
    )
    choices = [
        _offer(place, card.name, {"card": card.id}, card.points, card.uncertain)
        for card in cards
        if not group.members or card.eldar == group.eldar
    ]
    for found in () if group.eldar else naming.general("Titan of Legend"):
        if (facts := limits.legends().get(found.id)) and legio in ("", facts.legio):
            name = f"{found.name} ({rulebook.chassis(facts.card).short})"
            choices.append(
                _offer(place, name, {"card": facts.card, "legend": found.id}, found.special.points, found.special.text)
            )
    entry = yield from one_of("Titan", choices)
    _join(outline, entry)
    member = outline.member
    if legio and not (outline.place.maniple or member.legio or member.eldar or PSI in member.card.rules):
        entry["legio"] = legio
    yield from titan_edits.arm(outline, move_on=False)


def add_banner(outline: Outline) -> Asking[None]:
    place, choices = outline.place, []
    for card in sorted(
        map(rulebook.banner, rulebook.banner_ids()), key=lambda card: ("Stalker" in card.name, card.name)
    ):
        choices.append(_offer(place, card.name, {"card": card.id}, arming.ranks(card.id, ()).points, card.uncertain))
    _join(outline, (yield from one_of("Banner", choices)))
    yield from banner_edits.arm_all(outline)
