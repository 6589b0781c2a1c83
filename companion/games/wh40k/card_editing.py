"""Entering a card, or correcting one. Either is kept as the user's own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import asdict, evolve

from companion.errors import Problem
from companion.games.wh40k import cards, notation
from companion.games.wh40k.cards import GAME, LOCATIONS, MOUNTS, PROFILE, Card, Weapon, named, slug
from companion.games.wh40k.units import SOUND, Titan, carried
from companion.play.battle import Call
from companion.play.procedure import Play
from companion.play.prompts import Ask, Choose, Option, Steps, choose, keyed, number
from companion.play.words import plain, spaced

_MOUNT_OPTIONS = [Option(mount[0], named(mount), mount) for mount in MOUNTS]
_WEAPON_HINT = f"as in {notation.EXAMPLE}, or melee 1 S10 AP- monstrous · melta is the other trait"
_LONGEST_NAME = 40

Armed = list[tuple[Weapon, int]]
"""Weapons, each with its harm."""


def edit_card(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    card, armed = titan.card, list(zip(titan.weapons, titan.harm, strict=True))
    options = [
        Option("n", "enter a new card", "new"),
        Option("s", "swap it for another", "swap"),
        Option("a", "armour", "armour"),
        Option("c", "characteristics", "profile"),
        Option("w", "a weapon", "weapons"),
        Option("p", "points", "points"),
    ]
    what = yield from Choose(title=f"The {card.name} card", options=options)
    play.mark("by hand")
    if what == "swap":
        card = yield from choose("Which card?", keyed((each.name, each) for each in cards.every_card()))
        _refit(play, titan, card, [(weapon, SOUND) for weapon in carried(card)])
        play.tell(f"{titan.name} takes the {card.name} card")
        return
    if what == "new":
        name = yield from Ask(
            title="Name of the new card", parse=_new_name, examples=("Gargant",), hint="as in Gargant"
        )
        card, armed = Card(id=slug(name), name=name, profile=card.profile, armour=card.armour), []
    if what in ("new", "armour"):
        armour = yield from _figures("Armour", card.armour, LOCATIONS, named, cards.MOST_ARMOUR)
        card = evolve(card, armour=armour)
    if what in ("new", "profile"):
        card = evolve(card, profile=(yield from _figures("Characteristics", card.profile, PROFILE, str.upper, 10)))
    if what in ("new", "points"):
        asked = number("Points", 0, 99999, card.points)
        points = yield from evolve(asked, parse=lambda text: notation.figure(text, "Points", 0, 99999, 750))
        card = evolve(card, points=points)
    if what == "weapons":
        armed = yield from _change_weapon(titan, armed)
    while what == "new" and (mount := (yield from _next_mount())):
        armed.append(((yield from _weapon(mount)), SOUND))
    _adopt(play, titan, card, armed, what)


def _refit(play: Play, titan: Titan, card: Card, armed: Armed) -> None:
    name = card.name if titan.name == titan.card.name else titan.name
    weapons, harm = tuple(weapon for weapon, _ in armed), tuple(harm for _, harm in armed)
    play.put(evolve(titan, name=name, card=card, points=card.points, weapons=weapons, harm=harm))


def _adopt(play: Play, titan: Titan, card: Card, armed: Armed, what: str) -> None:
    """Figures are corrected on every Titan with this card; a new card or weapon is only this Titan's."""
    armed = sorted(armed, key=lambda pair: MOUNTS.index(pair[0].mount))
    if what in ("new", "weapons"):
        card = _carrying(card, [weapon for weapon, _ in armed])
    for each in play.battle.units:
        if isinstance(each, Titan) and each.card.id == card.id:
            play.put(evolve(each, card=card, points=card.points))
    _refit(play, titan, card, armed)
    data: dict[str, Any] = asdict(card, filter=lambda field, _: field.name not in ("id", "mount"))
    # A card that came in someone else's battle file has no file here for a correction to lean on.
    whole = card.id not in cards.card_ids()
    changed = ("weapons", "mounts") if what == "weapons" else (what,)
    play.keep(f"{GAME}/{card.id}", data if whole else {key: data[key] for key in changed})
    verb = "entered" if what == "new" else "corrected"
    play.tell(f"The {card.name} card is {verb}, for this battle and as your own card for later ones", "good")


def _carrying(card: Card, weapons: Sequence[Weapon]) -> Card:
    """A weapon that is taken off stays on the card, for a roster to choose."""
    listed: dict[str, Weapon] = {}
    mounts: dict[str, tuple[str, ...]] = dict.fromkeys(MOUNTS, ())
    for place, weapon in enumerate(weapons, 1):
        key, printed = slug(weapon.name), evolve(weapon, mount="")
        key = key if listed.get(key, printed) == printed else f"{key}-{place}"
        listed[key] = printed
        mounts[weapon.mount] += (key,)
    return evolve(card, weapons=card.weapons | listed, mounts=mounts)


def _name(text: str) -> str:
    if not slug(name := plain(text)[:_LONGEST_NAME].strip()):
        raise Problem("It needs a name, as in Big Gun or Gargant")
    return name


def _new_name(text: str) -> str:
    if slug(name := _name(text)) in cards.card_ids():
        raise Problem(f"There is a card called {name} already: choose another name, or swap for it")
    return name


def _figures(
    title: str, now: Mapping[str, int], keys: Sequence[str], shown: Callable[[str], str], most: int
) -> Ask[dict[str, int]]:
    hint = ", ".join(map(shown, keys))

    def parse(text: str) -> dict[str, int]:
        if len(words := text.replace(",", " ").split()) != len(keys):
            raise Problem(f"Type {len(keys)} numbers with spaces between: {hint}, as in {current}")
        return {
            key: notation.figure(word.lower().removeprefix(key), f"{title}: {shown(key)}", 1, most, current)
            for key, word in zip(keys, words, strict=True)
        }

    current = spaced(now[key] for key in keys)
    return Ask(title=title, parse=parse, examples=(current,), default=current, hint=hint)


def _next_mount() -> Choose[str]:
    return Choose(title="Add a weapon on its", options=[*_MOUNT_OPTIONS, Option("n", "no more", "")], default="n")


def _change_weapon(titan: Titan, armed: Armed) -> Steps[Armed]:
    labels = ((titan.called(place), place) for place in range(len(armed)))
    place = yield from choose("Which weapon?", [*keyed(labels, "123456789"), Option("n", "a new one", len(armed))])
    old, harm = armed[place] if place < len(armed) else (None, SOUND)
    options = _MOUNT_OPTIONS + [Option("x", "take it off", "")] * bool(old)
    mount = yield from Choose(title="On which mount?", options=options, default=old.mount[0] if old else "r")
    return [*armed[:place], *([((yield from _weapon(mount, old)), harm)] if mount else []), *armed[place + 1 :]]


def _weapon(mount: str, old: Weapon | None = None) -> Steps[Weapon]:
    name = yield from Ask(title="Weapon name", parse=_name, examples=("Big Gun",), default=old.name if old else None)
    return (
        yield from Ask(
            title="Its figures",
            parse=lambda text: notation.weapon(text, name, mount),
            examples=(notation.EXAMPLE,),
            default=notation.written(old) if old else None,
            hint=_WEAPON_HINT,
        )
    )
