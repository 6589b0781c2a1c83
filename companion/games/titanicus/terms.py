"""A list as the mission and the opponent would have it, before the battle is made."""

from typing import Any

from attrs import evolve

from companion.catalog.schema import checked
from companion.games.titanicus.builder import TitanicusDraft
from companion.games.titanicus.lists.battlegroup import Allowance, Battlegroup, assemble
from companion.games.titanicus.lists.checks import problems, stratagem_allowance
from companion.games.titanicus.lists.entries import Roster
from companion.games.titanicus.lists.remarks import remarks
from companion.games.titanicus.missions import catalogue, setting_up
from companion.games.titanicus.muster import muster
from companion.games.titanicus.rulebook import GAME
from companion.games.titanicus.stratagems import hand
from companion.play.battle import Battle, Side
from companion.play.building import Draft
from companion.play.game import Force
from companion.play.terms import Stated, TermsFor
from companion.play.words import counted


class SideTerms:
    def __init__(self, mission: str, side: int, opponent: Force | None) -> None:
        self._mission = catalogue.every_mission()[mission] if mission else None
        self._side, self._opponent = side, opponent or Force(Side(name=""))

    def muster(self, data: dict[str, Any], source: object) -> Force:
        force, group = muster(data, source, None), self._bound(_assembled(data))
        limit = group.roster.points
        notes = list(remarks(group, limit))
        # Until there is an opponent, the list's own guess at one stands.
        if not group.allowance and group.stratagem_points > (alone := hand.budget(self._trial(group), self._side)):
            notes.insert(0, f"With no enemy Legio in the app, the battle will allow {alone} stratagem points")
        if self._mission and self._side and not (self._opponent.units or group.allegiance):
            notes.insert(0, "If it begins alone it is taken for the Loyalist: s swaps sides at the mission's set-up")
        return force._replace(problems=tuple(problems(group, limit)), notes=tuple(notes))

    def draft(self, data: dict[str, Any]) -> Draft:
        return TitanicusDraft(data, self._bound)

    def stated(self, data: dict[str, Any]) -> Stated:
        own = _assembled(data)
        role, terms = self._role(self._trial(own))
        parts = [f"{role.title()}: up to {terms.points} points"] * bool(terms.points)
        if given := self._bound(own).allowance:
            usual = stratagem_allowance(own, own.roster.points)
            changed = bool(own.members) and not own.eldar and given.points != usual
            if changed or terms.stratagem_points is not None:
                assets = ", for Battlefield Assets only" * given.only_assets
                parts.append(f"{given.why} allows {given.points} SP" + f", not {usual}" * changed + assets)
        text = "; ".join(parts)
        return Stated(role.title() if self._mission else "", terms.points, text[:1].upper() + text[1:])

    def _trial(self, group: Battlegroup) -> Battle:
        """Enough of a battle for the rules of play to say what they would allow."""
        own = Force(group.side(), group.units())
        first, second = (self._opponent, own) if self._side else (own, self._opponent)
        units = (evolve(unit, side=side) for side, force in enumerate((first, second)) for unit in force.units)
        return Battle(game=GAME, sides=(first.side, second.side), units=tuple(units))

    def _role(self, trial: Battle) -> tuple[catalogue.Role, catalogue.Terms]:
        role = catalogue.ROLES[self._side ^ setting_up.swapped(trial)]
        return role, self._mission.terms(role) if self._mission else catalogue.Terms()

    def _bound(self, group: Battlegroup) -> Battlegroup:
        side, trial = self._side, self._trial(group)
        _, terms = self._role(trial)
        group = group._replace(roster=evolve(group.roster, points=terms.points)) if terms.points else group
        if terms.stratagem_points is not None:
            points = hand.budget(hand.set_budget(trial, side, terms.stratagem_points), side)
            return group._replace(allowance=Allowance(points, "the mission", terms.only_assets))
        if not self._opponent.units:
            return group
        legios = len(hand.legios(trial, 1 - side))
        against = counted(legios, "enemy Legio") if legios else "no enemy Legio"
        why = f"a battle of {max(group.points, self._opponent.points)} points against {against}"
        return group._replace(allowance=Allowance(hand.budget(trial, side), why))


def _assembled(data: dict[str, Any]) -> Battlegroup:
    return assemble(checked(data, Roster, "the list"))


TERMS: TermsFor = SideTerms
