"""Applying damage to a Titan, and what it then owes."""

from collections.abc import Iterable

from attrs import evolve

from companion.games.titanicus import armour
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.reminders import happen
from companion.games.titanicus.situation import critical_rules, felt_at, granted
from companion.games.titanicus.units import SHOCKED, SHUTDOWN, SILENCED, Fighter, Titan
from companion.play.battle import Battle, Call, Status
from companion.play.procedure import Play
from companion.play.words import counted, listed

NO_VOIDS = "Bypass (void)"
NO_SHIELDS = "Bypass"


def owe_hits(
    play: Play, unit: Fighter, cause: str, count: int | str, strength: int | str, traits: str = "", location: str = ""
) -> None:
    """Hits that need no Hit roll. `count` and `strength` may be dice, such as `D6`; `traits` are comma-separated."""
    if rule := out_of_reach(play.battle, unit):
        play.tell(f"{unit.name} is safe from {cause}: {rule}", "good")
    else:
        owe_own_hits(play, unit, cause, count, strength, traits, location)


def out_of_reach(battle: Battle, unit: Fighter) -> str:
    """The rule, if any, that keeps every attack and stray hit off the unit."""
    return granted(battle, unit, "unreachable")


def owe_own_hits(
    play: Play, unit: Fighter, cause: str, count: int | str, strength: int | str, traits: str = "", location: str = ""
) -> None:
    """As `owe_hits`, for those that a unit brings on itself, which no shelter stops."""
    args = {"cause": cause, "count": count, "strength": strength, "traits": traits, "location": location}
    what = f"{count} {f'S{strength}' if strength else traits} {'hit' if count == 1 else 'hits'}"
    play.owe(f"{unit.name}: {what} from {cause}", Call("hits", unit.id, args))
    play.tell(f"{unit.name} takes {what} from {cause}", "bad")


def doomed(battle: Battle, unit_id: str) -> bool:
    """Destroyed, or about to be."""
    fatal = (owed.call for owed in battle.owed if owed.call.rule == "catastrophic")
    return bool(battle.unit(unit_id).destroyed) or any(call.unit == unit_id for call in fatal)


def reprieve(play: Play, titan: Titan) -> bool:
    """Strike off any Catastrophic Damage that it owes, and say whether there was some."""
    owed = play.battle.owed
    play.forgive(lambda call: (call.rule, call.unit) == ("catastrophic", titan.id))
    return play.battle.owed != owed


def lose_shields(play: Play, titan: Titan, levels: int) -> None:
    titan = before = play.now(titan)
    titan = play.put(evolve(titan, shields_lost=min(titan.shields_lost + levels, len(titan.card.shields))))
    play.tell(f"{titan.name}: {shield_state(titan)}", "" if titan.shielded else "bad")
    if before.shielded and not titan.shielded:
        happen(play, titan, "shields-down")


def shield_state(titan: Titan) -> str:
    left = len(titan.card.shields) - titan.shields_lost
    return (
        f"shields {titan.card.shields[titan.shields_lost]}+, {counted(left, 'level')} left"
        if left
        else "shields collapsed"
    )


def collapse_shields(play: Play, titan: Titan) -> None:
    if play.now(titan).shielded:
        lose_shields(play, titan, len(titan.card.shields))


def shut_down(play: Play, titan: Titan, shock: bool = False) -> None:
    titan = play.now(titan)
    if shock and titan.shut_down:
        return
    titan = play.put(evolve(titan, order=SHUTDOWN))
    titan = play.give(titan, Status(SHOCKED)) if shock else play.lift(titan, SHOCKED)
    play.tell(f"{titan.name} shuts down{' until the End phase' if shock else ''}", "bad")
    collapse_shields(play, titan)


def take_hits(play: Play, titan: Titan, location: str, hits: Iterable[Hit], laid_low: bool = False) -> None:
    """Lowest first, until one is Catastrophic."""
    hits = sorted(hits)
    if Hit.CRITICAL in hits and (
        rule := happen(play, titan, "critical-incoming", location=location).granting("downgraded")
    ):
        hits[hits.index(Hit.CRITICAL)] = Hit.DEVASTATING
        play.tell(f"{titan.name}: {rule} makes a Critical Hit only Devastating", "good")
    kinds = listed(f"{hits.count(hit)} {hit.name.lower()}" for hit in dict.fromkeys(hits))
    wounds = [(hit.structure, hit == Hit.CRITICAL) for hit in hits if hit]
    take_wounds(play, titan, location, wounds, kinds, laid_low)
    if Hit.DEVASTATING in hits:
        happen(play, titan, "devastating-hit", location=location)
    if Hit.CRITICAL in hits and (
        rule := happen(play, titan, "critical-hit", location=location).granting("cools-reactor")
    ):
        play.put(evolve(play.now(titan), heat=0))
        play.tell(f"{titan.name}: {rule} puts the reactor back in its first hole", "good")


def take_wounds(
    play: Play, titan: Titan, location: str, wounds: list[tuple[int, bool]], what: str, laid_low: bool = False
) -> None:
    """Each wound is the Structure that it costs, and whether it is Critical Damage in itself."""
    titan = play.now(titan)
    if doomed(play.battle, titan.id):
        _topple(play, titan, bool(wounds))
        return
    track = titan.card.locations[location]
    lost, criticals = titan.lost[location], titan.criticals[location]
    for structure, critical in wounds:
        if not armour.catastrophic(track, criticals):
            lost, criticals = armour.wound(track, lost, criticals, structure, critical)
    titan = play.put(evolve(titan, lost=titan.lost | {location: lost}))
    play.tell(f"{titan.name}, {location.title()}: {what}; {structure_state(titan, location)}", "bad" if wounds else "")
    if criticals != titan.criticals[location]:
        set_criticals(play, titan, location, criticals, laid_low)


def structure_state(titan: Titan, location: str) -> str:
    track, lost = titan.card.locations[location], titan.lost[location]
    bonus = f", armour rolls {track.structure[lost]:+}" if track.structure[lost] else ""
    return f"{track.points - lost} of {track.points} Structure left{bonus}"


def _topple(play: Play, titan: Titan, damaged: bool) -> None:
    if titan.destroyed == SILENCED and damaged:
        play.put(evolve(titan, destroyed=f"{SILENCED}, then toppled"))
        play.tell(f"{titan.name} was Silenced, and now topples", "bad")
        owe_fall(play, titan)
    else:
        play.tell(f"{titan.name} is past harming" if damaged else f"{titan.name} is unharmed")


def owe_fall(play: Play, titan: Titan) -> None:
    play.owe(f"{titan.name} falls", Call("fall", titan.id))


def set_criticals(play: Play, titan: Titan, location: str, level: int, laid_low: bool = False) -> None:
    before = play.now(titan)
    track = before.card.locations[location]
    old, new = before.criticals[location], min(level, len(track.criticals))
    titan = play.put(evolve(before, criticals=before.criticals | {location: new}))
    had, *felt = (felt_at(play.battle, titan, location, each) for each in range(old, max(old, new) + 1))
    gained = {effect for effects in felt for effect in effects} - set(had)
    if "holofield-burnout" in gained:
        titan = play.put(evolve(titan, burnt_out=True))
    if new != old:
        names = [
            rule.name
            for rule in critical_rules(titan, titan.critical_effects)
            if new and rule.id in track.criticals[new - 1]
        ]
        state = f"critical {new}: {listed(names)}" if new else "no Critical Damage"
        play.tell(f"{titan.name}, {location.title()}: {state}", "bad" if new > old else "good")
    if "vsg-burnout" in gained:
        collapse_shields(play, titan)
    if armour.catastrophic(track, level):
        owe_catastrophe(play, titan, laid_low)
    elif new > old:
        happen(play, titan, "critical-damage", location=location)


def owe_catastrophe(play: Play, titan: Titan, laid_low: bool = False) -> None:
    if not doomed(play.battle, titan.id):
        play.tell(f"{titan.name} suffers Catastrophic Damage", "bad")
        call = Call("catastrophic", titan.id, {"result": "laid-low"} if laid_low else {})
        play.owe(f"{titan.name}: Catastrophic Damage", call)


def set_disabled(play: Play, titan: Titan, slot: str, disabled: bool) -> None:
    titan = play.now(titan)
    play.put(evolve(titan, disabled=titan.disabled | {slot} if disabled else titan.disabled - {slot}))
    state = "disabled" if disabled else "repaired"
    play.tell(f"{titan.name}: {titan.named(titan.weapon(slot))} {state}", "bad" if disabled else "good")
