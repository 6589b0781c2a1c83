"""Damage to a Knight Banner: casualties, and being Shaken."""

from collections.abc import Iterable

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import armour, rulebook, stats
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.command import command_check
from companion.games.titanicus.reminders import happen
from companion.games.titanicus.units import SHAKEN, Banner, Knight
from companion.play.battle import Call, Status
from companion.play.checks import Need, check
from companion.play.procedure import Play
from companion.play.prompts import Steps, choose, keyed
from companion.play.words import counted, listed

_UNCHECKED = "Casualties behind the owed check"


def take_hits(play: Play, banner: Banner, hits: Iterable[Hit], aimed: bool = False) -> Steps[None]:
    banner, hits = play.now(banner), sorted(hits, reverse=True)
    lost, casualties = armour.banner_losses(banner.card, banner.lost, hits)
    banner = play.put(evolve(banner, lost=lost))
    kinds = listed(f"{hits.count(hit)} {hit.name.lower()}" for hit in dict.fromkeys(hits))
    left = f"; {structure_state(banner)}" if casualties < len(banner.standing) else ""
    play.tell(f"{banner.name}: {kinds}{left}", "bad" if any(hits) else "")
    yield from lose_knights(play, banner, casualties, aimed)


def structure_state(banner: Banner) -> str:
    return f"{banner.card.structure - banner.lost} of {banner.card.structure} Structure left"


def described(banner: Banner, knight: Knight) -> str:
    weapons = (banner.weapon(slot) for slot in knight.weapons)
    return f"{knight.name} ({', '.join(weapon.short or weapon.name for weapon in weapons) or 'unarmed'})"


def lose_knights(play: Play, banner: Banner, count: int, aimed: bool = False, shaking: bool = True) -> Steps[None]:
    """The owner picks, unless the attack was aimed. Among Knights armed alike, the leader falls last unasked."""
    for left in range(min(count, len(play.now(banner).standing)), 0, -1):
        banner = play.now(banner)
        kinds = {knight: number for number, knight in banner.standing.items()}
        options = keyed((described(banner, knight), number) for knight, number in reversed(kinds.items()))
        alike = len({tuple(sorted(knight.weapons)) for knight in kinds}) == 1
        if left == len(banner.standing) or (alike and not aimed):
            options = options[:1]
        fallen = yield from choose(f"Which Knight falls? The {'attacker' if aimed else 'owner'} picks", options)
        banner = play.put(evolve(banner, fallen=(*banner.fallen, fallen)))
        play.tell(f"{banner.name} loses a {described(banner, banner.knights[fallen])}", "bad")
    if count and not banner.standing:
        play.destroy(play.put(evolve(banner, lost=0)), "its last Knight fell")
        play.forgive(lambda call: call.unit == banner.id)
        happen(play, banner, "destroyed")
    elif count and shaking and not banner.count(SHAKEN):
        _owe_check(play, banner, count)


def _owe_check(play: Play, banner: Banner, casualties: int) -> None:
    """Knights that are removed by hand, a key for each, are one attack's casualties."""
    check = Call("shaken", banner.id)
    waiting = any(owed.call == check for owed in play.battle.owed)
    play.give(banner, Status(_UNCHECKED, casualties + waiting * banner.count(_UNCHECKED), shown=False))
    if not (waiting and "by hand" in play.marks):
        play.owe(f"{banner.name}: Command check or be Shaken", check)


def shake(play: Play, banner: Banner) -> None:
    banner = play.give(banner, Status(SHAKEN, rule=rulebook.rules("states")["shaken"]))
    play.put(evolve(banner, order=""))
    play.forgive(lambda call: call == Call("shaken", banner.id))
    play.tell(f"{banner.name} is Shaken", "bad")
    happen(play, banner, "shaken")


def shaken_check(play: Play, call: Call) -> Steps[None]:
    banner = play.unit(call.unit, Banner)
    if not (yield from command_check(play, banner, "Casualties", stats.command(play.battle, banner, "shaken"))):
        shake(play, banner)


def rally(play: Play, call: Call) -> Steps[None]:
    banner = play.unit(call.unit, Banner)
    need = stats.command(play.battle, banner, "shaken", purpose="rally")
    if (yield from command_check(play, banner, "Rally", need)):
        play.lift(banner, SHAKEN)
        play.tell(f"{banner.name} is no longer Shaken", "good")


def autosimulacra(play: Play, call: Call) -> Steps[None]:
    banner = play.unit(call.unit, Banner)
    outcome = yield from check(play, "Blessed Autosimulacra", Need("Repair", 6), max(1, len(banner.standing)))
    banner = play.put(evolve(play.now(banner), lost=max(0, banner.lost - outcome.passed)))
    play.tell(f"{banner.name} mends {counted(outcome.passed, 'point')} ({outcome.shown}); {structure_state(banner)}")


def restore_knight(play: Play, banner: Banner) -> None:
    if not banner.fallen:
        raise Problem(f"{banner.name} has lost no Knights")
    banner = play.put(evolve(banner, fallen=banner.fallen[:-1]))
    if (unchecked := banner.count(_UNCHECKED) - 1) > 0:
        play.give(banner, Status(_UNCHECKED, unchecked, shown=False))
    else:
        play.lift(banner, _UNCHECKED)
        play.forgive(lambda call: call == Call("shaken", banner.id))
    play.tell(f"{banner.name}: {counted(len(banner.standing), 'Knight')} standing")
    if banner.destroyed:
        play.restore(banner)
