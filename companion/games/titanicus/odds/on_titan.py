"""A volley at a Titan.

One weapon strikes one location, so once it is known where each weapon struck, the three locations are independent.
The state is therefore a mixture of terms, each a scene and one small distribution for each location. There are
hundreds of terms where there would be tens of thousands of whole Titans, and most terms share their distributions.
"""

from collections import defaultdict
from collections.abc import Hashable
from functools import cache, partial
from typing import NamedTuple

from attrs import evolve

from companion.games.titanicus import armour, damage
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks.after_effects import shock_need
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.dice import LOCATION
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.odds.saving import Saves
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.odds.wounds import Struck, Track, Wounds
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, certain, evenly, mixed, passes
from companion.play.odds import Work
from companion.play.procedure import Play

Slots = tuple[str, ...]
Marks = tuple[Track, Slots]
"""A location's track. The Body's also holds the disabled weapons, as they detonate into it."""
Factor = Chances[Marks]
_MOST_KEPT = 400
"""Trying every firing order of a large volley would otherwise keep hundreds of megabytes of factors."""


class Term(NamedTuple):
    """Its chance is its weight in the mixture times that of each factor, which are in the order of `LOCATIONS`."""

    scene: Scene
    factors: tuple[Factor, ...]
    killed: bool = False


class Sign(NamedTuple):
    """What the rest of the volley can see of one attack's damage. Anything that no rule reads is left as it was."""

    level: int
    killed: bool
    disabled: Slots
    landed: bool
    shocked: bool


def _disabled(titan: Titan) -> Slots:
    return tuple(sorted(titan.disabled))


def opening(scene: Scene) -> Chances[Term]:
    titan = scene.target
    assert isinstance(titan, Titan)
    disabled = {name: _disabled(titan) if name == "body" else () for name in LOCATIONS}
    factors = (certain(((titan.lost[name], titan.criticals[name]), disabled[name])) for name in LOCATIONS)
    return certain(Term(scene, tuple(factors)))


class Blow:
    """Some of an attack's hits, on one location or weapon."""

    def __init__(self, attack: Attack, wounds: Wounds, place: str) -> None:
        assert isinstance(attack.scene.target, Titan)
        self._attack, self._place, self._titan = attack, place, attack.scene.target
        self._wounds = wounds
        self._location = self._wounds.location
        self.factor = LOCATIONS.index(self._location)
        self._parts: dict[Factor, dict[Sign, Factor]] = {}
        self._on: dict[Marks, dict[Sign, Factor]] = {}
        self._shock_total = passes(shock_need(Hit.DIRECT)).total if "shock" in attack.strike.traits else 1
        self._signs = cache(self._sign)
        self._seen_level = cache(partial(attack.scene.seen_level, self._titan, self._location))
        self.scene_after = cache(self._scene_after)

    def parts(self, factor: Factor) -> Work[dict[Sign, Factor]]:
        """The factor after the blow, in parts that the rest of the volley can tell apart."""
        if factor not in self._parts:
            outcomes: dict[Sign, list[tuple[int, Factor]]] = defaultdict(list)
            for marks, weight in factor.weights.items():
                if marks not in self._on:
                    self._on[marks] = self._signed((yield from self._wounds.struck(marks[0], self._place in marks[1])), marks[1])
                for sign, part in self._on[marks].items():
                    outcomes[sign].append((weight, part))
            if len(self._parts) > _MOST_KEPT:
                self._parts.clear()
            self._parts[factor] = {sign: mixed(each, factor.total) for sign, each in outcomes.items()}
            yield
        return self._parts[factor]

    def _signed(self, struck: Chances[Struck], disabled: Slots) -> dict[Sign, Factor]:
        harmed = disabled if self._place in LOCATIONS else tuple(sorted({*disabled, self._place}))
        parts: dict[Sign, dict[Marks, int]] = defaultdict(lambda: defaultdict(int))
        for (track, best), weight in struck.weights.items():
            marks = track, harmed if best else disabled
            signs = self._signs(track[1], marks[1], best)
            for sign, share in signs.weights.items():
                parts[sign][marks] += weight * share * (self._shock_total // signs.total)
        return {sign: Chances(dict(part), struck.total * self._shock_total) for sign, part in parts.items()}

    def _sign(self, level: int, disabled: Slots, best: Hit | None) -> Chances[Sign]:
        scene, titan = self._attack.scene, self._titan
        killed = armour.catastrophic(titan.card.locations[self._location], level)
        seen = disabled if "carries" in scene.stage.facts and self._location == "body" else _disabled(titan)
        landed = best is not None and (scene.stage.limited or self._attack.holofield)
        sign = Sign(self._seen_level(level), killed, seen, landed, False)
        if best is None or killed or "shock" not in self._attack.strike.traits:
            return certain(sign)
        return passes(shock_need(best)).map(lambda passed: sign._replace(shocked=bool(passed)))

    def _scene_after(self, scene: Scene, sign: Sign, disrupts: bool) -> Scene:
        attacker, titan, strike = scene.attacker, self._titan, self._attack.strike

        def change(play: Play) -> None:
            play.put(evolve(play.now(titan), disabled=frozenset(sign.disabled)))
            damage.set_criticals(play, titan, self._location, sign.level)
            if sign.shocked:
                damage.shut_down(play, titan, shock=True)
            if disrupts and sign.landed and attacker.sight:
                play.put(evolve(attacker, sight=evolve(attacker.sight, disrupted=True)))

        if sign[:1] + sign[2:] != (titan.criticals[self._location], _disabled(titan), False, False):
            scene = scene.after(change)
        if sign.landed and scene.stage.limited and "warp" not in strike.traits:
            roll = strike.armour_roll(self._attack.scene.battle, titan, self._place)
            scene = scene.spending(attacker, scene.stage.taken(roll.modifiers))
        return scene


class Branch(NamedTuple):
    """One way that an attack can go. With no `blow`, nothing reached the armour."""

    scene: Scene
    blow: Blow | None = None
    disrupts: bool = False


class TitanTarget:
    def __init__(self) -> None:
        self._saves, self._blow = cache(Saves), cache(self._new_blow)
        self._wounds: dict[Hashable, Wounds] = {}

    def _new_blow(self, attack: Attack, hits: Chances[int], place: str) -> Blow:
        wounds = Wounds(attack, hits, place)
        return Blow(attack, self._wounds.setdefault((attack, hits, wounds.likeness), wounds), place)

    def branches(self, scene: Scene, attack: Attack, hits: Chances[int]) -> Chances[Branch]:
        titan = scene.target
        assert isinstance(titan, Titan)
        if not any(hits.weights):
            return hits.map(lambda _: Branch(scene))
        if attack.strike.meets_voids(titan):
            return self._saves(attack, hits).made(scene).map(Branch)
        places = certain((attack.place, False)) if attack.place else _places(attack, titan)
        return places.map(lambda place: Branch(scene, self._blow(attack, hits, place[0]), place[1]))

    def follow(self, term: Term, branches: Chances[Branch]) -> Work[Chances[Term]]:
        terms: dict[Term, int] = {}
        for (scene, blow, disrupts), weight in branches.weights.items():
            if not blow:
                after = Term(scene, term.factors)
                terms[after] = terms.get(after, 0) + weight
                continue
            factors = list(term.factors)
            for sign, factors[blow.factor] in (yield from blow.parts(factors[blow.factor])).items():  # noqa: B020
                after = Term(blow.scene_after(scene, sign, disrupts), tuple(factors), sign.killed)
                terms[after] = terms.get(after, 0) + weight
        return Chances(terms, branches.total)


def _places(attack: Attack, titan: Titan) -> Chances[tuple[str, bool]]:
    """Where the Location die sends the hits, and whether it drops a holofield."""
    fielded = attack.strike.disrupts and attack.holofield

    def place(face: str) -> Chances[tuple[str, bool]]:
        if face == "weapon" and titan.weapons:
            return evenly((weapon.slot, False) for weapon in titan.weapons)
        return certain((face if face in LOCATIONS else "body", fielded and face == "special"))

    return evenly(LOCATION.faces).then(place)
