"""Deeds that settle whom an action falls on, and with which weapon, order or location."""

from collections.abc import Callable

from companion.errors import Problem
from companion.games.titanicus import reactor, rulebook, stats
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.command import command_check
from companion.games.titanicus.facts import weapon_facts
from companion.games.titanicus.locations import location_options, weapon_options
from companion.games.titanicus.orders import order_options
from companion.games.titanicus.situation import Situation
from companion.games.titanicus.specials.deed import Deed, Deeds
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.checks import check
from companion.play.choosing import pick_units, unit_options
from companion.play.modifiers import Effect, all_hold
from companion.play.prompts import Choose, Steps, choose, keyed

_MARGIN = 3
"""By which a last Command check must pass for every weapon to fire."""
_CHECKS = {"new-order": "order", "shake": "shaken"}
"""What a Command check is for, by the step that hangs on it."""


def _in_play(deed: Deed, friendly: bool) -> list[Fighter]:
    return [unit for unit in deed.play.battle.in_play(Fighter) if (unit.side == deed.unit.side) == friendly]


def _eligible(deed: Deed, units: list[Fighter]) -> list[Fighter]:
    battle, only = deed.play.battle, deed.effect.only
    return [unit for unit in units if all_hold(only, Situation(battle, unit, None, {}, deed.unit).fact)]


def _one(deed: Deed, friendly: bool) -> Steps[None]:
    deed.units = _eligible(deed, _in_play(deed, friendly))
    if deed.units:
        options = unit_options(deed.play.battle, deed.units, deed.units[0].side)
        deed.units = [(yield from Choose(title=f"{deed.rule.name}: which unit?", options=options))]
    else:
        deed.play.tell(deed.rule.text, "table")


def _several(deed: Deed, units: list[Fighter]) -> Steps[None]:
    title, units = f"{deed.rule.name}: who is in reach?", _eligible(deed, units)
    deed.units = yield from pick_units(title, deed.play.battle, units, 1 - deed.unit.side, deed.rule.text)
    if not units:
        deed.play.tell(deed.rule.text, "table")


def others(deed: Deed) -> Steps[None]:
    return _several(deed, [unit for unit in deed.play.battle.in_play(Fighter) if unit.id != deed.unit.id])


def _friends(alike: Callable[[Fighter], object]) -> Callable[[Deed], None]:
    def widen(deed: Deed) -> None:
        deed.units = [unit for unit in _in_play(deed, True) if alike(unit) == alike(deed.unit)]

    return widen


def _tested(deed: Deed, kept: bool) -> Steps[None]:
    """Go on with those that pass a Command check, or with those that fail it."""
    units, deed.units = deed.fighters, []
    purpose = next((_CHECKS[step] for step in deed.effect.then if step in _CHECKS), "")
    for unit in units:
        need = stats.command(deed.play.battle, unit, purpose)
        if (yield from command_check(deed.play, unit, f"{deed.rule.name}: {unit.name}", need)) == kept:
            deed.units.append(unit)


def _push(deed: Deed) -> Steps[None]:
    if not (yield from reactor.push(deed.play, deed.titan, "special", deed.rule.name)):
        deed.units = []


def _slots(deed: Deed, disabled: bool) -> list[str]:
    titan = deed.titan
    slots = [
        weapon.slot
        for weapon in titan.weapons
        if (weapon.slot in titan.disabled if disabled else not titan.out_of_action(weapon))
        and all_hold(deed.effect.only, Situation(deed.play.battle, titan, None, weapon_facts(weapon)).fact)
    ]
    if not slots:
        raise Problem(f"{titan.name} has no {'disabled' if disabled else 'working'} weapon for {deed.rule.name}")
    return slots


def _pick_weapon(deed: Deed, disabled: bool = False) -> Steps[None]:
    slots = deed.slots or _slots(deed, disabled)
    slot = yield from choose("Which weapon?", [each for each in weapon_options(deed.titan) if each.value in slots])
    deed.slots, deed.detail = [slot], deed.titan.named(deed.titan.weapon(slot))
    deed.conditions.append(f"mount={slot}")


def _last_shots(deed: Deed) -> Steps[None]:
    need = stats.command(deed.play.battle, deed.titan)
    detail = [f"Passed by {_MARGIN} or more, every weapon fires"]
    outcome = yield from check(deed.play, deed.rule.name, need, unit=deed.titan, detail=detail)
    if need.modifiers.granting("fails") or not outcome.passed:
        deed.play.tell(f"{deed.unit.name} fails its Command check ({outcome.shown})", "bad")
        deed.units = []
    elif outcome.best >= outcome.need.value + _MARGIN:
        deed.slots = _slots(deed, False)


def _pick_order(deed: Deed) -> Steps[None]:
    order = yield from Choose(title="Which order?", options=order_options(deed.play.battle, deed.unit))
    deed.detail = rulebook.order(order).name
    deed.conditions.append(f"wanted={order}")


def _pick_location(deed: Deed) -> Steps[None]:
    """An enemy's weapons can be picked too."""
    if isinstance(titan := deed.units[0], Titan):
        options = [each for each in location_options(titan) if titan.id != deed.unit.id or each.value in LOCATIONS]
        deed.location = yield from Choose(title=f"Where on {titan.name}?", options=options, default="b")
        deed.detail = deed.location.title()
        deed.conditions.append(f"location={deed.location}")


def _pick_critical(deed: Deed) -> Steps[None]:
    known = rulebook.rules("criticals")
    if not (options := keyed((known[each].name, each) for each in deed.titan.critical_effects)):
        raise Problem(f"{deed.unit.name} has no critical effect to ignore")
    ignored = yield from choose("Ignore which effect?", options)
    deed.detail = known[ignored].name
    deed.extra.append(Effect("criticals", grant=ignored))


def _pick_quarry(deed: Deed) -> Steps[None]:
    """With the enemy on cardboard nothing is narrowed, so each roll offers the rule."""
    if titans := [unit for unit in _in_play(deed, False) if isinstance(unit, Titan)]:
        quarry = yield from choose("Which Titan?", unit_options(deed.play.battle, titans, titans[0].side))
        deed.detail = quarry.name
        deed.conditions.append(f"other-id={quarry.id}")
    else:
        deed.conditions.append("quarry")


def _using(slots: Callable[[Deed], list[str]]) -> Callable[[Deed], None]:
    def arm(deed: Deed) -> None:
        deed.slots = slots(deed)

    return arm


DEEDS: Deeds = {
    "friend": lambda deed: _one(deed, True),
    "enemy": lambda deed: _one(deed, False),
    "others": others,
    "enemy-banners": lambda deed: _several(deed, [u for u in _in_play(deed, False) if isinstance(u, Banner)]),
    "maniple": _friends(lambda unit: unit.maniple),
    "legio": _friends(lambda unit: unit.legio),
    "side": _friends(lambda unit: unit.side),
    "if-check": lambda deed: _tested(deed, True),
    "unless-check": lambda deed: _tested(deed, False),
    "push": _push,
    "pick-weapon": _pick_weapon,
    "pick-disabled": lambda deed: _pick_weapon(deed, True),
    "all-disabled": _using(lambda deed: _slots(deed, True)),
    "all-working": _using(lambda deed: _slots(deed, False)),
    "smash": _using(lambda _: ["smash"]),
    "last-shots": _last_shots,
    "pick-order": _pick_order,
    "pick-location": _pick_location,
    "pick-critical": _pick_critical,
    "pick-quarry": _pick_quarry,
}
