"""The guided attack: one weapon, from choosing it to its last effect."""

from attrs import evolve

from companion.games.titanicus import psychic
from companion.games.titanicus.attacks import declaring, hazards, melee, readiness, sighting
from companion.games.titanicus.attacks.delivery import deliver
from companion.games.titanicus.attacks.melee import SMASH, smash_weapon
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.heat import pay
from companion.games.titanicus.reactor import push
from companion.games.titanicus.units import FIRED, Fighter, Titan
from companion.play.battle import Call, Status
from companion.play.offers import Draft, spend
from companion.play.overruling import attack_anyway
from companion.play.procedure import Play
from companion.play.prompts import Steps


def attack(play: Play, call: Call) -> Steps[None]:
    """`call` may settle the `weapon` or `arms`, the `bs` and `ws`, and the `cause` of an attack a rule brings."""
    attacker, cause = play.unit(call.unit, Fighter), call.text("cause")
    slot = call.text("weapon") or (yield from readiness.choose_weapon(play, attacker, cause, call.text("arms")))
    if slot == readiness.ARDEX:
        yield from hazards.ardex(play, attacker)
        return
    weapon = smash_weapon(attacker) if slot == SMASH else attacker.weapon(slot)
    play.label = f"{attacker.name}: {', '.join(filter(None, [cause, weapon.name]))}"
    if not cause and (objection := readiness.objection(play.battle, attacker, weapon)):
        yield from attack_anyway(play, attacker.name, objection)
    shot = Shot(
        battle=play.battle,
        attacker=attacker,
        weapon=weapon,
        bs=call.number("bs"),
        ws=call.number("ws"),
        free=bool(attacker.destroyed),
        cause=cause,
    )
    yield from fire(play, shot, attacker.side)
    if sighting.stands_apart(shot):
        sighting.remember(play, attacker, attacker.sight)


def fire(play: Play, shot: Shot, side: int) -> Steps[None]:
    """Run a shot that has its weapon but no target yet. Stratagems and emplacements come in here, with no attacker."""
    attacker = shot.attacker
    if not (aimed := (yield from sighting.take_aim(play, shot, side, sighting.stands_apart(shot)))):
        return
    if attacker:
        if not shot.cause:
            play.give(attacker, Status(FIRED + shot.weapon.slot, until=play.battle.now, shown=False))
        aimed = yield from melee.with_dice(play, aimed, attacker)
    if (fired := (yield from _declare_and_deliver(play, aimed, side))) and attacker:
        yield from _pay_for(play, fired, attacker)


def _declare_and_deliver(play: Play, shot: Shot, side: int) -> Steps[Shot | None]:
    """The first prompt is asked again after each choice made at it. Returns the shot as fired, unless it was lost."""
    attacker, paid, draft = shot.attacker, shot.free, Draft()
    while True:
        if "draining" in shot.traits and isinstance(attacker, Titan) and not paid:
            paid = yield from push(play, attacker, "draining")
            if not paid:
                return None
        shot = evolve(shot, battle=play.battle, attacker=attacker and play.now(attacker))
        if shot.aim and not shot.can_aim:
            shot = evolve(shot, aim="")
        if not (switch := (yield from deliver(play, shot, draft))):
            return shot
        if switch == declaring.RETARGET:
            changed = yield from sighting.take_aim(play, evolve(shot, aim=""), side, afresh=True)
        else:
            changed = yield from declaring.switched(play, shot, switch)
        if not changed:
            return None
        shot = changed


def _pay_for(play: Play, shot: Shot, attacker: Fighter) -> Steps[None]:
    declared = declaring.declared(shot)
    spend(play, attacker, declared)
    pay(play, attacker, declared)
    if isinstance(attacker, Titan):
        if shot.weapon.shots:
            _count_shot(play, play.now(attacker), shot.weapon)
        if "taxing" in shot.traits and not shot.free:
            yield from psychic.taxed(play, play.now(attacker))


def _count_shot(play: Play, titan: Titan, weapon: Weapon) -> None:
    fired, focus = min(weapon.shots, titan.fired.get(weapon.slot, 0) + 1), play.focus
    play.put(evolve(titan, fired=titan.fired | {weapon.slot: fired}))
    play.focus = focus
