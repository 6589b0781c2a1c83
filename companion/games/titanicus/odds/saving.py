"""Void saves."""

from attrs import evolve

from companion.dice import D3
from companion.games.titanicus.odds.caching import remembering
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.odds.pushing import Pushed, barred, pushed
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.reactor import PURPOSES
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, Rolled, certain, faces, failures, mixed
from companion.play.checks import Need
from companion.play.modifiers import reroll


class Saves:
    """An attack's hits against shields that are up, at whichever level they then stand."""

    def __init__(self, attack: Attack, hits: Chances[int]) -> None:
        titan = attack.scene.target
        assert isinstance(titan, Titan)
        self._attack = attack
        self._saves = hits.map(lambda count: attack.strike.void_saves(attack.scene.battle, titan, count)).split(bool)
        self._failures = remembering(self._failed)

    def made(self, scene: Scene) -> Chances[Scene]:
        """With Voids to Full the target pushes against each attack that calls for saves, for as long as it may."""
        assert isinstance(scene.target, Titan)
        parts = [(1, self._saves[False].map(lambda _: scene))] if False in self._saves else []
        if True in self._saves:
            pushes = self._attack.declared.voids_to_full and not barred(scene, scene.target, "voids")
            push = pushed(scene, scene.target.id, "voids") if pushes else certain(Pushed(scene))
            parts.append((1, push.then(lambda push: self._rolled(push.scene, pushes and not push.woke))))
        return mixed(parts, 1)

    def _rolled(self, scene: Scene, to_full: bool) -> Chances[Scene]:
        titan = scene.target
        assert isinstance(titan, Titan)
        need = self._attack.strike.void_save(scene.battle, titan)
        modifiers = scene.stage.taken(need.modifiers).also(*[reroll("ones", PURPOSES["voids"])] * to_full)

        def after(failed: Rolled) -> Scene:
            lost = min(titan.shields_lost + failed.score, len(titan.card.shields))
            return scene.spending(titan, modifiers, failed.rerolled).shields_at(lost)

        return self._failures(evolve(need, modifiers=modifiers)).map(after)

    def _failed(self, need: Need) -> Chances[Rolled]:
        failed = failures(need, self._saves[True])
        if not need.modifiers.granting("extra-saves"):
            return failed
        extra = failures(evolve(need, modifiers=need.modifiers.where(lambda each: not each.effect.uses)), faces(D3))
        return failed.plus(extra, lambda first, more: first._replace(score=first.score + more.score))
