"""A Titan's terminal, as it now stands."""

from collections.abc import Iterator, Mapping

from companion.games.wh40k import situation, turns
from companion.games.wh40k.cards import CODES, LOCATIONS, PROFILE, Weapon, named, part
from companion.games.wh40k.situation import lasting_rules, passing_rules
from companion.games.wh40k.units import LOST, SOUND, WEAKENED, Titan
from companion.play.battle import Battle, Call, Moment
from companion.play.terminal import Armament, Glance, Hole, Stat, Terminal, Track

OURS = "Our own preset, as Daniel Crocker's rules give no figures."
CREW_HOLES = ("ok", "no move", "no shots", "stunned")
DAMAGE = {"head": "Targeting Malfunction", "body": "Loss of Power", "leg": "Loss of Power"}
HARM = {SOUND: "", WEAKENED: "-2 to hit", LOST: "destroyed"}
_GLANCES = {"stunned": "ST", "no-move": "SH", "no-shots": "SH"}


def turns_ahead(battle: Battle, titan: Titan) -> dict[str, Moment]:
    """The turns that a result can be waiting on, by the ids of their tracks."""
    own = {"now": turns.this_turn(battle)} if titan.side == turns.active_side(battle) else {}
    return own | {"next": turns.next_turn(battle, titan.side)}


def terminal(battle: Battle, titan: Titan) -> Terminal:
    ahead = turns_ahead(battle, titan)
    passing = [(rule, when) for when, turn in ahead.items() for rule in passing_rules(titan, turn)]
    lasting = lasting_rules(titan)
    effects = [(rule.name, f"{rule.brief} {'this' if when == 'now' else when} turn") for rule, when in passing]
    notes = [f"{rule.name}: {rule.brief}" for rule in lasting]
    notes += ["House rule: an arm's penetrating 5 costs a weapon"] * battle.count(situation.HOUSE_RULE)
    crew = (
        Track(when, when.title(), "saves", tuple(map(Hole, CREW_HOLES)), state, alarm=bool(state))
        for when, turn in ahead.items()
        for state in [situation.crew_state(titan, turn)]
    )
    in_force = dict.fromkeys([*(rule for rule, _ in passing), *lasting, *situation.rules("basics").values()])
    return Terminal(
        name=titan.name,
        kind=" · ".join([titan.card.name] * (titan.name != titan.card.name) + ["our preset"] * titan.card.preset),
        stats=tuple(_stats(battle, titan)),
        tracks=(*(_location(titan, location) for location in LOCATIONS), *crew),
        weapons=tuple(_mounted(titan, place) for place in range(len(titan.weapons))),
        badge=titan.destroyed or "in combat" * titan.engaged,
        band_heads=("armour",),
        effects=() if titan.destroyed else tuple(effects),
        notes=(*notes, *titan.notes),
        rules=tuple((rule.name, rule.text) for rule in in_force),
        uncertain=OURS * titan.card.preset,
        destroyed=bool(titan.destroyed),
    )


def _stats(battle: Battle, titan: Titan) -> Iterator[Stat]:
    move = situation.move(battle, titan)
    yield Stat("Move", f'{move}"', move != situation.MOVE)
    for name in PROFILE:
        value = situation.characteristic(battle, titan, name)
        yield Stat(name.upper(), str(value), value != titan.card.profile[name])


def marker(titan: Titan, location: str) -> tuple[int, int]:
    """The hole that a location's marker is in, and its last hole. An arm is as sound as its best weapon."""
    if part(location) != "arm":
        return int(location in titan.damaged), 1
    harms = [titan.harm[place] for place in titan.on(location)]
    return (min(harms), LOST) if harms else (SOUND, SOUND)


def _location(titan: Titan, location: str) -> Track:
    at, last = marker(titan, location)
    note = HARM[at] if part(location) == "arm" else DAMAGE[part(location)] * at
    # The padding keeps the armour in its column as damage comes and goes.
    padded = note.ljust(len(DAMAGE["head"]) + 2 * (LOST - last))
    armour = (str(titan.card.armour[location]),)
    return Track(location, named(location).capitalize(), "pips", (Hole(),) * (last + 1), at, padded, bool(at), armour)


def armament(weapon: Weapon) -> Armament:
    figures = (
        Stat("range", f'{weapon.range}"'.ljust(len("range")) if weapon.range else "melee"),
        Stat("dice", f"{weapon.shots if weapon.range else 'A'}×S{weapon.strength}"),
        Stat("AP", f"AP{weapon.ap or '–'}"),
    )
    return Armament(CODES.get(weapon.mount, "").upper(), weapon.name, weapon.name, figures, weapon.traits)


def _mounted(titan: Titan, place: int) -> Armament:
    printed, harm = armament(titan.weapons[place]), titan.harm[place]
    to_hit = Stat("hit", "-2", True) if harm == WEAKENED else Stat("hit", "–")
    return printed._replace(
        figures=(*printed.figures, *[to_hit] * (WEAKENED in titan.harm)),
        out=HARM[LOST] * (harm == LOST),
        used=bool(titan.count(f"{situation.FIRED}{place}")),
        click=Call("weapon", titan.id, {"weapon": place}),
    )


def glance(titan: Titan) -> list[Glance]:
    crew = {_GLANCES[rule.id] for rule in titan.rules_in_force if rule.id in _GLANCES}
    wounds = len(titan.damaged) + sum(harm != SOUND for harm in titan.harm)
    return [
        *[Glance("CC", "yellow")] * titan.engaged,
        *([Glance(max(crew), "orange")] if crew else []),
        *[Glance(f"D{wounds}", "red")] * bool(wounds),
    ]


def facts(titan: Titan) -> Mapping[str, object]:
    def weapons(harm: int) -> list[str]:
        return [weapon.name for weapon, its in zip(titan.weapons, titan.harm, strict=True) if its == harm]

    return {
        "card": titan.card.id,
        "weapons": [weapon.name for weapon in titan.weapons],
        "preset": titan.card.preset,
        "armour": titan.card.armour,
        "damaged": [location for location in LOCATIONS if location in titan.damaged],
        "weakened": weapons(WEAKENED),
        "weapons_lost": weapons(LOST),
        "effects": [rule.name for rule in (*titan.rules_in_force, *lasting_rules(titan))],
        "in_combat": titan.engaged,
    }
