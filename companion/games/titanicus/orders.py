"""Giving orders."""

from attrs import evolve

from companion.games.titanicus import banners, psychic, rulebook, stats
from companion.games.titanicus.command import command_check_or_switch
from companion.games.titanicus.damage import shut_down
from companion.games.titanicus.order_limits import JUST_SHUT_DOWN, barred_from_orders
from companion.games.titanicus.reminders import happen
from companion.games.titanicus.repair import repair_roll
from companion.games.titanicus.rulebook import STRATEGY
from companion.games.titanicus.situation import granted
from companion.games.titanicus.units import MERCY, ORDERS_ENDED, SHAKEN, SHOCKED, SHUTDOWN, Banner, Fighter, Titan
from companion.play.battle import Battle, Call, Status
from companion.play.checks import Need
from companion.play.modifiers import Modifiers, plus
from companion.play.offers import Draft
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, Switch, yes_no
from companion.play.words import listed

_KEYS = {
    "emergency-repairs": "e",
    "first-fire": "f",
    "charge": "c",
    "split-fire": "s",
    "full-stride": "t",
    SHUTDOWN: "d",
    "necrotechnica": "e",
    "death-pulse": "p",
    "quickening": "k",
    "antipathic-tempest": "t",
}
_ALONE = Switch("a", "this Titan alone")


def available(battle: Battle, unit: Fighter) -> list[str]:
    if granted(battle, unit, "channels"):
        return [*([] if unit.count(MERCY) else rulebook.rules("powers")), SHUTDOWN]
    barred = ("emergency-repairs", SHUTDOWN) if isinstance(unit, Banner) else ()
    return [order for order in rulebook.rules("orders") if order not in barred]


def key_of(order: str, number: int) -> str:
    """A player's own order goes by its number in the menu."""
    return _KEYS.get(order) or str(number)


def order_options(battle: Battle, unit: Fighter) -> list[Option[str]]:
    return [
        Option(key_of(order, number), rulebook.order(order).name, order)
        for number, order in enumerate(available(battle, unit))
    ]


def order_need(battle: Battle, units: list[Fighter], order: str) -> Need:
    """A Squadron rolls once, as its worst member would, with +1 for each Titan after the first.

    A bonus that any member has counts for all of them.
    """
    needs = [stats.command(battle, unit, "order", wanted=order) for unit in units]
    if len(needs) == 1:
        return needs[0]
    bonuses = dict.fromkeys(each for need in needs for each in need.modifiers.applied if each.effect.add > 0)
    rest = [Modifiers(tuple(m for m in n.modifiers.applied if m not in bonuses), n.modifiers.offers) for n in needs]
    bare = [evolve(need, modifiers=modifiers) for need, modifiers in zip(needs, rest, strict=True)]
    worst = max(
        bare, key=lambda need: ("fails" in need.modifiers.grants, "passes" not in need.modifiers.grants, need.value)
    )
    return evolve(worst, modifiers=worst.modifiers.also(plus(len(units) - 1, "Squadron"), *bonuses))


def give_order(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    barred = barred_from_orders(play.battle, unit)
    options = [*order_options(play.battle, unit), Option("n", "no order", "")]
    if isinstance(unit, Banner):
        options.append(Option("k", "rally by hand" if unit.count(SHAKEN) else "Shaken by hand", SHAKEN))
    prompt = Choose(title=f"Order for {unit.name}", options=options, default="n")
    order = yield from prompt.explained(barred and f"By the rules it can take none: {barred}")
    if order == SHAKEN:
        _toggle_shaken(play, play.unit(unit.id, Banner))
    elif not order:
        _no_order(play, unit)
    else:
        play.label = f"{unit.name}: {rulebook.order(order).name}"
        if barred:
            play.mark("overrule")
        if order in rulebook.rules("powers"):
            channelled = yield from psychic.channel(play, play.unit(unit.id, Titan), order)
            if not channelled and (
                yield from yes_no("Does the failed channel end your orders? The rules do not say", False)
            ):
                _end_orders(play, unit)
        else:
            yield from _issue(play, unit, order)


def _issue(play: Play, unit: Fighter, order: str) -> Steps[None]:
    free = [mate for mate in play.battle.mates(unit) if not barred_from_orders(play.battle, mate)]
    mates = [mate for mate in free if Call("order", mate.id).key not in play.battle.done]
    units = [unit, *mates]
    name, draft = rulebook.order(order).name, Draft()
    while True:
        title = f"{name}: {listed(each.name for each in units)}"
        need = order_need(play.battle, units, order)
        passed = yield from command_check_or_switch(play, unit, title, need, [_ALONE] * (len(units) > 1), draft)
        if not isinstance(passed, Switch):
            break
        units = [unit]
    for each in units[1:]:
        play.settle(Call("order", each.id).key)
    if not passed:
        _end_orders(play, unit)
        return
    for each in units:
        yield from take_order(play, each, order)


def take_order(play: Play, unit: Fighter, order: str) -> Steps[None]:
    """What follows once an order is given, with or without a check."""
    if order == SHUTDOWN and isinstance(unit, Titan):
        shut_down(play, unit)
        play.give(unit, Status(JUST_SHUT_DOWN, until=play.battle.now, shown=False))
        return
    unit = play.put(evolve(play.lift(unit, SHOCKED), order=order))
    play.tell(f"{unit.name} is on {rulebook.order(order).name}", "good")
    if order == "emergency-repairs" and isinstance(unit, Titan):
        yield from repair_roll(play, unit, order)
    happen(play, unit, "ordered")


def _end_orders(play: Play, unit: Fighter) -> None:
    if play.battle.phase == STRATEGY:
        carries_on = granted(play.battle, unit, "orders-continue")
        spared = unit.maniple if carries_on else ""
        play.give_side(unit.side, Status(f"{ORDERS_ENDED} {spared}".strip(), until=play.battle.now, shown=False))
        side = play.battle.sides[unit.side].name
        play.tell(
            f"{side} can give no more orders" + (f", except in this maniple: {carries_on}" if carries_on else ""), "bad"
        )


def _no_order(play: Play, unit: Fighter) -> None:
    if unit.order:
        play.mark("by hand")
    play.put(evolve(play.lift(unit, SHOCKED), order=""))
    play.tell(f"{unit.name} has no order")


def _toggle_shaken(play: Play, banner: Banner) -> None:
    play.mark("by hand")
    if banner.count(SHAKEN):
        play.lift(banner, SHAKEN)
        play.tell(f"{banner.name} is no longer Shaken")
    else:
        banners.shake(play, banner)
