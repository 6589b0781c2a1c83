"""A volley in icepool, written from the rules and sharing no code with the app's. It reads only the cards' figures.

It is the check on the app's odds and the baseline for their speed, so every step of it is memoised.
"""

import re
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import icepool
from icepool import Die, d, d3, d6

HEAD, BODY, LEGS = range(3)
PLACES = {"head": HEAD, "body": BODY, "legs": LEGS}


class Engine(NamedTuple):
    """A Titan's markers. `field` is whether a holofield works against this attacker."""

    shields: int
    lost: tuple
    criticals: tuple
    disabled: tuple = ()
    field: bool = False
    shut_down: bool = False
    dead: bool = False
    heat: int = 0


class Gun(NamedTuple):
    dice: int
    strength: int
    skill: int
    accuracy: int
    traits: frozenset
    voidbreaker: int
    pushes: int
    close: bool
    fusion: bool
    automatic: bool


def chance(fraction):
    return Die({True: fraction.numerator, False: fraction.denominator - fraction.numerator})


def changed(values, place, value):
    return (*values[:place], value, *values[place + 1 :])


class Model:
    """`options` are the command line's, with `_` for `-`."""

    def __init__(self, attacker, target, **options):
        self.attacker, self.target, self.card = attacker, target, target.card
        self.option = lambda name, default=None: options.get(name, default)
        self.arc = {"front": 0, "side": 1, "rear": 2}[self.option("arc", "front")]
        self.cover = self.option("cover", 0) // 25
        for name in ("attack", "hits", "failed", "armour_dice", "location", "weapon", "detonate", "knights"):
            setattr(self, name, cache(getattr(self, name)))

    def gun(self, weapon):
        inches = self.option("range", "short")
        long = len(weapon.range) > 1 and (inches == "long" or (inches != "short" and inches > weapon.range[0]))
        close = inches <= 2 if isinstance(inches, int) else weapon.range[:1] in ((1,), (2,))
        printed = [*weapon.traits, *(weapon.traits_long if long else weapon.traits_short)]
        bought = [each for each in printed if each.endswith(" (Draining)")]
        buying = bool(bought and self.option("draining"))
        printed = [each for each in printed if buying or each not in bought]
        traits = frozenset(each.split(" (")[0] for each in printed)
        traits -= {"Maximal Fire"} if not self.option("maximal") else set()
        knights = getattr(self.attacker, "knights", None)
        return Gun(
            dice=weapon.dice * (sum(knight.weapons.count(weapon.slot) for knight in knights) if knights else 1),
            strength=((long and weapon.strength_long) or weapon.strength or 0) + 2 * ("Maximal Fire" in traits),
            skill=self.attacker.card.ws if close or "Melee" in traits else self.attacker.card.bs,
            accuracy=weapon.accuracy[long],
            traits=traits,
            voidbreaker=sum(int(found[1]) for each in printed if (found := re.match(r"Voidbreaker \((\d)", each))),
            pushes=("Draining" in traits) + buying,
            close=close,
            fusion="Fusion" in traits and not long,
            automatic=weapon.automatic or "Firestorm" in traits,
        )

    @staticmethod
    def wakes(command):
        """One face in six, and then a failed check on a D10."""
        return Fraction(1, 6) * Fraction(min(max(command - 1, 1), 9), 10)

    def hits(self, gun, penalty, field):
        if "Beam" in gun.traits:
            scored = (d6 >= gun.skill).if_else(gun.dice, 0) if field else Die([gun.dice])
        elif gun.automatic:
            scored = Die([gun.dice])
        else:
            need = gun.skill - gun.accuracy + self.cover + penalty
            die = d6.reroll([6], depth=1) if field and self.target.order in ("charge", "full-stride") else d6
            if "Macro-Extinction Protocols" in [rule.name for rule in self.attacker.rules] and self.card.scale >= 7:
                die = d6.reroll([1], depth=1)
            hit, miss, six = 1, 0, 2 if "Rapid" in gun.traits and need < 6 else 1
            if gun.traits & {"Blast", "Vortex"}:
                hit, miss = self.option("drift", 1) if field else 2, self.option("scatter", 0)
                if "Vortex" in gun.traits:
                    hit, miss = (d3 + 1 if each else 0 for each in (hit, miss))
                six = hit
            scored = gun.dice @ die.map(lambda face: six if face == 6 else hit if face >= max(need, 2) else miss)
        return chance((1 - self.wakes(self.attacker.card.command)) ** gun.pushes).if_else(scored, 0)

    def failed(self, saves, need, reroll):
        return saves @ ((d6.reroll([1], depth=1) if reroll else d6) < max(need, 2)).if_else(1, 0)

    def armour_dice(self, gun, bonus):
        die = d(10) if gun.fusion else d6
        die = die.reroll([1], depth=1) if "Ordnance" in gun.traits else die
        bonus += (10 if "Vortex" in gun.traits else gun.strength) + bool(self.option("coordinated"))
        return die.map(lambda n: 0 if n == 1 else n + bonus + (d3 if n == 6 and "Rending" in gun.traits else 0))

    def volley(self, slots):
        target = self.target
        if hasattr(target, "knights"):
            states, step = Die([(len(target.standing), target.lost, target.charges)]), self.knights
        else:
            lost, criticals = (tuple(marks[name] for name in PLACES) for marks in (target.lost, target.criticals))
            field = target.has_rule("holofield") and not target.burnt_out
            start = Engine(target.shields_lost, lost, criticals, tuple(sorted(target.disabled)), field)
            states, step = Die([tuple(start)]), self.attack
        for slot in slots:
            gun = self.gun(self.attacker.weapon(slot))
            states = states.map(lambda state: step(state, gun), star=False)  # noqa: B023
        return states

    def figures(self, slots):
        """By the keys of `--json`."""
        states = self.volley(slots).items()
        total, spread, found = sum(weight for _, weight in states), {}, {}
        for state, weight in states:
            if hasattr(self.target, "knights"):
                facts = {"engine_kill": not state[0], "shields_down": self.card.construct_save and not state[2]}
                lost = (len(self.target.standing) - state[0]) * self.card.structure + state[1] - self.target.lost
            else:
                state = Engine(*state)
                facts = {"engine_kill": state.dead, "shields_down": state.shields == len(self.card.shields)}
                facts |= {"shut_down": state.shut_down, "weapon_disabled": set(state.disabled) != self.target.disabled}
                for name, place in PLACES.items():
                    for level in range(1, len(self.card.locations[name].criticals) + 1):
                        facts[f"criticals.{name}.{level}"] = state.criticals[place] >= level
                lost = sum(state.lost) - sum(self.target.lost.values())
            spread[lost] = spread.get(lost, 0) + weight
            for key, holds in facts.items():
                found[key] = found.get(key, 0) + weight * bool(holds)
        spread = [Fraction(spread.get(lost, 0), total) for lost in range(max(spread) + 1)]
        return {key: Fraction(weight, total) for key, weight in found.items()} | {"structure_lost": spread}

    def knights(self, state, gun):
        standing, lost, charges = state
        if not standing:
            return state
        gun = gun._replace(strength=gun.strength - self.flared(gun))
        strength = 10 if "Vortex" in gun.traits else gun.strength
        saves = next((row.saves for row in reversed(self.card.ion_shields) if row.models <= standing), ())
        save = self.card.construct_save if charges else (*saves, *[None] * 30)[max(strength - 6, 0)]
        if gun.close or gun.traits & {"Melee", "Bypass", "Warp"}:
            save = None
        grade = self.armour_dice(gun, 0).map(lambda total: sum(total >= band for band in self.card.armour))
        grade = Die([1, 2, 2, 3, 3, 3]) if "Warp" in gun.traits else grade
        harm = grade.map(lambda grade: (0, 1, 2, self.card.structure)[grade])

        def through(hits):
            def left(points):
                fallen, marker = divmod(lost + points, self.card.structure)
                spare = max(0, charges - hits) if save else charges
                return (standing - fallen, marker, spare) if fallen < standing else (0, 0, spare)

            return (hits @ harm).map(left)

        hits = self.hits(gun, 0, False)
        need = save and save + ("Shieldbane" in gun.traits) - self.lancer()
        return (hits.map(lambda hits: self.failed(hits, need, False)) if save else hits).map(through)

    def flared(self, gun):
        return self.target.has_rule("ionic-flare-shield") and "Blast" in gun.traits and gun.strength > 3

    def lancer(self):
        return any(weapon.slot == "cerastus-shock-lance" for weapon in self.target.weapons)

    def attack(self, state, gun):
        titan = Engine(*state)
        if titan.dead:
            return state
        active, penalty = titan.field and not titan.shut_down, 0
        if titan.field:
            penalty = 1 if titan.shut_down or titan.criticals[LEGS] == 3 or self.target.order == "first-fire" else 2
        skips = gun.close or gun.traits & {"Bypass", "Psi", "Warp", "Impale", "Vortex"}
        shielded = titan.shields < len(self.card.shields) and not skips
        aim = None
        if not (active or gun.automatic or gun.traits & {"Blast", "Vortex"}):
            if "Melee" in gun.traits:
                aim = self.option("aim", "body")
            elif self.option("aim") and not (shielded and self.option("hold_aim")):
                possible = "Beam" in gun.traits or gun.skill - gun.accuracy + self.cover + penalty + 2 <= 6
                aim, penalty = (self.option("aim"), penalty + 2) if possible else (None, penalty)

        def land(hits):
            if not hits:
                return state
            if shielded:
                return self.saves(titan, gun, hits)
            if "Impale" in gun.traits:
                beaten = d6.map(lambda n: n > 1 and n + gun.strength + self.option("claws", 0) > self.card.scale)
                return beaten.if_else(d3 + 1, 0).map(lambda n: tuple(self.wound(titan, LEGS, [(2, 0)] * n)))
            if aim:
                return self.strike(titan, gun, hits, aim)
            special = titan._replace(field=False) if active and not gun.automatic else titan
            weapons = [self.strike(titan, gun, hits, weapon.slot) for weapon in self.target.weapons]
            head, body, legs = (self.strike(titan, gun, hits, place) for place in PLACES)
            return Die([head, body, legs, legs, Die(weapons or [body]), self.strike(special, gun, hits, "body")])

        return self.hits(gun, penalty, active).map(land)

    def saves(self, titan, gun, hits):
        def rolled(heat, reroll):
            need = self.card.shields[titan.shields] + ("Shieldbane" in gun.traits)
            levels = icepool.lowest(titan.shields + self.failed(hits + gun.voidbreaker, need, reroll), collapsed)
            return levels.map(lambda level: tuple(titan._replace(shields=level, heat=min(titan.heat + heat, last))))

        collapsed, last = len(self.card.shields), len(self.card.reactor) - 1
        if gun.strength < 4:
            return tuple(titan)
        if not self.option("voids_to_full") or titan.heat == last:
            return rolled(0, False)
        head = ("", *self.card.head.criticals)[titan.criticals[HEAD]]
        failing = 1 if "princeps-wounded" in head else 6 * self.wakes(self.card.command + 2 * ("miu-feedback" in head))
        spirit = chance(Fraction(failing)).map(lambda woke: rolled(1, not woke))
        return Die([rolled(0, True), *[rolled(1, True)] * 3, rolled(2, True), spirit])

    def strike(self, titan, gun, hits, place):
        """`location` and `weapon` give a location's Structure lost, its criticals, and whether anything was hurt."""
        at = PLACES.get(place, BODY)
        if place in PLACES:
            results = self.location(at, titan.lost[at], titan.criticals[at], gun, hits)
        else:
            results = self.weapon(place, place in titan.disabled, titan.lost[at], titan.criticals[at], gun, hits)

        def after(lost, criticals, hurt):
            now = self.marked(titan, at, lost, criticals)
            if hurt and place not in PLACES:
                now = now._replace(disabled=tuple(sorted({*now.disabled, place})))
            if "Shock" not in gun.traits or now.dead:
                return tuple(now)
            shocked = now._replace(shut_down=True, shields=len(self.card.shields))
            return (d6 >= (3 if hurt else 6)).map(lambda down: tuple(shocked if down else now))

        return results.map(after, star=True)

    def track(self, at):
        return self.card.locations[list(PLACES)[at]]

    def paid(self, at, lost, criticals, wounds):
        last = len(self.track(at).structure) - 1
        for points, critical in wounds:
            if criticals <= len(self.track(at).criticals):
                lost, criticals = min(lost + points, last), criticals + critical + (lost + points > last)
        return lost, criticals

    def wound(self, titan, at, wounds):
        return self.marked(titan, at, *self.paid(at, titan.lost[at], titan.criticals[at], wounds))

    def marked(self, titan, at, lost, criticals):
        levels = self.track(at).criticals
        effects = {effect for level in levels[titan.criticals[at] : criticals] for effect in level}
        return titan._replace(
            lost=changed(titan.lost, at, lost),
            criticals=changed(titan.criticals, at, criticals),
            dead=criticals > len(levels),
            shields=len(self.card.shields) if "vsg-burnout" in effects else titan.shields,
            field=titan.field and "holofield-burnout" not in effects,
        )

    def graded(self, at, totals, count, lost, criticals):
        grades = totals.map(lambda total: sum(total >= band for band in self.track(at).armour))

        def applied(rolls):
            wounds = [((1, 0), (2, 0), (2, 1))[grade - 1] for grade in rolls if grade]
            return *self.paid(at, lost, criticals, wounds), bool(wounds)

        return grades.pool(count).expand().map(applied, star=False)

    def location(self, at, lost, criticals, gun, hits):
        if "Warp" not in gun.traits:
            totals = self.armour_dice(gun, self.arc + self.track(at).structure[lost])
            return self.graded(at, totals, hits, lost, criticals)
        warp = Die([(1, 0), *[Die([(1, 0), (2, 0), (3, 0)])] * 2, *[(0, 1)] * 3])
        state = Die([(lost, criticals, True)])
        for _ in range(hits):
            state = icepool.map(lambda s, wound: (*self.paid(at, s[0], s[1], [wound]), True), state, warp, star=False)
        return state

    def detonate(self, state, strength):
        lost, criticals, _ = state
        totals = d6.map(lambda face: 0 if face == 1 else face + strength + self.card.body.structure[lost])
        return self.graded(BODY, totals, 1, lost, criticals).map(lambda after: (*after[:2], True), star=False)

    def weapon(self, slot, disabled, lost, criticals, gun, hits):
        needed = self.target.weapon(slot).disabled

        def blown(strengths):
            strengths = [strength for strength in strengths if strength]
            state = Die([(lost, criticals, bool(strengths))])
            for strength in strengths[0 if disabled else 1 :]:
                state = state.map(lambda state: self.detonate(state, strength), star=False)  # noqa: B023
            return state

        if "Warp" in gun.traits:
            assert hits == 1
            return icepool.map(
                lambda s, face: (*self.paid(BODY, s[0], s[1], [(1, 0)] * (face > 3)), True), blown([7]), d6, star=False
            )
        bands = self.armour_dice(gun, self.arc).map(
            lambda total: 0 if total < needed else 7 if total < needed + 4 else 9
        )
        return bands.pool(hits).expand().map(blown, star=False)
