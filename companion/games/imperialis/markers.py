"""Moving a marker by hand. It owes whatever a rolled one would."""

from attrs import evolve

from companion.errors import Problem
from companion.games.imperialis import damage
from companion.games.imperialis.readiness import use_weapon
from companion.games.imperialis.units import Titan, fired_status, tracked
from companion.play import rounds
from companion.play.battle import Call
from companion.play.markers import holes_moved
from companion.play.procedure import Play
from companion.play.prompts import Option, Steps, choose


def mark(play: Play, call: Call) -> None:
    """Move the marker of `track` `by` so many holes, or `to` a hole."""
    unit = tracked(play.battle, call.unit)
    play.mark("by hand")
    if call.text("track") == "wounds":
        damage.lose_wounds(play, unit, holes_moved(unit, call, unit.lost, unit.card.wounds), "its last Wound")
    else:
        titan = play.unit(unit.id, Titan)
        damage.lose_shields(play, titan, holes_moved(titan, call, titan.shields_lost, titan.card.shields))


def destroy(play: Play, call: Call) -> None:
    """A Titan destroyed by hand still explodes. One brought back has at least a Wound."""
    rounds.destroy(play, call)
    unit = tracked(play.battle, call.unit)
    if unit.destroyed:
        damage.aftermath(play, unit)
    else:
        play.put(evolve(unit, lost=min(unit.lost, unit.card.wounds - 1)))
        play.forgive(lambda owed: owed == Call("explode", unit.id))


def weapon(play: Play, call: Call) -> Steps[None]:
    """For shots settled aloud. A Limited weapon's shot is counted, or given back."""
    titan = play.unit(call.unit, Titan)
    used = {n: titan.has_fired(n) or titan.shots_left(n) == 0 for n, each in enumerate(titan.weapons) if each.shots}
    if not used:
        raise Problem(f"{titan.name} has no ranged weapon")
    labels = {n: f"{titan.weapons[n].name} {'is ready' if used[n] else 'has fired'}" for n in used}
    place = yield from choose(f"Weapons: {titan.name}", [Option(str(n + 1), labels[n], n) for n in used])
    play.mark("by hand")
    if used[place]:
        spent = list(titan.spent)
        if place in spent:
            spent.remove(place)
        play.put(evolve(play.lift(titan, fired_status(place)), spent=tuple(spent)))
    else:
        use_weapon(play, titan, place)
    play.tell(f"{titan.name}: the {labels[place]}")
