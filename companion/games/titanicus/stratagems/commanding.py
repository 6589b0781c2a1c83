"""One-off stratagems that change orders, the round or where a unit is."""

from attrs import evolve

from companion.dice import D6, D10
from companion.games.titanicus import damage, orders, rulebook, stats
from companion.games.titanicus.command import command_check
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.order_limits import JUST_SHUT_DOWN
from companion.games.titanicus.situation import granted
from companion.games.titanicus.stratagems import hand, lasting
from companion.games.titanicus.stratagems.catalogue import Deed, stratagem
from companion.games.titanicus.stratagems.playing import OneOff, Playing, picked, spend_activation
from companion.games.titanicus.stratagems.state import SPENT
from companion.games.titanicus.units import ORDERS_ENDED, SHAKEN, SHOCKED, SHUTDOWN, Fighter, Titan
from companion.play.battle import Call, Status
from companion.play.checklist import remaining
from companion.play.choosing import unit_options
from companion.play.modifiers import Effect
from companion.play.procedure import Play, with_status, without_status
from companion.play.prompts import Choose, Option, Steps, keyed, roll_one

_MOST_CANCELLED = 2
_SIGHT_PER_PIP = 5


def _which_order(title: str, *more: Option[str], likely: str = "") -> Steps[str]:
    known = enumerate(rulebook.rules("orders").values())
    options = [Option(orders.key_of(rule.id, number), rule.name, rule.id) for number, rule in known]
    default = next((each.key for each in options if each.value == likely), None)
    return (yield from Choose(title=title, options=[*options, *more], default=default))


def _reopen_orders(play: Play, side: int) -> list[Status]:
    """Returns the statuses that had ended them."""
    ended = [status for status in play.battle.sides[side].statuses if status.name.startswith(ORDERS_ENDED)]
    for status in ended:
        play.put_side(side, without_status(play.battle.sides[side], status.name))
    return ended


def bastion_order(play: Play, call: Call) -> Steps[None]:
    side = call.number("side")
    waiting = [unit for unit in play.battle.in_play(Fighter) if unit.side == side and not unit.order]
    options: list[Option[Fighter | None]] = [*unit_options(play.battle, waiting, side), Option("x", "nobody", None)]
    unit = yield from Choose(title='Order whom, within 18" of the bastion?', options=options, default="x")
    if not unit:
        play.tell("The Command Bastion gives no order")
        return
    ended = _reopen_orders(play, side)
    yield from orders.give_order(play, Call("order", unit.id))
    for status in ended:
        play.give_side(side, status)


def _sabotage(playing: Playing) -> Steps[None]:
    for unit in playing.units:
        yield from _impose(playing.play, unit, (yield from _which_order("Roll the Order die: what does it show?")))


def _impose(play: Play, unit: Fighter, order: str) -> Steps[None]:
    unit = play.put(evolve(play.now(unit), order=""))
    if order in orders.available(play.battle, unit) and not granted(play.battle, unit, "no-orders"):
        yield from orders.take_order(play, unit, order)
    else:
        play.tell(f"{unit.name} cannot take that order, and is left with none")


def _spotter(playing: Playing) -> Steps[None]:
    locking = Deed(who="one friend", only=("not order=shutdown",), ask="Which Titan locks on, in place of fighting?")
    for unit in (yield from picked(playing._replace(deed=locking))):
        spend_activation(playing.play, unit)
        playing.play.tell(f"{unit.name} locks on. If it dies in this phase, end the lock (S, then -)", "table")


def _iron_resolve(playing: Playing) -> Steps[None]:
    play = playing.play
    for unit in playing.units:
        if unit.count(SHAKEN) or any(owed.call == Call("shaken", unit.id) for owed in play.battle.owed):
            play.settle(Call("shaken", unit.id).key)
            play.lift(unit, SHAKEN)
            play.tell(f"{unit.name} is not Shaken. If that cost it an order, o gives it back", "good")
        elif order := (yield from _which_order("Which order was the check for?", Option("n", "none of these", ""))):
            _reopen_orders(play, unit.side)
            play.settle(Call("order", unit.id).key)
            yield from orders.take_order(play, unit, order)
        else:
            play.tell(f"{unit.name} passes that check: undo the failure, and answer y", "table")


def _share_order(playing: Playing) -> Steps[None]:
    if playing.units:
        battle = playing.play.battle
        given = {Call("order", unit.id).key: unit.order for unit in battle.side_units(playing.side) if unit.order}
        latest = next((given[key] for key in reversed(battle.done) if key in given), "")
        order = yield from _which_order("Which order do they copy?", likely=latest)
        for unit in playing.units:
            yield from _impose(playing.play, unit, order)


def _enduring_gods(playing: Playing) -> Steps[None]:
    play = playing.play
    for titan in playing.titans:
        yield from orders.take_order(play, titan, "emergency-repairs")
    for titan in playing.titans:
        if (yield from command_check(play, titan, f"Drop the order: {titan.name}", stats.command(play.battle, titan))):
            play.put(evolve(play.now(titan), order=""))
    play.give_side(playing.side, lasting.status_of(playing, [Effect("unit", grant="no-orders")]))


def _vox_blackout(playing: Playing) -> None:
    play = playing.play
    for unit in play.battle.units:
        if unit.order and unit.order != SHUTDOWN:
            play.put(evolve(unit, order=""))
    left = remaining(evolve(play.battle, owed=()), play.game.steps(play.battle))
    play.battle = evolve(play.battle, done=(*play.battle.done, *(step.call.key for step in left)))
    play.tell("Every order but Shutdown is removed, and the Strategy phase is over", "bad")


def _partial_shutdown(playing: Playing) -> None:
    play = playing.play
    for titan in playing.titans:
        play.put(evolve(play.lift(titan, SHOCKED), order=SHUTDOWN))
        play.give(titan, Status(JUST_SHUT_DOWN, until=play.battle.now, shown=False))


def cool_partly(play: Play, call: Call) -> None:
    add_heat(play, play.unit(call.unit, Titan), -1, "Partial Shutdown")


def _last_charge(playing: Playing) -> Steps[None]:
    for banner in playing.units:
        yield from orders.take_order(playing.play, banner, "charge")
        smash = Effect("strength", to=2 * banner.card.scale, when=("mount=smash",))
        removal = Effect("movement", remind="after its Smash, remove the Knight (k); it is worth half the usual VP")
        lasting.give(playing, banner, [smash, removal])


def _strategiser(playing: Playing) -> None:
    play = playing.play
    for owed in play.battle.owed:
        if owed.call.rule == "stratagem-resolve" and owed.call.number("side") != playing.side:
            card = stratagem(owed.call.text("card"))
            if (card.cost or 0) > _MOST_CANCELLED:
                play.mark("overrule")
            play.settle(owed.call.key)
            play.tell(f"{card.name} is cancelled", "good")
            return
    play.tell("The enemy's stratagem is cancelled: take back whatever it did", "table")


def _hold_back(playing: Playing) -> None:
    play, side, card, _, units = playing
    for unit in units:
        play.put(evolve(unit, away=card.name, order=""))
        if card.cost is None:
            cost = -(-unit.card.scale // 2)
            play.put_side(side, hand.counted_up(play.battle.sides[side], SPENT, cost))
            over = hand.spent(play.battle.sides[side]) > hand.budget(play.battle, side)
            play.tell(f"For {unit.name} it costs {cost}" + ", which is over the side's stratagem points" * over)
            if over:
                play.mark("overrule")


def _arrive(playing: Playing) -> None:
    for unit in playing.units:
        playing.play.put(evolve(playing.play.lift(unit, playing.card.name), away=""))


def _combat_drop(playing: Playing) -> Steps[None]:
    _arrive(playing)
    play = playing.play
    for titan in playing.titans:
        places = ["open ground", "terrain", "a smaller unit", "a unit of its Scale or more"]
        place = yield from Choose(title="It lands on", options=keyed((p, p) for p in places), default="a")
        if place == "terrain":
            damage.owe_hits(play, titan, playing.card.name, "D3+2", 9)
        elif place != "open ground":
            play.tell(f"Resolve the collision: f, with {titan.name} selected", "table")
        if place == places[-1]:
            play.destroy(titan, playing.card.name)


def _warp_displacement(playing: Playing) -> Steps[None]:
    play, name = playing.play, playing.card.name
    for unit in playing.units:
        places = ["open ground", "terrain", "Blocking terrain", "another unit"]
        place = yield from Choose(title="It arrives in", options=keyed((p, p) for p in places), default="a")
        if place == "terrain":
            play.tell("That terrain is destroyed", "table")
            damage.owe_hits(play, unit, name, "D3", 7, damage.NO_VOIDS, "body")
        elif place == "Blocking terrain":
            play.destroy(unit, name)
        elif place == "another unit":
            play.tell(f"It stops there, and collides: f, with {unit.name} selected", "table")


def _remind_everyone(playing: Playing, text: str, *moments: str) -> None:
    status = lasting.status_of(playing, [Effect(moment, remind=text) for moment in moments], text)
    playing.play.battle = with_status(playing.play.battle, status)
    playing.play.tell(f"{playing.card.name}: {text}", "table")


def _dusk_falls(playing: Playing) -> Steps[None]:
    inches = ((yield from roll_one("Dusk falls", D6, "The First Player rolls")) + 1) * _SIGHT_PER_PIP
    _remind_everyone(playing, f'targets must be within {inches}", unless they have shot this round', "combat", "hit")


def _war_of_fates(playing: Playing) -> Steps[None]:
    odd = (yield from roll_one(playing.card.name, D10)) % 2
    text = "a D6's 6 and a D10's 10 count as 1" if odd else "a 1 counts as 6 on a D6, and as 10 on a D10"
    rolls = ("hit", "armour", "void-save", "ion-save", "command", "repair", "overload", "catastrophic")
    _remind_everyone(playing, f"this phase {text}", "movement", "combat", *rolls)


ONE_OFFS: dict[str, OneOff] = {
    "sabotage": _sabotage,
    "spotter": _spotter,
    "iron-resolve": _iron_resolve,
    "share-order": _share_order,
    "enduring-gods": _enduring_gods,
    "vox-blackout": _vox_blackout,
    "partial-shutdown": _partial_shutdown,
    "last-charge": _last_charge,
    "strategiser": _strategiser,
    "hold-back": _hold_back,
    "arrive": _arrive,
    "combat-drop": _combat_drop,
    "warp-displacement": _warp_displacement,
    "dusk-falls": _dusk_falls,
    "war-of-fates": _war_of_fates,
}
