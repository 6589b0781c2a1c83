"""Setting any state by hand."""

from attrs import evolve

from companion.errors import Problem
from companion.games.wh40k import situation, turns
from companion.games.wh40k.cards import named, part
from companion.games.wh40k.situation import CREW
from companion.games.wh40k.terminal import CREW_HOLES, DAMAGE, HARM, marker, turns_ahead
from companion.games.wh40k.units import LOST, SOUND, Titan
from companion.play.battle import Call, Status
from companion.play.markers import holes_moved
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, choose, keyed

_CREW_KEYS = "omfs"
_FIRING = LOST + 1


def mark(play: Play, call: Call) -> None:
    """Move the marker of `track` `by` so many holes, or `to` a hole."""
    titan, track = play.unit(call.unit, Titan), call.text("track")
    play.mark("by hand")
    if track not in titan.card.armour:
        _mark_crew(play, titan, call)
        return
    at, last = marker(titan, track)
    to = at + holes_moved(titan, call, at, last)
    if part(track) == "arm":
        for place in titan.on(track):
            titan = play.put(titan.harmed(place, to))
        state = HARM[to]
    else:
        play.put(evolve(titan, damaged=titan.damaged | {track} if to else titan.damaged - {track}))
        state = DAMAGE[part(track)] * to
    play.tell(f"{titan.name}, {named(track)}: {state or 'sound'}")


def _mark_crew(play: Play, titan: Titan, call: Call) -> None:
    when = call.text("track")
    if not (turn := turns_ahead(play.battle, titan).get(when)):
        raise Problem(f"{titan.name} has no such track")
    at = situation.crew_state(titan, turn)
    to = at + holes_moved(titan, call, at, len(CREW))
    for state, rule in enumerate(CREW, 1):
        status = situation.for_turn(rule, turn)
        titan = play.give(titan, status) if state == to else play.lift(titan, status.name)
    play.tell(f"{titan.name}, {'this' if when == 'now' else when} turn: {CREW_HOLES[to]}")


def crew(play: Play, call: Call) -> Steps[None]:
    """A small letter is for the Titan's next turn, and its capital for the turn that it is playing."""
    titan = play.unit(call.unit, Titan)
    options = [
        Option(key.upper() if when == "now" else key, f"{CREW_HOLES[to]}{' now' * (when == 'now')}", (when, to))
        for when in reversed(turns_ahead(play.battle, titan))
        for to, key in reversed(list(enumerate(_CREW_KEYS)))
    ]
    when, to = yield from Choose(title=f"{titan.name}'s next turn", options=options)
    mark(play, Call("mark", titan.id, {"track": when, "to": to}))


def weapon(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    if not titan.weapons:
        raise Problem(f"{titan.name} has no weapons: e enters one")
    options = keyed(((titan.called(place), place) for place in range(len(titan.weapons))), "123456789")
    clicked = [option for option in options if option.value == call.number("weapon", -1)]
    place = yield from choose(f"Weapons: {titan.name}", clicked or options)
    fired = Status(f"{situation.FIRED}{place}", until=turns.this_turn(play.battle), shown=False)
    labels = {**HARM, SOUND: "sound", _FIRING: "not fired" if titan.count(fired.name) else "fired"}
    states = [Option(key, labels[state], state) for state, key in enumerate("swdf") if state != titan.harm[place]]
    state = yield from choose(titan.called(place), states, "s" if titan.harm[place] == LOST else "d")
    play.mark("by hand")
    if state != _FIRING:
        play.put(titan.harmed(place, state))
    elif titan.count(fired.name):
        play.lift(titan, fired.name)
    else:
        play.give(titan, fired)
    play.tell(f"{titan.name}, {titan.called(place)}: {labels[state]}")
