"""Bringing a Structure down with the Titan itself, and with its Wrecker weapons."""

from collections.abc import Sequence

from companion.catalog import roll_tables
from companion.errors import Problem
from companion.games.imperialis import damage, rulebook, stats, upkeep
from companion.games.imperialis.assignments import FIRE
from companion.games.imperialis.cards import Weapon, amount
from companion.games.imperialis.hits import Strike, Target
from companion.games.imperialis.saving import failed_saves
from companion.games.imperialis.structures import touch
from companion.games.imperialis.units import WRECKED, Structure, Titan
from companion.play.amounts import roll_amount
from companion.play.battle import Battle, Call, Status
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Steps, keyed
from companion.play.tables import roll_on
from companion.play.words import listed


def ram_damage(starting_wounds: int) -> str:
    return "D3+2" if starting_wounds >= 7 else "D3+1" if starting_wounds >= 5 else "D3"


def wreck(play: Play, call: Call) -> Steps[None]:
    """Every target is named before any roll. Wreckers on one Structure pool into one save."""
    titan = play.unit(call.unit, Titan)
    within_reach = titan.engaged(play.battle) or play.battle.in_play(Structure)
    if not within_reach:
        raise Problem("No Structure is standing: s adds one")
    barred = _bar(play.battle, titan)
    rammed = yield from _declared(f"{titan.name} rams", within_reach, None, barred)
    swings: dict[str, list[Weapon]] = {}
    for weapon in titan.weapons:
        if "wrecker" in weapon.has and (
            at := (yield from _declared(f"The {weapon.name} strikes", within_reach, rammed))
        ):
            swings.setdefault(at, []).append(weapon)
    if not rammed and not swings:
        play.tell(f"{titan.name} wrecks nothing")
        return
    if barred:
        play.mark("overrule")
    targets = [each for each in within_reach if each.id in (rammed, *swings)]
    play.label = f"{titan.name} wrecks {listed(each.name for each in targets)}"
    for structure in targets:
        if structure.id not in titan.touching:
            touch(play, titan, structure, True)
    play.give(titan, Status(WRECKED, until=play.round_end(), shown=False))
    if rammed:
        yield from _ram(play, titan, play.unit(rammed, Structure))
    for at, weapons in swings.items():
        yield from _swing(play, weapons, play.unit(at, Structure))
    upkeep.has_wrecked(play, titan)


def _bar(battle: Battle, titan: Titan) -> str:
    if titan.destroyed:
        return "it is destroyed"
    if titan.count(WRECKED):
        return "it has wrecked this round"
    if battle.phase != rulebook.COMBAT or stats.acting_order(titan) not in ("first-fire", "advance"):
        return "it wrecks only in Combat, on First Fire or Advance"
    shooting = any((owed.call.rule, owed.call.unit) == (FIRE, titan.id) for owed in battle.owed)
    return "it wrecks before or after its shots, not among them" * shooting


def _declared(title: str, structures: Sequence[Structure], likely: str | None, barred: str = "") -> Steps[str]:
    options = [*keyed(((each.name, each.id) for each in structures), "123456789"), Option("x", "nothing", "")]
    default = next((option.key for option in options if likely and option.value == likely), "1")
    prompt = Choose(title=title, options=options, default=default)
    return (yield from prompt.explained(barred and f"By the rules it cannot: {barred}"))


def _ram(play: Play, titan: Titan, structure: Structure) -> Steps[None]:
    play.focus = structure.id
    row = yield from roll_on(play, roll_tables.table(rulebook.GAME, "ramming"), titan.name)
    cause = f"rammed by {titan.name}"
    if (yield from failed_saves(play, Strike(cause, int(row.effect), {}, Target.of(structure)), 1)):
        wounds = yield from roll_amount("Ram: Wounds", ram_damage(titan.card.wounds))
        damage.lose_wounds(play, structure, wounds, cause)


def _swing(play: Play, weapons: Sequence[Weapon], structure: Structure) -> Steps[None]:
    name = listed(weapon.name for weapon in weapons)
    if not structure.in_play:
        play.tell(f"{name}: {structure.name} is already down")
        return
    play.focus = structure.id
    ap = sum(weapon.melee.ap for weapon in weapons if weapon.melee)
    wounds = sum(amount(weapon.has, "wrecker") for weapon in weapons)
    play.tell(f"{name} against {structure.name}: AP {ap}, Wrecker ({wounds})")
    if (yield from failed_saves(play, Strike(name, ap, {}, Target.of(structure)), 1)):
        damage.lose_wounds(play, structure, wounds, name)
