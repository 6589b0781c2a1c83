"""The guided attack begins: every die of every weapon is assigned before any is rolled."""

from collections.abc import Sequence

from companion.errors import Problem
from companion.games.imperialis import upkeep
from companion.games.imperialis.assignments import Assignment, Share, splits
from companion.games.imperialis.hits import Kind, Target
from companion.games.imperialis.readiness import ASSIGNED, bar, seldom_fired, use_weapon
from companion.games.imperialis.targets import NOBODY, ask_target, key_for, target_options
from companion.games.imperialis.units import Structure, Titan, Tracked
from companion.play.battle import Battle, Call, Status
from companion.play.procedure import Play
from companion.play.prompts import Option, Steps, Switch, choose, number
from companion.play.words import listed

_SPLIT, _DONE = Switch("s", "split its dice"), Switch("z", "hold the rest")
_OBSTRUCTIONS = "mind obstructions (rulebook, page 56)"


def attack(play: Play, call: Call) -> Steps[None]:
    """Each weapon's rolls are then owed as an action of their own, so that undo takes back one weapon."""
    titan = play.unit(call.unit, Titan)
    play.label = f"{titan.name} assigns its dice"
    known: list[Target] = []
    assigned: list[Assignment] = []
    weapons = [call.number("weapon")] if "weapon" in call.args else _ready(play.battle, titan)
    for place in weapons:
        if bar(play.battle, play.now(titan), place) and not bar(play.battle, titan, place):
            continue  # A weapon just assigned has ruled this one out.
        answer = yield from _assign(play, play.now(titan), place, assigned, known, place == weapons[-1])
        if isinstance(answer, Switch):
            break
        if answer:
            use_weapon(play, titan, place)
            play.owe(f"{titan.name}: {titan.weapons[place].name}", answer.call(titan.id))
            assigned.append(answer)
    for line in _summary(titan, assigned):
        play.tell(line)
    if assigned:
        play.give(titan, Status(ASSIGNED, until=play.battle.now, shown=False))
        upkeep.has_shot(play, titan, finished="weapon" not in call.args)
    else:
        play.label = f"{titan.name} holds its fire"
        play.tell(play.label)


def _ready(battle: Battle, titan: Titan) -> list[int]:
    """The weapons that may fire; or if none may, all of them, for the players to overrule."""
    ranged = [place for place, weapon in enumerate(titan.weapons) if weapon.shots]
    if not ranged:
        raise Problem(f"{titan.name} has no ranged weapon: f rolls a Fight")
    return [place for place in ranged if not bar(battle, titan, place)] or ranged


def _options(battle: Battle, titan: Titan, known: Sequence[Target]) -> list[Option[Target | Kind]]:
    enemies: list[Tracked] = [each for each in battle.in_play(Titan) if each.side != titan.side]
    return target_options(battle, 1 - titan.side, [*enemies, *battle.in_play(Structure)], known)


def _assign(
    play: Play, titan: Titan, place: int, earlier: Sequence[Assignment], known: list[Target], last: bool
) -> Steps[Assignment | Switch | None]:
    weapon, barred = titan.weapons[place], bar(play.battle, titan, place)
    shot = weapon.shots[-1]
    previous = earlier[-1].shares[0].target if earlier else None
    facts = [shot.reach, f"{shot.has['arc']} arc" if "arc" in shot.has else "any arc", _OBSTRUCTIONS]
    detail = [*_summary(titan, earlier), " · ".join(facts), barred and f"By the rules it cannot fire: {barred}"]
    sparing = (barred or seldom_fired(weapon)) and not (last and not earlier)
    splitting = False
    while True:
        options = _options(play.battle, titan, known)
        if splitting:
            options = [each for each in options if getattr(each.value, "kind", "") != "structure"]
        default = NOBODY if sparing else key_for(options, previous) if previous else options[0].key
        switches = [_SPLIT._replace(on=splitting)] * any(map(splits, weapon.shots)) + [_DONE] * (not last)
        title = f"{'Primary target' if splitting else 'Target'} for the {weapon.name}"
        rear = bool(previous and previous.rear)
        target = yield from ask_target(title, options, "hold fire", default, known, detail, switches, rear)
        if not isinstance(target, Switch) or target == _DONE:
            break
        splitting = not splitting
    if not isinstance(target, Target):
        return target
    if barred:
        play.mark("overrule")
    bands = [Option(each.band[:1] or "r", f"{each.band}, {each.reach}", n) for n, each in enumerate(weapon.shots)]
    band = yield from choose(f"Range to {target.name}", bands, bands[-1].key)
    if splitting and splits(weapon.shots[band]):
        return Assignment(place, band, (yield from _split(play, titan, target, int(weapon.shots[band].dice), known)))
    return Assignment(place, band, (Share(target),))


def _split(play: Play, titan: Titan, primary: Target, dice: int, known: list[Target]) -> Steps[tuple[Share, ...]]:
    shares = [Share(primary, (yield from number(f"Dice at {primary.name}", 1, dice, 1)))]
    while left := dice - sum(share.dice for share in shares):
        taken = [share.target._replace(rear=False) for share in shares]
        options = [option for option in _options(play.battle, titan, known) if option.value not in taken]
        detail = [f'Within 4" of {primary.name} · {left} of {dice} dice left']
        target = yield from ask_target("Secondary target", options, "the rest at the primary", NOBODY, known, detail)
        if not isinstance(target, Target):
            shares[0] = Share(primary, shares[0].dice + left)
        else:
            shares.append(
                Share(target, (yield from number(f"Dice at {target.name}", 1, left, left)) if left > 1 else 1)
            )
    return tuple(shares)


def _summary(titan: Titan, assigned: Sequence[Assignment]) -> list[str]:
    """Weapons that are aimed alike share a line."""
    aims: dict[str, list[str]] = {}
    for each in assigned:
        weapon = titan.weapons[each.weapon]
        aim = ", ".join(f"{dice} " * bool(dice) + f"at {target.name}" for target, dice in each.shares)
        aims.setdefault(aim, []).append(weapon.short or weapon.name)
    return [f"{listed(weapons)}: {aim}" for aim, weapons in aims.items()]
