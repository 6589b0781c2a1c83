"""Exact odds of one Titan's attack on another."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, cast

from attrs import evolve

from companion.catalog import match
from companion.games.wh40k import arithmetic, cards, situation, units, wreckage
from companion.games.wh40k.arithmetic import GRADES, Punch
from companion.games.wh40k.game import GAME
from companion.games.wh40k.muster import find_weapon
from companion.games.wh40k.terminal import OURS
from companion.games.wh40k.units import LOST, SOUND, WEAKENED, Titan
from companion.games.wh40k.wreckage import Strike, Wreck
from companion.play.battle import Battle, Side
from companion.play.chances import Chances, certain, passes, percent
from companion.play.game import Force
from companion.play.odds import ON, Chance, Flag, Odds, Section, Setting, Spread, Tip, Volley, Work

_BLOWS = "close combat"
_NEAR = Setting("half-range", "r", "within half range")
_CHARGE = Setting("charging", "c", "charging")
_HOUSE = Setting("house-rule", "o", "house rule")
_LEFT_WITH = (
    ("no_move", "Cannot move next turn", {"no-move"}),
    ("no_shots", "Cannot shoot next turn", {"no-shots"}),
    ("half_speed", "Slowed to half speed", {"body", "leg"}),
    ("power_lost", "-2 BS, WS and I", {"body"}),
    ("targeting", "Held to one target", {"head"}),
)


def _titans(volley: Volley) -> tuple[Titan, Titan]:
    return cast(Titan, volley.battle.unit(volley.attacker)), cast(Titan, volley.battle.unit(volley.target))


def _place(weapon: str) -> int | None:
    return None if weapon == _BLOWS else int(weapon)


def _attack(volley: Volley, place: int | None) -> tuple[Chances[Strike], int]:
    """What one of a weapon's dice does, and how many it rolls."""
    (attacker, target), battle = _titans(volley), volley.battle
    weapon = attacker.wielding(place)
    if place is not None and weapon.range:
        need, count = arithmetic.to_shoot(battle, attacker, place), weapon.shots
    else:
        need = arithmetic.to_strike(battle, attacker, place, situation.characteristic(battle, target, "ws"))
        count = attacker.blows(bool(volley[_CHARGE.name]))
    hit = wreckage.strike(target, Punch.of(weapon, bool(volley[_NEAR.name])))
    return passes(need).then(lambda passed: hit if passed else certain(None)), count


def _attacks(volley: Volley) -> list[tuple[Chances[Strike], int]]:
    return [_attack(volley, _place(weapon)) for weapon in volley.weapons]


def _wrecks(volley: Volley) -> Work[Chances[Wreck]]:
    return wreckage.battered(_titans(volley)[1], _attacks(volley), bool(volley[_HOUSE.name]))


def _kill(volley: Volley) -> Work[Fraction]:
    return (yield from _wrecks(volley)).chance(lambda wreck: wreck.dead)


def _one_hit(house_rule: bool) -> Section:
    figures = [Chance(f"{hit}_kills", f"{hit.title()} kills", wreckage.kill_chance(hit, house_rule)) for hit in GRADES]
    return Section("One hit, on a rolled location", figures)


class WarhammerOdds(Odds):
    flags = (
        Flag(_NEAR.name, "melta weapons are within half range"),
        Flag(_CHARGE.name, 'one more attack with a melee weapon, or with --weapon "close combat"'),
        Flag(_HOUSE.name, "a penetrating 5 on an arm destroys only the weapon"),
        Flag("power-lost", "the attacker has a Loss of Power in its body"),
        Flag("weakened", "the weapons are at -2 to hit"),
    )

    def stage(self, attacker: str, weapons: Sequence[str], target: str, given: Mapping[str, Any]) -> Volley:
        card = cards.find_card(attacker)
        chosen = [None if match.score(name, _BLOWS) == 2 else find_weapon(card, name) for name in weapons]
        titan = units.titan(card, tuple(filter(None, chosen)))
        harm = (WEAKENED if given["weakened"] else SOUND,) * len(titan.weapons)
        titan = evolve(titan, harm=harm, damaged=frozenset(["body"] * given["power-lost"]))
        battle = GAME.new_battle(
            [Force(Side(name=""), (each,)) for each in (titan, units.titan(cards.find_card(target)))]
        )
        places = iter(range(len(chosen)))
        settings = {setting.name: ON for setting in (_NEAR, _CHARGE, _HOUSE) if given[setting.name]}
        return Volley(battle, "a1", "b1", tuple(str(next(places)) if each else _BLOWS for each in chosen), settings)

    def volley(self, battle: Battle, attacker: str, target: str) -> Volley:
        titan = cast(Titan, battle.unit(attacker))
        weapons = tuple(map(str, titan.guns))
        if titan.engaged or not weapons:
            fists = (str(n) for n, weapon in enumerate(titan.weapons) if not weapon.range and titan.harm[n] != LOST)
            weapons = (next(fists, _BLOWS),)
        return Volley(battle, attacker, target, weapons, {_HOUSE.name: ON * battle.count(situation.HOUSE_RULE)})

    def weapons(self, volley: Volley) -> Mapping[str, str]:
        titan = _titans(volley)[0]
        left = {str(place): weapon.name for place, weapon in enumerate(titan.weapons) if titan.harm[place] != LOST}
        return left | {_BLOWS: _BLOWS.capitalize()}

    def settings(self, volley: Volley) -> Sequence[Setting]:
        weapons = [_titans(volley)[0].wielding(_place(weapon)) for weapon in volley.weapons]
        melta, melee = any(w.melta and w.range for w in weapons), any(not w.range for w in weapons)
        return [*[_NEAR] * melta, *[_CHARGE] * melee, _HOUSE]

    def work_out(self, volley: Volley) -> Work[Sequence[Section]]:
        attacker, target = _titans(volley)
        wrecks, armed = (yield from _wrecks(volley)), sum(Wreck.of(target).armed)
        through = certain(0)
        for die, count in _attacks(volley):
            through = through.plus(die.map(lambda hit: int(bool(hit))).times(count, 0))
        marked = wrecks.map(lambda wreck: wreck.marks)
        left_with = [Chance(key, label, marked.chance(marks.intersection)) for key, label, marks in _LEFT_WITH]
        disarmed = wrecks.chance(lambda wreck: not wreck.dead and sum(wreck.armed) < armed)
        barred = situation.cannot_shoot(volley.battle, attacker) and set(map(str, attacker.guns)) & set(volley.weapons)
        notes = ["Every weapon is in range, and rolls to hit."]
        notes += [f"{attacker.name} may not shoot just now."] * bool(barred)
        notes += [OURS] * (attacker.card.preset or target.card.preset)
        outcome: list[Chance | Spread] = [
            Chance("engine_kill", "Destroyed", wrecks.chance(lambda wreck: wreck.dead), "bad"),
            Chance("explodes", "Explodes", marked.chance({"explodes"}.intersection), "bad"),
            Spread("hits_through", "Hits through", through.spread()),
        ]
        return [
            Section("The volley", outcome, notes),
            Section("It survives, but", [*left_with, Chance("weapon_lost", "Loses a weapon", disarmed)]),
            _one_hit(bool(volley[_HOUSE.name])),
        ]

    def advise(self, volley: Volley) -> Iterator[Tip | None]:
        others = [
            (f"At {volley.battle.unit(target).name}", evolve(volley, target=target))
            for target in self.targets(volley.battle, volley.attacker)
            if target != volley.target
        ]
        closer = [each for each in self.settings(volley) if each != _HOUSE and not volley[each.name]]
        others += [(each.label.capitalize(), volley.set(each.name, ON)) for each in closer]
        now = yield from _kill(volley)
        for title, other in others:
            kill = yield from _kill(other)
            yield Tip(title, f"{percent(kill)} to destroy, against {percent(now)} as it stands", other)

    def before_rolling(self, battle: Battle, unit: str) -> Sequence[Section]:
        return [_one_hit(bool(battle.count(situation.HOUSE_RULE)))]


ODDS = WarhammerOdds()
