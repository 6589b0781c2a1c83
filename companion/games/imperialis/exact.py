"""The exact outcome of a weapon's dice, by the same arithmetic that the guided attack uses."""

from typing import NamedTuple

from companion.dice import BY_SIDES, D6
from companion.games.imperialis.hits import GRAVITON_DAMAGE, TWO_DICE, Strike, impale_bonus
from companion.games.imperialis.units import Titan, Tracked
from companion.play.chances import Chances, certain, faces, passes, rolled
from companion.play.checks import Need


class State(NamedTuple):
    """What the target has left."""

    shields: int
    wounds: int

    def wounded(self, wounds: int) -> "State":
        return State(self.shields, max(0, self.wounds - wounds))


def amount(text: str) -> Chances[int]:
    """Of `3`, or of `D3+1`."""
    dice, _, plus = text.partition("+")
    count, _, sides = dice.partition("D")
    return faces(BY_SIDES[int(sides)]).times(int(count or 1), int(plus or 0)) if sides else certain(int(text))


class Gun:
    """One weapon against one target. It remembers what it has worked out, as advice tries many firing orders."""

    def __init__(self, attacker: Titan, target: Tracked, strike: Strike, need: Need, dice: str) -> None:
        self._strike, self._need = strike, need
        self._tug = impale_bonus(attacker.card.scale, attacker.wounds)
        self._scale = target.card.scale if isinstance(target, Titan) else 0
        self._dice = amount(dice)
        self._hits: dict[int, Chances[int]] = {}
        self._failures: dict[int, Chances[int]] = {}
        self._after: dict[State, Chances[State]] = {}

    def after(self, state: State) -> Chances[State]:
        if not state.wounds or self._strike.harmless:
            return certain(state)
        if state not in self._after:
            first = self._dice.then(lambda dice: self._volley(state, dice))
            if "deflagrate" in self._strike.traits:
                first = first.then(lambda pair: self._volley(*pair) if pair[0].wounds else certain(pair))
            self._after[state] = first.map(lambda pair: pair[0])
        return self._after[state]

    def _volley(self, state: State, dice: int) -> Chances[tuple[State, int]]:
        """With the number of saves failed."""
        if dice not in self._hits:
            sixes = "rapid-fire" in self._strike.traits
            self._hits[dice] = rolled(self._need, dice, sixes).map(lambda roll: roll.score)
        return self._hits[dice].then(lambda hits: self._landed(state, hits))

    def _landed(self, state: State, hits: int) -> Chances[tuple[State, int]]:
        strike = self._strike
        if "impale" in strike.traits:
            states = certain(state)
            for _ in range(hits):
                states = states.then(self._impaled)
            return states.map(lambda left: (left, 0))
        levels, hits = strike.against_shields(hits, state.shields)
        state = state._replace(shields=state.shields - levels)
        if "graviton-pulse" in strike.traits and strike.target.kind == "structure":
            wounds = self._failed(hits).then(lambda failed: amount(GRAVITON_DAMAGE).times(hits - failed, 0))
            return wounds.map(lambda lost: (state.wounded(lost), 0))
        return self._failed(hits).map(lambda failed: (state.wounded(failed * strike.wounds_each), failed))

    def _failed(self, hits: int) -> Chances[int]:
        if hits not in self._failures:
            need = self._strike.save
            if not need:
                saved = certain(0)
            elif need.die == TWO_DICE:
                saved = faces(D6).times(2, 0).map(lambda total: int(need.passes(total))).times(hits, 0)
            else:
                saved = passes(need, hits)
            self._failures[hits] = saved.map(lambda passed: hits - passed)
        return self._failures[hits]

    def _impaled(self, state: State) -> Chances[State]:
        lead = self._tug - impale_bonus(self._scale, state.wounds)
        margins = faces(D6).plus(faces(D6), lambda ours, theirs: ours - theirs + lead)
        return margins.map(lambda margin: state.wounded(max(0, margin)))
