"""A volley, weapon by weapon. One that begins as the last did shares its work."""

from collections.abc import Hashable, Sequence
from functools import cache
from math import gcd
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from companion.games.titanicus.odds.firing import Attack, Declared, Gunner
from companion.games.titanicus.odds.scene import Scene, Stage, heat_of
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, certain, mixed, mixing
from companion.play.odds import Work


class State(Hashable, Protocol):
    @property
    def scene(self) -> Scene: ...

    @property
    def killed(self) -> bool: ...


S = TypeVar("S", bound=State)


class Target(Protocol[S]):
    def branches(self, scene: Scene, attack: Attack, hits: Chances[int]) -> Chances[Any]:
        """The ways that these hits can go, as far as the scene alone decides."""

    def follow(self, state: S, branches: Chances[Any]) -> Work[Chances[S]]: ...


class Heat(NamedTuple):
    scene: Scene
    added: int = 0
    woke: bool = False


class Reckoning(Generic[S]):
    def __init__(self, stage: Stage, target: Target[S], opening: Chances[S]) -> None:
        self.stage, self.gunner = stage, Gunner()
        self._target, self._opening = target, opening
        self._steps: list[tuple[tuple[Declared, int], Chances[S]]] = []
        self._hits: dict[Hashable, Chances[int]] = {}
        self._branches: dict[tuple[Scene, Declared, int], Chances[Any]] = {}
        self._landing = cache(target.branches)

    def after(self, volley: Sequence[Declared]) -> Work[Chances[S]]:
        """The volley stops at a kill."""
        states = self._opening
        for place, declared in enumerate(volley):
            step = declared, (yield from self._safe_heat(volley[place + 1 :]))
            if place >= len(self._steps) or self._steps[place][0] != step:
                del self._steps[place:]
                self._steps.append((step, (yield from self._step(states, *step))))
            states = self._steps[place][1]
        return states

    def heat(self, volley: Sequence[Declared]) -> Work[Chances[Heat]]:
        """The attacker's reactor, if every weapon is fired."""

        def fire(so_far: Heat, declared: Declared) -> Chances[Heat]:
            fired = self.gunner.fired(so_far.scene, declared)
            return fired.map(lambda shot: Heat(shot.scene, so_far.added + shot.heat, so_far.woke or shot.woke))

        found = certain(Heat(self.stage.opening))
        for declared in volley:
            parts = []
            for so_far, weight in found.weights.items():
                parts.append((weight, fire(so_far, declared)))
                yield
            found = mixed(parts, found.total)
        return found

    def close(self) -> Work[None]:
        """Free the caches bit by bit: after advice on a large volley, doing it at once would hold up a key."""
        del self._target, self._landing
        while self._branches:
            yield
            self._branches.popitem()

    def _safe_heat(self, rest: Sequence[Declared]) -> Work[int]:
        """From this heat or any less, every push in the rest of the volley can still be made, so they are all alike."""
        scene, titan = self.stage.opening, self.stage.opening.attacker
        if not isinstance(titan, Titan) or self.stage.reads_heat:
            return 0
        safe = titan.most_heat
        for declared in reversed(rest):
            shot = self.gunner.attack(scene, declared, False).shot
            pushes = ("draining" in shot.traits) + bool(declared.draining and shot.for_sale)
            if safe < titan.most_heat or pushes > 1:
                safe -= max(each.heat for each in self.gunner.fired(scene, declared).weights)
            safe = min(safe, titan.most_heat - bool(pushes))
            yield
        return safe

    def _step(self, states: Chances[S], declared: Declared, safe: int) -> Work[Chances[S]]:
        parts = []
        branches: dict[Scene, Chances[Any]] = {}
        for state, weight in states.weights.items():
            if state.killed:
                parts.append((weight, certain(state)))
                continue
            if state.scene not in branches:
                branches[state.scene] = yield from self._branch(state.scene, declared, safe)
            parts.append((weight, (yield from self._target.follow(state, branches[state.scene]))))
            yield
        return (yield from mixing(parts, states.total))

    def _branch(self, scene: Scene, declared: Declared, safe: int) -> Work[Chances[Any]]:
        if (scene, declared, safe) not in self._branches:
            fired = self.gunner.fired(scene, declared)
            yield
            parts = []
            for (after, attack), part in fired.split(lambda shot: (_warmed(shot.scene, safe), shot.attack)).items():
                weight, hits = self._shared(part.map(lambda shot: shot.hits))
                parts.append((weight, self._landing(after, attack, hits)))
                yield
            self._branches[scene, declared, safe] = mixed(parts, 1)
        return self._branches[scene, declared, safe]

    def _shared(self, hits: Chances[int]) -> tuple[int, Chances[int]]:
        """A weight, and the one object that stands for all hits in these proportions, as caches go by identity."""
        common = gcd(*hits.weights.values())
        weights = {count: weight // common for count, weight in sorted(hits.weights.items())}
        return common, self._hits.setdefault((hits.total, *weights.items()), Chances(weights, hits.total))


def _warmed(scene: Scene, heat: int) -> Scene:
    return scene.heated(scene.attacker.id, max(heat, heat_of(scene.attacker)))
