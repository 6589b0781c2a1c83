"""Help, and the whole of a card."""

from companion.tui.keys import AT_A_PROMPT
from companion.tui.page import Page
from companion.tui.seat import Seat
from companion.views.card import whole_card
from companion.views.lines import Line, Span, columns, padded, paragraph
from companion.views.question import Press

_READING = (
    "Space walks you through the round. In the roster, {legend}, "
    "✓ has acted and ! owes a roll. On a card, * marks a changed stat and ► is something to do on the table. "
    "Click a hole to put its marker there, or any key below to press it."
)


class HelpPage(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat = seat

    def heading(self, width: int) -> Line:
        return [Span("Keys", "title"), Span(f" · {self._seat.runner.game.name}", "dim")]

    def body(self, width: int, height: int) -> list[Line]:
        lines = [*paragraph(_READING.format(legend=self._seat.runner.game.legend), width - 2, "dim"), []]
        for command in self._seat.commands.values():
            rows = columns([(command.shown.ljust(6), command.title)], width - 2)
            lines += [[span._replace(click=command) for span in row] for row in rows]
        lines += columns([("Ctrl+P", "Find any of these by name")], width - 2)
        return padded([*lines, [], [Span("At a prompt", "title")], *columns(AT_A_PROMPT, width - 2)])

    def clicked(self, target: object) -> None:
        if target == Press("?"):
            self.leave()
        for command in self._seat.commands.values():
            if target is command:
                self.leave()
                self._seat.run(command)
        super().clicked(target)


class CardPage(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        battle = seat.runner.shown
        self._terminal = seat.runner.game.terminal(battle, battle.unit(seat.in_view))

    def heading(self, width: int) -> Line:
        return [Span(self._terminal.name, "title")]

    def body(self, width: int, height: int) -> list[Line]:
        return padded(whole_card(self._terminal, width - 2))

    def press(self, key: str) -> None:
        super().press("escape" if key == "i" else key)
