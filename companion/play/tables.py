"""Rolling on a table during play."""

from typing import NamedTuple

from companion.catalog.roll_tables import RollTable, Row, Variant
from companion.dice import BY_SIDES
from companion.play import offers
from companion.play.battle import Unit
from companion.play.modifiers import Modifiers, plus
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps, choose, keyed


class Result(NamedTuple):
    """`total` is 0 for a row that was not rolled for; `modifiers` has the offers that were taken up."""

    row: Row
    total: int
    modifiers: Modifiers


def roll_on(
    play: Play, table: RollTable, who: str, variant: str = "", modifiers: Modifiers | None = None, reason: str = ""
) -> Steps[Row]:
    """Roll with the die and bonus of `variant`, which `reason` explains, and tell the result."""
    return (yield from _result(play, table, who, variant, modifiers or Modifiers(), reason))[0].row


def roll_for(
    play: Play, table: RollTable, unit: Unit, modifiers: Modifiers, variant: str = "", reason: str = ""
) -> Steps[Result]:
    """As `roll_on`, counting the uses of the unit's limited rules."""
    result, rerolled = yield from _result(play, table, unit.name, variant, modifiers, reason)
    offers.spend(play, unit, result.modifiers, rerolled)
    return result


def _result(
    play: Play, table: RollTable, who: str, variant: str, modifiers: Modifiers, reason: str
) -> Steps[tuple[Result, bool]]:
    """A rule may grant a row by its effect, the `pick` of any row, or the `pick-of-two` dice."""
    chosen = table.variants.get(variant, Variant())
    die = BY_SIDES[chosen.die or table.die or table.sides]

    def prompt(now: Modifiers, overruled: int) -> Roll:
        why = ", ".join(now.also(plus(overruled, "overruled")).explained) or reason
        two = now.granting("pick-of-two")
        return Roll(title=table.name, count=1 + bool(two), die=die).explained(why, two and f"{two}: pick one of two")

    settling = ["pick", *(row.effect for row in table.rows)]
    modifiers = modifiers.also(plus(chosen.plus, reason))
    answer, modifiers, overruled = yield from offers.ask(prompt, modifiers, (), offers.BONUS, settling)
    if not (first := offers.faces(answer)):
        return Result((yield from _unrolled(play, table, who, modifiers)), 0, modifiers), False
    if overruled:
        play.mark("overrule")
    faces, rerolled = yield from offers.rerolled(table.name, die, first, modifiers)
    bonus = modifiers.added + overruled
    options = [Option(str(face % 10), table.row(face + bonus).name, face) for face in dict.fromkeys(faces)]
    face = yield from choose("Which result?", options)
    row = table.row(face + bonus)
    play.tell(f"{who}: {table.name} {face}{f'{bonus:+}' if bonus else ''}, {row.name}", "bad")
    return Result(row, face + bonus, modifiers), rerolled


def _unrolled(play: Play, table: RollTable, who: str, modifiers: Modifiers) -> Steps[Row]:
    for row in table.rows:
        if rule := row.effect and modifiers.granting(row.effect):
            play.tell(f"{who}: {table.name}, always {row.name} by {rule}", "bad")
            return row
    rule = modifiers.granting("pick")
    row = yield from Choose(title=f"{rule}: pick the result", options=keyed((row.name, row) for row in table.rows))
    play.tell(f"{who}: {table.name}, {row.name} picked by {rule}", "bad")
    return row
