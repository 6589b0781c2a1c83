"""Impale: one roll for every claw that hit."""

from attrs import evolve

from companion.dice import D3, D6
from companion.games.titanicus import damage
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.attacks.strike import IMPALE_BACKLASH
from companion.games.titanicus.checklist import IMPALED
from companion.games.titanicus.units import COORDINATED, Titan
from companion.play.battle import Call, Status
from companion.play.procedure import Play
from companion.play.prompts import Steps, roll_one


def drags_down(face: int, bonus: int, scale: int) -> bool:
    return face != 1 and face + bonus > scale


def claw_fired(play: Play, shot: Shot, attacker: Titan, target: Titan, hit: bool) -> Steps[None]:
    """In a Coordinated Strike the roll waits until the Squadron's last claw has been fired."""
    if hit:
        claw = f"{attacker.id}:{shot.weapon.slot}:{shot.strength}"
        play.give(target, Status(IMPALED + claw, until=play.battle.now, shown=False))
    attacker = play.now(attacker)
    squadron = [attacker, *play.battle.mates(attacker)] if attacker.count(COORDINATED) else []
    unfired = [w for each in squadron for w in each.weapons if w.has("impale") and each.ready(w)]
    claws = [
        status.name.removeprefix(IMPALED) for status in play.now(target).statuses if status.name.startswith(IMPALED)
    ]
    if claws and unfired:
        play.tell("The Impale roll waits for the Squadron's other claws")
    elif claws:
        yield from resolve(play, Call("impale", target.id, {"claws": " ".join(claws)}))


def resolve(play: Play, call: Call) -> Steps[None]:
    target = play.unit(call.unit, Titan)
    kept = tuple(status for status in target.statuses if not status.name.startswith(IMPALED))
    target = play.put(evolve(target, statuses=kept))
    claws = [claw.split(":") for claw in call.text("claws").split()]
    strength = max(int(strength) for _, _, strength in claws)
    bonus, scale = strength + len(claws) - 1, target.card.scale
    others = f" + {len(claws) - 1} for the other claws" if len(claws) > 1 else ""
    face = yield from roll_one(
        f"Impale: {target.name}", D6, f"D6 + Strength {strength}{others} must beat Scale {scale}"
    )
    if face == 1:
        play.tell(f"Impale: a natural 1, and {target.name} tears free", "bad")
        for unit_id in dict.fromkeys(unit_id for unit_id, _, _ in claws):
            damage.take_hits(play, play.unit(unit_id, Titan), "legs", [Hit.DEVASTATING])
        for unit_id, slot, _ in claws:
            damage.owe_hits(
                play, play.unit(unit_id, Titan), "the backlash", 1, IMPALE_BACKLASH, damage.NO_SHIELDS, slot
            )
        return
    way = yield from roll_one("Impale: which way", D6, "1-3 right · 4-6 left")
    play.tell(f"Turn {target.name} 90° to its {'right' if way <= 3 else 'left'}", "table")
    if drags_down(face, bonus, scale):
        hits = 1 + (yield from roll_one("Impale: Devastating Hits", D3, "D3+1: the app adds the +1"))
        damage.take_hits(play, target, "legs", [Hit.DEVASTATING] * hits, laid_low=True)
