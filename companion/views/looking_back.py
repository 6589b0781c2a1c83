"""An event of the log, beside the terminals as they stood after it."""

from collections.abc import Callable

from companion.play.battle import Battle
from companion.play.game import Game
from companion.runner.log import Event
from companion.views.card import small_card
from companion.views.lines import Line, Span, beside, box, fit, padded
from companion.views.log import event_in_full, moment
from companion.views.whole_battle import whole_battle

_SMALL_CARD = 40
_CARD_HEIGHT = 7
_WIDE = 120


def with_terminals(
    game: Game, battle: Battle, event: Event, rows: Callable[[int, int], list[Line]], width: int, height: int
) -> list[Line]:
    """`rows` draws the list of events in the width and height that are left for it."""
    if width < _WIDE:
        room = max(1, height // 3 // _CARD_HEIGHT) * _CARD_HEIGHT * (height > 17)
        cards = _cards(game, battle, event, width, room)[: height // 2]
        return _log(battle, event, rows, width, height - max(room, len(cards))) + cards
    right = width // 2 // _SMALL_CARD * _SMALL_CARD
    log, cards = _log(battle, event, rows, width - right, height), _cards(game, battle, event, right, height)
    return [fit(left, width - right) + card for left, card in zip(log, cards + [[]] * height, strict=False)]


def in_full(game: Game, battle: Battle, event: Event, width: int) -> list[Line]:
    return _framed(battle, event, event_in_full(event, width - 4), width) + whole_battle(game, battle, width)


def _log(battle: Battle, event: Event, rows: Callable[[int, int], list[Line]], width: int, height: int) -> list[Line]:
    room = min(12, max(2, height * 2 // 5 - 1))
    details = event_in_full(event, width - 4)
    if len(details) > room:
        details = [*details[: room - 1], [Span("… Enter shows the rest", "dim")]]
    listed = height - room - 2
    return (rows(width, listed) + [[]] * listed)[:listed] + _framed(battle, event, details, width, room + 2)


def _framed(battle: Battle, event: Event, body: list[Line], width: int, height: int = 0) -> list[Line]:
    title = [Span(f"#{event.number}", "title"), Span(f" {event.time:%H:%M:%S} · {moment(event)}", "dim")]
    score = [Span(f"{battle.victory_points(0)} – {battle.victory_points(1)} VP", "title")]
    return box(title, padded(body), width, height, score, "brass")


def _cards(game: Game, battle: Battle, event: Event, width: int, height: int) -> list[Line]:
    """As many as fit. If that is not all, the event's own units come first."""
    across = max(1, width // _SMALL_CARD)
    most = across * (height // _CARD_HEIGHT)
    units = list(battle.units)
    if len(units) > most:
        units.sort(key=lambda unit: event.units.index(unit.id) if unit.id in event.units else len(event.units))
    cards = [small_card(game.terminal(battle, u), width // across, active=u.id in event.units) for u in units[:most]]
    rows = (beside(cards[start : start + across], width // across) for start in range(0, len(cards), across))
    return [line for row in rows for line in row]
