"""How a battle holds its stratagems, so that the checklist needs no catalogue.

A concealed card is in `Side.hand`. Anything that both players know of is a status, whose rule's id is one of the
prefixes below and then the card's key.
"""

from companion.games.titanicus.rulebook import PHASE_IDS
from companion.games.titanicus.situation import Situation
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Battle, Holder, Side, Status
from companion.play.modifiers import Effect, Fact, Facts, gather

KNOWN, ASSET, IN_FORCE = "known/", "asset/", "in-force/"
RESTING = "resting/"
"""Starts the status that counts the copies of a known card that must wait for the next round."""
PLAYED, JUST_PLAYED, FINAL = "played/", "just-played/", "final/"
"""These start the statuses that count a card's plays: in the battle, in this phase, and as the battle ended."""
BUDGET, ONLY_ASSETS, SPENT = "Stratagem points", "Only Battlefield Assets", "Stratagem points spent"
EVERY_ROUND = "every-round"
END_OF_BATTLE = "end-of-battle"
PARTLY_SHUT_DOWN = "partly-shut-down"


def held(holder: Holder, kind: str) -> dict[str, Status]:
    """By the card's key."""
    ruled = ((status.rule.id, status) for status in holder.statuses if status.rule)
    return {rule_id.removeprefix(kind): status for rule_id, status in ruled if rule_id.startswith(kind)}


def counts(side: Side, kind: str) -> dict[str, int]:
    """By the card's key."""
    return {status.name.removeprefix(kind): status.count for status in side.statuses if status.name.startswith(kind)}


def ready(side: Side, key: str) -> int:
    """How many more times a known card may be played this round."""
    return side.count(KNOWN + key) - side.count(RESTING + key)


def every_round(status: Status) -> bool:
    return status.rule is not None and any(effect.grant == EVERY_ROUND for effect in status.rule.effects)


def active(status: Status, on: str, facts: Facts) -> list[Effect]:
    return [each.effect for each in gather([status.rule] if status.rule else [], on, facts).applied]


def facts_of(battle: Battle, unit: Fighter | None = None, phase: str = "") -> Facts:
    """The usual facts about a unit, and a few that only stratagems test. With no unit, only the round and phase."""

    def fact(name: str) -> Fact:
        match name:
            case "round":
                return battle.round
            case "phase":
                return phase or PHASE_IDS[battle.phase]
            case "away":
                return bool(unit and unit.away)
            case "damaged":
                return isinstance(unit, Titan) and any(unit.lost.values())
            case "models":
                return len(unit.standing) if isinstance(unit, Banner) else 1
        return Situation(battle, unit, None, {}).fact(name) if unit else None

    return fact
