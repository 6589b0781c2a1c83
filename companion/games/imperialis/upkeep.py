"""The round's own procedures: orders, activations and the End phase."""

from attrs import evolve

from companion.dice import D6
from companion.games.imperialis import checklist, damage, rulebook, stats
from companion.games.imperialis.hits import NECROTECHNICA, REIGNITION
from companion.games.imperialis.readiness import ASSIGNED
from companion.games.imperialis.units import WRECKED, Titan
from companion.play.battle import Call
from companion.play.checks import Need, check
from companion.play.initiative import roll_off
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps
from companion.play.words import listed

_ORDER_KEYS = {"first-fire": "f", "advance": "a", "march": "m", "charge": "c"}
_USED_UP = {"moved": ("slowed",), "fired": ("quaked", "shocked")}


def give_order(play: Play, call: Call) -> Steps[None]:
    """No check is needed, and a pack shares one order."""
    titan, orders = play.unit(call.unit, Titan), rulebook.rules("orders")
    pack = [*play.battle.mates(titan), titan]
    names = listed(sorted(each.name for each in pack))
    options = [Option(_ORDER_KEYS.get(key, str(n)), order.name, key) for n, (key, order) in enumerate(orders.items())]
    effects = stats.effects(play.battle, titan, "order")
    prompt = Choose(title=f"Order for {names}", options=options, default=_ORDER_KEYS.get(titan.order, "a"))
    order = yield from prompt.explained(*effects.reminders)
    if order == "charge" and effects.granting("no-charge"):
        play.mark("overrule")
    if play.battle.phase != rulebook.ORDERS:
        play.mark("by hand")
    for each in pack:
        play.put(evolve(each, order=order))
        play.settle(Call("order", each.id).key)
    play.label = f"{names}: {orders[order].name}"
    play.tell(f"{play.label} ({orders[order].brief})")


def initiative(play: Play, call: Call) -> Steps[None]:
    yield from roll_off(play, D6, "Initiative Player")


def activated(play: Play, call: Call) -> None:
    """The Titan has `moved`, or `fired`."""
    titan = play.unit(call.unit, Titan)
    _use_up(play, titan, call.rule)
    play.tell(f"{titan.name} has {call.rule}")


def _use_up(play: Play, titan: Titan, deed: str) -> None:
    """What was waiting for its next move or shot lasts only to the end of this phase."""
    for status in play.now(titan).statuses:
        if status.rule and status.rule.id in _USED_UP[deed]:
            play.give(titan, evolve(status, until=play.battle.now))


def has_shot(play: Play, titan: Titan, finished: bool) -> None:
    _use_up(play, titan, "fired")
    _carry_on(play, titan, finished and (titan.count(WRECKED) > 0 or not titan.engaged(play.battle)))


def has_wrecked(play: Play, titan: Titan) -> None:
    _carry_on(play, titan, titan.count(ASSIGNED) > 0)


def _carry_on(play: Play, titan: Titan, finished: bool) -> None:
    """End the Titan's firing activation, or keep its step at the head of the checklist."""
    if finished:
        play.settle(Call("fired", titan.id).key)
    if any(step.activation and step.call.unit == titan.id for step in play.game.steps(play.battle)):
        play.battle = evolve(play.battle, acted=titan.id)


def engagement_over(play: Play, call: Call) -> None:
    """Advancing Fire starts afresh with the side that has the Initiative."""
    play.battle = evolve(play.battle, acted="")
    play.tell("The Advancing Fire stage begins")


def reignite(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    if regained := (yield from _regained(play, titan, "Reignite void shields", REIGNITION, titan.shields_lost)):
        damage.lose_shields(play, titan, -regained)


def necrotechnica(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    if regained := (yield from _regained(play, titan, "Necrotechnica", NECROTECHNICA, titan.lost)):
        damage.lose_wounds(play, titan, -regained, "")


def _regained(play: Play, titan: Titan, title: str, need: Need, dice: int) -> Steps[int]:
    play.label = f"{title}: {titan.name}"
    if not dice or titan.destroyed:
        play.tell(f"{play.label} has nothing to regain")
        return 0
    outcome = yield from check(play, play.label, need, dice)
    play.tell(f"{play.label}, {outcome.passed} of {dice} ({outcome.shown})")
    return outcome.passed


def leave_phase(play: Play) -> None:
    """Titans whose steps were skipped moved or fired all the same. Orders go as the round ends."""
    for step in checklist.steps(play.battle):
        if step.call.rule in _USED_UP and step.call.key not in play.battle.done:
            _use_up(play, play.unit(step.call.unit, Titan), step.call.rule)
    if play.battle.phase == rulebook.END:
        for titan in play.battle.in_play(Titan):
            play.put(evolve(titan, order=""))
