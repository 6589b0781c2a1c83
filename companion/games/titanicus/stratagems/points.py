"""How many stratagem points a side may spend."""

_BY_SIZE = ((1250, 2), (1750, 3))
_EPIC_CLASH = 4
_PER_ENEMY_LEGIO = 2


def allowance(points: int, enemy_legios: int = 0) -> int:
    """`points` is the size of the battle; `enemy_legios` counts the Legios whose rules the opponent uses."""
    return next((given for most, given in _BY_SIZE if points <= most), _EPIC_CLASH) + _PER_ENEMY_LEGIO * enemy_legios
