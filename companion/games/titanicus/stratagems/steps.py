"""What stratagems add to the checklist. Nothing here may depend on which cards a hand conceals."""

from collections.abc import Iterator

from companion.games.titanicus.rulebook import STRATEGY
from companion.games.titanicus.situation import granted
from companion.games.titanicus.stratagems import state
from companion.games.titanicus.stratagems.state import ASSET, BUDGET, IN_FORCE, KNOWN, SPENT, active, facts_of, held
from companion.games.titanicus.units import ORDERS_ENDED, Fighter
from companion.play.battle import Battle, Call, Side
from companion.play.checklist import Step
from companion.play.words import counted, listed

_AFTER_ORDERS = ("impale", "rally", "restart")
_HINT = "S opens a hand of stratagems"


def amended(battle: Battle, steps: list[Step]) -> list[Step]:
    place = next((n for n, step in enumerate(steps) if step.activation or step.call.rule in _AFTER_ORDERS), len(steps))
    sides = battle.first, 1 - battle.first
    own = [step for side in sides for step in _side_steps(battle, side)]
    steps = [
        *steps[:place],
        *_later(battle, "start"),
        *own,
        *_later(battle, "activation"),
        *(_partly_cooled(battle, step) if step.call.rule == "cool" else step for step in steps[place:]),
        *_later(battle, "end"),
    ]
    if battle.phase != STRATEGY and not battle.done and any(side.hand for side in battle.sides):
        return [step._replace(notes=(*step.notes, _HINT)) for step in steps]
    return steps


def _side_steps(battle: Battle, number: int) -> Iterator[Step]:
    side, facts = battle.sides[number], facts_of(battle)
    assets = held(side, ASSET)

    def step(label: str, rule: str, due: bool = False, note: str = "", **args: int | str) -> Step:
        call = Call(f"stratagem-{rule}", args={"side": number, **args})
        return Step(f"{side.name}: {label}", call, due, notes=(note,) if note else ())

    if battle.now == (1, STRATEGY):
        if side.count(BUDGET) and battle.side_units(number) and not (side.hand or side.count(SPENT)):
            yield step(f"spend {counted(side.count(BUDGET), 'stratagem point')}", "buy", note="Chosen in secret")
        if assets:
            yield step(f"set up {listed(status.name for status in assets.values())}", "set-up")
    for key, status in held(side, KNOWN).items():
        if status.rule and active(status, "stratagem-known", facts) and (left := state.ready(side, key)) > 0:
            always = state.every_round(status)
            yield step(status.rule.name + f", {left} left" * (not always), "known", always, card=key, left=left)
    for key, status in assets.items():
        for model in range(status.count if active(status, "stratagem-fires", facts) else 0):
            yield step(f"{status.name} fires", "fire", True, card=key, model=model)
    if battle.phase == STRATEGY and side.hand:
        yield step("done with stratagems", "pass", note=f"{_HINT}, now or in any phase")
    if "command-bastion" in assets and any(status.name.startswith(ORDERS_ENDED) for status in side.statuses):
        yield step("one more order, by the Command Bastion", "bastion")


def _later(battle: Battle, at: str) -> Iterator[Step]:
    holders: list[tuple[int, Side | Fighter, Fighter | None]] = [
        *((number, side, None) for number, side in enumerate(battle.sides)),
        *((u.side, u, u) for u in battle.units if u.statuses and not u.destroyed and isinstance(u, Fighter)),
    ]
    for number, holder, unit in holders:
        for key, status in held(holder, IN_FORCE).items():
            for place, effect in enumerate(active(status, f"stratagem-{at}", facts_of(battle, unit))):
                args: dict[str, int | str] = {"side": number, "card": key, "part": effect.add, "time": place}
                label = f"{holder.name}: {status.rule.name if status.rule else ''}"
                call = Call("stratagem-later", unit.id if unit else "", args)
                yield Step(label, call, due=at != "activation", activation=at == "activation")


def _partly_cooled(battle: Battle, step: Step) -> Step:
    titan = battle.unit(step.call.unit)
    if isinstance(titan, Fighter) and (rule := granted(battle, titan, state.PARTLY_SHUT_DOWN)):
        return step._replace(label=f"{titan.name}: {rule} cools it by 1", call=Call("stratagem-cool", titan.id))
    return step
