"""What one attack's hits do to one location of a Titan, or to a weapon and through it the Body."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from attrs import evolve

from companion.dice import D3, D6
from companion.games.titanicus import armour
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks.impale import drags_down
from companion.games.titanicus.attacks.strike import detonation_strike, disabled_on
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.odds.armouring import Armouring, armour_roll
from companion.games.titanicus.odds.caching import remembering
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, certain, faces, mixed
from companion.play.odds import Work, finished

Track = tuple[int, int]
"""A location's Structure lost and its critical level."""
Plated = tuple[int, int, bool]
"""A track, and whether a rule stands ready to make a Critical Hit only Devastating."""
Counts = tuple[int, ...]
"""Whether there were any hits, then how many there were of each kind that does harm."""
_BANDS = (0, armour.detonation(0, 0), armour.detonation(armour.DETONATION_GAP, 0))
"""A roll against a weapon does nothing, or would detonate it at one of two Strengths."""


class Result(NamedTuple):
    """`best` is None with no hits, and Direct for any harm at all. The rest are what may use up a rule."""

    best: Hit | None
    rerolled: bool = False
    detonated: bool = False


class Wounds:
    """Transitions are cached by the markers of the one location that they depend on."""

    def __init__(self, attack: Attack, hits: Chances[int], place: str) -> None:
        scene = attack.scene
        assert isinstance(scene.target, Titan)
        self._attack, self._hits, self._place, self._titan = attack, hits, place, scene.target
        self._location = place if place in LOCATIONS else "body"
        self._card = self._titan.card.locations[self._location]
        self._needed = self._stronger = 0
        if place not in LOCATIONS:
            self._needed = disabled_on(scene.battle, self._titan, place)
            self._stronger = on_roll(scene.battle, self._titan, "detonation", mount=place).added
        plating = on_roll(scene.battle, self._titan, "critical-incoming", location=self._location)
        self.plated = bool(plating.granting("downgraded"))
        self._lasts = not any(each.effect.uses for each in plating.applied)
        self._struck: dict[tuple[Track, bool], Chances[tuple[Plated, Result]]] = {}
        self._tallies: dict[Armouring, Chances[tuple[Counts, int, bool]]] = {}
        self._wounded, self._rolls, self._detonated = (
            remembering(self._wound),
            remembering(self._roll),
            remembering(self._detonate),
        )

    @property
    def likeness(self) -> Hashable:
        """Equal for two places that are harmed alike, which can then share one cache."""
        return self._place if self._place in LOCATIONS else (self._rolls(None, 0), self._stronger)

    def struck(self, track: Track, disabled: bool) -> Work[Chances[tuple[Plated, Result]]]:
        if (track, disabled) not in self._struck:
            self._struck[track, disabled] = yield from self._strike((*track, self.plated), disabled)
            yield
        return self._struck[track, disabled]

    def _strike(self, track: Plated, disabled: bool) -> Work[Chances[tuple[Plated, Result]]]:
        if self._attack.impales:
            return self._hits.then(lambda hits: self._impaled(track, hits)).map(lambda after: (after, Result(None)))
        if "warp" in self._attack.strike.traits:
            return self._hits.then(lambda hits: self._warped(track, disabled, hits))
        rolls = self._rolls(track[0] if self._place in LOCATIONS else None, 0)
        if rolls not in self._tallies:
            self._tallies[rolls] = yield from self._tally(rolls)
        tallies, outcomes = self._tallies[rolls], []
        if self._place in LOCATIONS:
            return tallies.map(lambda tally: (self._on_location(track, tally[0]), _result(tally[0], tally[2])))
        for (counts, _, rerolled), weight in sorted(tallies.weights.items()):
            strengths = (*[_BANDS[1]] * counts[1], *[_BANDS[2]] * counts[2])[not disabled :]
            result, after = _result(counts, rerolled, bool(strengths)), self._detonated(track, strengths)
            outcomes.append((weight, Chances({(each, result): n for each, n in after.weights.items()}, after.total)))
            yield
        return mixed(outcomes, tallies.total)

    def _roll(self, lost: int | None, detonation: int) -> Armouring:
        scene, titan = self._attack.scene, self._titan
        titan = titan if lost is None else evolve(titan, lost=titan.lost | {self._location: lost})
        if detonation:
            return Armouring.of(armour_roll(scene, detonation_strike(detonation), titan, "body"), self._card.armour[0])
        return Armouring.of(
            armour_roll(scene, self._attack.strike, titan, self._place), self._needed or self._card.armour[0]
        )

    def _tally(self, rolls: Armouring) -> Work[Chances[tuple[Counts, int, bool]]]:
        """Once there are enough hits of one kind to be Catastrophic, more change nothing."""
        most = max(self._hits.weights) if self._needed else self._card.points + len(self._card.criticals) + 2
        caps = 1, most, most, most

        def counted(total: int) -> Counts:
            kind = _BANDS.index(armour.detonation(total, self._needed)) if self._needed else self._grade(total)
            return 1, int(kind == 1), int(kind == 2), int(kind == 3)

        return rolls.summed(
            self._hits, counted, (0, 0, 0, 0), lambda a, b: tuple(map(min, map(int.__add__, a, b), caps))
        )

    def _grade(self, total: int) -> Hit:
        return armour.grade(total, self._card.armour)

    def _wound(self, track: Plated, structure: int, critical: bool, times: int = 1) -> Plated:
        lost, level, plated = track
        for _ in range(times):
            if not armour.catastrophic(self._card, level):
                lost, level = armour.wound(self._card, lost, level, structure, critical)
        return lost, level, plated

    def _hit(self, track: Plated, hit: Hit, times: int = 1) -> Plated:
        if hit == Hit.CRITICAL and track[2]:
            track, times = self._hit((track[0], track[1], self._lasts), Hit.DEVASTATING), times - 1
        return self._wounded(track, hit.structure, hit == Hit.CRITICAL, times)

    def _on_location(self, track: Plated, counts: Counts) -> Plated:
        for hit in (Hit.DIRECT, Hit.DEVASTATING, Hit.CRITICAL):
            track = self._hit(track, hit, counts[hit]) if counts[hit] else track
        return track

    def _detonate(self, track: Plated, strengths: tuple[int, ...]) -> Chances[Plated]:
        """Each is an attack of its own, so each meets the Body as the last one left it."""
        if not strengths:
            return certain(track)
        if len(strengths) > 1:
            return self._detonated(track, strengths[:-1]).then(lambda after: self._detonated(after, strengths[-1:]))
        rolls = self._rolls(track[0], strengths[0] + self._stronger)
        return _one_hit(rolls, self._card.armour).map(lambda hit: self._hit(track, hit))

    def _warped(self, track: Plated, disabled: bool, hits: int) -> Chances[tuple[Plated, Result]]:
        def warp(track: Plated, result: Hit, detonates: bool) -> Chances[Plated]:
            if self._needed:
                after = self._detonated(track, (armour.WARP_DETONATION,) * detonates)
                return after.map(lambda after: self._wounded(after, 1, False, result == Hit.CRITICAL))
            points = faces(D3) if result == Hit.DEVASTATING else certain(int(result == Hit.DIRECT))
            return points.map(lambda lost: self._wounded(track, lost, result == Hit.CRITICAL))

        results, tracks = faces(D6).map(armour.warp_hit), certain(track)
        for earlier in range(hits):
            detonates = disabled or earlier > 0
            tracks = tracks.then(lambda now: results.then(lambda result: warp(now, result, detonates)))  # noqa: B023
        result = Result(Hit.DIRECT if hits else None, False, bool(self._needed) and hits + disabled > 1)
        return tracks.map(lambda after: (after, result))

    def _impaled(self, track: Plated, hits: int) -> Chances[Plated]:
        bonus = self._attack.strike.strength + self._attack.declared.claws
        dragged = faces(D6).map(lambda face: hits and drags_down(face, bonus, self._titan.card.scale))
        blows = dragged.then(lambda down: faces(D3).map(lambda face: face + 1) if down else certain(0))
        return blows.map(lambda times: self._hit(track, Hit.DEVASTATING, times))


def _result(counts: Counts, rerolled: bool, detonated: bool = False) -> Result:
    return Result((Hit.DIRECT if any(counts[1:]) else Hit.SUPERFICIAL) if counts[0] else None, rerolled, detonated)


@lru_cache(maxsize=256)
def _one_hit(rolls: Armouring, bands: tuple[int, int, int]) -> Chances[Hit]:
    graded = rolls.summed(certain(1), lambda total: armour.grade(total, bands), Hit.SUPERFICIAL, max)
    return finished(graded).map(lambda each: each[0])
