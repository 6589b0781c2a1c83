"""The user's lists: build one, reopen, copy, print or import one."""

from collections.abc import Callable, Sequence
from pathlib import Path

from companion import games
from companion.errors import Problem
from companion.play.building import Choice, Menu
from companion.play.game import Game
from companion.play.terms import Terms
from companion.rosters import saved
from companion.rosters.reading import Roster, load
from companion.rosters.workbench import Workbench, builder_of
from companion.tui.asking import Chooser, Picked
from companion.tui.builder import BuilderScreen
from companion.tui.file_picker import FilePicker
from companion.tui.menu_screen import MenuScreen
from companion.tui.page import Page
from companion.views.lines import Line, Span, padded, paragraph
from companion.views.list_sheet import sheet_text, verdict
from companion.views.question import key_hint


def list_choices(game_id: str | None = None, terms: Terms | None = None) -> list[Choice[Path]]:
    """A list that cannot be read is shown too, and says why."""
    choices = []
    for path in saved.saved_lists():
        try:
            game, data = load(path)
            force = (terms if terms and game.id == game_id else game).muster(data, path)
        except Problem as problem:
            choices.append(Choice(path.name, path, note="cannot be read", text=str(problem)))
            continue
        if game_id in (None, game.id):
            note = " · ".join([verdict(force).text, *[game.name] * (game.id != (game_id or games.DEFAULT))])
            units = ", ".join(unit.name for unit in force.units)
            choices.append(Choice(force.side.name or path.stem, path, str(force.points), note, f"{path.name}: {units}"))
    return choices


def editor(path: Path, done: Callable[[Path], None]) -> BuilderScreen:
    roster = load(path)
    roster.game.muster(roster.data, path)
    return BuilderScreen(Workbench(roster, path if saved.is_ours(path) else None), done)


class SavedListsScreen(Page):
    def __init__(self) -> None:
        super().__init__()
        self._said = ""
        self._removed: list[Path] = []
        self._show(None)

    def _show(self, path: Path | None) -> None:
        choices = list_choices()
        self._chooser = Chooser(Menu("Saved lists", choices))
        self._chooser.at = next((place for place, choice in enumerate(choices) if choice.value == path), 0)

    def heading(self, width: int) -> Line:
        return [Span("Your lists", "title"), Span(f"  {saved.folder()}", "dim")]

    def hints(self) -> Sequence[Line]:
        own = [
            key_hint("enter", "open", "Enter"),
            key_hint("c", "copy"),
            key_hint("p", "print"),
            key_hint("x", "remove"),
        ]
        return [
            key_hint("n", "new list"),
            key_hint("g", "for another game"),
            key_hint("f", "import a file"),
            *own * bool(self._chooser.current),
            *[key_hint("u", "bring back")] * bool(self._removed),
            key_hint("escape", "back", "Esc"),
        ]

    def body(self, width: int, height: int) -> list[Line]:
        said = padded(paragraph(self._said, width - 2, "good"))
        if not self._chooser.current:
            return [[], *padded(paragraph("No lists yet. Build one, or import one from a file.", width - 2)), *said]
        return self._chooser.lines(min(width, 100), height - len(said)) + said

    def clicked(self, target: object) -> None:
        self._said = ""
        if isinstance(target, Picked):
            again, self._chooser.at = self._chooser.at == target.place, target.place
            self.press("enter" * again)
        else:
            super().clicked(target)

    def press(self, key: str) -> None:
        current = self._chooser.current
        if key == "n":
            self._build(games.game(games.DEFAULT))
        elif key == "g":
            menu = Menu("Game", [Choice(game.name, game) for game in games.every_game() if builder_of(game)])
            self.app.push_screen(MenuScreen("A new list", menu, self._build_next))
        elif key == "f":
            self.app.push_screen(FilePicker(self._import))
        elif key == "u" and self._removed:
            self._show(saved.move(self._removed.pop(), saved.folder()))
        elif key in ("c", "p", "x") and current:
            {"c": self._copy, "p": self._print, "x": self._remove}[key](current.value)
        elif key in ("escape", "q"):
            self.leave()
        elif (len(key) > 1 or key.isdigit()) and (answered := self._chooser.press(key)):
            self.app.push_screen(editor(answered.value, self._show))

    def _build(self, game: Game) -> None:
        self.app.push_screen(BuilderScreen(Workbench(Roster(game, {})), self._show))

    def _build_next(self, game: Game) -> None:
        """The menu of games must close first."""
        self.app.call_later(self._build, game)

    def _import(self, path: Path) -> None:
        roster = load(path)
        roster.game.muster(roster.data, path)
        self._show(saved.save(roster))

    def _copy(self, path: Path) -> None:
        game, data = load(path)
        self._show(saved.save(Roster(game, {**data, "name": f"{data.get('name') or path.stem} copy"})))

    def _print(self, path: Path) -> None:
        roster = load(path)
        sheet = saved.write_sheet(path, sheet_text(roster, roster.game.muster(roster.data, path)))
        self._said = f"Ready to print: {sheet}"

    def _remove(self, path: Path) -> None:
        self._removed.append(saved.move(path, saved.folder() / "removed"))
        self._said = f"Moved to {self._removed[-1]}"
        self._show(None)
