"""The chances of a Command check and of a push."""

from itertools import product
from typing import NamedTuple

from companion.games.titanicus import reactor, stats
from companion.games.titanicus.dice import REACTOR
from companion.games.titanicus.odds.scene import Scene, heat_of
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import Titan
from companion.play.chances import Chances, certain, evenly, passes
from companion.play.checks import Need
from companion.play.modifiers import Modifiers


class Pushed(NamedTuple):
    """`heat` counts any that went past the last hole. `woke` means that whatever it was for is lost."""

    scene: Scene
    heat: int = 0
    woke: bool = False


def commanded(need: Need) -> Chances[bool]:
    granted = need.modifiers.granting
    if granted("passes") or granted("fails"):
        return certain(bool(granted("passes")))
    dice = 2 if granted("worse-of-two") else 1
    return passes(need, dice).map(lambda passed: passed == dice)


def barred(scene: Scene, titan: Titan, purpose: str) -> str:
    """Why the Titan may not push, if it may not."""
    return reactor.push_barred(scene.battle, titan, purpose)


def pushed(scene: Scene, unit_id: str, purpose: str) -> Chances[Pushed]:
    """Taxing rolls the same die, but wakes nothing."""
    titan = scene.battle.unit(unit_id)
    assert isinstance(titan, Titan)
    modifiers = scene.stage.taken(on_roll(scene.battle, titan, "push", purpose=purpose))
    if free := [each for each in modifiers.applied if each.effect.grant == "free"]:
        return certain(Pushed(scene.spending(titan, Modifiers((min(free, key=reactor.scarcity),)))))
    scene = scene.spending(titan, modifiers, "all" in modifiers.rerolls)

    def rolled(face: str) -> Chances[Pushed]:
        heat = reactor.face_heat(face, modifiers)
        hot = scene.heated(unit_id, heat_of(titan) + heat)
        if purpose == "taxing" or not reactor.wakes(face, modifiers):
            return certain(Pushed(hot, heat))
        stirred = hot.attacker if unit_id == hot.attacker.id else hot.target
        need = stats.command(hot.battle, stirred, "spirit")
        checked = hot.spending(titan, need.modifiers, True)
        return commanded(need).map(lambda quelled: Pushed(checked, heat, not quelled))

    dice = 2 if modifiers.granting("worse-of-two") or modifiers.granting("better-of-two") else 1
    return evenly(reactor.face_kept(shown, modifiers) for shown in product(REACTOR.faces, repeat=dice)).then(rolled)
