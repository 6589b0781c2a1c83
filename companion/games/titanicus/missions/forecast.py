"""What each side would score if the battle ended now, as far as the app can tell without asking."""

from companion import games
from companion.games.titanicus.missions import scoring
from companion.games.titanicus.missions.catalogue import Objective
from companion.games.titanicus.missions.counting import COUNTERS, Count, outnumbers
from companion.games.titanicus.missions.script import fighters
from companion.games.titanicus.upkeep import count_shutdown_as_lost
from companion.play.battle import Battle
from companion.play.briefing import Forecast
from companion.play.procedure import Play


def forecasts(battle: Battle) -> tuple[Forecast, ...]:
    objectives = scoring.objectives_at(battle, "end", battle.round)
    if battle.finished or not objectives:
        return ()
    count_shutdown_as_lost(ending := Play(games.game(battle.game), battle))
    return tuple(_forecast(ending.battle, side, objectives) for side in (0, 1))


def _forecast(battle: Battle, side: int, objectives: list[Objective]) -> Forecast:
    awards = [(each, _known(battle, side, each)) for each in objectives if side in scoring.sides_of(battle, each)]
    known = tuple(award[1:] for _, award in awards if award and award[1])
    unknown = tuple(objective.name for objective, award in awards if not award)
    return Forecast(battle.victory_points(side) + sum(points for points, _ in known), known, unknown)


def _known(battle: Battle, side: int, objective: Objective) -> scoring.Award | None:
    """Nothing if it depends on where the models stand, or on units that are on cardboard."""
    if objective.counts == "outnumbering":
        return (side, objective.worth(0) * outnumbers(battle, side), objective.name) if battle.contested else None
    if objective.counts not in COUNTERS:
        times = battle.count(objective.name)
        return scoring.award_times(objective, side, times) if times else None
    counter = COUNTERS[objective.counts]
    units = counter.units(Count(battle, side, 1, battle.round, set()))
    by_place = counter.own or objective.counts == "enemies-elsewhere"
    if (by_place and units) or not fighters(battle, side if counter.own else 1 - side):
        return None
    return scoring.award_for(objective, side, units)
