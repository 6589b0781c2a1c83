"""The list builder, for any game that describes one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from companion.play.building import Menu
from companion.rosters import saved
from companion.rosters.workbench import Workbench
from companion.tui.asking import Answered, Chooser, Picked, Typing, scrolled
from companion.tui.page import Page
from companion.tui.remarks import RemarksPage
from companion.views.lines import Line, Span, beside, box, padded, paragraph, spread
from companion.views.list_sheet import remark_lines, row_lines, sheet_text, verdict
from companion.views.question import key_hint

_WIDE = 110


class BuilderScreen(Page):
    """`done` is given the list's file, if it has one by the time the screen is left."""

    def __init__(self, bench: Workbench, done: Callable[[Path], None] = lambda _: None) -> None:
        super().__init__()
        self._bench, self._done = bench, done
        self._asked: Chooser | Typing | None = None
        self._said = ""

    def heading(self, width: int) -> Line:
        force, limit = self._bench.force, self._bench.stated.limit
        points = f"  {force.points}{f' of {limit}' * bool(limit)} points"
        state = [Span(points, "title"), Span(" · ", "dim"), verdict(force), Span(" ")]
        where = f"  saved as {self._bench.path.name}" if self._bench.path and width > 70 else ""
        return spread([Span("List builder", "title"), Span(where, "dim")], state, width)

    def hints(self) -> Sequence[Line]:
        if self._asked:
            return self._asked.hints()
        edits = [key_hint(edit.key, edit.title) for edit in self._bench.draft.edits()]
        return [*edits, key_hint("u", "undo"), key_hint("p", "print"), key_hint("escape", "done", "Esc")]

    def body(self, width: int, height: int) -> list[Line]:
        if width >= _WIDE:
            half = min(width // 2, 90)
            question = self._asked.lines(half, height - 6) if self._asked else []
            return beside([self._list(half, height), question + self._remarks(half, height - len(question))], half)
        panel = self._asked.lines(width, height - 6) if self._asked else self._remarks(width, max(4, height // 3))
        return self._list(width, height - len(panel)) + panel

    def _list(self, width: int, height: int) -> list[Line]:
        draft, terms = self._bench.draft, padded(paragraph(self._bench.stated.text, width - 2, "changed"))
        height -= len(terms)
        blocks = [row_lines(row, width, place == draft.at, place) for place, row in enumerate(draft.rows())]
        lines = [line for block in blocks for line in block]
        start = scrolled(sum(map(len, blocks[: draft.at])) + len(blocks[draft.at]) // 2, len(lines), height)
        return terms + (lines[start:] + [[]] * height)[:height]

    def _remarks(self, width: int, height: int) -> list[Line]:
        force = self._bench.force
        lines = paragraph(self._said, width - 4, "good") + remark_lines(force, width - 4)
        if not (lines and force.units):
            return []
        more = key_hint("!", "see all") * (len(lines) > height - 2)
        title = [Span("Problems" if force.problems else "Notes", "title")]
        return box(title, padded(lines[: height - 2]), width, corner=more)

    def clicked(self, target: object) -> None:
        self._said = ""
        if isinstance(target, Picked) and isinstance(self._asked, Chooser):
            self._answer(self._asked.pick(target.place))
        elif isinstance(target, int):
            again = target == self._bench.draft.at and not self._asked
            self._abandon()
            self._bench.draft.at = target
            if again:
                self.press("enter")
        else:
            super().clicked(target)

    def press(self, key: str) -> None:
        if key == "!" and not isinstance(self._asked, Typing):
            self.app.push_screen(RemarksPage(self._bench.force))
        elif self._asked:
            self._abandon() if key == "escape" else self._answer(self._asked.press(key))
        else:
            self._command(key)

    def _command(self, key: str) -> None:
        bench, draft = self._bench, self._bench.draft
        edits = {edit.key: edit for edit in draft.edits()}
        steps = {"up": -1, "down": 1, "tab": 1, "pageup": -5, "pagedown": 5, "home": -9999, "end": 9999}
        if key in steps:
            draft.at = max(0, min(draft.at + steps[key], len(draft.rows()) - 1))
        elif key in edits or key == "enter":
            self._run(lambda: bench.start(edits.get(key) or next(iter(edits.values()))))
        elif key in ("u", "U"):
            bench.undo() if key == "u" else bench.redo()
        elif key == "p":
            sheet = saved.write_sheet(bench.path or bench.save(), sheet_text(bench.roster, bench.force))
            self._said = f"Ready to print: {sheet}"
        elif key == "escape":
            self.leave()
            if bench.path:
                self._done(bench.path)

    def _abandon(self) -> None:
        self._run(self._bench.abandon)

    def _answer(self, answered: Answered | None) -> None:
        if answered:
            self._run(lambda: self._bench.answer(answered.value))

    def _run(self, step: Callable[[], None]) -> None:
        """Then show whatever is asked next, even if the step could not be saved."""
        try:
            step()
        finally:
            question, asked = self._bench.question, self._asked
            if not isinstance(question, Menu):
                self._asked = question and Typing(question)
            elif question.several and isinstance(asked, Chooser) and asked.menu.several:
                asked.again(question)
            else:
                self._asked = Chooser(question)
