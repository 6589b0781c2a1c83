"""A volley at a Knight Banner."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

from attrs import evolve

from companion.dice import D6
from companion.games.titanicus import armour, banners
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.odds.wounds import totals
from companion.games.titanicus.units import Banner
from companion.play.chances import Chances, certain, evenly, faces, failures, mixed
from companion.play.odds import Work
from companion.play.procedure import Play

Losses = tuple[int, int]
"""The structure marker, and the Knights that this attack has felled."""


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


class Through(NamedTuple):
    """Hits that got past the ion shields, and what each may do."""

    scene: Scene
    hits: int
    each: tuple[Hit, ...] = ()


class BannerTarget:
    def __init__(self, banner: Banner) -> None:
        self._banner = banner
        self._losses: dict[tuple[tuple[Hit, ...], int], list[Chances[Losses]]] = {}
        self._one_hit = cache(self._hit)
        self._felled = cache(_felled)

    def branches(self, scene: Scene, attack: Attack, hits: Chances[int]) -> Chances[Through]:
        banner, strike = Ranks(scene, 0).banner, attack.strike
        if not any(hits.weights):
            return hits.map(lambda _: Through(scene, 0))
        roll = strike.armour_roll(attack.scene.battle, banner)
        grades = totals(attack, roll).map(lambda total: armour.grade(total, banner.card.armour))
        grades = faces(D6).map(armour.warp_hit) if "warp" in strike.traits else grades
        each = tuple(hit for hit, weight in sorted(grades.weights.items()) for _ in range(weight))
        need = strike.ion_save(scene.battle, banner)
        need = need and evolve(need, modifiers=scene.stage.taken(need.modifiers))

        @cache
        def charged(spent: int, rolled: bool) -> Scene:
            after = scene.spending(banner, need.modifiers) if need else scene
            if rolled and "warp" not in strike.traits:
                after = after.spending(scene.attacker, scene.stage.taken(roll.modifiers))
            return after.after(
                lambda play: play.put(evolve(play.now(banner), charges_lost=banner.charges_lost + spent))
            )

        def through(failed: int) -> Through:
            return Through(charged(min(failed, banner.charges) if need else 0, failed > 0), failed, each)

        parts = [
            (
                1,
                (failures(need, part) if need else part).map(through)
                if some
                else part.map(lambda _: Through(scene, 0)),
            )
            for some, part in hits.split(bool).items()
        ]
        return mixed(parts, 1)

    def follow(self, ranks: Ranks, branches: Chances[Through]) -> Work[Chances[Ranks]]:
        outcomes = []
        for (scene, hits, each), weight in branches.weights.items():
            losses = self._losses.setdefault((each, ranks.lost), [certain((ranks.lost, 0))])
            while len(losses) <= hits:
                losses.append(losses[-1].then(lambda so_far: self._one_hit(so_far, each)))  # noqa: B023
                yield
            after = losses[hits].map(lambda losses: Ranks(self._felled(scene, losses[1]), losses[0]))  # noqa: B023
            outcomes.append((weight, after))
            yield
        return mixed(outcomes, branches.total)

    def _hit(self, so_far: Losses, each: tuple[Hit, ...]) -> Chances[Losses]:
        def hit(grade: Hit) -> Losses:
            lost, fallen = armour.banner_losses(self._banner.card, so_far[0], [grade])
            return (lost, so_far[1] + fallen) if so_far[1] + fallen < len(self._banner.standing) else wiped_out

        wiped_out = 0, len(self._banner.standing)
        return evenly(each).map(hit)


def _felled(scene: Scene, count: int) -> Scene:
    """The Knights fall in the order that the app offers them in play."""

    def change(play: Play) -> None:
        steps = banners.lose_knights(play, Ranks(scene, 0).banner, count)
        prompt = next(steps, None)
        with suppress(StopIteration):
            while prompt:
                prompt = steps.send(prompt.read(prompt.default or ""))

    return scene.after(change) if count else scene
