"""The core game's entries for lookup."""

from collections.abc import Iterator

from attrs import evolve

from companion.catalog import roll_tables
from companion.games.titanicus import armour, muster, rulebook, terminal, traits
from companion.games.titanicus.cards import BannerCard, Chassis, Weapon
from companion.games.titanicus.rulebook import GAME
from companion.play.battle import Battle, Side
from companion.play.reference import Reference, of_rules, of_table, rulings
from companion.play.terminal import Terminal

_KINDS: dict[rulebook.Book, str] = {
    "orders": "order",
    "traits": "trait",
    "criticals": "critical effect",
    "powers": "psychic power",
    "phases": "phase",
    "basics": "rule",
    "unit-rules": "rule",
    "states": "effect",
}


def references() -> Iterator[Reference]:
    for table in roll_tables.tables(GAME):
        yield from of_table(GAME, table)
    for book, kind in _KINDS.items():
        yield from of_rules(GAME, kind, rulebook.rules(book).values())
    for card in rulebook.every_card():
        yield _card(card)
        if isinstance(card, Chassis):
            for group, weapons in card.weapons.items():
                yield from (_weapon(weapon, f"{card.short} {group.replace('_', ' ')}") for weapon in weapons.values())
        else:
            yield from (_weapon(weapon, f"{card.short} Banner", mounted=False) for weapon in card.weapons.values())
    yield from of_rules(GAME, "ruling", rulings(GAME).values())


def _card(card: Chassis | BannerCard) -> Reference:
    def draw() -> Terminal:
        unit = evolve(muster.titan(card) if isinstance(card, Chassis) else muster.banner(card), name=card.name)
        return terminal.terminal(Battle(game=GAME, sides=(Side(name=""), Side(name="")), units=(unit,)), unit)

    if isinstance(card, Chassis):
        text = f"{card.points} points, plus weapons."
        fits = {slot: rulebook.armoury(card.id, slot).values() for slot in card.mounts}
        rows = [
            (slot.replace("_", " "), ", ".join(f"{w.name}: {w.points}" for w in fits[slot] if not w.legio))
            for slot in fits
        ]
    else:
        models = ", ".join(f"{model.name}: {model.points}" for model in (card.leader, card.follower) if model)
        text = (
            f"{card.models[0]} to {card.models[1]} models. Points: {models}"
            + f", and {card.points} for the Banner" * bool(card.points)
            + "."
        )
        lists = ((f"choose {card.choose}", card.options), ("choose 1", card.hull), ("may add", card.upgrades))
        rows = [
            (label, ", ".join(f"{each.name}: {each.points}" for each in choices)) for label, choices in lists if choices
        ]
    aliases = (card.short, card.id, *card.aliases)
    return Reference(GAME, "card", card.name, text, "", aliases, tuple(rows), draw, figures={"points": card.points})


def _weapon(weapon: Weapon, context: str, mounted: bool = True) -> Reference:
    drawn = terminal.armament(weapon)
    rows = list(zip(("range", "accuracy", "dice", "arc"), (stat.value for stat in drawn.figures), strict=False))
    if mounted:
        upper = weapon.disabled + armour.DETONATION_GAP
        rows += [
            ("disabled", f"{weapon.disabled}+, repaired on {weapon.repair}+"),
            ("detonation", f"{weapon.disabled}-{upper - 1}: S7 on the Body; {upper}+: S9"),
            ("points", str(weapon.points)),
        ]
    known = rulebook.rules("traits")
    rows += [
        (shown, known[traits.trait(each).id].text) for shown, each in zip(drawn.traits, weapon.every_trait, strict=True)
    ]
    needs = [f"Legio {weapon.legio.title()} only."] * bool(weapon.legio) + [f"Comes with {weapon.upgrade}."] * bool(
        weapon.upgrade
    )
    figures = {
        "points": weapon.points,
        "dice": weapon.dice,
        "strength": weapon.strength,
        "traits": list(drawn.traits),
        "disabled": weapon.disabled if mounted else None,
        "repair": weapon.repair if mounted else None,
        "range": list(weapon.range),
        "accuracy": list(weapon.accuracy),
        "arc": weapon.arc,
    }
    doubts = (weapon.uncertain,) if weapon.uncertain else ()
    return Reference(
        GAME, "weapon", weapon.name, " ".join(needs), context, weapon.aliases, tuple(rows), None, doubts, figures
    )
