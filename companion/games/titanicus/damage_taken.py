"""For the report's chart: damage that a card's pips do not show."""

from companion.games.titanicus.units import Banner
from companion.play.battle import Unit


def damage_taken(unit: Unit) -> int | None:
    """A Banner's track starts again with each Knight, so it forgets those that have fallen."""
    return len(unit.fallen) * unit.card.structure + unit.lost if isinstance(unit, Banner) else None


DAMAGE_TAKEN = damage_taken
