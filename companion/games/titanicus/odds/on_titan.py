"""A volley at a Titan.

One weapon strikes one location, so once it is known where each weapon struck, the three locations are independent.
The state is therefore a mixture of terms, each a scene and one small distribution for each location. There are
hundreds of terms where there would be tens of thousands of whole Titans, and most terms share their distributions.
"""

from functools import cache
from typing import NamedTuple

from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.dice import LOCATION
from companion.games.titanicus.odds.blows import Blow, Factor, Place, Sign, disabled_slots
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.odds.saving import Saves
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, certain, evenly, failures
from companion.play.odds import Work

_MOST_KEPT = 2000
"""Trying every firing order of a large volley would otherwise keep hundreds of megabytes of factors."""


class Term(NamedTuple):
    """Its chance is its weight in the mixture times that of each factor, which are in the order of `LOCATIONS`."""

    scene: Scene
    factors: tuple[Factor, ...]
    killed: bool = False


Branch = tuple[Scene, Blow | None]
"""One way that an attack can go. With no blow, nothing reached the armour."""


def opening(scene: Scene) -> Chances[Term]:
    titan = scene.target
    assert isinstance(titan, Titan)
    disabled = {name: disabled_slots(titan) if name == "body" else () for name in LOCATIONS}
    factors = (certain(((titan.lost[name], titan.criticals[name]), disabled[name])) for name in LOCATIONS)
    return certain(Term(scene, tuple(factors)))


class TitanTarget:
    def __init__(self) -> None:
        self._saves, self._blows = cache(Saves), cache(_blows)
        self._parts: dict[tuple[Blow, Factor], dict[Sign, Factor]] = {}

    def branches(self, scene: Scene, attack: Attack, hits: Chances[int]) -> Chances[Branch]:
        assert isinstance(scene.target, Titan)
        if not any(hits.weights):
            return hits.map(lambda _: (scene, None))
        if attack.strike.meets_voids(scene.target):
            return self._saves(attack, hits).made(scene).map(lambda after: (after, None))
        # A blow's chance is carried by the factors that it makes.
        return Chances({(scene, blow): 1 for blow in self._blows(attack, hits)}, 1)

    def follow(self, term: Term, branches: Chances[Branch]) -> Work[Chances[Term]]:
        terms: dict[Term, int] = {}
        for (scene, blow), weight in branches.weights.items():
            if not blow:
                terms[Term(scene, term.factors)] = weight
                continue
            before, factor, after = (
                term.factors[: blow.factor],
                term.factors[blow.factor],
                term.factors[blow.factor + 1 :],
            )
            if (blow, factor) not in self._parts:
                if len(self._parts) > _MOST_KEPT:
                    self._parts.clear()
                self._parts[blow, factor] = yield from blow.parts(factor)
            for sign, part in self._parts[blow, factor].items():
                struck = Term(blow.scene_after(scene, sign), (*before, part, *after), sign.killed)
                terms[struck] = terms.get(struck, 0) + weight
        return Chances(terms, branches.total)


def _blows(attack: Attack, hits: Chances[int]) -> list[Blow]:
    titan = attack.scene.target
    assert isinstance(titan, Titan)

    def place(face: str) -> Chances[Place]:
        if face == "weapon" and titan.weapons:
            return evenly(Place(weapon.slot) for weapon in titan.weapons)
        disrupts = face == "special" and attack.strike.disrupts and attack.holofield
        return certain(Place(face if face in LOCATIONS else "body", disrupts))

    if not attack.impales and (ward := attack.strike.ward_save(attack.scene.battle, titan)):
        hits = failures(ward, hits).map(lambda failed: failed.score)
    places = certain(Place(attack.place)) if attack.place else evenly(LOCATION.faces).then(place)
    return [Blow(attack, hits, *each) for each in places.split(lambda place: place.location).items()]
