"""The battle at a glance: its heading, and a line for each unit."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from companion.play.battle import Battle, Unit
from companion.play.checklist import Step
from companion.play.game import Game
from companion.views.lines import SPACE, Line, Span, box, fit, flow, spread, width_of


class Select(NamedTuple):
    """What clicking a unit's name asks for."""

    unit: str


def heading(game: Game, battle: Battle, width: int, extra: Sequence[Span] = ()) -> Line:
    """The round, its phases as room allows, the score, and anything `extra` such as a clock."""
    score = [Span(f"{battle.victory_points(0)} – {battle.victory_points(1)}", "title"), Span(" VP ", "dim"), *extra]
    start = [Span(f" Round {battle.round}", "title"), Span(f"/{battle.round_limit} ", "dim")]
    current = Span(f"[{'Battle over' if battle.finished else game.phases[battle.phase]}]", "badge")
    phases = [current if place == battle.phase else Span(f" {name} ", "dim") for place, name in enumerate(game.phases)]
    whole = width_of([*start, *phases, *score]) < width and not battle.finished
    return spread([*start, *(phases if whole else [current])], score, width)


class Standing(NamedTuple):
    """Who has acted, who has yet to, and who owes a roll."""

    acted: Collection[str]
    owing: Collection[str]

    @classmethod
    def of(cls, battle: Battle, left: Sequence[Step]) -> "Standing":
        waiting = {step.call.unit for step in left if step.activation}
        done = {key.split(" ")[1] for key in battle.done}
        owing = {owed.call.unit for owed in battle.owed} | {step.call.unit for step in left if step.due}
        return cls(done - waiting, owing)

    def flag(self, unit: Unit) -> Span:
        return Span("! ", "alarm") if unit.id in self.owing else Span("✓ " if unit.id in self.acted else "  ", "good")


def _number(place: int) -> str:
    return str((place + 1) % 10) if place < 10 else " "


def side_title(battle: Battle, side: int) -> tuple[Line, Line]:
    return [Span(battle.sides[side].name, "strong")], [Span("1st", "brass")] * (
        battle.first == side and battle.contested
    )


def roster(
    game: Game, battle: Battle, side: int, standing: Standing, selected: str, width: int, height: int
) -> list[Line]:
    """If there are more units than rows, it scrolls to keep the selected one in view."""
    units = battle.side_units(side)
    rows = max(1, height - 2)
    at = next((place for place, unit in enumerate(units) if unit.id == selected), 0)
    start = max(0, min(at - rows // 2, len(units) - rows))
    shown = list(enumerate(units))[start : start + rows]
    lines = [_row(game, unit, place, standing, unit.id == selected, width - 2) for place, unit in shown]
    title, corner = side_title(battle, side)
    corner += [Span(f" +{len(units) - rows}", "dim")] * (len(units) > rows)
    return box(title, lines, width, height, corner, "brass" if any(unit.id == selected for unit in units) else "border")


def _row(game: Game, unit: Unit, place: int, standing: Standing, selected: bool, width: int) -> Line:
    gone = " rubble" if unit.terrain else " dead"
    state = [Span(gone if unit.destroyed else " away", "bad" if unit.destroyed else "dim")]
    glances = (
        [Span(f" {glance.text}", glance.shade or "dim") for glance in game.glance(unit)] if unit.in_play else state
    )
    lead = [Span(">" if selected else " ", "key"), Span(f"{_number(place)} ", "key")]
    right = [*glances, standing.flag(unit)]
    name = _shortened(unit.name, "gone" * bool(unit.destroyed), width - width_of([*lead, *right]))
    line = spread([*lead, *name], right, width)
    return [Span(span.text, f"selected {span.tone}" if selected else span.tone, Select(unit.id)) for span in line]


def _shortened(name: str, tone: str, room: int) -> Line:
    """A number that tells namesakes apart outlasts the rest of the name."""
    stem, _, number = name.rpartition(" ")
    if number.isdigit() and width_of([Span(name)]) > room > len(number) + 1:
        return [*fit([Span(stem, tone)], room - len(number)), Span(number, tone)]
    return [Span(name, tone)]


def roster_strip(game: Game, battle: Battle, side: int, standing: Standing, selected: str, width: int) -> Line:
    """A side on one line, for a narrow screen."""
    chips = []
    for place, unit in enumerate(battle.side_units(side)):
        shades = {glance.shade for glance in game.glance(unit)}
        worst = next((shade for shade in ("red", "orange") if shade in shades), "key")
        tone = "badge" if unit.id == selected else "bad" if unit.destroyed else worst
        number = "×" if unit.destroyed else _number(place).strip() or "·"
        text = f"[{number}]" if unit.id == selected else f" {number} "
        flag = standing.flag(unit)
        chips.append([Span(text, tone, Select(unit.id)), Span(flag.text[0], flag.tone, Select(unit.id))])
    name = max(6, min(20, width - 2 - 4 * max(len(battle.side_units(each)) for each in (0, 1))))
    rows = flow(chips, width - name - 1, "")
    row = next((row for row in rows if any(span.click == Select(selected) for span in row)), rows[0] if rows else [])
    return [SPACE, *fit(side_title(battle, side)[0], name), *row]
