"""Hits on infantry and vehicles, which stay on the table: the app asks for a Save or armour, and reports."""

import re

from companion.errors import Problem
from companion.games.wh40k import landing
from companion.games.wh40k.arithmetic import GRADES, Punch
from companion.games.wh40k.cards import MOST_ARMOUR, Weapon
from companion.play.procedure import Play
from companion.play.prompts import DIGITS, Ask, Steps
from companion.play.words import counted, listed

_WORST_SAVE = 6
_HINT = f"2+ to 6+ for a Save, or 0 for none · 7 to {MOST_ARMOUR} for a vehicle's armour"


def _defence(text: str) -> int:
    """A Save is 6 or less, and armour is more."""
    found = re.fullmatch(r"([2-6])\+?|([0-9]{1,2})", text)
    if not found or found[0] in ("1", "01") or int(found[1] or found[2]) > MOST_ARMOUR:
        raise Problem(f"Type {_HINT.replace(' · ', '; or ')}")
    return int(found[1] or found[2])


def hit_other(play: Play, weapon: Weapon, punch: Punch, hits: int) -> Steps[None]:
    defence = yield from Ask(
        title="Its Save or armour", parse=_defence, examples=("3+", "0", "12"), hint=_HINT, words=DIGITS
    )
    if defence > _WORST_SAVE:
        grades = yield from landing.penetrate(play, "vehicle", defence, punch, hits)
        through = [counted(grades.count(hit), f"{hit} hit") for hit in GRADES if hit in grades]
        if through:
            play.tell(f"The vehicle takes {listed(through)}: roll on your rulebook's damage tables", "table")
        return
    if not defence:
        save = "it has no Save"
    elif 0 < weapon.ap <= defence:
        save = f"AP{weapon.ap} denies its {defence}+ Save"
    else:
        save = f"it saves on {defence}+" + ", unless the blows ignore armour" * (not weapon.range)
    play.tell(f"{counted(hits, 'hit')} at Strength {weapon.strength}: roll to wound; {save}", "table")
