"""What the odds take for granted where the table decides."""

from collections.abc import Iterator, Sequence

from companion.games.titanicus.odds.firing import Attack
from companion.games.titanicus.odds.pushing import barred
from companion.games.titanicus.odds.scene import Scene
from companion.games.titanicus.units import Banner, Titan
from companion.play.odds import Section
from companion.play.words import counted, listed


def noted(sections: Sequence[Section], scene: Scene, attacks: Sequence[Attack]) -> list[Section]:
    """Each note names the weapons that it is about, and goes under the headline figures."""
    about: dict[str, dict[str, None]] = {}
    for attack in attacks:
        for note in _of_attack(attack):
            about.setdefault(note, {})[attack.shot.weapon.short or attack.shot.weapon.name] = None
    notes = [f"{listed(weapons)}: {note}." for note, weapons in about.items()] + list(_of_target(scene))
    return [sections[0]._replace(notes=notes), *sections[1:]]


def _of_attack(attack: Attack) -> Iterator[str]:
    shot, declared, attacker, target = attack.shot, attack.declared, attack.scene.attacker, attack.scene.target
    traits, blast = shot.traits, bool(attack.shot.traits.keys() & {"blast", "vortex"})
    if shot.band == "out":
        yield "out of range"
        return
    if isinstance(attacker, Titan) and "draining" in traits and (why := barred(attack.scene, attacker, "draining")):
        yield f"cannot fire, as {why}"
        return
    if shot.too_close:
        yield "too close for Carapace, so it misses" if blast else "counted, though too close for Carapace"
    if blast and not shot.too_close:
        yield from _markers(attack)
    if "beam" in traits:
        yield "nothing is in the beam's way"
    if "firestorm" in traits:
        yield "the target is the closest model under the template, and the only one"
    if "concussive" in traits and isinstance(target, Titan):
        yield "a Concussive stagger changes neither arc nor range"
    if attack.impales and isinstance(target, Titan):
        yield f"rolled with {counted(declared.claws, 'other claw')}, and the spin changes no arc"
    if shot.sight.close and shot.reach and shot.reach[-1] <= shot.sight.far:
        yield f'within {shot.sight.far:g}", under any shields'
    if isinstance(target, Titan) and "melee" in traits and attack.place and not declared.aim:
        yield "strikes the Body"
    if declared.aim and not shot.can_aim:
        yield "cannot aim while the holofield is up" if shot.holofield and not blast else "cannot aim"


def _markers(attack: Attack) -> Iterator[str]:
    declared = attack.declared
    scores = {0: "touches nothing", 1: "scores 1 hit", 2: "scores 2 hits"}
    if "vortex" in attack.shot.traits:
        scores = {0: "touches nothing", 1: "touches one model", 2: "touches one model"}
    yield f"a marker that misses {scores[declared.scatter]}"
    if attack.shot.holofield:
        yield f"a marker that the holofield scatters {scores[declared.drift]}"
    elif isinstance(attack.scene.target, Banner):
        yield "a marker covers one Knight"


def _of_target(scene: Scene) -> Iterator[str]:
    target = scene.target
    if isinstance(target, Titan) and not target.weapons:
        yield "The target has no weapon cards, so Weapon results strike its Body."
    if isinstance(target, Titan) and target.shielded and scene.battle.mates(target):
        yield "The target does not merge shields."
    if isinstance(target, Banner) and len({knight.weapons for knight in target.standing.values()}) > 1:
        yield "Knights fall from the end of the list."
