"""Fallen Titans, which fight on from where they lie."""

from collections.abc import Iterator

from attrs import evolve

from companion.games.titanicus import traits
from companion.games.titanicus.locations import random_weapon
from companion.games.titanicus.missions import guns
from companion.games.titanicus.missions.markers import UNLIMITED, Fallen, fallen_titans
from companion.games.titanicus.missions.script import doing
from companion.games.titanicus.units import SILENCED, Fighter, Titan
from companion.play.battle import Battle, Call, Status
from companion.play.checklist import Step
from companion.play.procedure import Play, Procedure
from companion.play.prompts import LETTERS, Choose, Option, Steps, keyed, yes_no

_CAUSES = (SILENCED, "Laid Low", "Wild Fire")
_SEEN_TO = "Fall seen to"

_KEYS = "123456789" + LETTERS.replace("x", "")


def unmarked(battle: Battle) -> list[Titan]:
    """Those that fell in this round. A Titan cannot fall twice in one."""
    fell = {loss.unit for loss in battle.losses if loss.round == battle.round and loss.cause in _CAUSES}
    return [unit for unit in battle.units if isinstance(unit, Titan) and unit.id in fell and not unit.count(_SEEN_TO)]


def see_to(play: Play, titan: Titan) -> None:
    """Its marker is placed, waived or owed, so no later phase should ask again."""
    play.give(titan, Status(_SEEN_TO, until=play.round_end(), shown=False))


def marking_steps(battle: Battle) -> Iterator[Step]:
    for titan in unmarked(battle):
        yield Step(f"{titan.name} becomes a Fallen Titan", doing("fall", titan.id), due=True)


def firing_steps(battle: Battle) -> Iterator[Step]:
    armed = {marker.side for marker in fallen_titans(battle) if marker.shots}
    for side in (battle.first, 1 - battle.first):
        if side in armed:
            yield Step(f"{battle.sides[side].name}: Fallen Titans fire", doing("volley", side=side), due=True)


def _fell_in(battle: Battle, unit: Fighter) -> int:
    return max((loss.round for loss in battle.losses if loss.unit == unit.id), default=battle.round)


def actions(battle: Battle, unit: Fighter) -> Iterator[Option[Call]]:
    markers = fallen_titans(battle)
    if markers:
        yield Option("s", "a Fallen Titan is silenced", doing("silence"))
    marked = any((marker.titan.id, marker.round) == (unit.id, _fell_in(battle, unit)) for marker in markers)
    if isinstance(unit, Titan) and unit.destroyed and not marked:
        yield Option("f", f"{unit.name} becomes a Fallen Titan", doing("fall", unit.id))


def fall(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    play.label = f"{titan.name} becomes a Fallen Titan"
    weapon = yield from random_weapon(titan)
    works = weapon and not titan.out_of_action(weapon)
    shots = (titan.shots_left(weapon) if weapon.shots else UNLIMITED) if weapon and works else 0
    play.give(titan, Fallen(titan, _fell_in(play.battle, titan), weapon.slot if weapon else "", shots).status)
    see_to(play, titan)
    if titan.destroyed == SILENCED:
        # Its model has left the table, so it is no longer there to be toppled.
        play.put(evolve(play.now(titan), destroyed=f"{SILENCED}, then fallen"))
    armed = f"its {weapon.name} {'fires on' if works else 'cannot fire'}" if weapon else "it is unarmed"
    play.tell(f"Put a Fallen Titan marker where {titan.name} fell; {armed}", "table")


def _shot(marker: Fallen) -> Call:
    return doing("fire", titan=marker.titan.id, fell=marker.round)


def volley(play: Play, call: Call) -> Steps[None]:
    side = call.number("side")
    armed = [marker for marker in fallen_titans(play.battle) if marker.side == side and marker.shots]
    options = keyed(((str(marker), _shot(marker)) for marker in armed), _KEYS)
    yield from guns.line_up(play, f"{play.battle.sides[side].name}: Fallen Titans fire", options)


def fire(play: Play, call: Call) -> Steps[None]:
    for marker in fallen_titans(play.battle):
        if _shot(marker) == call and marker.shots:
            weapon, card = marker.weapon, marker.titan.card
            play.label = f"The fallen {marker.titan.name}: {weapon.name}"
            for_sale = " and ".join(each for each in weapon.every_trait if traits.trait(each).bought)
            drained = bool(for_sale) and (yield from yes_no(f"Use {for_sale}? It costs nothing", True))
            if weapon.shots:
                play.give(marker.titan, marker._replace(shots=marker.shots - 1).status)
            yield from guns.shoot(play, marker.side, weapon, card.bs, card.ws, drained)


def silence(play: Play, call: Call) -> Steps[None]:
    marker = yield from Choose(
        title="Which Fallen Titan?",
        detail=('It takes a hit of Strength 10 or more, or any hit from 3" or less',),
        options=keyed(((str(marker), marker) for marker in fallen_titans(play.battle)), _KEYS),
    )
    play.lift(marker.titan, marker.status.name)
    play.forgive(lambda owed: owed == _shot(marker))
    play.tell(f"The fallen {marker.titan.name} is silenced: remove its marker", "table")


PROCEDURES: dict[str, Procedure] = {"fall": fall, "volley": volley, "fire": fire, "silence": silence}
