"""Moving a marker by hand. It owes whatever a rolled one would."""

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import banners, damage
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.heat import OVERHEAT, add_heat, heat_state
from companion.games.titanicus.locations import weapon_options
from companion.games.titanicus.reminders import happen
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play import rounds
from companion.play.battle import Call
from companion.play.markers import holes_moved
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, choose
from companion.play.words import counted


def mark(play: Play, call: Call) -> Steps[None]:
    """Move the marker of `track` `by` so many holes, or `to` a hole."""
    unit = play.unit(call.unit, Fighter)
    play.mark("by hand")
    if isinstance(unit, Banner):
        yield from _mark_banner(play, unit, call)
    else:
        _mark_titan(play, play.unit(unit.id, Titan), call)


def _mark_titan(play: Play, titan: Titan, call: Call) -> None:
    track = call.text("track")
    location = track.removesuffix("-critical")
    if track == "reactor":
        _move_reactor(play, titan, holes_moved(titan, call, titan.heat))
    elif track == "shields" and titan.has_rule("holofield"):
        titan = play.put(evolve(titan, burnt_out=bool(titan.burnt_out + holes_moved(titan, call, titan.burnt_out, 1))))
        play.tell(f"{titan.name}: holofield {'burnt out' if titan.burnt_out else 'active'}")
    elif track == "shields":
        damage.lose_shields(play, titan, holes_moved(titan, call, titan.shields_lost, len(titan.card.shields)))
    elif location not in LOCATIONS:
        raise Problem(f"That is for a Banner, and {titan.name} is not one")
    elif track != location:
        _set_criticals(play, titan, location, holes_moved(titan, call, titan.criticals[location]))
    else:
        lost = titan.lost[location] + holes_moved(titan, call, titan.lost[location])
        if lost > titan.card.locations[location].points:
            _set_criticals(play, titan, location, 1)
        else:
            titan = play.put(evolve(titan, lost=titan.lost | {location: lost}))
            play.tell(f"{titan.name}, {location.title()}: {damage.structure_state(titan, location)}")


def _move_reactor(play: Play, titan: Titan, change: int) -> None:
    """A step back takes back a step that went past the last hole, as long as its hit has not been rolled."""
    hits = (owed.call for owed in play.battle.owed if owed.call.unit == titan.id)
    overheat = next((call for call in hits if (call.text("cause"), call.text("count")) == (OVERHEAT, "1")), None)
    if overheat and change == -1 and titan.heat == titan.most_heat:
        play.settle(overheat.key)
        play.tell(f"{titan.name} no longer owes that hit; {heat_state(titan)}")
    else:
        add_heat(play, titan, change)


def _set_criticals(play: Play, titan: Titan, location: str, change: int) -> None:
    at_top = titan.criticals[location] == len(titan.card.locations[location].criticals)
    if change < 0 and at_top and damage.reprieve(play, titan):
        play.tell(f"{titan.name} no longer owes Catastrophic Damage")
    elif change > 0 and at_top and damage.doomed(play.battle, titan.id):
        raise Problem(f"{titan.name}: that marker can go no further")
    else:
        damage.set_criticals(play, titan, location, titan.criticals[location] + change)


def _mark_banner(play: Play, banner: Banner, call: Call) -> Steps[None]:
    track = call.text("track")
    if track == "knights":
        change = holes_moved(banner, call, len(banner.fallen), len(banner.knights))
        yield from banners.lose_knights(play, banner, max(0, change))
        for _ in range(-change):
            banners.restore_knight(play, play.now(banner))
    elif track in LOCATIONS and call.number("by") < 0 and banner.fallen and not banner.lost:
        # One point back from a fresh track is the point that felled the last Knight.
        banners.restore_knight(play, banner)
        _set_structure(play, play.now(banner), banner.card.structure - 1)
    elif track in LOCATIONS:
        lost = banner.lost + holes_moved(banner, call, banner.lost)
        if lost == banner.card.structure:
            yield from banners.take_hits(play, banner, [Hit.DIRECT])
        else:
            _set_structure(play, banner, lost)
    elif track == "shields" and banner.card.construct_save:
        spent = banner.charges_lost + holes_moved(banner, call, banner.charges_lost, len(banner.knights))
        play.tell(
            f"{banner.name}: {counted(play.put(evolve(banner, charges_lost=spent)).charges, 'shield charge')} left"
        )
    else:
        raise Problem(f"{banner.name} has no such track: b moves its structure, and k removes a Knight")


def _set_structure(play: Play, banner: Banner, lost: int) -> None:
    play.tell(f"{banner.name}: {banners.structure_state(play.put(evolve(banner, lost=lost)))}")


def destroy(play: Play, call: Call) -> None:
    """A Banner with nobody standing comes back with its last Knight."""
    unit = play.battle.unit(call.unit)
    if isinstance(unit, Banner) and not unit.standing:
        play.mark("by hand")
        banners.restore_knight(play, unit)
    else:
        rounds.destroy(play, call)
        if not unit.destroyed:
            happen(play, play.unit(unit.id, Fighter), "destroyed")


def critical(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    if isinstance(unit, Banner):
        yield from mark(play, Call("mark", unit.id, {"track": "knights", "by": 1}))
        return
    options = [Option(name[0], name.title(), (name, 1)) for name in LOCATIONS]
    options += [Option(name[0].upper(), f"mend {name.title()}", (name, -1)) for name in LOCATIONS]
    location, change = yield from Choose(title=f"Critical Damage: {unit.name}", options=options)
    yield from mark(play, Call("mark", unit.id, {"track": f"{location}-critical", "by": change}))


def weapon(play: Play, call: Call) -> Steps[None]:
    """Disable or repair a weapon, or count a Limited one's shot."""
    titan = play.unit(call.unit, Titan)
    if not titan.weapons:
        raise Problem(f"{titan.name} has no weapons: e enters one")
    options = [
        Option(key, f"{'repair' if slot in titan.disabled else 'disable'} {name}", (slot, 0))
        for key, name, slot in weapon_options(titan)
    ]
    for number, each in enumerate(each for each in titan.weapons if each.shots):
        if titan.shots_left(each) > 0:
            options.append(Option("fg"[number % 2], f"count a {each.short or each.name} shot", (each.slot, 1)))
        if titan.fired.get(each.slot):
            options.append(Option("FG"[number % 2], f"give back a {each.short or each.name} shot", (each.slot, -1)))
    clicked = [option for option in options if option.value == (call.text("weapon"), 0)]
    slot, shots = yield from choose(f"Weapons: {titan.name}", clicked or options)
    play.mark("by hand")
    if shots:
        titan = play.put(evolve(titan, fired=titan.fired | {slot: titan.fired.get(slot, 0) + shots}))
        play.tell(
            f"{titan.name}: {titan.weapon(slot).name}, {counted(titan.shots_left(titan.weapon(slot)), 'shot')} left"
        )
    else:
        damage.set_disabled(play, titan, slot, slot not in titan.disabled)
