"""Void saves."""

from attrs import evolve

from companion.games.titanicus import damage
from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.odds.pushing import Pushed, pushed
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.reactor import PURPOSES, cannot_push
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, certain, failures, mixed
from companion.play.modifiers import reroll


def void_saves(scene: Scene, attack: Attack, hits: Chances[int]) -> Chances[Scene]:
    """With Voids to Full the target pushes against each attack that calls for saves, for as long as it may."""
    titan = scene.target
    assert isinstance(titan, Titan)
    pushes = attack.declared.voids_to_full and not cannot_push(titan)
    extra = attack.strike.void_saves(scene.battle, titan, 1) - 1
    saves = hits.map(lambda count: count + extra if count and extra >= 0 else 0).split(bool)

    def saved(push: Pushed) -> Chances[Scene]:
        scene, now = push.scene, push.scene.target
        assert isinstance(now, Titan)
        need = attack.strike.void_save(scene.battle, now)
        modifiers = scene.stage.taken(need.modifiers)
        if pushes and not push.woke:
            modifiers = modifiers.also(reroll("ones", PURPOSES["voids"]))
        failed = failures(evolve(need, modifiers=modifiers), saves[True])
        levels = failed.map(lambda count: min(count, len(now.card.shields) - now.shields_lost))
        scene = scene.spending(now, modifiers)
        return levels.map(lambda lost: scene.after(lambda play: damage.lose_shields(play, now, lost)))

    parts = [saves[False].map(lambda _: scene)] if False in saves else []
    if True in saves:
        parts.append((pushed(scene, titan.id, "voids") if pushes else certain(Pushed(scene))).then(saved))
    return mixed([(1, part) for part in parts], 1)
