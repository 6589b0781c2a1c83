"""Rolling on the damage tables, and what each result does to a Titan."""

from attrs import evolve

from companion.catalog.roll_tables import Row
from companion.games.wh40k import aftermath, arithmetic, situation, turns
from companion.games.wh40k.arithmetic import Grade, Punch
from companion.games.wh40k.cards import part
from companion.games.wh40k.situation import CREW, HOUSE_RULE
from companion.games.wh40k.terminal import HARM
from companion.games.wh40k.units import LOST, WEAKENED, Titan
from companion.play.battle import Call, Status
from companion.play.choosing import pick_units
from companion.play.procedure import Play, with_status, without_status
from companion.play.prompts import Roll, Steps, Switch, choose, keyed

BLAST = Punch(5)


def house_rule(play: Play, call: Call | None = None) -> None:
    if play.battle.count(HOUSE_RULE):
        play.battle = without_status(play.battle, HOUSE_RULE)
        play.tell("As printed: a penetrating 5 on an arm destroys the Titan")
    else:
        play.battle = with_status(play.battle, Status(HOUSE_RULE))
        play.tell("House rule: a penetrating 5 on an arm destroys only the weapon")


def house_switch(play: Play) -> Switch:
    return Switch("o", "house rule: an arm's penetrating 5 costs only the weapon", bool(play.battle.count(HOUSE_RULE)))


def roll_result(play: Play, who: str, location: str, hit: Grade, face: int = 0) -> Steps[Row]:
    """Read the table, asking for the die unless `face` gives it."""
    table = arithmetic.damage_table(location, hit)
    while not face:
        house = bool(play.battle.count(HOUSE_RULE))
        rows = (f"{table.span(row)} {arithmetic.result(location, hit, row.low, house).name}" for row in table.rows)
        disputed = any(row.effect == "disputed" for row in table.rows)
        answer = yield from Roll(title=table.name, detail=(" · ".join(rows),)).offering([house_switch(play)] * disputed)
        if isinstance(answer, Switch):
            house_rule(play)
        else:
            face = answer[0]
    row = arithmetic.result(location, hit, face, bool(play.battle.count(HOUSE_RULE)))
    play.tell(f"{who}: {table.name} {face}, {row.name}", "" if row.effect == "none" else "bad")
    return row


def suffer(play: Play, titan: Titan, location: str, hit: Grade, face: int = 0) -> Steps[None]:
    """One glancing or penetrating hit."""
    row = yield from roll_result(play, titan.name, location, hit, face)
    titan = play.now(titan)
    effect = arithmetic.effect(row, bool(titan.on(location, below=LOST)))
    if effect in CREW:
        status = situation.for_turn(effect, turns.next_turn(play.battle, titan.side))
        play.give(titan, status)
        rule = situation.rules()[effect]
        play.tell(f"{rule.name}: {rule.brief} in its next turn")
    elif effect == "damaged":
        play.put(evolve(titan, damaged=titan.damaged | {location}))
        play.tell("It had that already" if location in titan.damaged else situation.rules()[part(location)].text)
    elif effect in ("weakened", "weapon", "annihilated"):
        yield from _harm_weapon(play, titan, location, WEAKENED if effect == "weakened" else LOST)
        if effect == "annihilated":
            yield from suffer(play, titan, "body", "penetrating")
    elif arithmetic.kills(row):
        yield from _destroy(play, titan, row)
    elif effect != "none":
        play.tell(row.text, "table")


def _harm_weapon(play: Play, titan: Titan, mount: str, harm: int) -> Steps[None]:
    if not (places := titan.on(mount, below=harm)):
        play.tell("No weapon there can be harmed further")
        return
    place = yield from choose("The attacker picks a weapon", keyed((titan.called(place), place) for place in places))
    play.put(titan.harmed(place, harm))
    play.tell(f"{titan.called(place)}: {HARM[harm]}")


def _destroy(play: Play, titan: Titan, row: Row) -> Steps[None]:
    play.forgive(lambda call: call.unit == titan.id)
    play.destroy(play.put(evolve(titan, engaged=False)), row.name)
    aftermath.release_foes(play, titan)
    if row.effect == "disputed":
        play.tell("That is as printed; o turns on the house rule that costs only the weapon")
    elif row.effect == "explodes":
        yield from explode(play, titan.name, titan.side)


def explode(play: Play, who: str, side: int) -> Steps[None]:
    """Only a Titan with armour thin enough for the blast is asked about."""
    radius = sum((yield from Roll(title="Explosion radius", count=2, detail=("2D6 inches",))))
    play.tell(f'Every model within {radius}" of {who} takes one Strength 5 hit; saves are allowed', "table")
    frail = [titan for titan in play.battle.in_play(Titan) if BLAST.can_harm(min(titan.card.armour.values()))]
    title, why = f'Which Titans are within {radius}"?', "Those not listed have armour too thick for it"
    for titan in (yield from pick_units(title, play.battle, frail, 1 - side, why)):
        play.owe(f"{titan.name}: caught by {who}'s explosion", Call("blast", titan.id, {"from": who}))
