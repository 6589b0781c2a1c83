"""Hits arrive: shields, then location, then armour. Every attack and every stray hit ends here."""

from collections.abc import Sequence

from attrs import evolve

from companion.dice import D3
from companion.games.titanicus import armour, banners, damage, traits
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks import after_effects, saves
from companion.games.titanicus.attacks.sighting import remember
from companion.games.titanicus.attacks.strike import (
    RENDING_FACE,
    ArmourRoll,
    Strike,
    detonation_strike,
    disabled_on,
    fails,
)
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.locations import location_options, location_roll, random_location
from companion.games.titanicus.reminders import happen
from companion.games.titanicus.situation import holofield_active, on_roll
from companion.games.titanicus.units import DISRUPTED, Arc, Banner, Fighter, Titan
from companion.play import offers
from companion.play.amounts import roll_amount
from companion.play.battle import Call, Status
from companion.play.modifiers import Modifier, Modifiers, plus
from companion.play.procedure import Play
from companion.play.prompts import Choose, Roll, Steps, Switch, roll_one
from companion.play.words import spaced

_ARCS: dict[str, Arc] = {"s": "side", "r": "rear"}


def owed_hits(play: Play, call: Call) -> Steps[None]:
    """Hits that `damage.owe_hits` left for an action of their own."""
    target, cause = play.unit(call.unit, Fighter), call.text("cause")
    play.label = f"{target.name}: hits from {cause}"
    hits = yield from roll_amount(f"Hits on {target.name} from {cause}", call.args["count"])
    strength = yield from roll_amount("Their Strength", call.args["strength"])
    in_force = traits.in_force(filter(None, call.text("traits").split(",")))
    yield from land(
        play, target, Strike(name=cause, strength=strength, traits=in_force, location=call.text("location")), hits
    )


def land(play: Play, target: Fighter, strike: Strike, hits: int) -> Steps[None]:
    target = play.now(target)
    play.focus = target.id
    if not hits or not target.can_be_hit:
        return
    if isinstance(target, Banner):
        yield from _on_banner(play, target, strike, hits)
    elif strike.meets_voids(titan := play.unit(target.id, Titan)):
        yield from saves.void_saves(play, titan, strike, hits)
    elif hits := (yield from saves.ward_saves(play, titan, strike, hits)):
        location = yield from _locate(play, titan, strike)
        if "warp" in strike.traits:
            for _ in range(hits):
                yield from _warp(play, titan, location)
            best = Hit.DIRECT
        else:
            rolls = yield from armour_rolls(play, titan, strike, hits, location)
            best = yield from apply_rolls(play, titan, location, rolls)
        yield from after_effects.on_titan(play, titan, strike, best)


def _on_banner(play: Play, banner: Banner, strike: Strike, hits: int) -> Steps[None]:
    if not (hits := (yield from saves.ion_saves(play, banner, strike, hits))):
        return
    if "warp" in strike.traits:
        faces = yield from Roll(title="Warp", count=hits, detail=("1 Direct · 2-3 Devastating · 4-6 Critical",))
        results = [armour.warp_hit(face) for face in faces]
    else:
        results = [
            armour.grade(roll, banner.card.armour) for roll in (yield from armour_rolls(play, banner, strike, hits))
        ]
    yield from banners.take_hits(play, banner, results, strike.chosen)
    after_effects.on_banner(play, banner, strike, max(results))


def _locate(play: Play, titan: Titan, strike: Strike) -> Steps[str]:
    if strike.location:
        return strike.location
    if strike.chosen:
        return (yield from Choose(title=f"Strike {titan.name} where?", options=location_options(titan), default="b"))
    attacker = strike.attacker and play.now(strike.attacker)
    roll, found = location_roll(titan), on_roll(play.battle, attacker, "location", titan, **strike.facts())
    answer, modifiers, _ = yield from offers.ask(lambda *_: roll, found)
    faces, rerolled = yield from offers.rerolled(roll.title, roll.die, offers.faces(answer), modifiers)
    if attacker:
        offers.spend(play, attacker, modifiers, rerolled)
    location, special = yield from random_location(titan, faces[0])
    if special and strike.disrupts and attacker and holofield_active(play.battle, titan, attacker):
        disrupt_holofield(play, titan, attacker)
    return location


def disrupt_holofield(play: Play, titan: Titan, attacker: Fighter | None) -> None:
    """A Squadron is one activation, so the field is down for all of it."""
    whose = "the attacker"
    if attacker:
        play.give(attacker, Status(DISRUPTED + titan.id, until=play.battle.now, shown=False))
        whose = f"the {attacker.group} Squadron" if play.battle.mates(attacker) else attacker.name
    play.focus = titan.id
    play.tell(f"{titan.name}'s holofield is down for the rest of {whose}'s activation", "bad")


def armour_rolls(play: Play, target: Fighter, strike: Strike, hits: int, location: str = "") -> Steps[list[int]]:
    """Returns the totals. An attack's arc can still be set here, and the bonus overruled."""
    target = play.now(target)
    flanks = _ARCS if isinstance(target, Titan) and (strike.attacker or not strike.location) else {}

    def made(taken: Sequence[Modifier], overruled: int) -> ArmourRoll:
        roll = strike.armour_roll(play.battle, target, location, taken)
        return roll._replace(modifiers=roll.modifiers.also(plus(overruled, "overruled")))

    def prompt(modifiers: Modifiers, overruled: int) -> Roll:
        roll = made(modifiers.applied, overruled)
        title = f"Armour: {target.name}{_place(target, location)}"
        return Roll(title=title, count=hits, die=roll.die).explained(
            f"{roll} against {_against(play, target, location)}"
        )

    if _hopeless(made((), 0), bool(flanks), _bands(play, target, location)[0]):
        play.tell(f"{strike.name} cannot harm {target.name}{_place(target, location)}")
        return [0] * hits
    modifiers, overruled = Modifiers(), 0
    while True:
        arcs = [Switch(key, f"{arc} arc", strike.sight.arc == arc) for key, arc in flanks.items()]
        modifiers = made(modifiers.applied, 0).modifiers
        answer, modifiers, overruled = yield from offers.ask(prompt, modifiers, arcs, offers.BONUS, (), overruled)
        if not isinstance(answer, Switch):
            break
        strike = _from_arc(play, strike, target, "front" if answer.on else flanks[answer.key])
    if overruled:
        play.mark("overrule")
    roll, lowest = made(modifiers.applied, overruled), _bands(play, target, location)[0]
    failed = [fails(face, roll.bonus, lowest, roll.rending) for face in offers.faces(answer)]
    faces, rerolled = yield from offers.rerolled("Armour", roll.die, offers.faces(answer), roll.modifiers, failed)
    if strike.attacker:
        offers.spend(play, strike.attacker, roll.modifiers, rerolled)
    rends = faces.count(RENDING_FACE) * roll.rending
    extras = iter((yield from Roll(title="Rending", count=rends, die=D3)) if rends else [1] * hits * roll.rends_one)
    totals = [armour.total(face, roll.bonus + (next(extras, 0) if face == RENDING_FACE else 0)) for face in faces]
    play.focus = target.id
    sums = armour.spelt(totals)
    play.tell(f"{strike.name}: Armour {spaced(faces)} at {roll.bonus:+} makes {sums}")
    return totals


def _hopeless(roll: ArmourRoll, may_flank: bool, lowest: int) -> bool:
    """Whether the best die would fall short, even from the rear and with no rule left to call on."""
    best = roll.die.sides + roll.bonus + D3.sides * (roll.rending or roll.rends_one)
    return not roll.modifiers.offers and best + armour.ARC_BONUS["rear"] * may_flank < lowest


def _from_arc(play: Play, strike: Strike, target: Fighter, arc: Arc) -> Strike:
    attacker = strike.attacker and play.now(strike.attacker)
    if attacker and attacker.sight and attacker.sight.target == target.id:
        remember(play, attacker, evolve(attacker.sight, arc=arc))
    return evolve(strike, sight=evolve(strike.sight, arc=arc))


def _place(target: Fighter, location: str) -> str:
    return location and f", {location.title() if location in LOCATIONS else target.weapon(location).name}"


def _bands(play: Play, target: Fighter, location: str) -> tuple[int, ...]:
    """The lowest roll for each kind of harm."""
    if not isinstance(target, Titan):
        return play.unit(target.id, Banner).card.armour
    if location in LOCATIONS:
        return target.card.locations[location].armour
    return (disabled_on(play.battle, target, location),)


def _against(play: Play, target: Fighter, location: str) -> str:
    bands = "/".join(map(str, _bands(play, target, location)))
    if isinstance(target, Titan) and location not in LOCATIONS:
        return f"{bands}+ to {'detonate' if location in target.disabled else 'disable'}"
    return bands


def apply_rolls(play: Play, titan: Titan, location: str, rolls: Sequence[int]) -> Steps[Hit]:
    """Apply Armour totals to a location or a weapon, and return the best of them. Harming a weapon counts as Direct."""
    if location in LOCATIONS:
        hits = [armour.grade(roll, titan.card.locations[location].armour) for roll in rolls]
        damage.take_hits(play, titan, location, hits)
        return max(hits)
    needed = disabled_on(play.battle, play.now(titan), location)
    telling = sorted(roll for roll in rolls if roll >= needed)
    if not telling:
        play.tell(f"{titan.name}: {titan.named(titan.weapon(location))} is unharmed")
    for roll in telling:
        yield from _harm_weapon(play, titan, location, armour.detonation(roll, needed))
    return Hit.DIRECT if telling else Hit.SUPERFICIAL


def _harm_weapon(play: Play, titan: Titan, slot: str, detonation: int) -> Steps[None]:
    if damage.doomed(play.battle, titan.id):
        damage.take_hits(play, titan, "body", [Hit.DIRECT])
    elif slot not in play.now(titan).disabled:
        damage.set_disabled(play, titan, slot, True)
    else:
        detonation += happen(play, titan, "detonation", mount=slot).added
        play.tell(f"{titan.name}: {titan.named(titan.weapon(slot))} detonates, a S{detonation} hit on the Body", "bad")
        yield from land(play, titan, detonation_strike(detonation), 1)


def _warp(play: Play, titan: Titan, location: str) -> Steps[None]:
    result = armour.warp_hit((yield from roll_one("Warp")))
    if location not in LOCATIONS:
        yield from _harm_weapon(play, titan, location, armour.WARP_DETONATION)
        if result == Hit.CRITICAL:
            damage.take_wounds(play, titan, "body", [(1, False)], "Warp costs 1")
    elif result == Hit.CRITICAL:
        damage.take_wounds(play, titan, location, [(0, True)], "Warp causes Critical Damage")
    else:
        points = 1 if result == Hit.DIRECT else (yield from roll_one("Warp: Structure lost", D3))
        damage.take_wounds(play, titan, location, [(points, False)], f"Warp costs {points}")
