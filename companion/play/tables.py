"""Rolling on a table during play."""

from companion.catalog.roll_tables import RollTable, Row, Variant
from companion.dice import BY_SIDES
from companion.play.modifiers import Modifiers, plus
from companion.play.procedure import Play
from companion.play.prompts import Roll, Steps, Switch

_RAISE, _LOWER = Switch("+", "add 1"), Switch("-", "take 1 off")


def roll_on(
    play: Play, table: RollTable, who: str, variant: str = "", modifiers: Modifiers | None = None, reason: str = ""
) -> Steps[Row]:
    """Roll with the die and bonus of `variant`, which `reason` explains, and tell the result."""
    chosen = table.variants.get(variant, Variant())
    die = BY_SIDES[chosen.die or table.die or table.sides]
    modifiers = (modifiers or Modifiers()).also(plus(chosen.plus, reason))
    overruled = 0
    while True:
        why = ", ".join(modifiers.also(plus(overruled, "overruled")).explained) or reason
        prompt = Roll(title=table.name, die=die).explained(why, *modifiers.reminders)
        answer = yield from prompt.offering([_RAISE, _LOWER])
        if not isinstance(answer, Switch):
            break
        overruled += 1 if answer == _RAISE else -1
    if overruled:
        play.mark("overrule")
    bonus = modifiers.added + overruled
    row = table.row(answer[0] + bonus)
    play.tell(f"{who}: {table.name} {answer[0]}{f'{bonus:+}' if bonus else ''}, {row.name}", "bad")
    return row
