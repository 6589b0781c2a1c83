"""Advice: the same volley worked out in other orders and with other choices."""

from collections.abc import Callable, Generator, Iterator, Sequence
from fractions import Fraction
from itertools import permutations
from math import factorial

from attrs import evolve

from companion.games.titanicus.odds import figures
from companion.games.titanicus.odds.declarations import declarations
from companion.games.titanicus.odds.figures import Worth
from companion.games.titanicus.odds.firing import Declared, weapon_in
from companion.games.titanicus.odds.settings import aims, settings, weapon_names
from companion.games.titanicus.units import Titan
from companion.play.chances import percent
from companion.play.odds import ON, Tip, Volley, Work

Tips = Generator[Tip | None, None, None]
_MOST_ORDERS = 120


def advise(volley: Volley) -> Tips:
    if volley.weapons:
        adviser = Adviser(volley)
        yield None
        offered = {setting.name: setting.label for setting in settings(volley)}
        yield from adviser.options({name: offered[name] for name in ("maximal", "draining") if name in offered})
        yield from adviser.voids_to_full() if "voids-to-full" in offered else ()
        yield from adviser.aim()
        yield from adviser.order()
        yield from adviser.reckoning.close()


class Adviser:
    def __init__(self, volley: Volley) -> None:
        self._volley = volley
        self._worths: dict[tuple[Declared, ...], Worth] = {}
        self.reckoning = figures.reckoning(volley)
        self._attacker, self._target = self.reckoning.stage.opening.attacker, self.reckoning.stage.opening.target

    def _worth(self, volley: Volley) -> Work[Worth]:
        declared = tuple(declarations(volley))
        if declared not in self._worths:
            self._worths[declared] = yield from figures.worth(self.reckoning, declared)
        return self._worths[declared]

    def _change(self, before: Worth, after: Worth) -> str:
        parts = [f"kill {percent(before.kill)} → {percent(after.kill)}"] * (percent(before.kill) != percent(after.kill))
        for name, was, now in zip(("Structure", "shield levels"), before[1:], after[1:], strict=False):
            parts += [f"{name} {float(was):.2f} → {float(now):.2f}"] * (round(was, 2) != round(now, 2))
        return ", ".join(parts) or "next to no change"

    def _toggled(self, name: str) -> Volley:
        return self._volley.set(name, "" if self._volley[name] else ON)

    def options(self, labels: dict[str, str]) -> Tips:
        for name, label in labels.items():
            worths, costs = [], []
            for volley in (self._volley.set(name, ""), self._volley.set(name, ON)):
                worths.append((yield from self._worth(volley)))
                costs.append((yield from self._cost(volley)))
            (cool, calm, quiet), (warm, hot, woken) = costs
            risks = [f"orange or worse {percent(calm)} → {percent(hot)}"] * (calm != hot)
            risks += [f"the spirit wakes {percent(quiet)} → {percent(woken)}"] * (quiet != woken)
            cost = ", ".join([f"{float(warm - cool):.2f} heat", *risks])
            yield Tip(label, f"{self._change(*worths)}. It costs {cost}.", self._toggled(name))

    def _cost(self, volley: Volley) -> Work[tuple[Fraction, Fraction, Fraction]]:
        """The mean heat, the chance of ending orange or red, and the chance of waking the spirit."""
        if not isinstance(self._attacker, Titan):
            return Fraction(), Fraction(), Fraction()
        heat = yield from self.reckoning.heat(declarations(volley))
        hot = heat.chance(lambda each: isinstance(each.scene.attacker, Titan) and each.scene.attacker.hot)
        return heat.map(lambda each: each.added).mean(), hot, heat.chance(lambda each: each.woke)

    def voids_to_full(self) -> Tips:
        without = yield from self._worth(self._volley.set("voids-to-full", ""))
        pushing = yield from self._worth(self._volley.set("voids-to-full", ON))
        text = f"{self._change(without, pushing)}. It costs {self._target.name} {float(pushing.strain):.2f} heat."
        yield Tip("Voids to Full", text, self._toggled("voids-to-full"))

    def aim(self) -> Tips:
        """Aiming at shields is never better than waiting for them to drop."""
        if isinstance(self._target, Titan):
            places, waiting = aims(self._target), ON * self._target.shielded
            volleys = [self._volley.set("aim", "").set("hold-aim", "")]
            volleys += [self._volley.set("aim", place).set("hold-aim", waiting) for place in places]

            def named(volley: Volley) -> str:
                if not volley["aim"]:
                    return "do not aim"
                return f"at the {places[volley['aim']]}" + " once the shields are down" * bool(volley["hold-aim"])

            yield from self._best("Aim", volleys, named)

    def order(self) -> Tips:
        """Two weapons of a kind are never swapped. With too many orders to try, each weapon is tried in each place."""
        slots, names = self._volley.weapons, weapon_names(self._attacker)
        every = factorial(len(slots)) <= _MOST_ORDERS
        orders: dict[tuple[str, ...], tuple[str, ...]] = {}
        for order in permutations(slots) if every else _moves(slots):
            orders.setdefault(tuple(weapon_in(self._attacker, slot).name for slot in order), order)
        if len(orders) > 1:
            volleys = [evolve(self._volley, weapons=order) for order in orders.values()]
            title = "Firing order" if every else "Firing order, moving one weapon"
            yield from self._best(title, volleys, lambda volley: ", ".join(names[slot] for slot in volley.weapons))

    def _best(self, title: str, volleys: Sequence[Volley], named: Callable[[Volley], str]) -> Tips:
        """The likeliest kill and the most Structure can call for different choices. Ties go to the earlier volley."""
        now = yield from self._worth(self._volley)
        tried = []
        for volley in volleys:
            tried.append(((yield from self._worth(volley)), volley))
        killing = max(tried, key=lambda each: each[0][:3])
        harming = max(tried, key=lambda each: (each[0].structure, each[0].kill, each[0].shields))
        split = killing is not harming and killing[0].kill - harming[0].kill >= Fraction(1, 1000)
        for aim, (worth, volley) in (
            {" for a kill": killing, " for Structure": harming}.items() if split else [("", harming)]
        ):
            if worth[:3] == now[:3]:
                yield Tip(title + aim, f"{named(self._volley)}, as now.")
            else:
                yield Tip(title + aim, f"{named(volley)}: {self._change(now, worth)}.", volley)


def _moves(slots: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for slot in slots:
        others = [other for other in slots if other != slot]
        yield from ((*others[:place], slot, *others[place:]) for place in range(len(slots)))
