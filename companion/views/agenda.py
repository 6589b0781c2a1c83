"""What comes next, when no prompt is open."""

from collections.abc import Sequence

from companion.play.battle import Battle
from companion.play.checklist import Step
from companion.play.game import Game
from companion.views.lines import Line, Span, fit, flow, paragraph, width_of
from companion.views.question import key_hint


def agenda(
    game: Game, battle: Battle, step: Step | None, left: Sequence[Step], set_aside: str, width: int
) -> list[Line]:
    if set_aside:
        return [
            fit(
                [
                    *key_hint("space", f"resume {set_aside}", "Space", "strong"),
                    Span("  "),
                    *key_hint("x", "drop it", tone="dim"),
                ],
                width,
            )
        ]
    if not step:
        if battle.finished:
            hints = [key_hint("+", "victory points", tone="dim"), key_hint("E", "write the report", tone="dim")]
            return [*paragraph(battle.result, width, "title"), *flow(hints, width)]
        return [key_hint("space", _onward(game, battle), "Space", "strong")]
    first = key_hint("space", step.label, "Space", "alarm" if step.due and not step.activation else "strong")
    others = [key_hint("x", "waive", tone="dim")] * step.due + [key_hint("n", "next phase", tone="dim")]
    first = flow([fit(first, min(width, width_of(first))), *others], width)[0]
    notes = [line for note in step.notes for line in paragraph(note, width, "dim")]
    return [first, *notes, *_still_to_come(step, left, width)]


def _onward(game: Game, battle: Battle) -> str:
    if battle.phase + 1 < len(game.phases):
        return f"on to the {game.phases[battle.phase + 1]} phase"
    return f"on to round {battle.round + 1}" if battle.round < battle.round_limit else "end the battle"


def _still_to_come(step: Step, left: Sequence[Step], width: int) -> list[Line]:
    later = [
        each
        for each in left
        if each is not step and each.due and (not each.activation or each.call.unit == step.call.unit)
    ]
    if not later:
        return []
    line = [Span("Then ", "dim")]
    for each in later[:12]:
        line += [Span(each.label, "changed", each.call), Span(" · ", "dim")]
    return [fit(line[:-1], width)]


def phase_title(game: Game, battle: Battle, step: Step | None, left: Sequence[Step]) -> tuple[Line, Line]:
    """The phase and whose turn it is; then how many units on each side have yet to act."""
    title = [Span("Battle over" if battle.finished else game.phases[battle.phase], "title")]
    if step and step.activation and battle.contested:
        title.append(Span(f" · {battle.sides[battle.unit(step.call.unit).side].name} to act", "dim"))
    waiting = {each.call.unit for each in left if each.activation}
    counts = [sum(unit.id in waiting for unit in battle.side_units(side)) for side in (0, 1)]
    text = f"{counts[0]} + {counts[1]} to go" if battle.contested else f"{counts[0]} to go"
    return title, [Span(text, "dim")] * bool(waiting)
