"""From declaring a weapon to the hits that it scores."""

from functools import cache
from typing import NamedTuple

from attrs import evolve

from companion.dice import BY_SIDES, D3, D6
from companion.games.titanicus.attacks import declaring
from companion.games.titanicus.attacks.melee import SMASH, smash_weapon
from companion.games.titanicus.attacks.shot import BLAST_HITS, Guns, Shot
from companion.games.titanicus.attacks.strike import VORTEX_HITS, VORTEX_STRENGTH, Strike
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.odds.caching import remembering
from companion.games.titanicus.odds.pushing import Pushed, barred, pushed
from companion.games.titanicus.odds.scene import Scene, heat_of, offer_name
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import Banner, Fighter, Sight, Titan
from companion.play.chances import Chances, Rolled, certain, checked, faces, passes
from companion.play.checks import Need
from companion.play.modifiers import Modifiers

EXTRA_HIT_FACE = 5
"""In play the player counts the extra hits that a rule grants; the one such rule gives them on this face."""


class Declared(NamedTuple):
    """One weapon, and all that the players and the table decide about it.

    `scatter` and `drift` are the hits from a Blast marker that missed, and from one that a holofield moved.
    """

    slot: str
    sight: Sight
    maximal: bool = False
    draining: bool = False
    aim: str = ""
    hold_aim: bool = False
    guns: Guns = "both"
    charge: int = 0
    claws: int = 0
    scatter: int = 0
    drift: int = 1
    voids_to_full: bool = False


def weapon_in(unit: Fighter, slot: str) -> Weapon:
    return smash_weapon(unit) if slot == SMASH else unit.weapon(slot)


def shot_in(scene: Scene, declared: Declared, drained: bool = False) -> Shot:
    """Each choice applies only if the weapon allows it."""
    attacker, target = scene.attacker, scene.target
    weapon = weapon_in(attacker, declared.slot)
    shot = Shot(
        battle=scene.battle, attacker=attacker, target=target, weapon=weapon, sight=declared.sight, drained=drained
    )
    shot = _taking(scene, shot)
    changes = {
        "maximal": declared.maximal and "maximal-fire" in shot.traits,
        "guns": "paired" in shot.traits and declared.guns != "both" and declared.guns,
        "extra_dice": "melee" in shot.traits and declared.charge,
    }
    if chosen := {name: value for name, value in changes.items() if value}:
        shot = _taking(scene, evolve(shot, **chosen))  # type: ignore[arg-type]
    if not isinstance(target, Titan) or not declared.aim or "melee" in shot.traits or not shot.can_aim:
        return shot
    waits = declared.hold_aim and shot.strike.meets_voids(target)
    return shot if waits else _taking(scene, evolve(shot, aim=declared.aim))


def _taking(scene: Scene, shot: Shot) -> Shot:
    """Taking up one offer can bring another."""
    while scene.stage.offers and (more := set(scene.stage.taking(declaring.declared(shot))) - set(shot.taken)):
        shot = evolve(shot, taken=(*shot.taken, *sorted(more, key=offer_name)))
    return shot


class Attack:
    """One shot in one scene. `place` is where it must land; `bought` and `to_hit` hold what it may use up."""

    def __init__(self, scene: Scene, declared: Declared, drained: bool) -> None:
        self.scene, self.declared = scene, declared
        self.shot = shot = shot_in(scene, declared, drained)
        self.strike: Strike = evolve(shot.strike, strength=VORTEX_STRENGTH) if "vortex" in shot.traits else shot.strike
        self.holofield = shot.holofield
        self.impales = "impale" in shot.traits and isinstance(scene.attacker, Titan)
        self.place = "legs" if self.impales else self.strike.location or (declared.aim or "body") * self.strike.chosen
        self.bought, self.to_hit = declaring.declared(shot), Modifiers()
        self.hits = self._smash(shot) if declared.slot == SMASH else self._scored(shot)

    def _smash(self, shot: Shot) -> Chances[Rolled]:
        attacker = self.scene.attacker
        models = len(attacker.standing) if isinstance(attacker, Banner) else 1
        rules = effects(shot.battle, attacker, "smash-dice")
        each = certain(rules.base(0)) if rules.base(0) else faces(D6 if rules.granting("large-die") else D3)
        dice = each.times(models, 0)
        return dice.then(lambda count: self._scored(evolve(shot, weapon=evolve(shot.weapon, dice=count), firing=1)))

    def _scored(self, shot: Shot) -> Chances[Rolled]:
        if shot.band == "out":
            return certain(Rolled())
        if "beam" in shot.traits and shot.holofield:
            return passes(Need("BS", shot.skill(False))).map(lambda passed: Rolled(passed * shot.dice))
        if shot.traits.keys() & {"beam", "firestorm"} or shot.weapon.automatic:
            return certain(Rolled(shot.dice))
        if not shot.traits.keys() & {"blast", "vortex"}:
            return self._hit_roll(shot)
        return (
            certain(Rolled()) if shot.too_close else self._hit_roll(shot).then(lambda roll: self._markers(shot, roll))
        )

    def _hit_roll(self, shot: Shot) -> Chances[Rolled]:
        lots = [self._lot(shot, count, need) for count, need in shot.needs]
        return (
            lots[0]
            if len(lots) == 1
            else lots[0].plus(lots[1], lambda a, b: Rolled(a[0] + b[0], a[1] + b[1], a[2] or b[2]))
        )

    def _lot(self, shot: Shot, count: int, need: Need) -> Chances[Rolled]:
        need = evolve(need, modifiers=self.scene.stage.taken(need.modifiers))
        self.to_hit = need.modifiers
        doubled = {D6.sides} if shot.doubles(need) else set()
        doubled |= {EXTRA_HIT_FACE} if need.modifiers.granting("extra-hits") else set()
        heats = shot.maximal and not need.modifiers.granting("cool-maximal")
        return checked(need, certain(count), lambda face: need.passes(face) * (1 + (face in doubled)), heats)

    def _markers(self, shot: Shot, roll: Rolled) -> Chances[Rolled]:
        landed = self.declared.drift if shot.holofield else BLAST_HITS
        markers = [landed] * roll.score + [self.declared.scatter] * (shot.dice - roll.score)
        if "vortex" not in shot.traits:
            return certain(roll._replace(score=sum(markers)))
        die, _, more = VORTEX_HITS.partition("+")
        each = faces(BY_SIDES[int(die[1:])]).map(lambda face: face + int(more))
        return each.times(sum(map(bool, markers)), 0).map(lambda hits: roll._replace(score=hits))


class Fired(NamedTuple):
    """The `scene` is that in which the hits arrive. `heat` is all that the weapon added."""

    scene: Scene
    attack: Attack
    hits: int
    heat: int
    woke: bool


class Gunner:
    def __init__(self) -> None:
        self.attack = cache(Attack)
        self.fired = remembering(self._fired)

    def _fired(self, scene: Scene, declared: Declared) -> Chances[Fired]:
        """A Titan that may not push does without a bought trait, and cannot fire a Draining weapon."""
        titan, shot = scene.attacker, self.attack(scene.plain, declared, False).shot
        if not isinstance(titan, Titan) or "draining" not in shot.traits:
            return self._bought(Pushed(scene), declared)
        if barred(scene, titan, "draining"):
            return self._lost(Pushed(scene), declared, False)
        return pushed(scene, titan.id, "draining").then(lambda push: self._bought(push, declared))

    def _bought(self, paid: Pushed, declared: Declared) -> Chances[Fired]:
        titan, shot = paid.scene.attacker, self.attack(paid.scene.plain, declared, False).shot
        if (
            paid.woke
            or not (declared.draining and shot.for_sale and isinstance(titan, Titan))
            or barred(paid.scene, titan, "draining")
        ):
            return self._rolled(paid, declared, False)
        pushes = pushed(paid.scene, titan.id, "draining")
        return pushes.then(lambda push: self._rolled(push._replace(heat=paid.heat + push.heat), declared, True))

    def _lost(self, paid: Pushed, declared: Declared, drained: bool) -> Chances[Fired]:
        return certain(Fired(paid.scene, self.attack(paid.scene.plain, declared, drained), 0, paid.heat, paid.woke))

    def _rolled(self, paid: Pushed, declared: Declared, drained: bool) -> Chances[Fired]:
        if paid.woke:
            return self._lost(paid, declared, drained)
        scene, attacker = paid.scene, paid.scene.attacker
        attack = self.attack(scene.plain, declared, drained)
        scene = scene.spending(attacker, attack.bought, True)
        cost = sum(each.effect.cost for each in attack.bought.applied)
        taxed = "taxing" in attack.shot.traits and isinstance(attacker, Titan) and not attacker.shut_down

        @cache
        def after(heat: int, rerolled: bool) -> Chances[Pushed]:
            hot = scene.spending(attacker, attack.to_hit, rerolled).heated(attacker.id, heat_of(attacker) + heat)
            tax = pushed(hot, attacker.id, "taxing") if taxed else certain(Pushed(hot))
            return tax.map(lambda tax: tax._replace(heat=paid.heat + heat + tax.heat))

        return attack.hits.then(
            lambda roll: after(roll.ones + cost, roll.rerolled).map(
                lambda end: Fired(end.scene, attack, roll.score, end.heat, False)
            )
        )
