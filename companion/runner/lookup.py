"""Everything that can be looked up, in every game."""

from companion import games
from companion.play.reference import Reference, search


class Library:
    def __init__(self, first_game: str = games.DEFAULT) -> None:
        every = sorted(games.every_game(), key=lambda game: game.id != first_game)
        self.game_names = {game.id: game.name for game in every}
        self._first = first_game
        self._references = [reference for game in every for reference in game.references()]

    def tables(self) -> list[Reference]:
        return [reference for reference in self._references if reference.kind == "table"]

    def search(self, query: str) -> list[Reference]:
        return search(query, self._references, self._first)
