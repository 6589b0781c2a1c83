"""From declaring a weapon to the hits that it scores."""

from functools import cache
from typing import NamedTuple

from attrs import evolve

from companion.dice import BY_SIDES, D3
from companion.games.titanicus.attacks import declaring
from companion.games.titanicus.attacks.sequence import SMASH, smash_weapon
from companion.games.titanicus.attacks.shot import BLAST_HITS, Guns, Shot
from companion.games.titanicus.attacks.strike import VORTEX_HITS, VORTEX_STRENGTH, Strike
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.odds.pushing import Pushed, pushed
from companion.games.titanicus.odds.scene import Scene, heat_of
from companion.games.titanicus.reactor import cannot_push
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import Banner, Fighter, Sight, Titan
from companion.play.chances import Chances, Rolled, certain, faces, passes, rolled
from companion.play.checks import Need
from companion.play.modifiers import Modifiers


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
    if scene.stage.offers and (taken := scene.stage.taken(declaring.declared(shot)._replace(applied=())).applied):
        shot = evolve(shot, taken=taken)
    changes = {
        "maximal": declared.maximal and "maximal-fire" in shot.traits,
        "guns": "paired" in shot.traits and declared.guns != "both" and declared.guns,
        "extra_dice": "melee" in shot.traits and declared.charge,
    }
    if any(changes.values()):
        shot = evolve(shot, **{name: value for name, value in changes.items() if value})  # type: ignore[arg-type]
    if not isinstance(target, Titan) or not declared.aim or "melee" in shot.traits or not shot.can_aim:
        return shot
    return shot if declared.hold_aim and shot.strike.meets_voids(target) else evolve(shot, aim=declared.aim)


class Attack:
    """One shot in one scene. `place` is where it must land, and `spent` the modifiers that rolling it uses up."""

    def __init__(self, scene: Scene, declared: Declared, drained: bool) -> None:
        self.scene, self.declared = scene, declared
        self.shot = shot = shot_in(scene, declared, drained)
        self.strike: Strike = evolve(shot.strike, strength=VORTEX_STRENGTH) if "vortex" in shot.traits else shot.strike
        self.holofield = shot.holofield
        self.impales = "impale" in shot.traits and isinstance(scene.attacker, Titan)
        self.place = "legs" if self.impales else self.strike.location or (declared.aim or "body") * self.strike.chosen
        self.spent = [declaring.declared(shot) if scene.stage.limited else Modifiers()]
        self.hits = self._smash(shot) if declared.slot == SMASH else self._scored(shot)

    def _smash(self, shot: Shot) -> Chances[Rolled]:
        attacker = self.scene.attacker
        models = len(attacker.standing) if isinstance(attacker, Banner) else 1
        fixed = effects(shot.battle, attacker, "smash-dice").base(0)
        dice = (certain(fixed) if fixed else faces(D3)).times(models, 0)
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
        found = certain(Rolled())
        for count, need in shot.needs:
            need = evolve(need, modifiers=self.scene.stage.taken(need.modifiers))
            lot = rolled(need, count, shot.doubles(need), shot.maximal)
            found = found.plus(lot, lambda a, b: Rolled(a.score + b.score, a.ones + b.ones))
        self.spent[1:] = [need.modifiers]
        return found

    def _markers(self, shot: Shot, roll: Rolled) -> Chances[Rolled]:
        landed = self.declared.drift if shot.holofield else BLAST_HITS
        markers = [landed] * roll.score + [self.declared.scatter] * (shot.dice - roll.score)
        if "vortex" not in shot.traits:
            return certain(Rolled(sum(markers), roll.ones))
        die, _, more = VORTEX_HITS.partition("+")
        each = faces(BY_SIDES[int(die[1:])]).map(lambda face: face + int(more))
        hits = each.times(sum(map(bool, markers)), 0)
        return hits.map(lambda count: Rolled(count, roll.ones))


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
        self.fired = cache(self._fired)

    def _fired(self, scene: Scene, declared: Declared) -> Chances[Fired]:
        """A Titan that may not push does without a bought trait, and cannot fire a Draining weapon."""
        titan, shot = scene.attacker, self.attack(scene.plain, declared, False).shot
        if not isinstance(titan, Titan) or "draining" not in shot.traits:
            return self._bought(Pushed(scene), declared)
        if cannot_push(titan):
            return self._lost(Pushed(scene), declared, False)
        return pushed(scene, titan.id, "draining").then(lambda push: self._bought(push, declared))

    def _bought(self, paid: Pushed, declared: Declared) -> Chances[Fired]:
        titan, shot = paid.scene.attacker, self.attack(paid.scene.plain, declared, False).shot
        if paid.woke or not (declared.draining and shot.for_sale and isinstance(titan, Titan)) or cannot_push(titan):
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
        for modifiers in attack.spent:
            scene = scene.spending(attacker, modifiers)
        taxed = "taxing" in attack.shot.traits and isinstance(attacker, Titan) and not attacker.shut_down

        def scored(roll: Rolled) -> Chances[Fired]:
            hot = scene.heated(attacker.id, heat_of(attacker) + roll.ones)
            tax = pushed(hot, attacker.id, "taxing") if taxed else certain(Pushed(hot))
            return tax.map(lambda tax: Fired(tax.scene, attack, roll.score, paid.heat + roll.ones + tax.heat, False))

        return attack.hits.then(scored)
