"""Pushing the reactor."""

from companion.games.titanicus import stats
from companion.games.titanicus.command import command_check
from companion.games.titanicus.dice import HEAT, REACTOR
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.machine_spirit import awaken
from companion.games.titanicus.rulebook import MOVEMENT
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import Titan
from companion.play.battle import Call, Status
from companion.play.checks import offer_switches, spend
from companion.play.modifiers import Modifiers
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps, Switch

PURPOSES = {
    "locomotors": "Power to Locomotors",
    "stabilisers": "Power to Stabilisers",
    "voids": "Voids to Full",
    "draining": "Draining",
}


def cannot_push(titan: Titan) -> str:
    if titan.shut_down:
        return "it is shut down"
    return titan.card.called("its reactor is in the last hole") if titan.heat == titan.most_heat else ""


def wakes(face: str, modifiers: Modifiers) -> bool:
    return face == "machine spirit" or (face == "blank" and bool(modifiers.granting("blank-wakes")))


def face_heat(face: str, modifiers: Modifiers) -> int:
    return HEAT["machine spirit" if face == "blank" and modifiers.granting("blank-heats") else face]


def reactor_roll(play: Play, titan: Titan, purpose: str, name: str, *detail: str) -> Steps[bool]:
    """Roll the Reactor die and add its heat; true if it stirs the machine spirit."""
    modifiers = effects(play.battle, titan, "push", purpose=purpose)
    while not modifiers.granting("free"):
        offers = offer_switches(modifiers)
        roll = Roll(title=f"{name}: {titan.name}", die=REACTOR).explained(*detail, *modifiers.reminders)
        answer = yield from roll.offering(offers)
        if not isinstance(answer, Switch):
            face = REACTOR.face(answer[0])
            spend(play, titan, modifiers)
            add_heat(play, titan, face_heat(face, modifiers), name)
            return wakes(face, modifiers)
        modifiers = modifiers.switched(offers[answer])
    spend(play, titan, modifiers)
    play.tell(f"{titan.name}: {name} with no push, by {modifiers.granting('free')}")
    return False


def push(play: Play, titan: Titan, purpose: str) -> Steps[bool]:
    """True if what it was for may go ahead. A push that the rules forbid is allowed, as an overrule."""
    titan = play.now(titan)
    if barred := cannot_push(titan):
        play.mark("overrule")
    warning = barred and f"By the rules it cannot push: {barred}"
    if not (yield from reactor_roll(play, titan, purpose, PURPOSES[purpose], warning)):
        return True
    need = stats.command(play.battle, play.now(titan), "spirit")
    if (yield from command_check(play, titan, "Quell the machine spirit", need)):
        return True
    play.tell(f"{titan.name} loses its {'attack' if purpose == 'draining' else PURPOSES[purpose]}", "bad")
    yield from awaken(play, titan)
    return False


def push_by_key(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    moving = play.battle.phase == MOVEMENT
    options = [Option(purpose[0], name, purpose) for purpose, name in PURPOSES.items()]
    purpose = yield from Choose(
        title=titan.card.called("Push the reactor for"), options=options, default="l" if moving else "d"
    )
    play.label = f"{titan.name}: {PURPOSES[purpose]}"
    went_ahead = yield from push(play, titan, purpose)
    titan = play.now(titan)
    if purpose in ("voids", "draining"):
        if went_ahead and purpose == "voids":
            play.tell("Re-roll saves of 1 against this attack", "table")
    elif went_ahead:
        play.give(titan, Status(PURPOSES[purpose], until=play.round_end(), shown=False))
        speed, turns = stats.speed(play.battle, titan, True), stats.manoeuvre(play.battle, titan, True)
        play.tell(f'Move up to {speed}"' if purpose == "locomotors" else f"Turn up to {turns} times", "table")
    elif moving:
        play.settle(Call("activate", titan.id).key)
