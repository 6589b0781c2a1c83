"""The game's entries for lookup."""

from collections.abc import Iterator

from companion.catalog import roll_tables
from companion.games.wh40k import cards, situation, terminal, units
from companion.games.wh40k.cards import GAME, Card, Weapon
from companion.play.battle import Battle, Side
from companion.play.reference import Reference, of_rules, of_table, rulings
from companion.play.terminal import Terminal

_CREDIT = "Daniel Crocker's rules"
_PLACES = [cards.named(location) for location in cards.LOCATIONS]


def references() -> Iterator[Reference]:
    for table in roll_tables.tables(GAME):
        whole, *results = of_table(GAME, table)
        yield whole._replace(context=_CREDIT)
        yield from (result._replace(rulings=whole.rulings) for result in results if result.name.lower() not in _PLACES)
    yield from of_rules(GAME, "rule", situation.rules("basics").values(), _CREDIT)
    yield from of_rules(GAME, "effect", situation.rules().values(), _CREDIT)
    every = cards.every_card()
    yield from map(_card, every)
    owners: dict[Weapon, Card] = {}
    for card in sorted(every, key=lambda card: not card.preset):
        for weapon in card.weapons.values():
            owners.setdefault(weapon, card)
    yield from (_weapon(weapon, card) for weapon, card in owners.items())
    yield from of_rules(GAME, "ruling", rulings(GAME).values())


def _card(card: Card) -> Reference:
    def draw() -> Terminal:
        titan = units.titan(card)
        battle = Battle(game=GAME, sides=(Side(name=""), Side(name="")), units=(titan,), first=1)
        return terminal.terminal(battle, titan)._replace(rules=())

    choice = ", ".join(weapon.name for weapon in card.weapons.values())
    text = f"{card.points} points, and one Heavy Support slot."
    rows = (("can carry", choice),) if choice else ()
    figures = {"points": card.points, "armour": card.armour, "profile": card.profile}
    return Reference(GAME, "card", card.name, text, card.whose, (card.id,), rows, draw, figures=figures)


def _weapon(weapon: Weapon, card: Card) -> Reference:
    rows = [(stat.label, stat.value.strip()) for stat in terminal.armament(weapon).figures]
    rows += [(", ".join(weapon.traits), f"Our ruling: {rulings(GAME)['penetration'].text}")] * bool(weapon.traits)
    figures = {
        "points": None,
        "dice": weapon.shots if weapon.range else None,
        "strength": weapon.strength,
        "traits": list(weapon.traits),
        "disabled": None,
        "repair": None,
        "range": weapon.range or None,
        "ap": weapon.ap or None,
    }
    return Reference(
        GAME, "weapon", weapon.name, terminal.OURS * card.preset, card.whose, (), tuple(rows), figures=figures
    )
