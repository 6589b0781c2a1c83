"""What one attack's hits do to one location of a Titan, or to a weapon and through it the Body."""

from collections.abc import Hashable
from functools import cache, lru_cache

from attrs import evolve

from companion.dice import D3, D6, Die
from companion.games.titanicus import armour
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks.impale import drags_down
from companion.games.titanicus.attacks.strike import RENDING_FACE, ArmourRoll, Strike, detonation_strike, disabled_on
from companion.games.titanicus.cards import LOCATIONS, Location
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, certain, faces, mixed, pooling
from companion.play.odds import Work

Track = tuple[int, int]
"""A location's Structure lost and its critical level."""
Struck = tuple[Track, Hit | None]
"""The track afterwards, and whether the hits were Superficial, Direct or better, or None without any."""
Counts = tuple[int, ...]
_BANDS = (0, armour.detonation(0, 0), armour.detonation(armour.DETONATION_GAP, 0))
"""A roll against a weapon does nothing, or would detonate it at one of two Strengths."""


def totals(attack: Attack, roll: ArmourRoll) -> Chances[int]:
    """One Armour roll, with any offers taken up."""
    roll = roll._replace(modifiers=attack.scene.stage.taken(roll.modifiers))
    return _totals(roll.die, roll.bonus, roll.rerolls_ones, roll.rending)


@lru_cache(maxsize=256)
def _totals(die: Die, bonus: int, rerolls_ones: bool, rending: bool) -> Chances[int]:
    def total(face: int) -> Chances[int]:
        extra = faces(D3) if rending and face == RENDING_FACE else certain(0)
        return extra.map(lambda more: armour.total(face, bonus + more))

    return faces(die).then(lambda face: faces(die) if face == 1 and rerolls_ones else certain(face)).then(total)


def _counted(hits: Chances[int], kind: Chances[int], kinds: int, most: int) -> Work[Chances[Counts]]:
    """Whether there were any hits, then how many there were of each kind from 1 up. More than `most` change nothing."""
    caps = (1, *[most] * kinds)
    each = kind.map(lambda rolled: (1, *(int(rolled == each) for each in range(1, kinds + 1))))
    nothing: Counts = (0,) * len(caps)
    return pooling(hits, each, nothing, lambda a, b: tuple(map(min, map(int.__add__, a, b), caps)))


class Wounds:
    """Transitions are cached by the markers of the one location that they depend on."""

    def __init__(self, attack: Attack, hits: Chances[int], place: str) -> None:
        assert isinstance(attack.scene.target, Titan)
        self._attack, self._hits, self._place, self._titan = attack, hits, place, attack.scene.target
        self._location = place if place in LOCATIONS else "body"
        self._card: Location = self._titan.card.locations[self._location]
        self._most = self._card.points + len(self._card.criticals) + 2
        self._struck: dict[tuple[Track, bool], Chances[Struck]] = {}
        self._wounded = cache(self._wound)
        self._rolls = cache(self._roll)
        self._tallies: dict[Chances[int], Chances[Counts]] = {}
        self._detonated = cache(self._detonate)

    @property
    def likeness(self) -> Hashable:
        """Equal for two places that are harmed alike, which can then share one cache."""
        if self._place in LOCATIONS:
            return self._place
        return self._rolls(0, 0), disabled_on(self._attack.scene.battle, self._titan, self._place)

    def struck(self, track: Track, disabled: bool) -> Work[Chances[Struck]]:
        if (track, disabled) not in self._struck:
            self._struck[track, disabled] = yield from self._strike(track, disabled)
        yield
        return self._struck[track, disabled]

    def _strike(self, track: Track, disabled: bool) -> Work[Chances[Struck]]:
        if self._attack.impales:
            return self._hits.then(lambda hits: self._impaled(track) if hits else certain((track, None)))
        if "warp" in self._attack.strike.traits:
            return self._hits.then(lambda hits: self._warped(track, disabled, hits))
        rolls = self._rolls(track[0] if self._place in LOCATIONS else 0, 0)
        if rolls not in self._tallies:
            self._tallies[rolls] = yield from self._tally(rolls)
        tallies, outcomes = self._tallies[rolls], []
        if self._place in LOCATIONS:
            return tallies.map(lambda counts: self._on_location(track, counts))
        for counts, weight in sorted(tallies.weights.items()):
            yield
            outcomes.append((weight, self._on_weapon(track, disabled, counts)))
        return mixed(outcomes, tallies.total)

    def _roll(self, lost: int, detonation: int) -> Chances[int]:
        attack, titan = self._attack, self._titan
        strike: Strike = detonation_strike(detonation) if detonation else attack.strike
        titan = evolve(titan, lost=titan.lost | {self._location: lost})
        return totals(attack, strike.armour_roll(attack.scene.battle, titan, "body" if detonation else self._place))

    def _tally(self, rolls: Chances[int]) -> Work[Chances[Counts]]:
        if self._place in LOCATIONS:
            return _counted(self._hits, rolls.map(lambda roll: armour.grade(roll, self._card.armour)), 3, self._most)
        needed = disabled_on(self._attack.scene.battle, self._titan, self._place)
        strengths = rolls.map(lambda roll: armour.detonation(roll, needed))
        return _counted(self._hits, strengths.map(_BANDS.index), 2, max(self._hits.weights))

    def _wound(self, track: Track, structure: int, critical: bool, times: int = 1) -> Track:
        for _ in range(times):
            if not armour.catastrophic(self._card, track[1]):
                track = armour.wound(self._card, *track, structure, critical)
        return track

    def _hit(self, track: Track, hit: Hit, times: int = 1) -> Track:
        return self._wounded(track, hit.structure, hit == Hit.CRITICAL, times)

    def _on_location(self, track: Track, counts: Counts) -> Struck:
        """Lowest first. Shock asks only whether the best was more than Superficial."""
        for hit in (Hit.DIRECT, Hit.DEVASTATING, Hit.CRITICAL):
            track = self._hit(track, hit, counts[hit]) if counts[hit] else track
        return track, Hit(any(counts[1:])) if counts[0] else None

    def _on_weapon(self, track: Track, disabled: bool, counts: Counts) -> Chances[Struck]:
        strengths = (*[_BANDS[1]] * counts[1], *[_BANDS[2]] * counts[2])
        best = Hit(bool(strengths)) if counts[0] else None
        return self._detonated(track, strengths if disabled else strengths[1:]).map(lambda after: (after, best))

    def _detonate(self, track: Track, strengths: tuple[int, ...]) -> Chances[Track]:
        """Each is an attack of its own, so each meets the Body as the last one left it."""
        if not strengths:
            return certain(track)
        if len(strengths) > 1:
            return self._detonated(track, strengths[:-1]).then(lambda after: self._detonated(after, strengths[-1:]))
        grades = self._rolls(track[0], strengths[0]).map(lambda roll: armour.grade(roll, self._card.armour))
        return grades.map(lambda hit: self._hit(track, hit))

    def _warped(self, track: Track, disabled: bool, hits: int) -> Chances[Struck]:
        def warp(track: Track, result: Hit, detonates: bool) -> Chances[Track]:
            if self._place not in LOCATIONS:
                after = self._detonated(track, (armour.WARP_DETONATION,) * detonates)
                return after.map(lambda after: self._wounded(after, 1, False, result == Hit.CRITICAL))
            points = faces(D3) if result == Hit.DEVASTATING else certain(int(result == Hit.DIRECT))
            return points.map(lambda lost: self._wounded(track, lost, result == Hit.CRITICAL))

        results, tracks = faces(D6).map(armour.warp_hit), certain(track)
        for earlier in range(hits):
            detonates = disabled or earlier > 0
            tracks = tracks.then(lambda now: results.then(lambda result: warp(now, result, detonates)))  # noqa: B023
        return tracks.map(lambda after: (after, Hit.DIRECT if hits else None))

    def _impaled(self, track: Track) -> Chances[Struck]:
        bonus = self._attack.strike.strength + self._attack.declared.claws
        dragged = faces(D6).map(lambda face: drags_down(face, bonus, self._titan.card.scale))
        hits = dragged.then(lambda down: faces(D3).map(lambda face: face + 1) if down else certain(0))
        return hits.map(lambda times: (self._hit(track, Hit.DEVASTATING, times), None))
