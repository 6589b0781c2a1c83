"""The steps of each phase."""

from collections.abc import Iterator

from companion.games.titanicus import repair_plan, stats
from companion.games.titanicus.order_limits import JUST_SHUT_DOWN, barred_from_orders
from companion.games.titanicus.reminders import phase_notes
from companion.games.titanicus.rulebook import COMBAT, DAMAGE_CONTROL, END, MOVEMENT, STRATEGY
from companion.games.titanicus.situation import effects, felt_criticals, granted
from companion.games.titanicus.units import FIRED, SHAKEN, Banner, Fighter, Titan
from companion.play.battle import Battle, Call
from companion.play.checklist import Step, activation
from companion.play.words import counted, listed

VORTEXES = "Vortex templates"
IMPALED = "Impaled by "
"""Starts a status that names a claw whose hit waits for the rest of a Coordinated Strike."""


def opening_steps(battle: Battle) -> Iterator[Step]:
    """What comes before any stratagem or activation."""
    if battle.phase == STRATEGY:
        for titan in battle.in_play(Titan):
            if "princeps-wounded" in felt_criticals(battle, titan) and not titan.shut_down:
                yield _due(titan, titan.card.called("Princeps Wounded"), "wounded-princeps")
        if battle.contested:
            yield Step("Roll for initiative", Call("initiative"), due=True)


def activations(battle: Battle, unit: Fighter) -> list[Step]:
    """One unit's steps in this phase. Its rules' reminders go on the last of them."""
    makers = {STRATEGY: _order, MOVEMENT: _move, DAMAGE_CONTROL: _damage_control, COMBAT: _fight}
    steps = list(makers[battle.phase](battle, unit)) if battle.phase in makers else []
    return [*steps[:-1], *(step._replace(notes=(*step.notes, *phase_notes(battle, unit))) for step in steps[-1:])]


def closing_steps(battle: Battle) -> Iterator[Step]:
    """What comes after the activations."""
    for titan in battle.in_play(Titan):
        if claws := [status.name.removeprefix(IMPALED) for status in titan.statuses if status.name.startswith(IMPALED)]:
            yield Step(f"{titan.name}: Impale", Call("impale", titan.id, {"claws": " ".join(claws)}), due=True)
    if battle.phase == STRATEGY:
        for banner in battle.in_play(Banner):
            if banner.count(SHAKEN):
                yield _due(banner, "rally", "rally")
        for titan in battle.in_play(Titan):
            if titan.shut_down and not titan.hot and not titan.count(JUST_SHUT_DOWN):
                yield _due(titan, "restart", "restart")
    if battle.phase == END:
        for titan in battle.in_play(Titan):
            if heat := effects(battle, titan, "leak").added:
                yield _due(titan, titan.card.called(f"Reactor Leak, {heat:+} heat"), "leak")
            if "stabilisers-damaged" in felt_criticals(battle, titan):
                yield _due(titan, "Stabilisers Damaged", "lurch")
        if battle.count(VORTEXES):
            yield Step("Vortexes drift", Call("vortex"), due=True)


def _due(unit: Fighter, label: str, rule: str, activation: bool = False) -> Step:
    return Step(f"{unit.name}: {label}", Call(rule, unit.id), due=True, activation=activation)


def _order(battle: Battle, unit: Fighter) -> Iterator[Step]:
    restarted = Call("restart", unit.id).key in battle.done
    if not restarted and Call("rally", unit.id).key not in battle.done and not barred_from_orders(battle, unit):
        what = "power" if granted(battle, unit, "channels") else "order"
        yield Step(f"{unit.name}: {what}", Call("order", unit.id), activation=True)


def _move(battle: Battle, unit: Fighter) -> Iterator[Step]:
    permissions = effects(battle, unit, "unit")
    if permissions.granting("no-movement"):
        return
    if unit.order in ("death-pulse", "antipathic-tempest"):
        yield _due(unit, unit.order.replace("-", " ").title(), unit.order, activation=True)
    elif permissions.granting("move-or-fight"):
        call = Call("move-or-fight", unit.id)
        yield Step(f"{unit.name}: move or hold", call, activation=True, notes=(_allowance(battle, unit),))
    elif rule := permissions.granting("holds-still"):
        yield activation(unit, f"{unit.name} is done", f"No move or turn: {rule}")
    else:
        yield activation(unit, f"{unit.name} has moved", _allowance(battle, unit))


def _allowance(battle: Battle, unit: Fighter) -> str:
    if not isinstance(unit, Titan):
        return f'Up to {stats.speed(battle, unit)}" in any direction'
    quick = unit.order == "quickening"
    fast, nimble = quick or unit.count("Power to Locomotors") > 0, quick or unit.count("Power to Stabilisers") > 0
    now = f'Up to {stats.speed(battle, unit, fast)}" and {counted(stats.manoeuvre(battle, unit, nimble), "turn")}'
    banned = effects(battle, unit, "unit").grants
    pushes = [f'{stats.speed(battle, unit, True)}"'] * (not fast and "no-locomotors" not in banned)
    nimble = nimble or "no-stabilisers" in banned
    pushes += [counted(turns, "turn")] if (turns := stats.manoeuvre(battle, unit, True)) and not nimble else []
    return f"{now}; p pushes for {' or '.join(pushes)}" if pushes else now


def _damage_control(battle: Battle, unit: Fighter) -> Iterator[Step]:
    if isinstance(unit, Banner) and unit.lost and granted(battle, unit, "autosimulacra"):
        yield _due(unit, "Blessed Autosimulacra", "autosimulacra", activation=True)
    if isinstance(unit, Titan):
        if unit.shut_down and unit.heat:
            yield _due(unit, "Shutdown cools it by 2", "cool", activation=True)
        if unit.hot:
            yield _due(unit, f"overload ({unit.zone})", "overload", activation=True)
        if repair_plan.jobs(battle, unit):
            yield _due(unit, "Repair roll", "repair", activation=True)


def _fight(battle: Battle, unit: Fighter) -> Iterator[Step]:
    permissions = effects(battle, unit, "unit")
    if permissions.granting("strides"):
        note = f'Full Stride: no attacks; up to {stats.speed(battle, unit)}" in a straight line, front arc, no turns'
        yield activation(unit, f"{unit.name} has moved", note)
    elif not permissions.granting("no-combat"):
        yield activation(unit, f"{unit.name} has fired", _how_to_fire(battle, unit))


def _how_to_fire(battle: Battle, unit: Fighter) -> str:
    if any(status.name.startswith(FIRED) for status in unit.statuses):
        left = listed(weapon.short or weapon.name for weapon in unit.weapons if unit.ready(weapon))
        return left and f"Still to fire, with a: {left}"
    if battle.round > 1:
        return ""
    if battle.contested:
        return "Tab to the target and d records its damage; a guides an attack"
    return "a guides an attack; d records damage to a unit, and Tab comes back"
