"""Correcting a card, and entering a weapon. Either is kept as the user's own card."""

from typing import Any

from attrs import asdict, evolve

from companion.catalog import match
from companion.games.titanicus import card_questions, rulebook
from companion.games.titanicus.card_questions import Changes
from companion.games.titanicus.cards import LOCATIONS, MOUNTS, Chassis, Weapon
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import LETTERS, Choose, Option, Steps, choose, keyed, number

_TRACKS = {"reactor": card_questions.reactor, "shields": card_questions.shields, "points": card_questions.points}


def edit_card(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    play.mark("by hand")
    edit = _edit_banner(play, unit) if isinstance(unit, Banner) else _edit_titan(play, play.unit(unit.id, Titan))
    if not (changes := (yield from edit)):
        return
    play.keep(f"{rulebook.GAME}/{'banners/' * isinstance(unit, Banner)}{unit.card.id}", changes)
    play.focus = unit.id
    play.tell(f"The {unit.card.short} card is corrected, for this battle and as your own card for later ones", "good")


def _edit_banner(play: Play, banner: Banner) -> Steps[Changes]:
    holes = yield from number(f"Holes in the {banner.card.short} structure track", 1, 12, banner.card.structure)
    for each in play.battle.units:
        if isinstance(each, Banner) and each.card.id == banner.card.id:
            play.put(evolve(each, card=evolve(each.card, structure=holes), lost=min(each.lost, holes - 1)))
    return {"structure": holes}


def _edit_titan(play: Play, titan: Titan) -> Steps[Changes]:
    card = titan.card
    options = [Option("r", card.called("Reactor"), "reactor"), Option("v", "Shields", "shields")]
    options += [Option(name[0], name.title(), name) for name in LOCATIONS]
    options += [Option("p", "points", "points"), Option("w", "mount or enter a weapon", "weapon")]
    what = yield from Choose(title=f"Correct the {card.short} card", options=options)
    if what == "weapon":
        return (yield from _enter_weapon(play, titan))
    changes = yield from _TRACKS[what](card) if what in _TRACKS else card_questions.location(what, card.locations[what])
    for each in play.battle.units:
        if isinstance(each, Titan) and each.card.id == card.id:
            play.put(_fitted(each, _corrected(each.card, changes)))
    return changes


def _corrected(card: Chassis, changes: Changes) -> Chassis:
    locations: dict[str, Any] = {
        name: evolve(card.locations[name], **changes[name]) for name in LOCATIONS if name in changes
    }
    return evolve(card, **(changes | locations))


def _fitted(titan: Titan, card: Chassis) -> Titan:
    """Markers stay where they were, or in the last hole of a track that has shrunk."""
    return evolve(
        titan,
        card=card,
        points=titan.points + card.points - titan.card.points,
        heat=min(titan.heat, len(card.reactor) - 1),
        shields_lost=min(titan.shields_lost, len(card.shields)) if titan.shielded else len(card.shields),
        lost={name: min(titan.lost[name], each.points) for name, each in card.locations.items()},
        criticals={name: min(titan.criticals[name], len(each.criticals)) for name, each in card.locations.items()},
    )


def _enter_weapon(play: Play, titan: Titan) -> Steps[Changes]:
    """A card that the app already has for that mount is offered first, and needs no saving."""
    mounts = keyed((slot.replace("_", " "), slot) for slot in titan.card.mounts)
    empty = (mount.key for mount in mounts if all(weapon.slot != mount.value for weapon in titan.weapons))
    slot = yield from choose("On which mount?", mounts, next(empty, None))
    old = next((weapon for weapon in titan.weapons if weapon.slot == slot), None)
    stock = rulebook.armoury(titan.card.id, slot).values() if titan.card.id in rulebook.chassis_ids() else ()
    known = ((each.name, each) for each in stock if each.legio in ("", titan.legio))
    options: list[Option[Weapon | None]] = [
        Option("n", "type its figures", None),
        *keyed(known, LETTERS.replace("n", "")),
    ]
    chosen = yield from choose("Which weapon?", options)
    weapon = chosen or (yield from card_questions.weapon(slot, old, titan.card.weapon_names))
    others = [each for each in titan.weapons if each.slot != slot]
    weapons = tuple(sorted([*others, weapon], key=lambda each: list(MOUNTS).index(each.slot)))
    play.put(evolve(titan, weapons=weapons, points=titan.points + weapon.points - (old.points if old else 0)))
    play.label = f"{titan.name} mounts a {weapon.name}"
    play.tell(play.label, "good")
    if chosen:
        return {}
    owner, _, group = titan.card.mounts[slot].list.partition("/")
    entry = asdict(weapon, filter=lambda field, value: field.name != "slot" and value not in (None, ""))
    return {"weapons": {group if owner == titan.card.id else slot: {"-".join(match.words(weapon.name)): entry}}}
