"""Stratagems that stay in force: putting them on a unit, a side or the battle, and taking them off."""

from collections.abc import Iterable

from attrs import evolve

from companion.games.titanicus.rulebook import COMBAT, STRATEGY
from companion.games.titanicus.stratagems.catalogue import Stratagem
from companion.games.titanicus.stratagems.playing import Playing
from companion.games.titanicus.stratagems.state import IN_FORCE, PARTLY_SHUT_DOWN, held
from companion.games.titanicus.units import SHUTDOWN, Fighter
from companion.play.battle import Battle, Status, Unit
from companion.play.modifiers import Effect, Rule
from companion.play.offers import use_name
from companion.play.procedure import Play, with_status, without_status
from companion.play.prompts import Steps, choose, keyed


def status_of(playing: Playing, effects: Iterable[Effect], brief: str = "") -> Status:
    play, _, card, deed, _ = playing
    until = {
        "phase": play.battle.now,
        "combat": (play.battle.round, COMBAT),
        "round": play.round_end(),
        "next-strategy": play.next_end_of(STRATEGY),
        "battle": None,
    }[deed.lasts]
    rule = Rule(IN_FORCE + card.key, card.name, card.text, tuple(effects), brief or deed.brief)
    return Status(card.name, until=until, rule=rule)


def give(playing: Playing, unit: Fighter, effects: Iterable[Effect], brief: str = "") -> None:
    """A second copy of a card with limited uses adds its uses to the first's."""
    play, name = playing.play, playing.card.name
    before = held(play.now(unit), IN_FORCE).get(playing.card.key)
    used = play.now(unit).count(use_name(name))
    granted = max((effect.uses for effect in before.rule.effects), default=0) if before and before.rule else used
    stacked = (evolve(effect, uses=effect.uses + granted) if effect.uses else effect for effect in effects)
    play.give(unit, status_of(playing, stacked, brief))


def put_in_force(playing: Playing) -> Steps[None]:
    """Later steps go with the friends picked, or else with the side."""
    play, side, card, deed, units = playing
    effects, brief = deed.effects, deed.brief
    if deed.choices:
        choice = yield from choose(f"{card.name}: which?", keyed((name, name) for name in deed.choices))
        effects, brief = (*effects, *deed.choices[choice]), f"{choice}: {brief}"
    later = _later_steps(card) if deed is card else []
    if later and "friend" not in deed.who:
        play.give_side(side, evolve(status_of(playing, later), shown=False))
        later = []
    if not (effects or later) and not (brief and not deed.procedure):
        return
    if deed.on_everyone or not deed.who:
        if effects:
            play.battle = with_status(play.battle, status_of(playing, effects, brief))
            play.tell(f"{card.name}: {brief}")
        return
    for unit in units:
        give(playing, unit, [*effects, *later], brief)
    if units and brief:
        play.tell(f"{units[0].name if len(units) == 1 else f'{len(units)} units'}: {brief}")


def _later_steps(card: Stratagem) -> list[Effect]:
    """Each is told from the card's others by its place, which is carried in `add`."""
    return [
        Effect(f"stratagem-{later.at}", add=part, when=later.when)
        for part, later in enumerate(card.later)
        for _ in range(later.times)
    ]


def in_force(battle: Battle) -> list[tuple[str, tuple[Unit | int | None, Status]]]:
    """Each with a label, and what holds it: a unit, a side's number, or None for the battle."""
    holders = [(None, battle, "all"), *((n, side, side.name) for n, side in enumerate(battle.sides))]
    return [
        (f"{status.name} ({name})", (where, status))
        for where, holder, name in (*holders, *((unit, unit, unit.name) for unit in battle.units if unit.in_play))
        for status in held(holder, IN_FORCE).values()
    ]


def end_one(play: Play) -> Steps[None]:
    options = keyed((label, (label, *rest)) for label, rest in in_force(play.battle))
    label, where, status = yield from choose("Which stratagem ends?", options)
    if where is None:
        play.battle = without_status(play.battle, status.name)
    elif isinstance(where, int):
        play.put_side(where, without_status(play.battle.sides[where], status.name))
    else:
        play.lift(where, status.name)
    play.tell(f"{label} ends")


def clear_spent(play: Play) -> None:
    """Take from the cards whatever has no use left, and a Partial Shutdown that is over."""
    for unit in play.battle.units:
        for status in held(unit, IN_FORCE).values():
            effects = status.rule.effects if status.rule else ()
            used_up = effects and all(0 < effect.uses <= unit.count(use_name(status.name)) for effect in effects)
            if used_up or (unit.order != SHUTDOWN and any(effect.grant == PARTLY_SHUT_DOWN for effect in effects)):
                play.lift(unit, status.name)
