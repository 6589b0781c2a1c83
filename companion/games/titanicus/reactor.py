"""Pushing the reactor."""

from collections.abc import Iterable

from companion.games.titanicus import stats
from companion.games.titanicus.command import command_check
from companion.games.titanicus.dice import HEAT, REACTOR
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.machine_spirit import awaken
from companion.games.titanicus.rulebook import MOVEMENT
from companion.games.titanicus.situation import granted, on_roll
from companion.games.titanicus.units import Titan
from companion.play import offers
from companion.play.battle import Battle, Call, Status
from companion.play.modifiers import Modifier, Modifiers
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps

PURPOSES = {
    "locomotors": "Power to Locomotors",
    "stabilisers": "Power to Stabilisers",
    "voids": "Voids to Full",
    "draining": "Draining",
}
_TWO_DICE = {"worse-of-two": "worse of two dice", "better-of-two": "better of two dice"}


def cannot_push(titan: Titan) -> str:
    if titan.shut_down:
        return "it is shut down"
    return titan.card.called("its reactor is in the last hole") if titan.heat == titan.most_heat else ""


def wakes(face: str, modifiers: Modifiers) -> bool:
    return face == "machine spirit" or (face == "blank" and bool(modifiers.granting("blank-wakes")))


def face_heat(face: str, modifiers: Modifiers) -> int:
    if (face == "blank" and modifiers.granting("blank-heats")) or (HEAT[face] and modifiers.granting("double-is-one")):
        return 1
    return HEAT[face]


def face_kept(faces: Iterable[str], modifiers: Modifiers) -> str:
    """Of two Reactor dice, the worse has more heat or, failing that, stirs the spirit."""
    pick = max if modifiers.granting("worse-of-two") else min
    return pick(faces, key=lambda face: (face_heat(face, modifiers), wakes(face, modifiers)))


def reactor_roll(play: Play, titan: Titan, purpose: str, name: str, *detail: str) -> Steps[bool]:
    """Roll the Reactor die and add its heat; true if it stirs the machine spirit."""

    def prompt(now: Modifiers, _: int) -> Roll:
        two = [f"{rule}: the {words}" for grant, words in _TWO_DICE.items() if (rule := now.granting(grant))]
        return Roll(title=f"{name}: {titan.name}", count=1 + bool(two), die=REACTOR).explained(*detail, *two[:1])

    found = on_roll(play.battle, play.now(titan), "push", purpose=purpose)
    answer, modifiers, _ = yield from offers.ask(prompt, found, settling=["free"])
    if not (first := offers.faces(answer)):
        free = min((each for each in modifiers.applied if each.effect.grant == "free"), key=scarcity)
        offers.spend(play, titan, Modifiers((free,)))
        play.tell(f"{titan.name}: {name} with no push, by {free.name}")
        return False
    faces, rerolled = yield from offers.rerolled(name, REACTOR, first, modifiers)
    face = face_kept(map(REACTOR.face, faces), modifiers)
    offers.spend(play, titan, modifiers, rerolled)
    add_heat(play, titan, face_heat(face, modifiers), name)
    return wakes(face, modifiers)


def scarcity(modifier: Modifier) -> tuple[bool, bool]:
    return bool(modifier.effect.uses), modifier.effect.per == "battle"


def push_barred(battle: Battle, titan: Titan, purpose: str) -> str:
    if rule := granted(battle, titan, f"no-{purpose}") if purpose in ("locomotors", "stabilisers") else "":
        return f"{rule} forbids it"
    if purpose in PURPOSES and titan.count(PURPOSES[purpose]):
        return "it has pushed for that in this round"
    return "" if granted(battle, titan, "pushes-at-limit") and not titan.shut_down else cannot_push(titan)


def push(play: Play, titan: Titan, purpose: str, name: str = "") -> Steps[bool]:
    """True if what it was for may go ahead. A push that the rules forbid is allowed, as an overrule."""
    titan, name = play.now(titan), name or PURPOSES[purpose]
    if barred := push_barred(play.battle, titan, purpose):
        play.mark("overrule")
    warning = barred and f"By the rules it cannot push: {barred}"
    if not (yield from reactor_roll(play, titan, purpose, name, warning)):
        return True
    for twin in play.battle.mates(titan) if granted(play.battle, titan, "twinned") else ():
        play.owe(f"{twin.name}: quell the machine spirit that its twin stirred", Call("quell", twin.id))
    if (yield from _quelled(play, titan)):
        return True
    play.tell(f"{titan.name} loses its {'attack' if purpose == 'draining' else name}", "bad")
    yield from awaken(play, titan)
    return False


def _quelled(play: Play, titan: Titan) -> Steps[bool]:
    return command_check(play, titan, "Quell the machine spirit", stats.command(play.battle, play.now(titan), "spirit"))


def quell(play: Play, call: Call) -> Steps[None]:
    if not (yield from _quelled(play, titan := play.unit(call.unit, Titan))):
        yield from awaken(play, titan)


def push_by_key(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    moving = play.battle.phase == MOVEMENT
    options = [Option(key[0], name, key) for key, name in PURPOSES.items() if key != "voids" or titan.card.shields]
    open_to = (key[0] for key in ("locomotors", "stabilisers") if not push_barred(play.battle, titan, key))
    likely = next(open_to, "l") if moving else "d"
    prompt = Choose(title=titan.card.called("Push the reactor for"), options=options, default=likely)
    still = granted(play.battle, titan, "holds-still")
    purpose = yield from prompt.explained(still and f"It cannot move or turn, even with a push: {still}")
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
