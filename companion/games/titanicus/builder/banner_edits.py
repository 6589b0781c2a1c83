"""Edits to a Banner: its size, and each model's weapons and upgrades."""

from collections.abc import Sequence
from functools import partial

from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.builder.outline import Offer, Outline
from companion.games.titanicus.cards import BannerCard, Loadout
from companion.play.building import Asking, Choice, one_of
from companion.play.words import counted


def _models(outline: Outline) -> tuple[BannerCard, list[list[Loadout]]]:
    member = outline.member
    assert member.ranks
    return rulebook.banner(member.card.id), [list(options) for options in member.ranks.chosen]


def _keep(outline: Outline, models: list[list[Loadout]]) -> None:
    outline.refit("knights", [[option.name.lower() for option in options] for options in models])
    outline.place.table.pop("weapons", None)


def _label(card: BannerCard, number: int) -> str:
    return card.leader.name if card.leader and not number else f"{card.follower.name} {number + (not card.leader)}"


def _arm(outline: Outline, numbers: Sequence[int], whose: str) -> Asking[None]:
    card, models = _models(outline)
    chosen: list[Loadout] = []
    for options in (*[card.options] * card.choose, *[card.hull] * bool(card.hull)):
        title = f"{whose}: {'hull weapon' if options is card.hull else f'weapon {len(chosen) + 1} of {card.choose}'}"
        chosen.append((yield from one_of(title, [Choice(each.name, each, str(each.points or "")) for each in options])))
    for number in numbers:
        models[number] = chosen + [option for option in models[number] if option in card.upgrades]
    _keep(outline, models)


def arm_all(outline: Outline) -> Asking[None]:
    yield from _arm(outline, range(len(_models(outline)[1])), "Every model")


def _weapons(outline: Outline) -> Asking[None]:
    card, models = _models(outline)
    if not card.options:
        raise Problem(f"A {card.name} has no choice of weapons")
    choices = [Choice("Every model", list(range(len(models))))]
    choices += [Choice(_label(card, n), [n], note=", ".join(each.name for each in got)) for n, got in enumerate(models)]
    numbers = yield from one_of("Arm which?", choices)
    yield from _arm(outline, numbers, "Every model" if len(numbers) > 1 else _label(card, numbers[0]))


def _upgrades(outline: Outline) -> Asking[None]:
    while True:
        card, models = _models(outline)
        if not card.upgrades:
            raise Problem(f"A {card.name} has no upgrades")
        choices = [
            Choice(upgrade.name, (options, upgrade), str(upgrade.points), _label(card, number), on=upgrade in options)
            for upgrade in card.upgrades
            for number, options in enumerate(models)
        ]
        options, upgrade = yield from one_of("Upgrades", choices, several=True)
        options.remove(upgrade) if upgrade in options else options.append(upgrade)
        _keep(outline, models)


def _resize(by: int, outline: Outline) -> None:
    """A new model is armed as the last one is."""
    card, models = _models(outline)
    fewest, most = card.models
    if len(models) >= most if by > 0 else len(models) <= fewest:
        raise Problem(f"A {card.name} has {fewest} to {counted(most, 'model')}")
    _keep(outline, [*models, [option for option in models[-1] if not option.rules]] if by > 0 else models[:-1])


EDITS: list[Offer] = [
    ("w", "weapons", _weapons),
    ("+", "add model", partial(_resize, 1)),
    ("-", "remove model", partial(_resize, -1)),
    ("g", "upgrades", _upgrades),
]
