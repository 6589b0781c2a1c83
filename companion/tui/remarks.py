"""All of a list's problems and notes."""

from companion.play.game import Force
from companion.tui.page import Page
from companion.views.lines import Line, Span, padded
from companion.views.list_sheet import remark_lines, verdict


class RemarksPage(Page):
    def __init__(self, force: Force) -> None:
        super().__init__()
        self._force = force

    def heading(self, width: int) -> Line:
        return [Span(f"{self._force.side.name or 'This list'}  ", "title"), verdict(self._force)]

    def body(self, width: int, height: int) -> list[Line]:
        return padded(remark_lines(self._force, width - 2))
