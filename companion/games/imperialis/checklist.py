"""The steps of each phase."""

from collections.abc import Iterator

from companion.games.imperialis import stats
from companion.games.imperialis.rulebook import COMBAT, END, INITIATIVE, MOVEMENT, ORDERS
from companion.games.imperialis.units import WRECKED, Titan
from companion.play.battle import Battle, Call
from companion.play.checklist import Step
from companion.play.words import counted, listed

ENGAGEMENT_OVER = Call("engagement-over")


def steps(battle: Battle) -> list[Step]:
    titans = battle.in_play(Titan)
    if battle.phase == ORDERS:
        return [_order(battle, titan) for titan in titans]
    if battle.phase == INITIATIVE:
        return [Step("Roll off for the Initiative", Call("initiative"), due=True)] * battle.contested
    if battle.phase == MOVEMENT:
        return [_move(battle, titan) for titan in titans if stats.allowance(battle, titan)]
    if battle.phase == COMBAT:
        return _combat(battle, titans)
    assert battle.phase == END
    return [step for titan in titans for step in _end(titan)]


def _order(battle: Battle, titan: Titan) -> Step:
    reminders = stats.effects(battle, titan, "order").reminders
    notes = ("Reveal the orders, then enter them; n leaves the rest on Advance", *reminders)
    return Step(f"{titan.name}: order", Call("order", titan.id), activation=True, notes=notes)


def move_help(battle: Battle, titan: Titan) -> str:
    plain, charge = stats.allowance(battle, titan), stats.allowance(battle, titan, into_contact=True)
    distance = f'Up to {plain:g}"' + f' ({charge:g}" into contact)' * (charge != plain)
    return f"{distance} straight, {counted(stats.turns(battle, titan), 'turn')} of 90°; back or sideways counts double"


def _move(battle: Battle, titan: Titan) -> Step:
    extras = ["Obstacles are free, and crushed if it stops on one", "p adds it up"]
    if engaged := titan.engaged(battle):
        extras.append(f"s if it leaves {listed(each.name for each in engaged)}")
    if stats.acting_order(titan) != "charge" and any("point-defence" in weapon.has for weapon in titan.weapons):
        extras.append("a fires Point Defence")
    notes = (move_help(battle, titan), " · ".join(extras))
    return Step(f"{titan.name} has moved", Call("moved", titan.id), activation=True, notes=notes)


def _combat(battle: Battle, titans: list[Titan]) -> list[Step]:
    """Advancing Fire is listed all along, so that a Titan can act out of turn, but alternates only once it begins."""
    early = [_fire(battle, titan, "First Fire", True) for titan in titans if titan.order == "first-fire"]
    fights = [
        Step(f"Engagement: {titan.name} fights", Call("fight", titan.id)) for titan in titans if titan.order == "charge"
    ]
    over = Step("Engagement stage: every Fight is resolved", ENGAGEMENT_OVER, notes=("f rolls a Titan's Fight",))
    begun = all(step.call.key in battle.done for step in (*early, *fights, over))
    late = [_fire(battle, titan, "Advancing Fire", begun) for titan in titans if stats.acting_order(titan) == "advance"]
    return [*early, *fights, over, *late]


def _fire(battle: Battle, titan: Titan, stage: str, activation: bool) -> Step:
    notes = ["d on the target records damage; a assigns the dice and guides the attack"]
    if (engaged := titan.engaged(battle)) and not titan.count(WRECKED):
        notes.append(f"r wrecks {listed(each.name for each in engaged)}, before or after firing")
    notes += stats.effects(battle, titan, "fire").reminders
    return Step(f"{stage}: {titan.name} has fired", Call("fired", titan.id), activation=activation, notes=tuple(notes))


def _end(titan: Titan) -> Iterator[Step]:
    if titan.shields_lost:
        yield Step(f"{titan.name}: reignite shields", Call("reignite", titan.id), due=True)
    if titan.lost and titan.has_rule("necrotechnica"):
        yield Step(f"{titan.name}: Necrotechnica", Call("necrotechnica", titan.id), due=True)
