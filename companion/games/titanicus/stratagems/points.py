"""How many stratagem points a side may spend."""

from collections.abc import Iterable

from companion.play.modifiers import Rule

RULE = Rule(
    "stratagems",
    "Stratagems",
    "Each side buys stratagems in secret before it deploys: 2 points' worth in a battle of up to 1,250 points, 3 up "
    "to 1,750 and 4 above that, with 2 more for each Legio whose rules the opponent uses. A stratagem is played once "
    "unless it says otherwise. In the Strategy phase the sides take turns to play them, after initiative and before "
    "orders.",
    aliases=("stratagem points", "Enact Stratagems"),
    rulings=("stratagem-points",),
)
_BY_SIZE = ((1250, 2), (1750, 3))
_EPIC_CLASH = 4
_PER_ENEMY_LEGIO = 2


def allowance(points: int, enemy_legios: int = 0) -> int:
    """`points` is the size of the battle; `enemy_legios` counts the Legios whose rules the opponent uses."""
    return next((given for most, given in _BY_SIZE if points <= most), _EPIC_CLASH) + _PER_ENEMY_LEGIO * enemy_legios


def trait_points(rules: Iterable[Rule]) -> int:
    """A rule that is worth points counts once, however many Princeps have it."""
    return sum({rule.name: each.add for rule in rules for each in rule.hooks.get("stratagem-points", ())}.values())
