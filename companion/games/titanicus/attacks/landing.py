"""Hits arrive: shields, then location, then armour. Every attack and every stray hit ends here."""

from collections.abc import Sequence

from attrs import evolve

from companion.dice import D3
from companion.games.titanicus import armour, banners, damage, traits
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks import after_effects, saves
from companion.games.titanicus.attacks.strike import RENDING_FACE, Strike, detonation_strike, disabled_on
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.locations import location_options, random_location
from companion.games.titanicus.situation import holofield_active
from companion.games.titanicus.units import Arc, Banner, Fighter, Titan
from companion.play.amounts import roll_amount
from companion.play.battle import Call
from companion.play.checks import offer_switches, spend
from companion.play.modifiers import Modifier, plus
from companion.play.procedure import Play
from companion.play.prompts import Choose, Roll, Steps, Switch, roll_one
from companion.play.words import spaced

_ARCS: dict[str, Arc] = {"s": "side", "r": "rear"}
_RAISE, _LOWER = Switch("+", "add 1"), Switch("-", "take 1 off")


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
    else:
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
    location, special = yield from random_location(titan)
    attacker = strike.attacker and play.now(strike.attacker)
    if special and strike.disrupts and attacker and attacker.sight and holofield_active(play.battle, titan, attacker):
        if attacker.sight.target == titan.id:
            play.put(evolve(attacker, sight=evolve(attacker.sight, disrupted=True)))
        play.focus = titan.id
        play.tell(f"{titan.name}'s holofield is down for the rest of {attacker.name}'s activation", "bad")
    return location


def armour_rolls(play: Play, target: Fighter, strike: Strike, hits: int, location: str = "") -> Steps[list[int]]:
    """Returns the totals. An attack's arc can still be set here, and the bonus overruled."""
    target = play.now(target)
    taken: set[Modifier] = set()
    overruled = 0
    flanks = _ARCS if isinstance(target, Titan) and (strike.attacker or not strike.location) else {}
    while True:
        roll = strike.armour_roll(play.battle, target, location)
        roll = roll._replace(modifiers=roll.modifiers.also(*taken, plus(overruled, "overruled")))
        offers = offer_switches(roll.modifiers)
        arcs = [Switch(key, f"{arc} arc", strike.sight.arc == arc) for key, arc in flanks.items()]
        prompt = Roll(title=f"Armour: {target.name}{_place(target, location)}", count=hits, die=roll.die)
        prompt = prompt.explained(f"{roll} against {_against(play, target, location)}", *roll.modifiers.reminders)
        answer = yield from prompt.offering([*arcs, *offers, _RAISE, _LOWER])
        if not isinstance(answer, Switch):
            break
        if answer in offers:
            taken ^= {offers[answer]}
        elif answer in arcs:
            strike = _from_arc(play, strike, target, "front" if answer.on else flanks[answer.key])
        else:
            overruled += 1 if answer == _RAISE else -1
    if overruled:
        play.mark("overrule")
    if strike.attacker:
        spend(play, strike.attacker, roll.modifiers)
    faces = list(answer)
    if roll.rerolls_ones and 1 in faces:
        again = yield from Roll(title="Armour, re-roll 1s", count=faces.count(1), die=roll.die)
        faces = [face for face in faces if face != 1] + list(again)
    rends = faces.count(RENDING_FACE) * roll.rending
    extras = iter((yield from Roll(title="Rending", count=rends, die=D3)) if rends else ())
    totals = [armour.total(face, roll.bonus + (next(extras, 0) if face == RENDING_FACE else 0)) for face in faces]
    play.focus = target.id
    made = spaced(total or "nothing" for total in totals)
    play.tell(f"{strike.name}: Armour {spaced(faces)} at {roll.bonus:+} makes {made}")
    return totals


def _from_arc(play: Play, strike: Strike, target: Fighter, arc: Arc) -> Strike:
    attacker = strike.attacker and play.now(strike.attacker)
    if attacker and attacker.sight and attacker.sight.target == target.id:
        play.put(evolve(attacker, sight=evolve(attacker.sight, arc=arc)))
        play.focus = target.id
    return evolve(strike, sight=evolve(strike.sight, arc=arc))


def _place(target: Fighter, location: str) -> str:
    return location and f", {location.title() if location in LOCATIONS else target.weapon(location).name}"


def _against(play: Play, target: Fighter, location: str) -> str:
    if isinstance(target, Titan) and location not in LOCATIONS:
        harm = "detonate" if location in target.disabled else "disable"
        return f"{disabled_on(play.battle, target, location)}+ to {harm}"
    bands = (
        target.card.locations[location].armour
        if isinstance(target, Titan)
        else play.unit(target.id, Banner).card.armour
    )
    return "/".join(map(str, bands))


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
