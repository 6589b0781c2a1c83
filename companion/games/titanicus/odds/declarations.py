"""From a volley's settings to its opening scene and what is declared for each weapon."""

from typing import cast

from attrs import evolve

from companion.games.titanicus import rulebook, stats
from companion.games.titanicus.attacks.shot import Guns
from companion.games.titanicus.attacks.sighting import read_range
from companion.games.titanicus.game import GAME
from companion.games.titanicus.odds.firing import Declared, shot_in, weapon_in
from companion.games.titanicus.odds.scene import Stage
from companion.games.titanicus.units import COORDINATED, FAR, Arc, Fighter, Sight
from companion.play.battle import Battle, Status
from companion.play.odds import ON, Volley
from companion.play.procedure import Play

SEEN = "seen"
"""The range as it was given in play."""


def units(volley: Volley) -> tuple[Fighter, Fighter]:
    play = Play(GAME, volley.battle)
    return play.unit(volley.attacker, Fighter), play.unit(volley.target, Fighter)


def likeliest(battle: Battle, attacker: str, target: str) -> Volley:
    """Every weapon that is yet to fire and can reach, as the attacker last saw this target."""
    volley = Volley(battle, attacker, target, (), {"range": "short", "arc": "front", "drift": "1"})
    unit = units(volley)[0]
    if (sight := unit.sight) and sight.target == target:
        volley = volley.set("arc", sight.arc).set("cover", str(sight.cover or "")).set("blind", ON * sight.blind)
        volley = volley.set("range", SEEN) if sight.near or sight.far < FAR else volley
    volley = volley.set("coordinated", ON * bool(unit.count(COORDINATED)))
    working = [weapon for weapon in unit.weapons if not unit.out_of_action(weapon)]
    slots = tuple(weapon.slot for weapon in [weapon for weapon in working if unit.ready(weapon)] or working)
    scene, distant = staged(volley).opening, volley["range"] != SEEN
    shots = [shot_in(scene, declared) for declared in declarations(evolve(volley, weapons=slots))]
    reaching = (shot for shot in shots if shot.band != "out" and not (shot.sight.close if distant else shot.too_close))
    return evolve(volley, weapons=tuple(shot.weapon.slot for shot in reaching) or slots)


def staged(volley: Volley) -> Stage:
    """A holofield stays disrupted only for the attacker that dropped it, in that phase."""
    play, attacker = Play(GAME, volley.battle), units(volley)[0]
    sight = Sight(target=volley.target, moment=volley.battle.now)
    if not attacker.sight or (attacker.sight.target, attacker.sight.moment) != (sight.target, sight.moment):
        play.put(evolve(attacker, sight=sight))
    play.lift(attacker, COORDINATED)
    if volley["coordinated"]:
        play.give(attacker, Status(COORDINATED, rule=rulebook.rules("states")["coordinated-strike"]))
    taken = frozenset(name for name, value in volley.settings.items() if value and name.endswith(")"))
    return Stage(play.battle, volley.attacker, volley.target, taken)


def declarations(volley: Volley) -> list[Declared]:
    """A Charge's extra dice go to the first Melee weapon."""
    attacker = units(volley)[0]
    found, charge = [], int(volley["charge"] or 0)
    for slot in volley.weapons:
        sight = _sight(volley, attacker, slot)
        band = sight.band(stats.reach(volley.battle, attacker, weapon_in(attacker, slot))) or "short"
        charged = charge * ("Melee" in weapon_in(attacker, slot).traits_at(band))
        charge -= charged
        found.append(
            Declared(
                slot,
                sight,
                maximal=bool(volley["maximal"]),
                draining=bool(volley["draining"]),
                aim=volley["aim"],
                hold_aim=bool(volley["hold-aim"]),
                guns=cast(Guns, volley["guns"] or "both"),
                charge=charged,
                claws=int(volley["claws"] or 0),
                scatter=int(volley["scatter"] or 0),
                drift=int(volley["drift"] or 0),
                voids_to_full=bool(volley["voids-to-full"]),
            )
        )
    return found


def _sight(volley: Volley, attacker: Fighter, slot: str) -> Sight:
    """`short` and `long` are each weapon's own band. A remembered band that straddles one is read at its far end."""
    weapon = weapon_in(attacker, slot)
    sight = Sight(
        arc=cast(Arc, volley["arc"] or "front"),
        cover=int(volley["cover"] or 0),
        blind=bool(volley["blind"]) and weapon.has("barrage"),
    )
    reach = stats.reach(volley.battle, attacker, weapon)
    if volley["range"] != SEEN or not attacker.sight:
        return read_range(volley["range"], sight, reach or (int(FAR),), "s")
    sight = evolve(sight, near=attacker.sight.near, far=attacker.sight.far)
    if sight.band(reach) is None:
        far = min(sight.far, reach[-1])
        sight = evolve(sight, near=max(sight.near, reach[0]) if far > reach[0] else sight.near, far=far)
    return sight
