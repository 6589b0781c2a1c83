"""The small rolls and duties of the Strategy, Movement and End phases."""

from attrs import evolve

from companion.dice import D10
from companion.games.titanicus import rulebook
from companion.games.titanicus.damage import shut_down
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.situation import effects, granted, on_roll
from companion.games.titanicus.units import SHOCKED, SHUTDOWN, Fighter, Titan
from companion.play.battle import Call, Status
from companion.play.checks import Need, check
from companion.play.initiative import roll_off
from companion.play.modifiers import plus
from companion.play.procedure import Play
from companion.play.prompts import Steps, roll_one, yes_no

_RESTART = 5
_NEVER_RESTARTED = "still shut down at the end"


def initiative(play: Play, call: Call) -> Steps[None]:
    yield from roll_off(play, D10)


def wounded_princeps(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    title = titan.card.called("Princeps Wounded")
    outcome = yield from check(play, f"{title}: {titan.name}", Need("Keep running", 2), detail=["A 1 shuts it down"])
    if outcome.passed:
        play.tell(f"{titan.name} keeps running ({outcome.shown})")
    else:
        shut_down(play, titan)


def restart(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    need = Need(
        "Restart",
        _RESTART,
        on_roll(play.battle, titan, "restart").also(plus(0 if titan.heat else 2, "in the first hole")),
    )
    outcome = yield from check(play, f"Restart {titan.name}", need, unit=titan)
    if outcome.passed:
        play.put(evolve(play.lift(titan, SHOCKED), order=""))
        play.settle(Call("order", titan.id).key)
        play.tell(f"{titan.name} restarts ({outcome.shown}), with no order and its shields still down", "good")
    else:
        play.tell(f"{titan.name} stays shut down ({outcome.shown})", "bad")


def move_or_fight(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    rule = granted(play.battle, unit, "move-or-fight")
    if (yield from yes_no(f"{rule}: does {unit.name} move, and so miss Combat?", False)):
        spent = rulebook.rules("states")["spent"]
        play.give(unit, Status(spent.name, until=play.round_end(), rule=spent))
        play.tell(f"{unit.name} moves, and misses Combat")
    else:
        play.tell(f"{unit.name} holds still, ready for Combat")


def leak(play: Play, call: Call) -> None:
    titan = play.unit(call.unit, Titan)
    add_heat(play, titan, effects(play.battle, titan, "leak").added, titan.card.called("Reactor Leak"))


def lurch(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    face = yield from roll_one(f"Stabilisers Damaged: {titan.name}")
    play.tell(f"Turn {titan.name} 45° to its {'left' if face <= 3 else 'right'}", "table")


def clear_orders(play: Play) -> None:
    """Every order goes but Shutdown, and one that a rule keeps; Shock's Shutdown goes too."""
    for unit in play.battle.units:
        if isinstance(unit, Titan) and unit.shut_down:
            kept = not unit.count(SHOCKED)
        else:
            kept = isinstance(unit, Fighter) and bool(granted(play.battle, unit, "keeps-order"))
        if unit.order and not kept:
            play.put(evolve(play.lift(unit, SHOCKED), order=""))


def count_shutdown_as_lost(play: Play) -> None:
    clear_orders(play)
    for titan in play.battle.in_play(Titan):
        if titan.shut_down:
            play.destroy(titan, _NEVER_RESTARTED)


def count_shutdown_as_alive(play: Play) -> None:
    """A battle that was ended and then given more rounds gets back the Titans that its ending took."""
    for unit in play.battle.units:
        if unit.destroyed == _NEVER_RESTARTED:
            play.restore(unit)
            play.put(evolve(play.now(unit), order=SHUTDOWN))
