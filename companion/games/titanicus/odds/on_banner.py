"""A volley at a Knight Banner."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from operator import methodcaller
from typing import NamedTuple

from attrs import evolve

from companion.dice import D6
from companion.games.titanicus import armour, banners
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.odds.armouring import Armouring, armour_roll
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.units import Banner
from companion.play.chances import Chances, certain, faces, failures, mixed, pooling
from companion.play.odds import Work, finished
from companion.play.procedure import Play


class Ranks(NamedTuple):
    scene: Scene
    lost: int

    @property
    def banner(self) -> Banner:
        assert isinstance(self.scene.target, Banner)
        return self.scene.target

    @property
    def killed(self) -> bool:
        return not self.banner.standing

    @property
    def structure(self) -> int:
        """What is left in all of its Knights together."""
        return max(0, len(self.banner.standing) * self.banner.card.structure - self.lost)


class BannerTarget:
    """Harm is counted in Structure points, of which a Knight lost outright is a whole track."""

    def __init__(self, banner: Banner) -> None:
        self._card, self._most = banner.card, banner.card.structure * len(banner.standing)
        self._felled = cache(_felled)

    def branches(self, scene: Scene, attack: Attack, hits: Chances[int]) -> Chances[tuple[Scene, int]]:
        parts = [
            (1, self._harm(after, attack, through))
            for some, part in hits.split(bool).items()
            for after, through in (_saved(scene, attack, part) if some else [(scene, part)])
        ]
        return mixed(parts, 1)

    def follow(self, ranks: Ranks, branches: Chances[tuple[Scene, int]]) -> Work[Chances[Ranks]]:
        outcomes = []
        for (scene, points), weight in branches.weights.items():
            lost, fallen = armour.banner_losses(self._card, ranks.lost, [Hit.DIRECT] * points)
            standing = len(ranks.banner.standing)
            after = Ranks(self._felled(scene, min(fallen, standing)), lost if fallen < standing else 0)
            outcomes.append((weight, certain(after)))
            yield
        return mixed(outcomes, branches.total)

    def _harm(self, scene: Scene, attack: Attack, hits: Chances[int]) -> Chances[tuple[Scene, int]]:
        def points(hit: Hit) -> int:
            lost, fallen = armour.banner_losses(self._card, 0, [hit])
            return lost + fallen * self._card.structure

        def add(first: int, second: int) -> int:
            return min(first + second, self._most)

        if "warp" in attack.strike.traits or not any(hits.weights):
            each = faces(D6).map(armour.warp_hit).map(points)
            return finished(pooling(hits, each, 0, add)).map(lambda total: (scene, total))
        roll, bands = armour_roll(attack.scene, attack.strike, scene.target), self._card.armour
        harm = Armouring.of(roll, bands[0]).summed(hits, lambda total: points(armour.grade(total, bands)), 0, add)
        spent = cache(partial(scene.spending, scene.attacker, roll.modifiers))
        return finished(harm).map(lambda each: (spent(each[2]), each[0]))


def _saved(scene: Scene, attack: Attack, hits: Chances[int]) -> Iterator[tuple[Scene, Chances[int]]]:
    """The hits that get past the ion shields, in parts that leave different scenes."""
    banner = Ranks(scene, 0).banner
    if not (need := attack.strike.ion_save(scene.battle, banner)):
        yield scene, hits
        return
    need = evolve(need, modifiers=scene.stage.taken(need.modifiers))
    parts = failures(need, hits).split(lambda roll: (min(roll.score, banner.charges), roll.rerolled, roll.score > 0))
    for (charges, rerolled, _), part in parts.items():
        drained = evolve(banner, charges_lost=banner.charges_lost + charges)
        after = scene.after(methodcaller("put", drained)) if charges else scene
        yield after.spending(banner, need.modifiers, rerolled), part.map(lambda roll: roll.score)


def _felled(scene: Scene, count: int) -> Scene:
    """The Knights fall in the order that the app offers them in play."""

    def change(play: Play) -> None:
        steps = banners.lose_knights(play, Ranks(scene, 0).banner, count)
        prompt = next(steps, None)
        with suppress(StopIteration):
            while prompt:
                prompt = steps.send(prompt.read(prompt.default or ""))

    return scene.after(change) if count else scene
