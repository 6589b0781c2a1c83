"""What each panel of the battle screen shows."""

from collections.abc import Callable

from companion.catalog import match
from companion.play.battle import Battle, Unit
from companion.play.procedure import Told
from companion.play.terminal import Terminal
from companion.tui import clock_face
from companion.tui.seat import Seat
from companion.views import agenda, history, overview
from companion.views.card import card, small_card
from companion.views.lines import SPACE, Line, Span, beside, box, flow, padded, paragraph, width_of
from companion.views.overview import Select, Standing
from companion.views.question import key_hint, question, told_lines

_SMALL_CARD = 40
_CLOSE_ENOUGH = 2
"""How many told lines may stand between a question's title and its answers."""


class Panels:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._runner = seat.runner
        self._game = seat.runner.game
        self._drawn: dict[object, tuple[object, list[Line]]] = {}

    def heading(self, width: int, height: int) -> list[Line]:
        record = self._runner.record
        return [
            overview.heading(self._game, record.penalised(self._runner.shown), width, clock_face.face(record, width))
        ]

    def strips(self, width: int, height: int) -> list[Line]:
        battle = self._runner.shown
        standing = Standing.of(battle, self._runner.steps)
        return [overview.roster_strip(self._game, battle, side, standing, self._seat.in_view, width) for side in (0, 1)]

    def rosters(self, width: int, height: int) -> list[Line]:
        battle = self._runner.shown
        standing = Standing.of(battle, self._runner.steps)
        first, second = (len(battle.side_units(side)) for side in (0, 1))
        upper = (
            min(height - 3, max(3, round((height - 4) * first / (first + second)) + 2))
            if first and second
            else height * bool(first)
        )
        shares = [(side, rows) for side, rows in ((0, upper), (1, height - upper)) if rows]
        return [
            line
            for side, rows in shares
            for line in overview.roster(self._game, battle, side, standing, self._seat.in_view, width, rows)
        ]

    def card(self, width: int, height: int) -> list[Line]:
        unit = self._seat.in_view
        return self._remembered(("card", unit), unit, (width, height), lambda drawn: card(drawn, width, height, unit))

    def facing(self, width: int, height: int) -> list[Line]:
        if not (unit := self._seat.facing):
            return box([], padded(paragraph("Your opponent plays on cardboard.", width - 4, "dim")), width, height)
        return self._remembered(
            ("facing", unit), unit, (width, height), lambda drawn: card(drawn, width, height, unit, False)
        )

    def everyone(self, width: int, height: int) -> list[Line]:
        """Every terminal's markers. If they do not all fit, those around the selected unit."""
        units = self._runner.shown.units
        across = max(1, width // _SMALL_CARD)
        down = max(1, height // len(self._small(units[0], width // across)))
        at = next(place for place, unit in enumerate(units) if unit.id == self._seat.in_view)
        start = at // (across * down) * across * down
        cards = [self._small(unit, width // across) for unit in units[start : start + across * down]]
        return [
            line for row in range(0, len(cards), across) for line in beside(cards[row : row + across], width // across)
        ]

    def _small(self, unit: Unit, width: int) -> list[Line]:
        active = unit.id == self._seat.in_view

        def draw(terminal: Terminal) -> list[Line]:
            top, *rest = small_card(terminal, width, unit.id, active, self._runner.battle.sides[unit.side].name)
            return [[span._replace(click=Select(unit.id)) for span in top], *rest]

        return self._remembered(("small", unit.id), unit.id, (width, active), draw)

    def _remembered(
        self, key: object, unit_id: str, shape: object, draw: Callable[[Terminal], list[Line]]
    ) -> list[Line]:
        """A card is drawn again only when its unit, or something that bears on every unit, has changed."""
        battle: Battle = self._runner.shown
        unit = battle.unit(unit_id)
        state = (unit, shape, battle.now, battle.sides, battle.statuses)
        if key not in self._drawn or self._drawn[key][0] != state:
            self._drawn[key] = state, draw(self._game.terminal(battle, unit))
        return self._drawn[key][1]

    def log(self, width: int, height: int) -> list[Line]:
        record = self._runner.record
        if "log" not in self._drawn or self._drawn["log"][0] != (record.last.seq, width, height):
            entries = record.journal.entries(after=record.last.seq - 10 * height)
            self._drawn["log"] = (record.last.seq, width, height), history.recent(entries, width, height)
        return self._drawn["log"][1]

    def footer(self, width: int, height: int) -> list[Line]:
        if self._runner.prompt:
            hints = [
                key_hint("escape", "later", "Esc"),
                key_hint("backspace", "go back", "Bksp"),
                key_hint("/", "look up"),
                key_hint("?", "help"),
            ]
        elif self._seat.stray_dice.held:
            hints = [key_hint("space", "next", "Space"), key_hint("enter", "before a unit's number", "Enter")]
            hints += [key_hint("u", "undo"), key_hint("?", "help")]
        else:
            hints = [
                key_hint(each.key, each.footer, each.shown) for each in self._seat.commands.values() if each.footer
            ]
        gap = "  " if sum(width_of(hint) + 2 for hint in hints) <= width + 1 else " "
        while len(hints) > 2 and sum(width_of(hint) + len(gap) for hint in hints) > width:
            del hints[-4 if len(hints) > 4 else -2]
        return [[SPACE, *flow(hints, width, gap)[0]]]

    def dock_height(self, width: int, screen_height: int) -> int:
        told, asked = self._dock_lines(width - 4)
        shown = min(len(told), screen_height // 3 * self._seat.told_in_full)
        return min(shown + (shown > _CLOSE_ENOUGH and bool(self._runner.prompt)) + len(asked) + 2, screen_height - 2)

    def dock(self, width: int, height: int) -> list[Line]:
        """After a long story, the question gets a heading of its own, so that it stays beside its answers."""
        runner = self._runner
        told, asked = self._dock_lines(width - 4)
        room = max(0, height - 2 - len(asked))
        divided = bool(runner.prompt) and min(len(told), room - 1) > _CLOSE_ENOUGH
        told = told[max(0, len(told) - room + divided) :]
        if not runner.prompt:
            title, corner = agenda.phase_title(self._game, runner.battle, self._seat.step, runner.steps)
            return box(title, padded([*told, *asked]), width, max(height, len(asked) + 2), corner)
        title, action = [Span(runner.prompt.title, "title")], runner.pending[-1].label
        if divided:
            upper = box([Span(action, "dim")], padded(told), width, tone="brass")[:-1]
            divider, *lower = box(title, padded(asked), width, height - len(upper), tone="brass")
            return [*upper, [Span("├", "brass"), *divider[1:-1], Span("┤", "brass")], *lower]
        adds = not set(match.words(action)) <= set(match.words(runner.prompt.title))
        corner = [Span(action, "dim")] * (adds and len(action) < min(width // 2, width - width_of(title) - 8))
        return box(title, padded([*told, *asked]), width, max(height, len(asked) + 2), corner, "brass")

    def _dock_lines(self, width: int) -> tuple[list[Line], list[Line]]:
        """What has been told, which gives way first, and then what is asked or comes next."""
        runner, seat = self._runner, self._seat
        problem = paragraph(seat.problem and f"! {seat.problem}", width, "alarm")
        if runner.progress and runner.prompt:
            told, so_far = [*runner.told, *runner.progress.play.told], seat.answering
            cut_short = [Told(runner.prompt.title)] * (len(runner.prompt.title) > width - 2)
            return told_lines(told + cut_short, width), question(
                runner.prompt, so_far.typed, so_far.cursor, so_far.picked, runner.battle.app_dice, width
            ) + problem
        set_aside = runner.pending[-1].label if runner.pending else ""
        news = [line for line in runner.told if not line.text.startswith(f"Round {runner.battle.round}, ")]
        return told_lines(news, width), problem + agenda.agenda(
            self._game, runner.record.penalised(runner.battle), seat.step, runner.steps, set_aside, width
        )
