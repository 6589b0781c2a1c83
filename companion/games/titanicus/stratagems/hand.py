"""A side's stratagems, and its points to buy them with."""

from attrs import evolve

from companion.games.titanicus.stratagems import state
from companion.games.titanicus.stratagems.catalogue import Stratagem, stratagem
from companion.games.titanicus.stratagems.points import allowance, trait_points
from companion.games.titanicus.stratagems.state import ASSET, BUDGET, KNOWN, ONLY_ASSETS, PLAYED, RESTING, SPENT
from companion.games.titanicus.units import Fighter, Titan
from companion.play.battle import Battle, Moment, Side, Status
from companion.play.modifiers import Effect, Rule
from companion.play.procedure import with_status, without_status


def grant(battle: Battle, side: int, stratagem_id: str, uses: int = 1, every_round: bool = False) -> Battle:
    """Give a stratagem for nothing. Both players know of it."""
    card, holder = stratagem(stratagem_id), battle.sides[side]
    given = deployed(holder, card, uses) if card.phase == "asset" else _known(holder, card, uses, every_round)
    return _with_side(battle, side, given)


def set_budget(battle: Battle, side: int, points: int, only_assets: bool = False) -> Battle:
    """Replace the points that the battle's size would give."""
    holder = with_status(without_status(battle.sides[side], ONLY_ASSETS), Status(BUDGET, points, shown=False))
    return _with_side(battle, side, with_status(holder, Status(ONLY_ASSETS, shown=False)) if only_assets else holder)


def budget(battle: Battle, side: int) -> int:
    """The larger battlegroup sets the size of the battle."""
    extra = trait_points(rule for unit in battle.side_units(side) for rule in unit.rules)
    if any(status.name == BUDGET for status in battle.sides[side].statuses):
        return battle.sides[side].count(BUDGET) + extra
    if any(isinstance(unit, Titan) and unit.card.eldar for unit in battle.side_units(side)):
        return 0
    size = max(sum(unit.points for unit in battle.side_units(each)) for each in (0, 1))
    return allowance(size, len(legios(battle, 1 - side))) + extra


def legios(battle: Battle, side: int) -> list[str]:
    return sorted({unit.legio for unit in battle.side_units(side) if isinstance(unit, Fighter) and unit.legio})


def concealed(side: Side) -> list[Stratagem]:
    return [stratagem(rule.id) for rule in side.hand]


def spent(side: Side) -> int:
    cards = concealed(side)
    earlier = (side.count(PLAYED + card.key) + cards[:place].count(card) for place, card in enumerate(cards))
    return side.count(SPENT) + sum(map(Stratagem.cost_after, cards, earlier))


def counted_up(side: Side, name: str, by: int = 1, until: Moment | None = None) -> Side:
    return with_status(side, Status(name, side.count(name) + by, until, shown=False))


def dropped(side: Side, card: Stratagem) -> Side:
    """With one copy fewer in its hand."""
    place = [rule.id for rule in side.hand].index(card.key)
    return evolve(side, hand=side.hand[:place] + side.hand[place + 1 :])


def revealed(side: Side, card: Stratagem) -> Side:
    return counted_up(dropped(side, card), SPENT, card.cost_after(side.count(PLAYED + card.key)))


def one_fewer(side: Side, status: Status) -> Side:
    left = evolve(status, count=status.count - 1)
    return with_status(side, left) if left.count > 0 else without_status(side, status.name)


def kept(side: Side, card: Stratagem, round_end: Moment, every_round: bool = False) -> Side:
    """A card that has been played and may be again, though not in this round."""
    return counted_up(_known(side, card, 1, every_round), RESTING + card.key, until=round_end)


def _known(side: Side, card: Stratagem, uses: int, every_round: bool) -> Side:
    name, always = KNOWN + card.key, every_round or card.every_round
    offer = Effect("stratagem-known", when=(f"phase={card.phase}",), grant=state.EVERY_ROUND * always)
    rule = Rule(name, card.name, card.text, (offer,))
    return with_status(side, Status(name, side.count(name) + uses, rule=rule, shown=False))


def deployed(side: Side, card: Stratagem, models: int = 1) -> Side:
    armed = (Effect("stratagem-fires", when=("phase=strategy",)),) if card.weapon else ()
    rule = Rule(ASSET + card.key, card.name, card.text, (*card.effects, *armed), card.brief)
    return with_status(side, Status(card.name, side.count(card.name) + models, rule=rule))


def assets_deployed(side: Side) -> Side:
    """Battlefield Assets stand on the table from the start, so they never stay in a hand."""
    for card in concealed(side):
        if card.phase == "asset":
            side = deployed(revealed(side, card), card)
    return side


def _with_side(battle: Battle, number: int, side: Side) -> Battle:
    return evolve(battle, sides=(battle.sides[0], side) if number else (side, battle.sides[1]))
