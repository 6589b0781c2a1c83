"""A Titan's or a Structure's terminal, as it now stands."""

from collections.abc import Iterable, Mapping, Sequence

from companion.games.imperialis import rulebook, stats
from companion.games.imperialis.cards import Profile, Weapon
from companion.games.imperialis.units import WRECKED, Structure, Titan, Tracked
from companion.play.battle import Battle, Call, Unit
from companion.play.terminal import Armament, Glance, Hole, Stat, Terminal, Track
from companion.play.words import listed

_ORDER_CODES = {"first-fire": "FF", "advance": "AD", "march": "MA", "charge": "CH"}


def terminal(battle: Battle, unit: Unit) -> Terminal:
    assert isinstance(unit, Tracked)
    return _titan(battle, unit) if isinstance(unit, Titan) else _structure(battle, unit)


def _track(track: str, most: int, left: int) -> Track:
    return Track(track, track.title(), "pips", (Hole(),) * (most + 1), most - left, str(left), not left)


def _titan(battle: Battle, titan: Titan) -> Terminal:
    card = titan.card
    order = [rulebook.rules("orders")[titan.order]] if titan.order else []
    move, caf = stats.allowance(battle, titan), stats.caf(battle, titan)
    charge = stats.allowance(battle, titan, into_contact=True)
    effects = [(status.name, status.rule.brief) for status in titan.statuses if status.rule]
    if engaged := titan.engaged(battle):
        ram = "it has wrecked this round" if titan.count(WRECKED) else "r rams"
        effects.append((f"Engaged with {listed(each.name for each in engaged)}", f"not Pinned; {ram}"))
    carried = dict.fromkeys(trait for weapon in titan.weapons for trait in weapon.has)
    return Terminal(
        name=titan.name,
        kind=card.short if card.short not in titan.name else "Titan",
        stats=(
            Stat("Move", f"{move:g}" + f"/{charge:g}" * (charge != move) + '"', charge != card.move),
            Stat("Turns", str(stats.turns(battle, titan))),
            Stat("Save", f"{card.save}+"),
            Stat("CAF", f"{caf:+}", caf != card.caf),
            Stat("Scale", str(card.scale)),
        ),
        tracks=(_track("shields", card.shields, titan.shields), _track("wounds", card.wounds, titan.wounds)),
        weapons=tuple(_mounted(titan, place) for place in range(len(titan.weapons))),
        badge="destroyed" if titan.destroyed else "".join(rule.name for rule in order),
        effects=() if titan.destroyed else tuple(effects),
        notes=(*card.rules, *[f"{titan.group} pack"] * bool(titan.group), *titan.notes),
        rules=tuple(
            (rule.name, rule.text)
            for rule in (*order, *titan.rules_in_force, *map(rulebook.rules("traits").get, carried))
            if rule
        ),
        destroyed=bool(titan.destroyed),
    )


def _structure(battle: Battle, structure: Structure) -> Terminal:
    card = structure.card
    titans = [titan.name for titan in battle.in_play(Titan) if structure.id in titan.touching and structure.in_play]
    rules = rulebook.rules("basics")
    return Terminal(
        name=structure.name,
        kind=card.name if card.name != structure.name else "Structure",
        stats=(Stat("Save", f"{card.save}+ on 2D6"), Stat("Garrison", str(card.garrison))),
        tracks=(_track("wounds", card.wounds, structure.wounds),),
        badge="rubble" * bool(structure.destroyed),
        effects=((f"Engaged by {listed(titans)}", ""),) if titans else (),
        notes=(f"Its garrison has {card.caf:+} CAF and a {card.cover}+ cover save",),
        rules=tuple((rules[rule].name, rules[rule].text) for rule in ("structures", "engaging", "wrecking")),
        uncertain=card.uncertain,
        destroyed=bool(structure.destroyed),
    )


def _bands(values: Iterable[object]) -> str:
    """One figure for each range band, or just one if they agree."""
    texts = [str(value) for value in values]
    return "/".join(texts) if len(set(texts)) > 1 else texts[0]


def _figures(shots: Sequence[Profile]) -> list[str]:
    ranges = [shot.range[1] for shot in shots if shot.range]
    traits, ap = shots[0].has, _bands(-shot.ap for shot in shots)
    return [
        _bands(ranges) + '"' if len(ranges) > 1 else shots[0].reach if ranges else "T",
        "×" + ("?" if "warp" in traits else _bands(shot.dice for shot in shots)),
        f"{_bands(shot.hit or 'Sv' for shot in shots)}+".ljust(3),
        "AP–" if "impale" in traits else "AP" * ("/" not in ap) + f"-{ap}",
        traits.get("arc", "360°"),
    ]


def _traits(weapon: Weapon) -> list[str]:
    """Those of only some range bands say which. The arc is among the figures."""
    found = []
    for trait in dict.fromkeys(trait for profile in weapon.profiles for trait in profile.traits):
        bands = [shot.band for shot in weapon.shots if trait in shot.traits]
        if not trait.startswith("Arc"):
            found.append(f"{trait} at {'/'.join(bands)}" if 0 < len(bands) < len(weapon.shots) else trait)
    return found


def _mounted(titan: Titan, place: int) -> Armament:
    weapon = titan.weapons[place]
    melee_ap = f"AP{weapon.melee.ap}" if weapon.melee and weapon.melee.ap else ""
    values = _figures(weapon.shots) if weapon.shots else ["melee", "", "", melee_ap]
    return Armament(
        mount=str(place + 1),
        name=weapon.name,
        short=weapon.short or weapon.name,
        figures=tuple(map(Stat, ("rng", "D6", "hit", "AP", "arc"), values)),
        traits=(*_traits(weapon), *[f"melee {melee_ap}"] * bool(weapon.shots and melee_ap)),
        out="no shots left" * (titan.shots_left(place) == 0),
        used=titan.has_fired(place),
        click=Call("attack", titan.id, {"weapon": place}) if weapon.shots else Call("fight", titan.id),
    )


def glance(unit: Unit) -> list[Glance]:
    assert isinstance(unit, Tracked)
    wounds = Glance(f"W{unit.wounds}", "" if not unit.lost else "red" if unit.wounds <= 2 else "orange")
    if isinstance(unit, Structure):
        return [wounds]
    order = [Glance(_ORDER_CODES.get(unit.order, unit.order[:2].upper()))] * bool(unit.order)
    return [*order, Glance(f"V{unit.shields}") if unit.shields else Glance("V–", "red"), wounds]


def facts(unit: Unit) -> Mapping[str, object]:
    assert isinstance(unit, Tracked)
    shared = {"card": unit.card.id, "wounds": unit.wounds, "wounds_lost": unit.lost}
    if isinstance(unit, Structure):
        return {**shared, "weapons": []}
    weapons = [weapon.name for weapon in unit.weapons]
    return {**shared, "weapons": weapons, "shields": unit.shields, "shields_lost": unit.shields_lost}
