"""The mission and the score."""

from companion import games
from companion.play.briefing import Briefing
from companion.tui.page import Page
from companion.tui.seat import Seat
from companion.views.briefing import briefing_lines
from companion.views.lines import Line, Span, padded, spread


class BriefingPage(Page):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._battle = battle = seat.runner.record.penalised(seat.runner.shown)
        brief = games.facility(battle.game, "briefing")
        self._briefing: Briefing | None = brief(battle) if brief else None

    def heading(self, width: int) -> Line:
        battle, briefing = self._battle, self._briefing
        title = [Span(briefing.name if briefing else "Score", "title")]
        if briefing and briefing.subtitle and width > 70:
            title.append(Span(f" · {briefing.subtitle}", "dim"))
        when = "Battle over" if battle.finished else f"Round {battle.round} of {battle.round_limit}"
        return spread(title, [Span(f" {when} ", "dim")], width)

    def body(self, width: int, height: int) -> list[Line]:
        return padded(briefing_lines(self._battle, self._briefing, width - 2))

    def press(self, key: str) -> None:
        super().press("escape" if key == "m" else key)
