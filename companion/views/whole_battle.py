"""Every terminal of a battle, side by side where there is room."""

from companion.play.battle import Battle
from companion.play.game import Game
from companion.views.card import card
from companion.views.lines import Line, Span, beside, paragraph
from companion.views.overview import heading

_NARROWEST_PAIR = 112


def whole_battle(game: Game, battle: Battle, width: int) -> list[Line]:
    across = 2 if width >= _NARROWEST_PAIR else 1
    lines = [heading(game, battle, width), *paragraph(battle.result if battle.finished else "", width, "title")]
    for number, side in enumerate(battle.sides):
        if units := battle.side_units(number):
            totals = f"  {sum(unit.points for unit in units):,} points · {battle.victory_points(number)} VP"
            lines += [[], [Span(f" {side.name}", "title"), Span(totals, "dim")]]
            cards = [card(game.terminal(battle, unit), width // across) for unit in units]
            lines += [
                line
                for row in range(0, len(cards), across)
                for line in beside(cards[row : row + across], width // across)
            ]
    return lines + [line for owed in battle.owed for line in paragraph(f"Owed: {owed.label}", width, "alarm")]
