"""Battlefield Assets on the table: using them, and wrecking them."""

from attrs import evolve

from companion.dice import D3, D6, D10
from companion.errors import Problem
from companion.games.titanicus import armour
from companion.games.titanicus.attacks import sequence
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.stratagems import hand
from companion.games.titanicus.stratagems.catalogue import Stratagem, stratagem
from companion.games.titanicus.stratagems.playing import Playing, spend_activation
from companion.games.titanicus.stratagems.state import ASSET, held
from companion.games.titanicus.units import Fighter, Sight, Titan
from companion.play.battle import Call, Status, U
from companion.play.checks import Need, check
from companion.play.choosing import unit_options
from companion.play.modifiers import Effect, Rule
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps, choose, number, roll_one, yes_no
from companion.play.words import listed, spaced

WRECKED = "Battlefield Assets wrecked"
RULES = Rule(
    "battlefield-assets",
    "Battlefield Asset",
    "An asset is set up openly and is not a unit. Attacks on it are at -1 to hit at Short range and -2 at Long. After "
    "an Armour roll of 12-15 a D6 of 5+ wrecks it; after 16 or more, 3+. A Titan crushes it by rolling under its own "
    "Scale: on a D10 if it walks across, on a D6 if it stops there.",
    (Effect("hit", add=-1, when=("range=short",)), Effect("hit", add=-2, when=("not range=short",))),
    aliases=("assets", "crushing an asset"),
    rulings=("battlefield-assets",),
)
_WRECKED_ON = ((16, 3), (12, 5))
"""The lowest Armour roll of each band, and the D6 that then wrecks the asset."""


def set_up_step(play: Play, call: Call) -> None:
    side = play.battle.sides[call.number("side")]
    play.tell(f"{side.name} has set up {listed(status.name for status in held(side, ASSET).values())}")


def fire_step(play: Play, call: Call) -> Steps[None]:
    card = stratagem(call.text("card"))
    yield from fire_weapon(Playing(play, call.number("side"), card, card))


def fire_weapon(playing: Playing) -> Steps[None]:
    play, side, card, _, _ = playing
    if not card.weapon:
        raise Problem(f"{card.name} has no weapon")
    play.label = f"{play.battle.sides[side].name}: {card.name} fires"
    shot = Shot(battle=play.battle, weapon=card.weapon, bs=card.skill, ws=card.skill)
    yield from sequence.fire(play, shot, side)


def at_asset(play: Play, side: int, card: Stratagem, selected: str) -> Steps[None]:
    options = [
        *[Option("p", "draw power from it", "power")] * (card.id == "plasma-generator"),
        Option("a", "attack it", "attack"),
        Option("d", "record hits on it", "hits"),
        Option("c", "crush it", "crush"),
        Option("x", "remove it", "remove"),
    ]
    what = yield from Choose(title=card.name, options=options, detail=(card.text,))
    wrecked = what == "remove"
    if what == "power":
        titan = yield from _who(play, 'Who is within 1" of it?', Titan, (side,), selected)
        add_heat(play, titan, -(yield from roll_one("Heat lost", D3)), card.name)
        spend_activation(play, titan)
    elif what == "attack":
        wrecked = yield from _attacked(
            play, card, (yield from _who(play, "Who attacks?", Fighter, (1 - side,), selected))
        )
    elif what == "hits":
        wrecked = yield from _hit(play, card)
    elif what == "crush":
        wrecked = yield from _crushed(play, card, (yield from _who(play, "Who treads on it?", Titan, (0, 1), selected)))
    else:
        play.mark("by hand")
    if wrecked:
        holder = play.battle.sides[side]
        play.put_side(side, hand.counted_up(hand.one_fewer(holder, held(holder, ASSET)[card.key]), WRECKED))
        play.label = f"{card.name} of {holder.name} is wrecked"
        play.tell(f"{play.label}: take it off the table", "table")


def _who(play: Play, title: str, kind: type[U], sides: tuple[int, ...], selected: str) -> Steps[U]:
    options = unit_options(play.battle, (unit for unit in play.battle.in_play(kind) if unit.side in sides), sides[0])
    if not options:
        raise Problem("No unit in the app can do that")
    return (yield from choose(title, options, next((each.key for each in options if each.value.id == selected), None)))


def _attacked(play: Play, card: Stratagem, attacker: Fighter) -> Steps[bool]:
    """The attack sequence takes it for a target that is not in the app, and says what hits it takes."""
    play.put(evolve(attacker, sight=Sight(moment=play.battle.now)))
    play.give(attacker, Status(RULES.name, rule=RULES, shown=False))
    yield from sequence.attack(play, Call("attack", attacker.id))
    play.put(evolve(play.lift(attacker, RULES.name), sight=attacker.sight))
    return (yield from _hit(play, card))


def _hit(play: Play, card: Stratagem) -> Steps[bool]:
    totals = []
    if hits := (yield from number(f"Hits on the {card.name}", 0, 99)):
        strength = yield from number("Their Strength", 1, 30)
        faces = yield from Roll(title=f"Armour: {card.name}", count=hits, detail=("After any re-rolls",))
        totals = [armour.total(face, strength) for face in faces]
        play.tell(f"{card.name}: Armour {spaced(faces)} at {strength:+} makes {spaced(t or 'nothing' for t in totals)}")
    for lowest, needed in _WRECKED_ON:
        telling, totals = sum(total >= lowest for total in totals), [total for total in totals if total < lowest]
        if telling and (yield from check(play, f"Wreck it ({lowest}+)", Need("Wrecked on", needed), telling)).passed:
            return True
    play.tell(f"The {card.name} still stands")
    return False


def _crushed(play: Play, card: Stratagem, titan: Titan) -> Steps[bool]:
    stops = yield from yes_no("Does it stop on top?", False)
    face = yield from roll_one("Crush it", D6 if stops else D10, f"Needs under {titan.card.scale}, its Scale")
    crushed = face < titan.card.scale
    play.tell(f"{titan.name} {'crushes' if crushed else 'fails to crush'} the {card.name} ({face})")
    return crushed
