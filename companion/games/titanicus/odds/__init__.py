"""Exact odds for Adeptus Titanicus. The arithmetic of every rule comes from the modules that play uses."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from companion.games.titanicus.damage import doomed
from companion.games.titanicus.odds import advice, declarations, figures, rolls, settings, staging
from companion.play.battle import Battle
from companion.play.odds import Odds, Section, Setting, Tip, Volley, Work


class TitanicusOdds(Odds):
    flags = staging.FLAGS

    def stage(self, attacker: str, weapons: Sequence[str], target: str, given: Mapping[str, Any]) -> Volley:
        return staging.stage(attacker, weapons, target, given)

    def volley(self, battle: Battle, attacker: str, target: str) -> Volley:
        return declarations.likeliest(battle, attacker, target)

    def targets(self, battle: Battle, attacker: str) -> Sequence[str]:
        """One that owes its Catastrophic Damage roll is as good as dead."""
        return [target for target in super().targets(battle, attacker) if not doomed(battle, target)]

    def weapons(self, volley: Volley) -> Mapping[str, str]:
        return settings.weapon_names(declarations.units(volley)[0])

    def settings(self, volley: Volley) -> Sequence[Setting]:
        return list(settings.settings(volley))

    def work_out(self, volley: Volley) -> Work[Sequence[Section]]:
        return figures.work_out(volley)

    def advise(self, volley: Volley) -> Iterator[Tip | None]:
        return advice.advise(volley)

    def before_rolling(self, battle: Battle, unit: str) -> Sequence[Section]:
        return rolls.before_rolling(battle, unit)


ODDS = TitanicusOdds()
