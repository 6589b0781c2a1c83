"""Buying stratagems in the app, without the log showing which."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

from attrs import evolve, frozen

from companion.games.titanicus.stratagems import hand
from companion.games.titanicus.stratagems.catalogue import ASSETS, GENERAL, TIMINGS, Stratagem, stratagems
from companion.games.titanicus.stratagems.state import ONLY_ASSETS
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call
from companion.play.procedure import Play
from companion.play.prompts import LETTERS, Choose, Option, Steps, keyed
from companion.play.words import listed

T = TypeVar("T")
CLOSE = "n"
_KEYS = LETTERS.replace(CLOSE, "") + "123456789"
_SHUFFLED = "The keys change each time, so that the log cannot tell what you chose"


@frozen(kw_only=True)
class Private(Choose[T]):
    """A menu that shows concealed cards."""

    private: bool = True


def points_line(battle: Battle, side: int) -> str:
    return f"{hand.spent(battle.sides[side])} of {hand.budget(battle, side)} points spent"


def buy_step(play: Play, call: Call) -> Steps[None]:
    yield from buy(play, call.number("side"))


def buy(play: Play, number: int) -> Steps[None]:
    before = play.battle.sides[number]
    play.label = f"{before.name} chooses stratagems"
    shelves, note, turn = _shelves(play.battle, number), _SHUFFLED, 0
    while True:
        side, turn = play.battle.sides[number], turn + 1
        salt = f"{number} {turn} {[unit.name for unit in play.battle.units]} {[rule.id for rule in side.hand]}"
        drops = ((f"drop {card.name}", card) for card in hand.concealed(side))
        things: list[tuple[str, list[Stratagem] | Stratagem | None]] = [*shelves.items(), *drops]
        status = ". ".join([points_line(play.battle, number), *_problems(play.battle, number)])
        menu = Private(title="Buy stratagems", options=_scrambled(things, salt, "done"), default=CLOSE)
        choice = yield from menu.explained(status, note)
        if choice is None:
            break
        if isinstance(choice, Stratagem):
            play.put_side(number, hand.dropped(side, choice))
            note = ""
            continue
        cards: list[tuple[str, Stratagem | None]] = [(f"{card.name} ({card.price})", card) for card in choice]
        options = _scrambled(cards, f"{salt} {choice[0].key}", "back")
        if card := (yield from Private(title="Buy which?", options=options, default=CLOSE).explained(status)):
            play.put_side(number, evolve(side, hand=(*side.hand, card.rule)))
            note = f"{card.name} ({TIMINGS[card.phase]}): {card.text}"
    _close(play, number, changed=side.hand != before.hand)


def _close(play: Play, number: int, changed: bool) -> None:
    side = play.battle.sides[number]
    play.tell(f"{side.name} {'has chosen its' if changed else 'buys no'} stratagems")
    if changed and (_problems(play.battle, number) or play.battle.now != (1, 0)):
        play.mark("overrule")
        play.tell("By the rules, that hand cannot be bought now", "bad")
    if shown := [card.name for card in hand.concealed(side) if card.phase == "asset"]:
        play.put_side(number, hand.assets_deployed(side))
        play.tell(f"Set up {listed(shown)}", "table")
        play.settle(Call("stratagem-set-up", args={"side": number}).key)


def _problems(battle: Battle, number: int) -> list[str]:
    side = battle.sides[number]
    cards = hand.concealed(side)
    twice = {card.name for card in cards if cards.count(card) > 1 and not card.repeatable(battle.side_units(number))}
    return [
        *["Over the limit, which is an overrule"] * (hand.spent(side) > hand.budget(battle, number)),
        *["Loyalist and Traitor cards do not mix"] * (len({card.allegiance for card in cards} - {""}) > 1),
        *(f"{name} may be bought only once" for name in sorted(twice)),
    ]


def _shelves(battle: Battle, number: int) -> dict[str, list[Stratagem]]:
    shelves: dict[str, list[Stratagem]] = {}
    titan_legion = any(isinstance(unit, Fighter) and unit.maniple for unit in battle.side_units(number))
    for group in (GENERAL, *hand.legios(battle, number)):
        for card in sorted(stratagems(group).values(), key=lambda card: card.name):
            if card.household and titan_legion:
                continue
            if card.kind == ASSETS or not battle.sides[number].count(ONLY_ASSETS):
                general = f"{card.allegiance.title()}s only" if card.allegiance else card.kind or "Others"
                shelves.setdefault(general if group == GENERAL else f"Legio {group.title()}", []).append(card)
    return dict(sorted(shelves.items()))


def _scrambled(things: Iterable[tuple[str, T | None]], salt: str, leave: str) -> list[Option[T | None]]:
    """The key pressed is saved in the log, so no key stands for the same card twice running."""
    keys = sorted(_KEYS, key=lambda key: sha256(f"{salt} {key}".encode()).digest())
    return [*keyed(things, "".join(keys)), Option(CLOSE, leave, None)]
