"""Deeds that change who acts, and under what orders."""

from attrs import evolve

from companion.games.titanicus import banners, orders, rulebook, upkeep
from companion.games.titanicus.due_actions import due_actions
from companion.games.titanicus.specials.catalogue import specials
from companion.games.titanicus.specials.deed import Deed, Deeds
from companion.games.titanicus.units import FIRED, SHAKEN, SHUTDOWN, Banner, Fighter
from companion.play.battle import Call, Status
from companion.play.checks import Need, check
from companion.play.choosing import pick_units, unit_options
from companion.play.initiative import make_first, pick_first
from companion.play.modifiers import Rule
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps
from companion.play.words import listed

_REPAIRS = "emergency-repairs"
_REFORMED = "Reformed from "
"""Starts the status that remembers a Titan's own Squadron while it is in another for the round."""


def _activation(deed: Deed) -> None:
    for step in deed.play.game.steps(deed.play.battle):
        if step.activation and step.call.unit == deed.unit.id:
            deed.play.settle(step.call.key)


def _again(deed: Deed) -> None:
    play, key = deed.play, Call("activate", deed.unit.id).key
    play.battle = evolve(play.battle, done=tuple(done for done in play.battle.done if done != key), acted=deed.unit.id)
    for weapon in deed.unit.weapons:
        play.lift(deed.unit, FIRED + weapon.slot)


def _no_combat(deed: Deed) -> None:
    spent = evolve(rulebook.rules("states")["spent"], name=deed.rule.name, text=deed.rule.text)
    deed.play.give(deed.unit, Status(spent.name, until=deed.play.round_end(), rule=spent))


def _without_initiative(deed: Deed) -> Play:
    deed.play.settle(Call("initiative").key)
    return deed.play


def _new_order(deed: Deed, barred: str = "") -> Steps[None]:
    options = [each for each in orders.order_options(deed.play.battle, deed.units[0]) if each.value != barred]
    title = f"New order for {listed(unit.name for unit in deed.units)}"
    if order := (yield from Choose(title=title, options=[*options, Option("n", "no change", "")])):
        for unit in deed.fighters:
            yield from orders.take_order(deed.play, unit, order)


def _change_order(deed: Deed) -> Steps[None]:
    deed.units += [mate for mate in deed.play.battle.mates(deed.unit) if mate.order == deed.unit.order]
    return _new_order(deed, _REPAIRS)


def lose_order(deed: Deed, spared: tuple[str, ...] = (_REPAIRS, SHUTDOWN)) -> None:
    """Only a restart ends a Shutdown."""
    for unit in deed.fighters:
        if unit.order and unit.order not in spared:
            deed.play.put(evolve(unit, order=""))
            deed.play.tell(f"{unit.name} loses its {rulebook.order(unit.order).name} order", "bad")


def _shake(deed: Deed) -> None:
    for unit in deed.units:
        banners.shake(deed.play, deed.play.unit(unit.id, Banner))


def _rally(deed: Deed) -> None:
    for unit in deed.units:
        deed.play.lift(deed.play.unit(unit.id, Banner), SHAKEN)
        deed.play.tell(f"{unit.name} is no longer Shaken", "good")


def _squadron(deed: Deed) -> Steps[None]:
    """Only those that could take this action themselves may join: any number, or one if the action is `to` 2."""
    play, leader = deed.play, deed.unit
    able = [
        unit
        for unit in deed.units
        if unit.id != leader.id and any(name == deed.rule.name for name, _ in due_actions(play.battle, unit))
    ]
    title = f"Who joins {leader.name}?"
    if deed.effect.to == 2 and able:
        deed.units = [leader, (yield from Choose(title=title, options=unit_options(play.battle, able, leader.side)))]
    else:
        deed.units = [leader, *(yield from pick_units(title, play.battle, able, leader.side))]
    for unit in deed.fighters:
        if not any(status.name.startswith(_REFORMED) for status in unit.statuses):
            unit = play.give(unit, Status(_REFORMED + unit.group, shown=False))
        play.put(evolve(unit, group=f"{leader.name}'s" if len(deed.units) > 1 else ""))
    together = f"{listed(unit.name for unit in deed.units)} are a Squadron for the round"
    play.tell(together if len(deed.units) > 1 else f"{leader.name} hunts alone for the round")


def disband(play: Play) -> None:
    """Squadrons that were formed for the round go back to what they were."""
    for unit in play.battle.units:
        for status in unit.statuses:
            if status.name.startswith(_REFORMED):
                play.put(evolve(play.lift(unit, status.name), group=status.name.removeprefix(_REFORMED)))


def _gain(play: Play, unit: Fighter, rule: Rule) -> None:
    if not (unit := play.now(unit)).has_rule(rule.id):
        play.put(evolve(unit, rules=(*unit.rules, rule)))
        play.tell(f"{unit.name} gains {rule.name}", "good")


def _seniores(deed: Deed) -> None:
    """Under an id of its own, as it does not count as a Seniores for victory points."""
    rule = evolve(rulebook.rules("unit-rules")["princeps-seniores"], id="acting-seniores", name="Acting Seniores")
    for unit in deed.units:
        _gain(deed.play, unit, rule)


def _essence(deed: Deed) -> Steps[None]:
    heir = deed.units[0]
    for rule in deed.unit.rules:
        if rule.id in specials("base-mutations"):
            _gain(deed.play, heir, rule)
    if (yield from check(deed.play, deed.rule.name, Need("It keeps the trait on", 4))).passed:
        _gain(deed.play, heir, deed.rule)


DEEDS: Deeds = {
    "activation": _activation,
    "again": _again,
    "no-combat": _no_combat,
    "first-player": lambda deed: make_first(_without_initiative(deed), deed.unit.side),
    "initiative": lambda deed: upkeep.initiative(_without_initiative(deed), Call("initiative")),
    "concede": lambda deed: pick_first(_without_initiative(deed), 1 - deed.unit.side),
    "new-order": _new_order,
    "change-order": _change_order,
    "lose-order": lambda deed: lose_order(deed, (SHUTDOWN,)),
    "disrupt-orders": lose_order,
    "shake": _shake,
    "rally": _rally,
    "squadron": _squadron,
    "seniores": _seniores,
    "essence": _essence,
}
