"""Each round's score, damage and losses, for the report's charts."""

from collections.abc import Sequence
from typing import NamedTuple

from companion import games
from companion.play.battle import Battle
from companion.play.game import Game
from companion.runner.log import Event
from companion.runner.record import Record


class Figures(NamedTuple):
    """One side's round: its victory points so far, and the pips and units that it lost in that round."""

    victory_points: int
    damage: int
    losses: int


def by_round(record: Record, events: Sequence[Event]) -> list[list[Figures]]:
    """For each round so far, the figures of each side. Damage that a round also mended does not show."""
    battle = record.penalised(record.battle)
    # Whatever was undone on the way, the last event of an earlier round is the one that left it for good.
    ends = {event.round: event.seq for event in events}
    sides = {unit.id: unit.side for unit in battle.units if not unit.terrain}
    state = record.battle_at(1)
    before = _pips_lost(record.game, state)
    rounds = []
    for number in range(1, battle.round + 1):
        last = number == battle.round
        dead = {unit.id for unit in state.units if unit.destroyed}
        if last or number in ends:
            state = battle if last else record.battle_at(ends[number])
        after = _pips_lost(record.game, state)
        # A unit that came back from the dead came back fresh.
        lived = {u.id for u in state.units if not u.destroyed} | {x.unit for x in state.losses if x.round == number}
        before = {key: lost for key, lost in before.items() if key[1] not in dead & lived}
        figures = [
            Figures(
                # A penalty outlives the undoing of the round that it was given in.
                sum(s.points for s in battle.scores if s.side == side and (last or s.round <= number)),
                sum(max(0, lost - before.get(key, 0)) for key, lost in after.items() if key[0] == side),
                sum(loss.round == number and sides.get(loss.unit) == side for loss in battle.losses),
            )
            for side in (0, 1)
        ]
        rounds.append(figures)
        before = after
    return rounds


def _pips_lost(game: Game, battle: Battle) -> dict[tuple[int, str, str], int]:
    """A game's `damage_taken` facility gives the total for a unit whose pips do not tell it."""
    total_of, lost = games.facility(game.id, "damage_taken"), {}
    for unit in (unit for unit in battle.units if not unit.terrain):
        if total_of and (total := total_of(unit)) is not None:
            lost[unit.side, unit.id, ""] = total
        else:
            tracks = game.terminal(battle, unit).tracks
            lost |= {(unit.side, unit.id, track.id): track.at for track in tracks if track.style == "pips"}
    return lost
