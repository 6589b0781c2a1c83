"""The game's entries for lookup."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.catalog import roll_tables
from companion.games.imperialis import enlisting, rulebook
from companion.games.imperialis.cards import Card, Profile, StructureCard, Weapon
from companion.games.imperialis.rulebook import GAME
from companion.games.imperialis.terminal import terminal
from companion.play.battle import Battle, Side
from companion.play.reference import Reference, of_rules, of_table, ruling_texts, rulings
from companion.play.terminal import Terminal

_KINDS: dict[rulebook.Book, str] = {
    "basics": "rule",
    "unit-rules": "rule",
    "traits": "trait",
    "orders": "order",
    "phases": "phase",
    "states": "effect",
}


def references() -> Iterator[Reference]:
    cards = rulebook.cards()
    yield from map(_titan, cards)
    yield from map(_structure, rulebook.structure_cards())
    yield from (_weapon(weapon, cards) for weapon in rulebook.weapons().values())
    yield from (entry for book, kind in _KINDS.items() for entry in of_rules(GAME, kind, rulebook.rules(book).values()))
    yield from (of_table(GAME, table)[0] for table in roll_tables.tables(GAME))
    yield from of_rules(GAME, "ruling", rulings(GAME).values())


def _drawn(card: Card | StructureCard) -> Terminal:
    unit = enlisting.titan(card) if isinstance(card, Card) else enlisting.structure(card, card.name)
    return terminal(Battle(game=GAME, sides=(Side(name=""),) * 2, units=(unit,)), unit)


def _titan(card: Card) -> Reference:
    rows = tuple(
        (f"{card.mounts.count(mount)} {mount}", ", ".join(map(_priced, rulebook.options(card, mount))))
        for mount in card.options
    )
    text = f"{card.points} points." + f" Up to {card.pack} may form a pack." * (card.pack > 1)
    figures = {name: getattr(card, name) for name in ("points", "move", "save", "caf", "wounds", "shields")}
    doubts = ruling_texts(GAME, ["edition"])
    return Reference(GAME, "card", card.name, text, "", (card.short,), rows, partial(_drawn, card), doubts, figures)


def _priced(weapon: Weapon) -> str:
    return weapon.name + f" (+{weapon.points})" * bool(weapon.points)


def _structure(card: StructureCard) -> Reference:
    figures = {"save": card.save, "wounds": card.wounds}
    return Reference(GAME, "card", card.name, context="Structure", terminal=partial(_drawn, card), figures=figures)


def profile_line(weapon: Weapon, profile: Profile) -> tuple[str, str]:
    has, melee = profile.has, profile is weapon.melee
    parts = [] if melee else [profile.reach, "Dice by Warp" if "warp" in has else f"Dice {profile.dice}"]
    parts += [f"hits on {profile.hit}+"] * bool(profile.hit) + [f"AP {profile.ap}"] * bool(profile.ap)
    return "melee" if melee else profile.band or "ranged", ", ".join([*parts, *profile.traits])


def _weapon(weapon: Weapon, cards: Sequence[Card]) -> Reference:
    bearers = [card.short for card in cards if any(weapon.id in ids for ids in (card.fixed, *card.options.values()))]
    traits = rulebook.rules("traits")
    rows = [profile_line(weapon, profile) for profile in weapon.profiles]
    rows += [(traits[trait].name, traits[trait].text) for trait in weapon.has if trait != "arc"]
    shot = weapon.shots[-1] if weapon.shots else None
    figures = {
        "points": weapon.points,
        "dice": None if not shot or "warp" in shot.has else int(shot.dice) if shot.dice.isdecimal() else shot.dice,
        "strength": None,
        "traits": list(dict.fromkeys(trait for profile in weapon.profiles for trait in profile.traits)),
        "disabled": None,
        "repair": None,
        "profiles": [
            {"band": each.band, "range": each.range, "dice": each.dice, "hit": each.hit or None, "ap": each.ap}
            for each in weapon.shots
        ],
    }
    text = f"{weapon.points} points." * bool(weapon.points)
    doubts = ruling_texts(GAME, weapon.rulings)
    return Reference(GAME, "weapon", weapon.name, text, ", ".join(bearers), (), tuple(rows), None, doubts, figures)
