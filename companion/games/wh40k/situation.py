"""The rules that bear on a Titan, and its figures as they now stand."""

from collections.abc import Mapping

from companion.catalog import files
from companion.games.wh40k import turns
from companion.games.wh40k.cards import GAME, LOCATIONS, part
from companion.games.wh40k.units import WEAKENED, Titan
from companion.play.battle import Battle, Moment, Status
from companion.play.modifiers import Fact, Modifiers, Rule, gather

MOVE = 12
HOUSE_RULE = "House rule"
FIRED, AIMED_AT = "Fired ", "Aimed at "
"""These start statuses that name a weapon's place, and a target's id."""
CREW = ("no-move", "no-shots", "stunned")
DISENGAGED = "disengaged"


def rules(book: str = "effects") -> Mapping[str, Rule]:
    return files.load_each(f"{GAME}/{book}", Rule)


def for_turn(rule_id: str, turn: Moment) -> Status:
    """Named by its round, so a repeat adds nothing, while one turn's result leaves another turn's alone."""
    rule = rules()[rule_id]
    return Status(f"{rule.name}, round {turn[0]}", until=turn, rule=rule)


def passing_rules(titan: Titan, turn: Moment) -> list[Rule]:
    return [status.rule for status in titan.statuses if status.rule and status.until and status.until[0] == turn[0]]


def lasting_rules(titan: Titan) -> list[Rule]:
    parts = [part(location) for location in LOCATIONS if location in titan.damaged] + ["arm"] * (WEAKENED in titan.harm)
    return [rules()[name] for name in dict.fromkeys(parts)]


def effects(battle: Battle, titan: Titan, on: str, weapon: int | None = None) -> Modifiers:
    facts: dict[str, Fact] = {
        "damaged": titan.damaged,
        "weakened": weapon is not None and titan.harm[weapon] == WEAKENED,
    }
    in_force = [*lasting_rules(titan), *passing_rules(titan, turns.turn_at_hand(battle, titan.side))]
    return gather(in_force, on, facts.get)


def bound_by(battle: Battle, titan: Titan, limit: str) -> str:
    """The rule, if any, that holds it to `no-move`, `no-shots`, `no-assault` or `one-target`."""
    return effects(battle, titan, "turn").granting(limit)


def cannot_shoot(battle: Battle, titan: Titan) -> str:
    return bound_by(battle, titan, "no-shots") or "in close combat" * titan.engaged


def move(battle: Battle, titan: Titan) -> int:
    return 0 if bound_by(battle, titan, "no-move") else effects(battle, titan, "move").stat(MOVE)


def characteristic(battle: Battle, titan: Titan, name: str) -> int:
    return max(1, effects(battle, titan, name).stat(titan.card.profile[name]))


def crew_state(titan: Titan, turn: Moment) -> int:
    """0 if it is fit for that turn, or one more than a place in `CREW`. Both kinds of Shaken amount to Stunned."""
    state = 0
    for rule in passing_rules(titan, turn):
        state |= CREW.index(rule.id) + 1 if rule.id in CREW else 0
    return state
