"""One weapon's dice, assigned and waiting to be rolled."""

import json
from typing import NamedTuple

from companion.games.imperialis.cards import Profile
from companion.games.imperialis.hits import Strike, Target
from companion.play.battle import Call

FIRE = "fire"


class Share(NamedTuple):
    """`dice` is 0 where the weapon's own Dice, or its trait, decide."""

    target: Target
    dice: int = 0


class Assignment(NamedTuple):
    """`weapon` and `band` are places in the Titan's weapons and in that weapon's shots. The primary share is first."""

    weapon: int
    band: int
    shares: tuple[Share, ...]

    def call(self, titan: str) -> Call:
        return Call(FIRE, titan, {"weapon": self.weapon, "band": self.band, "shares": json.dumps(self.shares)})

    @classmethod
    def of(cls, call: Call) -> "Assignment":
        shares = tuple(Share(Target(*target), dice) for target, dice in json.loads(call.text("shares")))
        return cls(call.number("weapon"), call.number("band"), shares)


def strike_of(name: str, profile: Profile, target: Target) -> Strike:
    return Strike(name, profile.ap, profile.has, target)


def spread(profile: Profile) -> str:
    """How it catches more than one Detachment: by a `template`, a `line` or `all-around`; or not at all."""
    strike = strike_of("", profile, Target("titan", "", 0))
    return next((way for way in ("template", "line", "all-around") if strike.grants(way)), "")


def splits(profile: Profile) -> bool:
    return profile.dice.isdecimal() and int(profile.dice) > 1 and not spread(profile) and "warp" not in profile.has
