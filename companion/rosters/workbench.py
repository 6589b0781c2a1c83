"""One list open in a game's builder: runs its edits, saves after each answer, and undoes."""

from copy import deepcopy
from pathlib import Path

from companion import games
from companion.catalog.files import Data
from companion.errors import Problem
from companion.play.building import Asking, Builder, Edit, Menu, Typed
from companion.play.game import Game
from companion.play.terms import Stated, Terms
from companion.rosters import saved
from companion.rosters.reading import Roster


def builder_of(game: Game) -> Builder | None:
    builder: Builder | None = games.facility(game.id, "builder")
    return builder


class Workbench:
    """Without a `path`, the list gets a file of its own once it has a unit in it and has been changed.

    With `terms`, it is checked as it would be in that battle.
    """

    def __init__(self, roster: Roster, path: Path | None = None, terms: Terms | None = None) -> None:
        builder = builder_of(roster.game)
        if not builder:
            raise Problem(f"{roster.game.name} has no builder; its rosters are typed as TOML files")
        self.game, self.path, self._builder = roster.game, path, terms.draft if terms else builder
        self._terms = terms
        self._check(roster.data, path or "the list")
        self.draft = self._builder(deepcopy(roster.data))
        self.question: Menu | Typed | None = None
        self._asking: Asking[None] | None = None
        self._kept = deepcopy(roster.data)
        self._earlier: list[tuple[Data, int]] = []
        self._later: list[tuple[Data, int]] = []
        self._before: tuple[Data, int] | None = None

    @property
    def roster(self) -> Roster:
        return Roster(self.game, self.draft.data)

    def start(self, edit: Edit) -> None:
        self._before = self._state()
        self._asking = edit.run()
        self.answer(None)

    def answer(self, value: object) -> None:
        asking, self._asking, self.question = self._asking, None, None
        try:
            if asking:
                self.question, self._asking = asking.send(value), asking
        except StopIteration:
            pass
        finally:
            self._settle()

    def abandon(self) -> None:
        asking, self._asking, self.question = self._asking, None, None
        if asking:
            asking.close()
            self._settle()

    def undo(self) -> None:
        self._travel(self._earlier, self._later, "undo")

    def redo(self) -> None:
        self._travel(self._later, self._earlier, "redo")

    def save(self) -> Path:
        self.path = saved.save(self.roster, self.path)
        self._kept = deepcopy(self.draft.data)
        return self.path

    def _check(self, data: Data, source: object) -> None:
        self.force = (self._terms or self.game).muster(data, source)
        self.stated = self._terms.stated(data) if self._terms else Stated()

    def _state(self) -> tuple[Data, int]:
        return deepcopy(self.draft.data), self.draft.at

    def _travel(self, source: list[tuple[Data, int]], other: list[tuple[Data, int]], verb: str) -> None:
        if not source:
            raise Problem(f"Nothing to {verb}")
        other.append(self._state())
        data, at = source.pop()
        self.draft, self._before = self._builder(data), None
        self.draft.at = at
        self._settle()

    def _settle(self) -> None:
        """One edit is one undo, however many answers it took."""
        if self._before and self._before[0] != self.draft.data:
            self._earlier.append(self._before)
            self._later.clear()
            self._before = None
        self._check(self.draft.data, "the list")
        self.draft.at = min(self.draft.at, len(self.draft.rows()) - 1)
        if self._kept != self.draft.data and (self.path or self.force.units):
            self.save()
