"""Exact odds of one Titan's volley against a Titan or a Structure."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import permutations
from typing import Any

from attrs import evolve

from companion.catalog import match
from companion.errors import NoMatch, Problem
from companion.games.imperialis import enlisting, readiness, rulebook, stats
from companion.games.imperialis.assignments import spread, strike_of
from companion.games.imperialis.cards import Profile, Weapon
from companion.games.imperialis.exact import Gun, State
from companion.games.imperialis.hits import REIGNITION, Target
from companion.games.imperialis.units import Structure, Titan, Tracked, tracked
from companion.play.battle import Battle, Side
from companion.play.chances import Chances, certain, mixed, passes, percent
from companion.play.modifiers import plus
from companion.play.odds import ON, Chance, Flag, Odds, Section, Setting, Spread, Tip, Volley, Work
from companion.play.prompts import whole_number

_PENALTIES = {"": "none", "1": "-1", "2": "-2"}


def _attacker(battle: Battle, unit_id: str) -> Titan:
    if not isinstance(unit := battle.unit(unit_id), Titan):
        raise Problem(f"{unit.name} has no weapons: select a Titan")
    return unit


def _profile(weapon: Weapon, inches: str) -> Profile | None:
    """The nearest band that reaches. With no range given, the farthest."""
    if not inches:
        return weapon.shots[-1]
    return next(
        (shot for shot in weapon.shots if not shot.range or shot.range[0] <= int(inches) <= shot.range[1]), None
    )


def _psi(titan: Titan, keys: Sequence[str]) -> list[str]:
    return [key for key in keys if "psi" in titan.weapons[int(key)].has]


def _guns(volley: Volley) -> tuple[dict[str, Gun], list[str]]:
    """Each weapon that reaches, and what is assumed about them."""
    titan, target = _attacker(volley.battle, volley.attacker), tracked(volley.battle, volley.target)
    own = stats.effects(volley.battle, titan, "hit").also(plus(-int(volley["penalty"] or 0), "penalty"))
    guns, notes = {}, []
    for key in volley.weapons:
        weapon = titan.weapons[int(key)]
        if not (profile := _profile(weapon, volley["range"])):
            notes.append(f"The {weapon.name} is out of range")
            continue
        strike = strike_of(weapon.name, profile, Target.of(target, bool(volley["rear"])))
        guns[key] = Gun(titan, target, strike, strike.to_hit(profile.hit, own), profile.dice)
        if strike.harmless:
            notes.append(f"The {weapon.name} cannot harm a Structure")
        elif spread(profile) == "template":
            notes.append(f"The {weapon.name}'s template covers the target")
        elif profile.band:
            notes.append(f"The {weapon.name} uses its {profile.band} band")
    if len(_psi(titan, volley.weapons)) > 1:
        notes.append("All of these fire, though the rules allow one Psi weapon a round")
    if len(guns) > 1 and (rule := stats.effects(volley.battle, titan, "fire").granting("one-weapon")):
        notes.append(f"All of these fire, though {rule} allows one weapon")
    return guns, list(dict.fromkeys(notes))


def _start(target: Tracked) -> State:
    return State(target.shields if isinstance(target, Titan) else 0, target.wounds)


def _outcome(guns: Mapping[str, Gun], order: Sequence[str], start: State) -> Work[Chances[State]]:
    states = certain(start)
    for gun in filter(None, map(guns.get, order)):
        parts = []
        for state, weight in states.weights.items():
            parts.append((weight, gun.after(state)))
            yield
        states = mixed(parts, states.total)
    return states


def _worth(states: Chances[State]) -> tuple[Fraction, Fraction]:
    """A kill matters most, and then the Wounds."""
    return states.chance(lambda state: not state.wounds), -states.map(lambda state: state.wounds).mean()


def _count(flag: str, text: str | None, most: int) -> int:
    try:
        return whole_number(text or "0", 0, most)
    except Problem:
        raise Problem(f"--{flag} takes a number from 0 to {most}") from None


class ImperialisOdds(Odds):
    flags = (
        Flag("range", "picks each weapon's band; the farthest if left out", "INCHES"),
        Flag("rear", "fire from the target's rear arc"),
        Flag("penalty", "taken off each roll to hit", choices=("1", "2")),
        Flag("shields-lost", "void shields already down", "N"),
        Flag("wounds-lost", "Wounds already lost", "N"),
    )

    def stage(self, attacker: str, weapons: Sequence[str], target: str, given: Mapping[str, Any]) -> Volley:
        card = rulebook.find_card(attacker)
        ids = [*card.fixed, *(weapon for options in card.options.values() for weapon in options)]
        armoury = [weapon for weapon in map(rulebook.weapons().__getitem__, dict.fromkeys(ids)) if weapon.shots]
        chosen = tuple(match.one(name, armoury, lambda w: [w.name], f"gun for a {card.short}") for name in weapons)
        titan = evolve(enlisting.titan(card), id="a1", weapons=chosen)
        victim = self._target(target, given)
        lost = _count("wounds-lost", given["wounds-lost"], victim.wounds - 1)
        units = (titan, evolve(victim, id="b1", side=1, lost=lost))
        settings = {"rear": ON * given["rear"], "penalty": given["penalty"] or ""}
        settings["range"] = str(_count("range", given["range"], 999)) if given["range"] else ""
        battle = Battle(game=rulebook.GAME, sides=(Side(name=""),) * 2, units=units)
        return Volley(battle, "a1", "b1", tuple(map(str, range(len(chosen)))), settings)

    @staticmethod
    def _target(name: str, given: Mapping[str, Any]) -> Tracked:
        try:
            card = rulebook.find_card(name)
        except NoMatch:
            if not match.ranked(name, rulebook.structure_cards(), lambda each: [each.name]):
                raise
            _count("shields-lost", given["shields-lost"], 0)
            return enlisting.structure(rulebook.find_structure(name))
        return evolve(enlisting.titan(card), shields_lost=_count("shields-lost", given["shields-lost"], card.shields))

    def volley(self, battle: Battle, attacker: str, target: str) -> Volley:
        titan, ready = _attacker(battle, attacker), self.weapons(Volley(battle, attacker, target, ()))
        unfired = [key for key in ready if not titan.has_fired(int(key))]
        main = [key for key in unfired if not readiness.seldom_fired(titan.weapons[int(key)])]
        surplus = _psi(titan, main)[:-1]
        return Volley(battle, attacker, target, tuple(key for key in main or unfired if key not in surplus))

    def weapons(self, volley: Volley) -> Mapping[str, str]:
        titan = _attacker(volley.battle, volley.attacker)
        return {str(n): each.name for n, each in enumerate(titan.weapons) if each.shots and titan.shots_left(n) != 0}

    def targets(self, battle: Battle, attacker: str) -> Sequence[str]:
        side = battle.unit(attacker).side
        enemies = (titan for titan in battle.in_play(Titan) if titan.side != side)
        return [unit.id for unit in (*enemies, *battle.in_play(Structure))]

    def settings(self, volley: Volley) -> Sequence[Setting]:
        weapons = _attacker(volley.battle, volley.attacker).weapons
        limits = sorted({shot.range[1] for weapon in weapons for shot in weapon.shots if shot.range})
        ranges = {"": "far bands", **{str(inches): f'{inches}"' for inches in limits}}
        rear = [Setting("rear", "b", "from behind")] * isinstance(volley.battle.unit(volley.target), Titan)
        return [Setting("range", "r", "range", ranges), *rear, Setting("penalty", "c", "penalty to hit", _PENALTIES)]

    def work_out(self, volley: Volley) -> Work[Sequence[Section]]:
        target = tracked(volley.battle, volley.target)
        (guns, notes), start = _guns(volley), _start(target)
        states = yield from _outcome(guns, volley.weapons, start)
        kill = Chance("engine_kill", "Destroyed", states.chance(lambda state: not state.wounds), "bad")
        wounds = Spread("wounds_lost", "Wounds lost", states.map(lambda state: start.wounds - state.wounds).spread())
        if not isinstance(target, Titan):
            return [Section("The volley", [kill, wounds], notes)]
        down = Chance("shields_down", "Shields down", states.chance(lambda state: not state.shields))
        levels = Spread(
            "shields_lost", "Shields lost", states.map(lambda state: start.shields - state.shields).spread()
        )
        return [Section("The volley", [kill, wounds], notes), Section("Void shields", [down, levels])]

    def advise(self, volley: Volley) -> Iterator[Tip | None]:
        """Move one weapon at a time for as long as that helps: a Warmaster has too many orders to try them all."""
        guns, start = _guns(volley)[0], _start(tracked(volley.battle, volley.target))
        best = volley.weapons
        was = worth = _worth((yield from _outcome(guns, best, start)))
        tried, improving = {best}, True
        while improving:
            improving = False
            for place, to in permutations(range(len(best)), 2):
                order = list(best)
                order.insert(to, order.pop(place))
                if tuple(order) not in tried:
                    tried.add(tuple(order))
                    if (found := _worth((yield from _outcome(guns, order, start)))) > worth:
                        best, worth, improving = tuple(order), found, True
        if best != volley.weapons:
            names = ", then ".join(self.weapons(volley)[key] for key in best)
            wounds = f"{float(start.wounds + worth[1]):.2f} Wounds against {float(start.wounds + was[1]):.2f}"
            text = f"{names}: a {percent(worth[0])} kill against {percent(was[0])}, and {wounds}"
            yield Tip("A better firing order", text, evolve(volley, weapons=best))

    def before_rolling(self, battle: Battle, unit: str) -> Sequence[Section]:
        if not isinstance(titan := battle.unit(unit), Titan) or not titan.shields_lost:
            return ()
        regained = passes(REIGNITION, titan.shields_lost).spread()
        return [Section("End phase", [Spread("reignited", "Shields reignited", regained)])]


ODDS = ImperialisOdds()
