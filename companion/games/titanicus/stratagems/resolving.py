"""Carrying out a stratagem that has been revealed."""

from collections.abc import Iterator

from companion.dice import D6
from companion.errors import Problem
from companion.games.titanicus.attacks.saves import void_saves
from companion.games.titanicus.damage import owe_hits
from companion.games.titanicus.heat import add_heat
from companion.games.titanicus.stratagems import assets, commanding, hand, harming, refitting, scoring, state
from companion.games.titanicus.stratagems.catalogue import Deed, Hits, Stratagem, stratagem
from companion.games.titanicus.stratagems.lasting import put_in_force
from companion.games.titanicus.stratagems.playing import OneOff, Playing, picked, spend_activation
from companion.games.titanicus.stratagems.state import END_OF_BATTLE, FINAL, IN_FORCE, JUST_PLAYED, KNOWN, PLAYED, held
from companion.games.titanicus.units import Fighter
from companion.play.amounts import roll_amount
from companion.play.battle import Battle, Call
from companion.play.choosing import unit_options
from companion.play.initiative import make_first
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, keyed, roll_one, yes_no

ONE_OFFS: dict[str, OneOff] = {
    **commanding.ONE_OFFS,
    **harming.ONE_OFFS,
    **refitting.ONE_OFFS,
    **scoring.ONE_OFFS,
    "fire": assets.fire_weapon,
}
_OBJECTIVE_PHASES = ("end", END_OF_BATTLE)


def reveal(play: Play, number: int, card: Stratagem, known: bool) -> None:
    """Count a use, from the hand or from the cards that both players know of."""
    side, always = play.battle.sides[number], card.every_round
    if known:
        status = held(side, KNOWN)[card.key]
        side, always = hand.counted_up(hand.one_fewer(side, status), state.SPENT, 0), state.every_round(status)
    else:
        side = hand.revealed(side, card)
    side = hand.counted_up(side, PLAYED + card.key)
    if card.once_a_phase:
        side = hand.counted_up(side, JUST_PLAYED + card.key, until=play.battle.now)
    play.put_side(number, hand.kept(side, card, play.round_end(), True) if always else side)
    play.tell(f"{side.name} plays {card.name}", "good")


def owe_resolving(play: Play, side: int, card: Stratagem) -> None:
    call = Call("stratagem-resolve", args={"side": side, "card": card.key})
    play.owe(f"{play.battle.sides[side].name}: {card.name}", call)


def replay_cheap(play: Play, side: int) -> Steps[None]:
    """Play again a card that cost a point or none. An objective scores only once."""
    holder = play.battle.sides[side]
    played = (card for card in map(stratagem, state.counts(holder, PLAYED)) if card.phase not in _OBJECTIVE_PHASES)
    if not (cheap := [(card.name, card) for card in played if card.cost is not None and card.cost <= 1]):
        raise Problem(f"{holder.name} has played no stratagem that cost 1 point or none")
    card = yield from Choose(title="Play which stratagem again?", options=keyed(cheap), default="a")
    play.tell(f"{holder.name} plays {card.name} again", "good")
    owe_resolving(play, side, card)


def resolve_owed(play: Play, call: Call) -> Steps[None]:
    side, card = call.number("side"), stratagem(call.text("card"))
    play.label = f"{play.battle.sides[side].name}: {card.name}"
    yield from resolve(Playing(play, side, card, card))


def play_known(play: Play, call: Call) -> Steps[None]:
    side, card = call.number("side"), stratagem(call.text("card"))
    holder = play.battle.sides[side]
    if not (status := held(holder, KNOWN).get(card.key)):
        raise Problem(f"{holder.name} has no {card.name} left")
    if state.every_round(status) or (yield from yes_no(f"Play {card.name} now?", False).explained(card.text)):
        reveal(play, side, card, known=True)
        yield from resolve_owed(play, call)
    else:
        play.tell(f"{holder.name} keeps {card.name} for later")


def later_step(play: Play, call: Call) -> Steps[None]:
    side, card = call.number("side"), stratagem(call.text("card"))
    later = card.later[call.number("part")]
    units = [play.unit(call.unit, Fighter)] if call.unit else []
    play.label = f"{(units[0] if units else play.battle.sides[side]).name}: {card.name}"
    if not later.optional or (yield from yes_no(f"{card.name}: now?", True).explained(card.text)):
        yield from resolve(Playing(play, side, card, later, units))
    else:
        play.tell(f"{play.label}, not now")


def at_the_end(play: Play) -> Steps[None]:
    """Tertiary objectives reveal and score themselves, and do so afresh if the battle is played on and ends again."""
    for side in (play.battle.first, 1 - play.battle.first):
        for card in hand.concealed(play.battle.sides[side]):
            if card.phase in _OBJECTIVE_PHASES:
                reveal(play, side, card, known=False)
                play.put_side(side, hand.counted_up(play.battle.sides[side], FINAL + card.key))
        for card, deed in _final_deeds(play.battle, side):
            yield from resolve(Playing(play, side, card, deed))


def _final_deeds(battle: Battle, side: int) -> Iterator[tuple[Stratagem, Deed]]:
    for card in map(stratagem, state.counts(battle.sides[side], FINAL)):
        yield card, card
    for key, status in held(battle.sides[side], IN_FORCE).items():
        for effect in state.active(status, "stratagem-end", state.facts_of(battle, phase=END_OF_BATTLE)):
            yield stratagem(key), stratagem(key).later[effect.add]


def resolve(playing: Playing) -> Steps[None]:
    play, side, card, deed, _ = playing
    if deed.tell:
        play.tell(deed.tell, "table")
    if deed is card and card.asset:
        play.put_side(side, hand.deployed(play.battle.sides[side], card))
        return
    playing = playing._replace(units=playing.units or (yield from picked(playing)))
    if deed.who and not playing.units:
        cardboard = not play.battle.contested and not deed.who.startswith("some")
        play.tell(card.text if cardboard else f"{card.name} reaches no unit in the app", "table" if cardboard else "")
    face = (yield from roll_one(card.name, D6, f"It works on {deed.works_on}+")) if deed.works_on else 0
    if face < deed.works_on:
        playing.keep_card()
        return
    if deed.procedure:
        if deed.procedure not in ONE_OFFS:
            raise Problem(f"{card.name}: procedure: nothing is called {deed.procedure!r}")
        yield from ONE_OFFS[deed.procedure](playing) or ()
    if deed.hits:
        yield from _hits(playing, deed.hits)
    for titan in playing.titans if deed.saves else ():
        if titan.shielded:
            count = face if deed.saves == "die" else (yield from roll_amount(f"Saves for {titan.name}", deed.saves))
            yield from void_saves(play, titan, harming.shield_strike(card.name), count)
    _each_unit(playing)
    yield from put_in_force(playing)
    if deed.yields_initiative:
        label = play.label
        make_first(play, 1 - side)
        play.label = label


def _hits(playing: Playing, hits: Hits) -> Steps[None]:
    play, side, card, _, units = playing
    centred = None
    if hits.centre and units:
        options: list[Option[Fighter | None]] = [*unit_options(play.battle, units, 1 - side), Option("x", "none", None)]
        centred = yield from Choose(title="Whose base is wholly under the hole?", options=options, default="x")
    for unit in units:
        count = hits.centre if unit is centred else hits.count
        amount = int(count) if count.isdigit() else count
        owe_hits(play, unit, card.name, amount, hits.strength, hits.traits, hits.location)


def _each_unit(playing: Playing) -> None:
    play, _, card, deed, units = playing
    for unit in map(play.now, units):
        if deed.attacks == "one weapon":
            playing.owe_attack(unit)
        elif deed.attacks == "a Smash or a Melee weapon":
            playing.owe_attack(unit, arms="melee")
        for weapon in unit.weapons if deed.attacks == "every weapon" else ():
            if not unit.out_of_action(weapon):
                playing.owe_attack(unit, weapon.slot)
        if deed.each:
            play.tell(f"{unit.name}: {deed.each}", "table")
        if deed.spends_activation:
            spend_activation(play, unit)
    for titan in playing.titans if deed.heat else ():
        add_heat(play, titan, deed.heat, card.name)
