"""The stratagems' entries for lookup."""

from companion.games.titanicus.rulebook import GAME
from companion.games.titanicus.stratagems.assets import RULES
from companion.games.titanicus.stratagems.catalogue import GENERAL, TIMINGS, Stratagem, every_stratagem
from companion.games.titanicus.stratagems.points import RULE
from companion.play.reference import Reference, of_rules, ruling_texts


def references() -> list[Reference]:
    return [*of_rules(GAME, "rule", [RULE, RULES]), *map(_reference, every_stratagem())]


def _reference(card: Stratagem) -> Reference:
    rows = [("cost", card.price + ", and may be bought again" * card.repeatable()), ("when", TIMINGS[card.phase])]
    rows += [("for", f"{card.allegiance.title()}s only")] * bool(card.allegiance)
    return Reference(
        GAME,
        "stratagem",
        card.name,
        card.text,
        card.kind if card.group == GENERAL else f"Legio {card.group.title()}",
        card.aliases,
        tuple(rows),
        rulings=ruling_texts(GAME, card.rulings),
        figures={"cost": card.cost, "phase": card.phase},
    )
