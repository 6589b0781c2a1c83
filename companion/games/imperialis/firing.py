"""Rolling one weapon's assigned dice."""

from companion.games.imperialis import stats, templates
from companion.games.imperialis.assignments import Assignment, Share, spread, strike_of
from companion.games.imperialis.cards import Profile
from companion.games.imperialis.hits import Strike
from companion.games.imperialis.impale import impale
from companion.games.imperialis.landing import land, survivor
from companion.games.imperialis.units import Titan
from companion.play.amounts import roll_amount
from companion.play.battle import Call
from companion.play.checks import check_or_switch
from companion.play.procedure import Play
from companion.play.prompts import Steps, Switch, number
from companion.play.words import counted


def fire(play: Play, call: Call) -> Steps[None]:
    titan, assignment = play.unit(call.unit, Titan), Assignment.of(call)
    weapon = titan.weapons[assignment.weapon]
    profile, shares = weapon.shots[assignment.band], assignment.shares
    play.label = f"{titan.name}: {weapon.name}"
    dice = yield from roll_amount(f"{weapon.name}: Dice", profile.dice)
    if spread(profile):
        shares = yield from templates.shares(play, titan, profile, shares[0].target, dice)
    for share in shares:
        yield from _at(play, titan, weapon.name, profile, Share(share.target, share.dice or dice))
    if not shares:
        play.tell(f"{weapon.name} catches nobody")


def _at(play: Play, titan: Titan, name: str, profile: Profile, share: Share) -> Steps[None]:
    if not (target := survivor(play, share.target)):
        play.tell(f"{name}: {share.target.name} is already destroyed, so the dice are lost")
        return
    strike, dice = strike_of(name, profile, target), share.dice
    if strike.harmless:
        play.tell(f"{name} cannot harm {target.name}")
        return
    if "warp" in strike.traits and target.kind not in ("titan", "knight"):
        dice = yield from number(f"Warp: models of the {target.name} in range and sight", 1, 99, 1)
    hits = yield from _hits(play, titan, f"To hit {target.name}", strike, profile.hit, dice)
    if "impale" in strike.traits:
        yield from impale(play, titan, strike, hits)
        return
    failed = yield from land(play, strike, hits)
    if failed and "deflagrate" in strike.traits and (target := survivor(play, target)):
        strike = strike._replace(target=target)
        hits = yield from _hits(play, titan, f"Deflagrate: to hit {target.name}", strike, profile.hit, failed)
        yield from land(play, strike, hits)


def _hits(play: Play, titan: Titan, title: str, strike: Strike, printed: int, dice: int) -> Steps[int]:
    need = strike.to_hit(printed, stats.effects(play.battle, titan, "hit"))
    play.focus = strike.target.unit or titan.id
    may_garrison = bool(strike.grants("shells-garrisons")) and strike.target.kind == "infantry"
    garrison = False
    while True:
        count = (dice + 1) // 2 if garrison else dice
        switches = [Switch("h", "a garrison: half Dice", garrison)] * may_garrison
        outcome = yield from check_or_switch(play, title, need, count, switches, sixes="rapid-fire" in strike.traits)
        if not isinstance(outcome, Switch):
            break
        garrison = not garrison
    hits = strike.hits_from(outcome.passed, outcome.sixes)
    play.tell(f"{strike.name}: {counted(hits, 'hit')} on {strike.target.name} ({outcome.shown})")
    return hits
