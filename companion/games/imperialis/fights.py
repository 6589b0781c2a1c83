"""Fights: 2D6 and CAF each, and the lower loses a Wound."""

import re
from typing import NamedTuple

from companion.errors import Problem
from companion.games.imperialis import damage, rulebook, stats
from companion.games.imperialis.cards import amount
from companion.games.imperialis.units import Titan
from companion.play.battle import Battle, Call, Status
from companion.play.choosing import unit_options
from companion.play.modifiers import gather
from companion.play.procedure import Play
from companion.play.prompts import DIGITS, Ask, Choose, Option, Roll, Steps, Switch
from companion.play.words import counted, spaced

_FOUGHT = "Fights"
_MOST_DICE = 6
_MORE, _FEWER = Switch("+", "one more die"), Switch("-", "one fewer")


class Fighter(NamedTuple):
    """`killer` is the Engine Killer of its Rend weapons, and `charge` the part of its CAF that a Charge gives."""

    name: str
    caf: int
    rend: int = 0
    killer: int = 0
    charge: int = 0
    unit: str = ""

    @classmethod
    def of(cls, battle: Battle, titan: Titan) -> "Fighter":
        rending = [weapon.melee.has for weapon in titan.weapons if weapon.melee and "rend" in weapon.melee.has]
        killer = max((amount(traits, "engine-killer") for traits in rending), default=0)
        caf = stats.caf(battle, titan)
        return cls(titan.name, caf, len(rending), killer, (caf - titan.card.caf) * (titan.order == "charge"), titan.id)

    def dice(self, earlier_opponents: int = 0) -> int:
        return max(2, min(_MOST_DICE, 2 + self.rend + earlier_opponents))


def fight(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    ours, theirs = Fighter.of(play.battle, titan), (yield from _opponent(play, titan))
    if not theirs:
        play.tell(f"{titan.name} has nobody to fight")
        return
    play.label = f"Fight: {ours.name} v {theirs.name}"
    first, second = (yield from _total(play, ours, theirs)), (yield from _total(play, theirs, ours))
    for each in filter(None, (ours.unit, theirs.unit)):
        unit = play.unit(each, Titan)
        play.give(unit, Status(_FOUGHT, unit.count(_FOUGHT) + 1, play.battle.now, shown=False))
        play.settle(Call("fight", each).key)
    winner, loser = (ours, theirs) if first > second else (theirs, ours)
    if first == second:
        play.tell("The Fight is drawn")
    elif loser.unit:
        play.tell(f"{winner.name} wins" + f", with Engine Killer ({winner.killer})" * bool(winner.killer))
        damage.lose_wounds(play, play.unit(loser.unit, Titan), 1 + winner.killer, f"a Fight with {winner.name}")
    else:
        killer = f", or {1 + winner.killer} if it is a Vehicle or larger" * bool(winner.killer)
        play.tell(f"{winner.name} wins: the model loses 1 Wound{killer}, with no save", "table")


def _opponent(play: Play, titan: Titan) -> Steps[Fighter | None]:
    battle = play.battle
    enemies = [each for each in battle.in_play(Titan) if each.side != titan.side]
    options: list[Option[Titan | bool]] = [*unit_options(battle, enemies, 1 - titan.side)]
    options += [Option("o", "another model", True), Option("x", "nobody", False)]
    carried = filter(None, map(rulebook.rules("traits").get, {trait for each in titan.weapons for trait in each.has}))
    prompt = Choose(title=f"Who does {titan.name} fight?", options=options, default=options[0].key)
    answer = yield from prompt.explained(*gather(carried, "fight", lambda _: None).reminders)
    if isinstance(answer, Titan):
        return Fighter.of(battle, answer)
    if not answer:
        return None
    hint = "3 = CAF +3 · 8 rend 1 ek 2 = with one Rend weapon and Engine Killer (2)"
    words = (*DIGITS, (" rend ", ""), (" ek ", ""))
    return (yield from Ask(title="Its CAF", parse=_model, examples=("3", "8 rend 1 ek 2"), hint=hint, words=words))


def _model(text: str) -> Fighter:
    found = re.fullmatch(r"([+-]?\d\d?)( ?r(?:end)? ?(\d)?)?(?: ?(?:ek|engine killer) ?(\d))?", text.lower().strip())
    if not found:
        raise Problem("Type its CAF, then any Rend weapons and Engine Killer, as in 8 rend 1 ek 2")
    return Fighter("the model", int(found[1]), int(found[3] or bool(found[2])), int(found[4] or 0))


def _total(play: Play, fighter: Fighter, opponent: Fighter) -> Steps[int]:
    earlier = play.battle.unit(opponent.unit).count(_FOUGHT) if opponent.unit else 0
    added, stood = 0, False
    while True:
        caf = fighter.caf - fighter.charge * stood
        reasons = [(fighter.rend, "Rend"), (earlier, "for earlier opponents"), (added, "by hand")]
        why = ", ".join(["2D6", *(f"{dice:+}D6 {reason}" for dice, reason in reasons if dice), f"CAF {caf:+}"])
        standing = [Switch("c", 'charged under 1"', stood)] * bool(fighter.charge)
        roll = Roll(title=f"Fight roll: {fighter.name}", count=fighter.dice(earlier + added), detail=(why,))
        answer = yield from roll.offering([*standing, _MORE, _FEWER])
        if not isinstance(answer, Switch):
            break
        added, stood = added + (answer == _MORE) - (answer == _FEWER), stood != (answer in standing)
    if added:
        play.mark("overrule")
        play.tell(f"Fight roll: {fighter.name} rolls {counted(len(answer), 'die', 'dice')}")
    play.tell(f"Fight: {sum(answer) + caf} for {fighter.name} ({spaced(answer)}, CAF {caf:+})")
    return sum(answer) + caf
