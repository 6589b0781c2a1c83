"""Setting up a new battle: the game, the mission, and a list for each side."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

from companion import games
from companion.errors import Problem
from companion.play.building import Choice, Menu
from companion.play.game import Force, Game
from companion.play.terms import Stated, Terms, TermsFor
from companion.rosters import saved
from companion.rosters.reading import Roster, load, samples
from companion.rosters.workbench import Workbench, builder_of
from companion.runner import shelf
from companion.tui.app import Moderati
from companion.tui.builder import BuilderScreen
from companion.tui.file_picker import FilePicker
from companion.tui.menu_screen import MenuScreen
from companion.tui.page import Page
from companion.tui.remarks import RemarksPage
from companion.tui.saved_lists import list_choices
from companion.views.line_up import OnSide, side_panel
from companion.views.lines import Line, Span, beside, flow, padded
from companion.views.question import Press, key_hint

_TITLE = "New battle"
_NARROW = 72
_FREE_PLAY = "None: score by hand"


class Brought(NamedTuple):
    roster: Roster
    force: Force
    path: Path


class NewBattleScreen(Page):
    def __init__(self, game_id: str = games.DEFAULT, mission: str = "") -> None:
        super().__init__()
        self._game, self._mission = games.game(game_id), mission
        self._sides: list[Brought | None] = [None, None]
        self._at = 0

    def heading(self, width: int) -> Line:
        return [Span(_TITLE, "title")]

    def hints(self) -> Sequence[Line]:
        brought, builds = self._sides[self._at], bool(builder_of(self._game))
        return [
            *[key_hint("enter", "begin", "Enter", "strong")] * any(self._sides),
            *[key_hint("e", "edit")] * bool(brought and builds),
            *[key_hint(key, word) for key, word, _ in self._sources() if brought],
            *[key_hint("x", "nobody")] * bool(brought),
            key_hint("tab", "side", "Tab"),
            key_hint("escape", "back", "Esc"),
        ]

    def _sources(self) -> list[tuple[str, str, str]]:
        return [
            *[("b", "build", "Build a list")] * bool(builder_of(self._game)),
            ("l", "saved", "One of your saved lists"),
            ("f", "file", "Open a roster file"),
            ("s", "sample", "Take the sample"),
        ]

    def body(self, width: int, height: int) -> list[Line]:
        width, missions = min(width, 140), self._game.missions()
        settings = [[*key_hint("g", "Game: ", tone="dim"), Span(self._game.name, "strong", Press("g"))]]
        if missions:
            name = missions.get(self._mission, _FREE_PLAY)
            if self._mission and width < _NARROW:
                name = name.partition(": ")[0]
            settings.append([*key_hint("m", "Mission: ", tone="dim"), Span(name, "strong", Press("m"))])
        top = padded(flow(settings, width - 2, "    "))
        stacked, room = width < _NARROW, height - len(top)
        size = (width, room // 2) if stacked else (width // 2, min(room, 30))
        sources = [(key, label) for key, _, label in self._sources()]
        panels = [
            side_panel(self._game, side, *self._checked(side), side == self._at, any(self._sides), sources, *size)
            for side in (0, 1)
        ]
        return top + (panels[0] + panels[1] if stacked else beside(panels, size[0]))

    def _terms(self, side: int) -> Terms | None:
        terms_for: TermsFor | None = games.facility(self._game.id, "terms")
        opponent = self._sides[1 - side]
        return terms_for(self._mission, side, opponent and opponent.force) if terms_for else None

    def _checked(self, side: int) -> tuple[Force | None, Stated]:
        """A side's list as this mission and this opponent would have it, and what they allow it."""
        brought = self._sides[side]
        if not (terms := self._terms(side)):
            return brought and brought.force, Stated()
        data = brought.roster.data if brought else {}
        return brought and terms.muster(data, brought.path), terms.stated(data)

    def clicked(self, target: object) -> None:
        if isinstance(target, OnSide):
            self._at, target = target.side, Press(target.key)
        super().clicked(target)

    def press(self, key: str) -> None:
        moves = {"tab": 1 - self._at, "left": 0, "up": 0, "1": 0, "right": 1, "down": 1, "2": 1}
        actions = {"g": self._games, "m": self._missions, "b": self._build, "e": self._edit, "l": self._saved}
        actions |= {"f": self._file, "s": self._sample, "enter": self._begin}
        if key in moves:
            self._at = moves[key]
        elif key in actions:
            actions[key]()
        elif key == "!" and (force := self._checked(self._at)[0]):
            self.app.push_screen(RemarksPage(force))
        elif key == "x":
            self._sides[self._at] = None
        else:
            super().press(key)

    def _games(self) -> None:
        choices = [Choice(game.name, game, on=game is self._game) for game in games.every_game()]
        self.app.push_screen(MenuScreen(_TITLE, Menu("Game", choices), self._switch))

    def _switch(self, game: Game) -> None:
        if game is not self._game:
            self._game, self._mission, self._sides = game, "", [None, None]

    def _missions(self) -> None:
        choices = [Choice(_FREE_PLAY, "", on=not self._mission)]
        for key, title in self._game.missions().items():
            name, _, subtitle = title.partition(": ")
            choice = Choice(name, key, on=key == self._mission)
            choices.append(
                choice._replace(text=subtitle) if self.size.width < _NARROW else choice._replace(note=subtitle)
            )
        self.app.push_screen(MenuScreen(_TITLE, Menu("Mission", choices), lambda key: setattr(self, "_mission", key)))

    def _build(self) -> None:
        self.app.push_screen(BuilderScreen(Workbench(Roster(self._game, {}), terms=self._terms(self._at)), self._open))

    def _edit(self) -> None:
        if brought := self._sides[self._at]:
            bench = Workbench(
                brought.roster, brought.path if saved.is_ours(brought.path) else None, self._terms(self._at)
            )
            self.app.push_screen(BuilderScreen(bench, self._open))

    def _saved(self) -> None:
        if not (choices := list_choices(self._game.id, self._terms(self._at))):
            raise Problem(f"You have no saved lists for {self._game.name} yet")
        self.app.push_screen(MenuScreen(_TITLE, Menu("Saved lists", choices), self._open))

    def _file(self) -> None:
        self.app.push_screen(FilePicker(self._open))

    def _sample(self) -> None:
        if not (found := samples(self._game)):
            raise Problem(f"{self._game.name} has no sample")
        data, path = found[self._at % len(found)]
        self._bring(Roster(self._game, data), path)

    def _open(self, path: Path) -> None:
        """A file for another game changes the game, unless the other side has a list."""
        self._bring(load(path, self._game.id if self._sides[1 - self._at] else None, self._game.id), path)

    def _bring(self, roster: Roster, path: Path) -> None:
        force = roster.game.muster(roster.data, path)
        self._switch(roster.game)
        fresh, self._sides[self._at] = not self._sides[self._at], Brought(roster, force, path)
        if fresh and not self._sides[1 - self._at]:
            self._at = 1 - self._at

    def _begin(self) -> None:
        forces = [brought.force for brought in self._sides if brought and brought.force.units]
        if not forces:
            raise Problem("Give at least one side a list")
        cast(Moderati, self.app).play(shelf.start(self._game.new_battle(forces, self._mission)))
