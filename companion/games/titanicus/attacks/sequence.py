"""The guided attack: one weapon, from choosing it to its last effect."""

from attrs import evolve

from companion.dice import D3, D6
from companion.errors import Problem
from companion.games.titanicus import psychic
from companion.games.titanicus.attacks import declaring, hazards
from companion.games.titanicus.attacks.delivery import delivery
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.attacks.sighting import ask_range, choose_target
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.heat import pay
from companion.games.titanicus.locations import weapon_options
from companion.games.titanicus.reactor import push
from companion.games.titanicus.rulebook import COMBAT, MOVEMENT
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import FIRED, Banner, Fighter, Sight, Titan
from companion.play.battle import Battle, Call, Status
from companion.play.offers import spend
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps, number, yes_no

SMASH, ARDEX = "smash", "ardex"
_CHARGED = "Charged"
_INCHES_PER_DIE = 3


def smash_weapon(unit: Fighter) -> Weapon:
    """Its Dice are rolled; each Knight of a Banner makes its own."""
    return Weapon(name="Smash Attack", slot=SMASH, range=(1,), dice=1, strength=unit.card.scale + 1, traits=("Melee",))


def attack(play: Play, call: Call) -> Steps[None]:
    """`call` may settle the `weapon`, the `bs` and `ws`, and the `cause` of an attack that the rules compel."""
    attacker, cause = play.unit(call.unit, Fighter), call.text("cause")
    slot = call.text("weapon") or (yield from _choose_weapon(play, attacker, cause))
    if slot == ARDEX:
        yield from hazards.ardex(play, attacker)
        return
    weapon = smash_weapon(attacker) if slot == SMASH else attacker.weapon(slot)
    play.label = f"{attacker.name}: {', '.join(filter(None, [cause, weapon.name]))}"
    if not cause and (objection := _objection(play.battle, attacker, weapon)):
        if not (yield from yes_no(f"By the rules it cannot: {objection}. Attack anyway?", False)):
            raise Problem(f"{attacker.name} holds its fire: {objection}")
        play.mark("overrule")
    shot = Shot(
        battle=play.battle,
        attacker=attacker,
        target=None,
        weapon=weapon,
        sight=Sight(),
        bs=call.number("bs"),
        ws=call.number("ws"),
        free=bool(attacker.destroyed),
        cause=cause,
    )
    yield from fire(play, shot, attacker.side, compelled=cause)


def fire(play: Play, shot: Shot, side: int, compelled: str = "") -> Steps[None]:
    """Run a shot that has its weapon but no target yet. Stratagems and emplacements come in here, with no attacker."""
    attacker, weapon = shot.attacker, shot.weapon
    aimed = yield from _sight(play, shot, side, compelled, afresh=bool(compelled))
    if not aimed:
        return
    shot = aimed
    if attacker:
        _note_firing(play, attacker, weapon, bool(compelled))
        shot = yield from _count_dice(play, shot, attacker, bool(compelled))
    paid = False
    while True:
        if "draining" in shot.traits and isinstance(attacker, Titan) and not (paid or shot.free):
            paid = yield from push(play, attacker, "draining")
            if not paid:
                return
        shot = evolve(shot, battle=play.battle, attacker=attacker and play.now(attacker))
        shot = evolve(shot, aim="") if shot.aim and not shot.can_aim else shot
        if not (switch := (yield from delivery(shot)(play, shot))):
            break
        if switch == declaring.RETARGET:
            changed = yield from _sight(play, evolve(shot, aim=""), side, compelled, afresh=True)
        else:
            changed = yield from declaring.switched(play, shot, switch)
        if not changed:
            return
        shot = changed
    if attacker:
        spend(play, attacker, declared := declaring.declared(shot))
        pay(play, attacker, declared)
    if isinstance(attacker, Titan):
        _count_shot(play, attacker, weapon)
        if "taxing" in shot.traits and not shot.free:
            yield from psychic.taxed(play, play.now(attacker))


def _choose_weapon(play: Play, unit: Fighter, cause: str) -> Steps[str]:
    options = []
    for key, name, slot in weapon_options(unit):
        state = unit.out_of_action(unit.weapon(slot)) or ("fired" if unit.count(FIRED + slot) else "")
        if not (cause and unit.out_of_action(unit.weapon(slot))):
            options.append(Option(key, f"{name} ({state})" if state else name, slot))
    likely = [option.key for option in options if unit.ready(unit.weapon(option.value))]
    if not cause or not options:
        options.append(Option("m", "Smash", SMASH))
        options += [Option("x", "Ardex Defensor", ARDEX)] * bool(effects(play.battle, unit, "combat").granting(ARDEX))
    if unit.order == "charge" and play.battle.phase == MOVEMENT and not cause:
        likely = [o.key for o in options if o.key in likely and _strikes(unit.weapon(o.value))] or ["m"]
    return (
        yield from Choose(
            title=f"{unit.name} attacks with", options=options, default=next(iter(likely), options[-1].key)
        )
    )


def _strikes(weapon: Weapon) -> bool:
    return "Melee" in weapon.traits_at("short")


def _objection(battle: Battle, unit: Fighter, weapon: Weapon) -> str:
    permissions = effects(battle, unit, "unit")
    if unit.destroyed:
        return "it is destroyed"
    if weapon.slot != SMASH and (state := unit.out_of_action(weapon)):
        return f"the weapon is {state}" if isinstance(unit, Titan) else state
    if isinstance(unit, Titan) and unit.shut_down:
        return "it is shut down"
    if rule := battle.phase == COMBAT and (permissions.granting("no-combat") or permissions.granting("strides")):
        return f"{rule} forbids attacks"
    if battle.phase == MOVEMENT and unit.order == "charge" and not _strikes(weapon):
        return "a Charge ends in a Smash or a Melee attack"
    if battle.phase == MOVEMENT and unit.order == "quickening" and weapon.has("psi"):
        return "Quickening cannot fire a Psi weapon"
    return "that weapon has attacked in this phase" if unit.count(FIRED + weapon.slot) else ""


def _sight(play: Play, shot: Shot, side: int, compelled: str, afresh: bool) -> Steps[Shot | None]:
    """One target serves all of a unit's weapons in a phase, unless it is on Split Fire. None if there is no target."""
    attacker = shot.attacker and play.now(shot.attacker)
    old = attacker.sight if attacker and attacker.sight and attacker.sight.moment == play.battle.now else None
    target = play.unit(old.target, Fighter) if old and old.target else None
    gone = target is not None and not target.in_play
    splits = attacker is not None and bool(effects(play.battle, attacker, "unit").granting("split-fire"))
    if afresh or not old or splits or gone:
        if compelled == "Wild Fire" and not (
            yield from yes_no(f"Is any unit in the arc, range and sight of its {shot.weapon.name}?", True)
        ):
            play.tell(f"The {shot.weapon.name} finds no target")
            return None
        note = "Its target is dead; by the rules its other weapons get no new one" * (
            gone and not splits and not afresh
        )
        but = attacker.id if attacker else ""
        target = yield from choose_target(
            play, side, f"Target for the {shot.weapon.name}", compelled == "Wild Fire", but, note
        )
    target_id = target.id if target else ""
    sight = old if old and old.target == target_id else Sight(target=target_id, moment=play.battle.now)
    shot = evolve(shot, target=target)
    if shot.weapon.slot == SMASH:
        sight = evolve(sight, near=0, far=1)
    elif shot.reach and (afresh or sight.band(shot.reach) is None or sight.within(2) is None):
        sight = yield from ask_range(sight, shot.reach, shot.weapon.name)
    elif (
        not shot.reach
        and sight.within(2) is None
        and (target is None or not isinstance(target, Titan) or target.shielded)
    ):
        close = yield from yes_no('Is it within 2", under any shields?', False)
        sight = evolve(sight, far=2) if close else evolve(sight, near=2)
    return declaring.seen(play, shot, sight)


def _note_firing(play: Play, attacker: Fighter, weapon: Weapon, compelled: bool) -> None:
    if not compelled:
        play.give(attacker, Status(FIRED + weapon.slot, until=play.battle.now, shown=False))


def _count_shot(play: Play, titan: Titan, weapon: Weapon) -> None:
    if weapon.shots:
        titan, focus = play.now(titan), play.focus
        play.put(
            evolve(titan, fired=titan.fired | {weapon.slot: min(weapon.shots, titan.fired.get(weapon.slot, 0) + 1)})
        )
        play.focus = focus


def _count_dice(play: Play, shot: Shot, attacker: Fighter, compelled: bool) -> Steps[Shot]:
    """A Smash rolls for its dice, and a Charge adds to one attack's."""
    if shot.weapon.slot == SMASH:
        standing = len(attacker.standing) if isinstance(attacker, Banner) else 1
        models = (yield from number("How many Knights are in reach?", 1, standing, standing)) if standing > 1 else 1
        rules = effects(play.battle, attacker, "smash-dice")
        roll = Roll(title="Smash: how many dice", count=models, die=D6 if rules.granting("large-die") else D3)
        dice = rules.base(0) * models or sum((yield from roll))
        shot = evolve(shot, weapon=evolve(shot.weapon, dice=dice), firing=1)
    charging = attacker.order == "charge" and play.battle.phase == MOVEMENT and not compelled
    if charging and "melee" in shot.traits and not attacker.count(_CHARGED):
        inches = yield from number("Whole inches charged", 0, 99)
        play.give(attacker, Status(_CHARGED, until=play.battle.now, shown=False))
        shot = evolve(shot, extra_dice=inches // _INCHES_PER_DIE)
    return shot
