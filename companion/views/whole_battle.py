"""Every terminal of a battle, side by side where there is room."""

from collections.abc import Sequence

from companion.play.battle import Battle
from companion.play.game import Game
from companion.play.words import listed
from companion.runner.judging import unplayed
from companion.views.card import card
from companion.views.lines import Line, Span, beside, columns, padded, paragraph, wrap
from companion.views.overview import heading

_NARROWEST_PAIR = 112


def whole_battle(game: Game, battle: Battle, width: int, clock: Sequence[Span] = ()) -> list[Line]:
    across = 2 if width >= _NARROWEST_PAIR else 1
    lines = [heading(game, battle, width, clock)]
    lines += padded(paragraph(str(battle.mission.get("name", "")), width - 1, "dim"))
    lines += padded(paragraph(battle.result if battle.finished else "", width - 1, "title"))
    for number in (0, 1):
        if (units := battle.side_units(number)) or battle.victory_points(number):
            lines += [[], *padded(_side(battle, number, width - 1))]
            cards = [card(game.terminal(battle, unit), width // across) for unit in units]
            lines += [
                line
                for row in range(0, len(cards), across)
                for line in beside(cards[row : row + across], width // across)
            ]
    return lines + [line for owed in battle.owed for line in paragraph(f"Owed: {owed.label}", width, "alarm")]


def _side(battle: Battle, number: int, width: int) -> list[Line]:
    side, units = battle.sides[number], battle.side_units(number)
    force = f"{sum(unit.points for unit in units):,} points" if units else "on cardboard"
    facts = " · ".join(filter(None, [side.player, force, f"{battle.victory_points(number)} VP"]))
    scores = [(f"{s.points:+}", f"{s.reason} (round {s.round})") for s in battle.scores if s.side == number]
    kept = listed(unplayed(battle, number))
    return [
        *wrap([Span(side.name, "title"), Span(f"  {facts}", "dim")], width),
        *columns(scores, width),
        *paragraph(kept and f"Left in hand: {kept}", width, "dim"),
    ]
