"""Which weapons the rules let a Titan fire. The app says so, and lets the players overrule it."""

from collections.abc import Iterator

from attrs import evolve

from companion.games.imperialis import rulebook, stats
from companion.games.imperialis.cards import Weapon
from companion.games.imperialis.rulebook import COMBAT, MOVEMENT
from companion.games.imperialis.units import Titan, fired_status
from companion.play.battle import Battle, Status
from companion.play.procedure import Play

ASSIGNED = "Dice assigned"


def bar(battle: Battle, titan: Titan, place: int) -> str:
    """Why the rules would not let this weapon fire now."""
    return next(_bars(battle, titan, place), "")


def _bars(battle: Battle, titan: Titan, place: int) -> Iterator[str]:
    traits, order = titan.weapons[place].has, stats.acting_order(titan)
    fired = [weapon for number, weapon in enumerate(titan.weapons) if titan.has_fired(number)]
    if titan.destroyed:
        yield "the Titan is destroyed"
    if titan.shots_left(place) == 0:
        yield "it has no shots left"
    if titan.has_fired(place):
        yield "it has fired this round"
    if "psi" in traits and any("psi" in weapon.has for weapon in fired):
        yield "one Psi weapon fires each round"
    if fired and (rule := stats.effects(battle, titan, "fire").granting("one-weapon")):
        yield f"{rule} allows one weapon"
    if battle.phase == MOVEMENT and not ("point-defence" in traits and order in ("advance", "march")):
        yield "only Point Defence fires on the move, on Advance or March"
    if battle.phase == COMBAT and order in ("march", "charge"):
        yield f"the Titan is on {rulebook.rules('orders')[order].name}"
    if titan.count(ASSIGNED):
        yield "all dice are assigned before any is rolled"


def seldom_fired(weapon: Weapon) -> bool:
    """Whether it is likelier to be held back than to join the other weapons on their target."""
    return "limited" in weapon.has or weapon.has.get("arc") == "rear"


def use_weapon(play: Play, titan: Titan, place: int) -> None:
    titan = play.give(titan, Status(fired_status(place), until=play.round_end(), shown=False))
    if titan.shots_left(place):
        play.put(evolve(titan, spent=(*titan.spent, place)))
