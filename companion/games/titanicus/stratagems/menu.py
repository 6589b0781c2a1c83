"""The stratagem key: a hand, opened by its owner.

Labels, told lines, titles and answers all reach the log, even from an action that is dropped. So a concealed card is
named only in options and details, and revealing it is a whole action, which leaves the resolving owed.
"""

from companion.games.titanicus.stratagems import assets, hand, lasting, state
from companion.games.titanicus.stratagems.buying import CLOSE, Private, buy, points_line
from companion.games.titanicus.stratagems.catalogue import TIMINGS, Stratagem, stratagem
from companion.games.titanicus.stratagems.resolving import owe_resolving, reveal
from companion.games.titanicus.stratagems.state import ASSET, KNOWN, held
from companion.play.battle import Battle, Call
from companion.play.procedure import Play
from companion.play.prompts import LETTERS, Choose, Option, Steps, keyed
from companion.play.words import counted

_BUY, _END = "+", "-"
_KEYS = LETTERS.replace(CLOSE, "")


def stratagems_key(play: Play, call: Call) -> Steps[None]:
    battle = play.battle
    options: list[Option[int | str | tuple[int, str]]] = [
        Option(str(number + 1), f"{side.name} ({counted(len(side.hand), 'card')} concealed)", number)
        for number, side in enumerate(battle.sides)
    ]
    standing = [
        (f"{status.name}{f' ×{status.count}' * (status.count > 1)} ({side.name})", (number, key))
        for number, side in enumerate(battle.sides)
        for key, status in held(side, ASSET).items()
    ]
    options += keyed(standing, _KEYS)
    options += [Option(_END, "end one in force", _END)] * bool(lasting.in_force(battle))
    choice = yield from Choose(
        title="Stratagems",
        detail=("A side's number shows its hand, so the other player looks away",),
        options=[*options, Option(CLOSE, "close", CLOSE)],
        default=CLOSE,
    )
    if isinstance(choice, int):
        yield from _open_hand(play, choice)
    elif isinstance(choice, tuple):
        yield from assets.at_asset(play, choice[0], stratagem(choice[1]), call.unit)
    elif choice == _END:
        yield from lasting.end_one(play)
    else:
        play.tell("No stratagem is played")


def _open_hand(play: Play, number: int) -> Steps[None]:
    side = play.battle.sides[number]
    play.label, play.sides_own = f"{side.name} opens its hand", True
    cards = [(stratagem(key), True) for key in held(side, KNOWN)] + [(card, False) for card in hand.concealed(side)]
    if not cards:
        yield from buy(play, number)
        return
    cards.sort(key=lambda each: not each[0].fits(play.battle))  # A card keeps its key throughout a phase.
    options: list[Option[tuple[Stratagem, bool] | str]] = [
        *keyed(((_label(play.battle, number, *each), each) for each in cards), _KEYS),
        Option(_BUY, "buy or drop", _BUY),
        Option(CLOSE, "put it away", CLOSE),
    ]
    while True:
        choice = yield from Private(
            title=f"Hand of {side.name}",
            detail=(f"{points_line(play.battle, number)}. Pick a card to read it; ✓ marks those for this phase",),
            options=options,
            default=CLOSE,
        )
        if choice == _BUY:
            yield from buy(play, number)
            return
        if isinstance(choice, str):
            play.tell(f"{side.name} plays no stratagem")
            return
        card, known = choice
        objection = _objection(play.battle, number, card, known)
        # Asked although undo exists, as undo cannot make the opponent forget.
        answers = [Option("y", "play it", True), Option("n", "back", False)]
        reading = Private(title="Reveal this card?", options=answers, default="n" if objection else "y")
        if (yield from reading.explained(f"{card.name}: {card.text}", objection and f"By the rules: {objection}")):
            break
    if objection:
        play.mark("overrule")
    play.label = ""
    reveal(play, number, card, known)
    owe_resolving(play, number, card)


def _objection(battle: Battle, number: int, card: Stratagem, known: bool) -> str:
    if known and state.ready(battle.sides[number], card.key) <= 0:
        return "not again this round"
    if card.once_a_phase and battle.sides[number].count(state.JUST_PLAYED + card.key):
        return "not again this phase"
    return "" if card.fits(battle) else TIMINGS[card.phase] + " only"


def _label(battle: Battle, number: int, card: Stratagem, known: bool) -> str:
    uses = battle.sides[number].count(KNOWN + card.key) if known else 1
    name = card.name + f" ×{uses}" * (uses > 1)
    if objection := _objection(battle, number, card, known):
        return f"{name} ({objection.removesuffix(' only')})"
    return f"{name} ({TIMINGS[card.phase]})" if card.phase == "reaction" else f"{name} ✓"


def pass_step(play: Play, call: Call) -> None:
    play.tell(f"{play.battle.sides[call.number('side')].name} is done with stratagems")
