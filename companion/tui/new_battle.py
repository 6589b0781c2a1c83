"""Setting up a new battle."""

from companion import games
from companion.tui.page import Page


class NewBattleScreen(Page):
    def __init__(self, game_id: str = games.DEFAULT, mission: str = "") -> None:
        super().__init__()
