"""What each panel of the battle screen shows."""

from collections.abc import Callable

from companion.play.battle import Battle, Unit
from companion.play.terminal import Terminal
from companion.tui import clock_face
from companion.tui.seat import Seat
from companion.views import history, overview
from companion.views.card import card, small_card
from companion.views.lines import SPACE, Line, beside, box, flow, padded, paragraph, width_of
from companion.views.overview import Select, Standing
from companion.views.question import key_hint

_SMALL_CARD = 40


class Panels:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._runner = seat.runner
        self._game = seat.runner.game
        self._drawn: dict[object, tuple[object, list[Line]]] = {}

    def heading(self, width: int) -> Line:
        record = self._runner.record
        return overview.heading(self._game, record.penalised(self._runner.shown), width, clock_face.face(record, width))

    def strips(self, width: int) -> list[Line]:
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

        return self._remembered(("small", unit.id), unit.id, (width, active), draw, full=False)

    def _remembered(
        self, key: object, unit_id: str, shape: object, draw: Callable[[Terminal], list[Line]], full: bool = True
    ) -> list[Line]:
        """A small card is drawn again only when its unit, or something that bears on every unit, has changed.

        A full one shows stats and effects, which any other unit can change.
        """
        battle: Battle = self._runner.shown
        unit = battle.unit(unit_id)
        state = (shape, battle) if full else (unit, shape, battle.now, battle.sides, battle.statuses, battle.losses)
        if key not in self._drawn or self._drawn[key][0] != state:
            self._drawn[key] = state, draw(self._game.terminal(battle, unit))
        return self._drawn[key][1]

    def log(self, width: int, height: int) -> list[Line]:
        record = self._runner.record
        if "log" not in self._drawn or self._drawn["log"][0] != (record.last.seq, width, height):
            entries = record.journal.entries(after=record.last.seq - 10 * height)
            self._drawn["log"] = (record.last.seq, width, height), history.recent(entries, width, height)
        return self._drawn["log"][1]

    def footer(self, width: int) -> Line:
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
        return [SPACE, *flow(hints, width, gap)[0]]
