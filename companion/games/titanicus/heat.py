"""Moving the reactor marker."""

from attrs import evolve

from companion.games.titanicus.damage import NO_VOIDS, owe_own_hits
from companion.games.titanicus.units import Fighter, Titan
from companion.play.modifiers import Modifiers
from companion.play.procedure import Play

OVERHEAT, OVERHEAT_STRENGTH = "heat past the last hole", 9


def heat_state(titan: Titan) -> str:
    return titan.card.called(f"reactor {titan.heat + 1} of {titan.most_heat + 1}, {titan.zone}")


def add_heat(play: Play, titan: Titan, amount: int, cause: str = "") -> None:
    """Each point that would go past the last hole is a hit on the Body instead."""
    before = play.now(titan)
    titan = play.put(evolve(before, heat=max(0, min(before.heat + amount, before.most_heat))))
    change = f"{amount:+} heat" if amount else "no heat"
    play.tell(
        f"{titan.name}: {', '.join(filter(None, [cause, change]))}; {heat_state(titan)}", "bad" if titan.hot else ""
    )
    if (excess := before.heat + amount - before.most_heat) > 0:
        owe_own_hits(play, titan, OVERHEAT, excess, OVERHEAT_STRENGTH, NO_VOIDS, "body")


def pay(play: Play, unit: Fighter, modifiers: Modifiers) -> None:
    """An effect's `cost` is heat."""
    for name, effect in modifiers.applied:
        if effect.cost and isinstance(unit, Titan):
            add_heat(play, unit, effect.cost, name)
