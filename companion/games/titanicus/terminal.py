"""A Titan's or Banner's command terminal, as it now stands."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from attrs import evolve

from companion.games.titanicus import armour, rulebook, stats
from companion.games.titanicus.cards import MOUNTS, Weapon
from companion.games.titanicus.facts import weapon_facts
from companion.games.titanicus.situation import critical_rules, effects, felt_criticals, holofield_active, rules_on
from companion.games.titanicus.traits import gaining
from companion.games.titanicus.units import FIRED, SHAKEN, Banner, Fighter, Titan, role_in_words
from companion.play.battle import Battle, Call, Unit
from companion.play.terminal import Armament, Glance, Hole, Stat, Terminal, Track

_BAND_HEADS = ("direct", "devast.", "crit.")
_ARCS = {"front": "front", "corridor": "corr.", "all-round": "360°"}
_OVERLOAD = {"orange": "overload on a D6", "red": "overload on a D10"}
_ORDER_CODES = {"full-stride": "FS", "charge": "CH", "shutdown": "SD", "necrotechnica": "NE", "quickening": "QU"}


def terminal(battle: Battle, unit: Unit) -> Terminal:
    assert isinstance(unit, Titan | Banner)
    card = unit.card
    order = rulebook.order(unit.order) if unit.order else None
    shown = [
        (s.name + f" ×{s.count}" * (s.count > 1), s.rule.brief if s.rule else "") for s in unit.statuses if s.shown
    ]
    felt = critical_rules(unit, felt_criticals(battle, unit)) if isinstance(unit, Titan) else []
    criticals = [(rule.name, rule.brief) for rule in felt]
    notes = [card.called(rule.name) for rule in unit.rules] + [f"{unit.group} Squadron"] * bool(unit.group)
    return Terminal(
        name=unit.name,
        kind=f"{card.short} · Scale {card.scale}",
        stats=tuple(_stats(battle, unit)),
        tracks=tuple(_titan_tracks(battle, unit) if isinstance(unit, Titan) else _banner_tracks(battle, unit)),
        weapons=tuple(armament(weapon, battle, unit) for weapon in unit.weapons),
        badge=unit.destroyed or unit.away or (order.name if order else ""),
        band_heads=_BAND_HEADS,
        effects=() if unit.destroyed else (*criticals, *shown),
        notes=(*filter(None, [role_in_words(unit.role)]), *notes, *unit.notes),
        rules=tuple(dict.fromkeys((card.called(rule.name), rule.text) for rule in rules_on(battle, unit))),
        uncertain=card.uncertain,
        destroyed=bool(unit.destroyed),
    )


def _stats(battle: Battle, unit: Titan | Banner) -> Iterator[Stat]:
    card = unit.card
    command = stats.command(battle, unit)
    fails = command.modifiers.granting("fails")
    yield Stat("Cmd", "fails" if fails else f"{command.value}+", bool(fails) or command.value != card.command)
    for label, printed in (("BS", card.bs), ("WS", card.ws)):
        melee = label == "WS"
        to_hit = effects(battle, unit, "hit", mount="", close=melee, trait=frozenset(["melee"] * melee)).added
        now = stats.skill(battle, unit, melee) - to_hit
        yield Stat(label, f"{now}+", now != printed)
    if isinstance(unit, Banner):
        yield Stat("Speed", str(speed := stats.speed(battle, unit)), speed != unit.card.speed)
        return
    for label, stat, pair in (("Speed", stats.speed, unit.card.speed), ("Turns", stats.manoeuvre, unit.card.manoeuvre)):
        both = stat(battle, unit, False), stat(battle, unit, True)
        yield Stat(label, f"{both[0]}/{both[1]}", both != pair)
    yield Stat(card.called("Clades"), str(clades := stats.clades(battle, unit)), clades != unit.card.clades)


def _bands(lowest: tuple[int, int, int]) -> tuple[str, ...]:
    spans = (f"{low}-{high - 1}" if high - 1 > low else str(low) for low, high in pairwise(lowest))
    return (*spans, f"{lowest[-1]}+")


def _titan_tracks(battle: Battle, titan: Titan) -> Iterator[Track]:
    card = titan.card
    zones = tuple(Hole(zone[0].upper(), zone) for zone in card.reactor)
    yield Track("reactor", card.called("Reactor"), "zones", zones, titan.heat, _OVERLOAD.get(titan.zone, ""), titan.hot)
    if titan.has_rule("holofield"):
        penalty = effects(battle, titan, "hit-against").added
        note = (
            "burnt out"
            if titan.burnt_out
            else f"{penalty:+} to be hit" + ", idling" * (not holofield_active(battle, titan, None))
        )
        yield Track("shields", "Holofield", "saves", (Hole("on"), Hole("X")), titan.burnt_out, note, titan.burnt_out)
    else:
        holes = (*(Hole(f"{save}+") for save in card.shields), Hole("X"))
        yield Track(
            "shields",
            "Shields",
            "saves",
            holes,
            titan.shields_lost,
            "" if titan.shielded else "collapsed",
            not titan.shielded,
        )
    for name, location in card.locations.items():
        bonus = location.structure[titan.lost[name]]
        criticals = Track(f"{name}-critical", "", "boxes", (Hole(),) * len(location.criticals), titan.criticals[name])
        holes = tuple(Hole(str(bonus or "")) for bonus in location.structure)
        spent = titan.lost[name] == location.points
        yield Track(
            name,
            name.title(),
            "pips",
            holes,
            titan.lost[name],
            f"+{bonus}" * (bonus > 0),
            spent,
            _bands(location.armour),
            criticals,
        )


def _banner_tracks(battle: Battle, banner: Banner) -> Iterator[Track]:
    card, standing = banner.card, banner.standing
    leader = ", ".join(knight.name for knight in standing.values() if knight.leader)
    models = tuple(Hole(str(left)) for left in range(len(banner.knights), -1, -1))
    yield Track("knights", "Models", "saves", models, len(banner.fallen), leader, not standing)
    if card.construct_save:
        note = f"save {card.construct_save}+" if banner.charges else "spent"
        yield Track("shields", "Charges", "saves", models, banner.charges_lost, note, not banner.charges)
    elif card.ion_shields:
        saves = (
            (label, armour.ion_save(card, len(standing), strength))
            for strength, label in enumerate(("≤6", "7", "8", "9"), 6)
        )
        bonus = effects(battle, banner, "ion-save").added
        note = "  ".join(f"S{label} {max(2, save - bonus)}+{'*' * bool(bonus)}" for label, save in saves if save)
        yield Track("", "Ion save", "saves", (), 0, note)
    yield Track("body", "Hull", "pips", (Hole(),) * card.structure, banner.lost, bands=_bands(card.armour))


def _sane(figure: int) -> int:
    """Within what a weapon card can hold, whatever a player's own rule adds."""
    return max(1, min(figure, 30))


def _improved(battle: Battle, unit: Fighter, weapon: Weapon) -> Weapon:
    """With whatever the unit's rules do to it in every attack."""
    given = weapon_facts(weapon)
    dice, strength, gained, disabled = (
        effects(battle, unit, on, None, **given) for on in ("dice", "strength", "traits", "disabled")
    )
    if not (dice.applied or strength.applied or gained.applied or disabled.applied):
        return weapon
    return evolve(
        weapon,
        dice=_sane(dice.stat(weapon.dice)),
        strength=weapon.strength and _sane(strength.stat(weapon.strength)),
        strength_long=weapon.strength_long and _sane(strength.stat(weapon.strength_long)),
        traits=gaining(weapon.traits, gained.grants),
        disabled=disabled.stat(weapon.disabled),
    )


def armament(weapon: Weapon, battle: Battle | None = None, unit: Fighter | None = None) -> Armament:
    """As printed, or as it stands on a unit."""
    reach = stats.reach(battle, unit, weapon) if battle else weapon.range
    printed, weapon = weapon, _improved(battle, unit, weapon) if battle and unit else weapon
    accuracy = "/".join(f"{each:+}" if each else "–" for each in weapon.accuracy[: len(reach) or 1])
    strength = f"{weapon.strength or 'X'}" + (f"/{weapon.strength_long}" if weapon.strength_long else "")
    figures = [
        Stat("range", "/".join(map(str, reach)) or "T", reach != weapon.range),
        Stat("acc.", "auto" if weapon.automatic else accuracy),
        Stat("dice", f"{weapon.dice}×S{strength}", (weapon.dice, weapon.strength) != (printed.dice, printed.strength)),
    ]
    traits = [
        *weapon.traits,
        *(f"Short: {t}" for t in weapon.traits_short),
        *(f"Long: {t}" for t in weapon.traits_long),
    ]
    mount, out, click = MOUNTS.get(weapon.slot, ""), unit.out_of_action(weapon) if unit else "", None
    if isinstance(unit, Banner):
        mount = f"{unit.carried(weapon)}×"
    else:
        repair = f"{weapon.repair}+" if not isinstance(unit, Titan) or unit.can_repair(weapon) else "–"
        figures += [
            Stat("arc", _ARCS[weapon.arc]),
            Stat("dis/rep", f"{weapon.disabled}+/{repair}", weapon.disabled != printed.disabled),
        ]
    if isinstance(unit, Titan):
        click = Call("weapon", unit.id, {"weapon": weapon.slot})
        if weapon.shots:
            traits = [
                f"{unit.shots_left(weapon)} of {weapon.shots} shots",
                *(t for t in traits if not t.startswith("Limited")),
            ]
        if out == "disabled":
            upper = weapon.disabled + armour.DETONATION_GAP
            mending = f"repair {repair}" if unit.can_repair(weapon) else "no repair"
            out = f"disabled, {mending}; S7 {weapon.disabled}+, S9 {upper}+"
    used = bool(unit and unit.count(FIRED + weapon.slot))
    return Armament(mount, weapon.name, weapon.short or weapon.name, tuple(figures), tuple(traits), out, used, click)


def glance(unit: Unit) -> list[Glance]:
    code = _ORDER_CODES.get(unit.order) or "".join(word[:1] for word in unit.order.upper().split("-"))
    found = [Glance("SH", "orange")] if unit.count(SHAKEN) else [Glance(code)] * bool(code)
    if isinstance(unit, Banner):
        return [*found, Glance(f"×{len(unit.standing)}", "orange" if unit.fallen else "")]
    assert isinstance(unit, Titan)
    if levels := sum(unit.criticals.values()):
        found.append(Glance(f"C{levels}", "red"))
    elif lost := sum(unit.lost.values()):
        found.append(Glance(f"D{lost}", "red" if unit.compromised else "orange"))
    found.append(Glance(f"R{unit.heat + 1}", unit.zone if unit.zone != "green" else ""))
    if unit.has_rule("holofield"):
        return [*found, Glance("H–", "red") if unit.burnt_out else Glance("H+")]
    return [*found, Glance(f"V{len(unit.card.shields) - unit.shields_lost}") if unit.shielded else Glance("V–", "red")]


def facts(unit: Unit) -> Mapping[str, object]:
    assert isinstance(unit, Titan | Banner)
    shared = {"card": unit.card.id, "weapons": [weapon.name for weapon in unit.weapons]}
    if isinstance(unit, Banner):
        return {**shared, "models": len(unit.standing), "models_lost": len(unit.fallen), "structure_lost": unit.lost}
    markers = {
        "heat": unit.heat,
        "shields_lost": unit.shields_lost,
        "structure_lost": unit.lost,
        "criticals": unit.criticals,
    }
    return {**shared, **markers, "disabled": sorted(unit.disabled)}
