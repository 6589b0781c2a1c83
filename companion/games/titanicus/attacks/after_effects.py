"""What Concussive, Quake and Shock do once a hit has got past the shields."""

from companion.dice import D3, D6
from companion.games.titanicus import banners, damage, rulebook
from companion.games.titanicus.armour import Hit
from companion.games.titanicus.attacks.strike import Strike
from companion.games.titanicus.rulebook import MOVEMENT
from companion.games.titanicus.situation import granted
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Status
from companion.play.checks import Need, check
from companion.play.procedure import Play
from companion.play.prompts import Steps, roll_one


def shock_need(best: Hit) -> Need:
    return Need("Shutdown on", 3 if best else 6)


def on_titan(play: Play, titan: Titan, strike: Strike, best: Hit) -> Steps[None]:
    """A doomed Titan is still turned or shoved, as that comes before its Catastrophic Damage roll."""
    if play.now(titan).destroyed:
        return
    braced = strike.traits.keys() & {"concussive", "quake"} and (yield from _braced(play, titan))
    steady = granted(play.battle, play.now(titan), "steady")
    if "concussive" in strike.traits and not braced:
        face = yield from roll_one(f"Concussive: {titan.name}", D6, '1-2 turn left · 3-4 shoved D3" · 5-6 turn right')
        if face in (3, 4):
            inches = yield from roll_one("Concussive: inches", D3)
            play.tell(f'Move {titan.name} {inches}" straight away from the attacker, keeping its facing', "table")
        elif steady:
            play.tell(f"{titan.name} is not turned: {steady}")
        else:
            play.tell(f"Turn {titan.name} 45° to its {'left' if face < 3 else 'right'}", "table")
    if damage.doomed(play.battle, titan.id):
        return
    if not (braced or steady):
        _quake(play, titan, strike)
    if "shock" in strike.traits:
        if (yield from check(play, f"Shock: {titan.name}", shock_need(best))).passed:
            damage.shut_down(play, titan, shock=True)
        else:
            play.tell(f"{titan.name} rides out the Shock")


def _braced(play: Play, titan: Titan) -> Steps[bool]:
    if not (rule := granted(play.battle, play.now(titan), "braced")):
        return False
    outcome = yield from check(play, f"{rule}: {titan.name}", Need("Stands firm on", 2))
    play.tell(f"{titan.name} {'stands firm' if outcome.passed else 'is staggered'} ({outcome.shown})")
    return bool(outcome.passed)


def on_banner(play: Play, banner: Banner, strike: Strike, best: Hit) -> None:
    if not play.now(banner).destroyed:
        _quake(play, banner, strike)
        if "concussive" in strike.traits and best:
            banners.shake(play, banner)


def _quake(play: Play, unit: Fighter, strike: Strike) -> None:
    if "quake" in strike.traits:
        rule = rulebook.rules("states")["quake"]
        play.give(unit, Status(rule.name, until=play.next_end_of(MOVEMENT), rule=rule))
        play.tell(f"{unit.name} is at {rule.brief}", "bad")
