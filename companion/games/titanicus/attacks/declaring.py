"""The choices that go with an attack. Each is a key at the attack's first prompt, never a question of its own."""

from attrs import evolve

from companion.games.titanicus import rulebook
from companion.games.titanicus.attacks.shot import Guns, Shot
from companion.games.titanicus.attacks.sighting import seen
from companion.games.titanicus.locations import location_options
from companion.games.titanicus.reactor import push
from companion.games.titanicus.rulebook import COMBAT
from companion.games.titanicus.units import COORDINATED, Banner, Titan
from companion.play.battle import Status
from companion.play.modifiers import Modifier, Modifiers, joined
from companion.play.procedure import Play
from companion.play.prompts import Choose, Steps, Switch, number

RETARGET = Switch("g", "retarget")
_OFFER_KEYS = "ahlrAHLR"
_NEXT_COVER = {0: 25, 25: 50, 50: 0}
_NEXT_GUNS: dict[Guns, Guns] = {"both": "one sees", "one sees": "one obscured", "one obscured": "both"}


def declared(shot: Shot) -> Modifiers:
    return joined(shot.declared(on) for on in ("attack", "dice", "strength", "traits"))


def _offers(shot: Shot) -> dict[str, Modifier]:
    return dict(zip(_OFFER_KEYS, declared(shot).offers, strict=False))


def switches(shot: Shot, rolls_to_hit: bool) -> list[Switch]:
    attacker, traits = shot.attacker, shot.traits
    found = []
    if shot.for_sale and isinstance(attacker, Titan) and not shot.drained:
        found.append(Switch("d", f"push for {' and '.join(shot.for_sale)}"))
    if "maximal-fire" in traits:
        found.append(Switch("m", "Maximal Fire", shot.maximal))
    if shot.aim or (shot.can_aim and shot.target and "melee" not in traits):
        found.append(Switch("t", f"aim at {shot.aim.replace('_', ' ')}" if shot.aim else "aim", bool(shot.aim)))
    if rolls_to_hit:
        found.append(Switch("c", f"cover {shot.sight.cover}%" if shot.sight.cover else "cover", shot.sight.cover > 0))
        found += [Switch("b", "blind", shot.sight.blind)] * ("barrage" in traits or shot.sight.blind)
        found += [Switch("p", f"guns: {shot.guns}", shot.guns != "both")] * ("paired" in traits)
    if isinstance(attacker, Banner) and attacker.carried(shot.weapon) > 1:
        found.append(Switch("w", "fewer weapons", shot.firing > 0))
    if isinstance(attacker, Titan) and shot.battle.phase == COMBAT and shot.battle.mates(attacker) and attacker.in_play:
        found.append(Switch("s", COORDINATED, attacker.count(COORDINATED) > 0))
    for key, offer in _offers(shot).items():
        # Beside a Hit roll, a bare +2 would be read as +2 to hit.
        what = {"dice": "Dice ", "strength": "Strength "}.get(offer.effect.on.partition("-")[0], "")
        found.append(Switch(key, f"{what}{offer} ({offer.effect.offer})", offer in shot.taken))
    return found if shot.drained else [*found, RETARGET]


def switched(play: Play, shot: Shot, switch: Switch) -> Steps[Shot | None]:
    """The shot with that choice made; None if pushing for it lost the attack."""
    attacker = shot.attacker
    match switch.key:
        case "d" if isinstance(attacker, Titan):
            return evolve(shot, drained=True) if shot.free or (yield from push(play, attacker, "draining")) else None
        case "m":
            return evolve(shot, maximal=not shot.maximal)
        case "t" if isinstance(shot.target, Titan) and not shot.aim:
            return evolve(
                shot, aim=(yield from Choose(title="Aim at", options=location_options(shot.target), default="b"))
            )
        case "t":
            return evolve(shot, aim="" if shot.aim else "knight")
        case "c":
            return seen(play, shot, evolve(shot.sight, cover=_NEXT_COVER[shot.sight.cover]))
        case "b":
            return evolve(shot, sight=evolve(shot.sight, blind=not shot.sight.blind))
        case "p":
            return evolve(shot, guns=_NEXT_GUNS[shot.guns])
        case "w" if isinstance(attacker, Banner):
            most = attacker.carried(shot.weapon)
            return evolve(shot, firing=(yield from number("How many have range and sight?", 1, most, most)))
        case "s" if attacker:
            rule = rulebook.rules("states")["coordinated-strike"]
            for each in (attacker, *play.battle.mates(attacker)):
                if switch.on:
                    play.lift(each, COORDINATED)
                else:
                    play.give(each, Status(COORDINATED, until=play.battle.now, rule=rule))
            return shot
    offer = _offers(shot)[switch.key]
    return evolve(
        shot, taken=tuple(each for each in shot.taken if each != offer) if switch.on else (*shot.taken, offer)
    )
