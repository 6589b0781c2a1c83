"""An attack's effect on one location, split into the parts that the rest of the volley can tell apart."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache, partial
from typing import NamedTuple

from attrs import evolve

from companion.games.titanicus import armour, damage
from companion.games.titanicus.attacks.after_effects import shock_need
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.odds.armouring import armour_roll
from companion.games.titanicus.odds.caching import remembering
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.odds.wounds import Result, Track, Wounds
from companion.games.titanicus.reminders import happen
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, certain, mixed, passes
from companion.play.odds import Work
from companion.play.offers import spend
from companion.play.procedure import Play

Slots = tuple[str, ...]
Marks = tuple[Track, Slots]
"""A location's track. The Body's also holds the disabled weapons, as they detonate into it."""
Factor = Chances[Marks]


class Place(NamedTuple):
    """A location or a weapon's slot, and whether hits that land there drop a holofield."""

    name: str
    disrupts: bool = False

    @property
    def location(self) -> str:
        return self.name if self.name in LOCATIONS else "body"


class Sign(NamedTuple):
    """What rules can see of a blow; whatever none of them reads is left as it was.

    `spent` is for limited rules: where Armour was rolled, with what result, and whether a Critical Hit was turned.
    """

    lost: int
    level: int
    disabled: Slots
    killed: bool = False
    disrupted: bool = False
    shocked: bool = False
    spent: tuple[str, Result, bool] | None = None


def disabled_slots(titan: Titan) -> Slots:
    return tuple(sorted(titan.disabled))


class Blow:
    """`places` are the Location die's results that come to this location, each with its chance."""

    def __init__(self, attack: Attack, hits: Chances[int], location: str, places: Chances[Place]) -> None:
        assert isinstance(attack.scene.target, Titan)
        self._attack, self._location, self._places, self._titan = attack, location, places, attack.scene.target
        self.factor, self._lost = LOCATIONS.index(location), self._titan.lost[location]
        alike: dict[Hashable, Wounds] = {}
        each = {place: Wounds(attack, hits, place.name) for place in places.weights}
        self._wounds = {place: alike.setdefault(wounds.likeness, wounds) for place, wounds in each.items()}
        self._on: dict[Marks, dict[Sign, Factor]] = {}
        self._seen_level = cache(partial(attack.scene.seen_level, self._titan, location))
        self._signs = remembering(self._sign)
        self.scene_after = remembering(self._scene_after)

    def parts(self, factor: Factor) -> Work[dict[Sign, Factor]]:
        outcomes: dict[Sign, list[tuple[int, Factor]]] = defaultdict(list)
        for marks, weight in factor.weights.items():
            if marks not in self._on:
                self._on[marks] = yield from self._on_marks(*marks)
            for sign, part in self._on[marks].items():
                outcomes[sign].append((weight, part))
        yield
        return {sign: mixed(each, factor.total) for sign, each in outcomes.items()}

    def _on_marks(self, track: Track, disabled: Slots) -> Work[dict[Sign, Factor]]:
        outcomes: dict[Sign, list[tuple[int, Factor]]] = defaultdict(list)
        for place, weight in self._places.weights.items():
            harmed = disabled if place.name in LOCATIONS else tuple(sorted({*disabled, place.name}))
            wounds = self._wounds[place]
            struck = yield from wounds.struck(track, place.name in disabled)
            for ((lost, level, plated), result), share in struck.weights.items():
                marks = (lost, level), harmed if result.best else disabled
                seen = max(self._lost, min(lost, self._attack.scene.stage.most_lost_seen))
                signs = self._signs(place, seen, level, marks[1], result, plated != wounds.plated)
                for sign, part in signs.weights.items():
                    outcomes[sign].append((weight * share * part, Chances({marks: 1}, struck.total * signs.total)))
        return {sign: mixed(each, self._places.total) for sign, each in outcomes.items()}

    def _sign(
        self, place: Place, lost: int, level: int, disabled: Slots, result: Result, turned: bool
    ) -> Chances[Sign]:
        stage, titan = self._attack.scene.stage, self._titan
        killed = armour.catastrophic(titan.card.locations[self._location], level)
        seen = disabled if stage.facts & {"carries", "disabled"} and self._location == "body" else disabled_slots(titan)
        sign = Sign(lost, self._seen_level(level), seen, killed)
        if result.best is None or killed:
            return certain(sign)
        spent = (place.name, result._replace(best=None), turned) if stage.limited else None
        sign = sign._replace(disrupted=place.disrupts, spent=spent)
        shocks = passes(shock_need(result.best)) if "shock" in self._attack.strike.traits else certain(0)
        return shocks.map(lambda passed: sign._replace(shocked=bool(passed)))

    def _scene_after(self, scene: Scene, sign: Sign) -> Scene:
        attacker, titan, location = scene.attacker, self._titan, self._location

        def change(play: Play) -> None:
            play.put(
                evolve(play.now(titan), lost=titan.lost | {location: sign.lost}, disabled=frozenset(sign.disabled))
            )
            damage.set_criticals(play, titan, location, sign.level)
            if sign.shocked:
                damage.shut_down(play, titan, shock=True)
            if sign.disrupted and attacker.sight:
                play.put(evolve(attacker, sight=evolve(attacker.sight, disrupted=True)))
            if sign.spent:
                self._spend(play, *sign.spent)

        unseen = Sign(self._lost, titan.criticals[location], disabled_slots(titan), sign.killed)
        return scene if sign == unseen else scene.after(change)

    def _spend(self, play: Play, place: str, result: Result, turned: bool) -> None:
        scene, strike = self._attack.scene, self._attack.strike
        if "warp" not in strike.traits:
            spend(play, scene.attacker, armour_roll(scene, strike, self._titan, place).modifiers, result.rerolled)
        if result.detonated:
            happen(play, self._titan, "detonation", mount=place)
        if turned:
            happen(play, self._titan, "critical-incoming", location=self._location)
