"""Void and ion saves."""

from attrs import evolve

from companion.dice import D3
from companion.games.titanicus import damage
from companion.games.titanicus.attacks.sighting import remember
from companion.games.titanicus.attacks.strike import Strike
from companion.games.titanicus.reactor import push
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import Banner, Titan
from companion.play.battle import Battle
from companion.play.checks import check, check_or_switch
from companion.play.choosing import unit_options
from companion.play.modifiers import reroll
from companion.play.offers import Draft
from companion.play.procedure import Play
from companion.play.prompts import Steps, Switch, choose, roll_one
from companion.play.words import counted

_TO_FULL = Switch("v", "Voids to Full")
_MERGE = Switch("m", "merged shields")


def _merge_partners(battle: Battle, titan: Titan) -> list[Titan]:
    friends = (other for other in battle.in_play(Titan) if other.side == titan.side and other.id != titan.id)
    return [each for each in friends if each.shielded and _merges(battle, titan, each) and _merges(battle, each, titan)]


def _merges(battle: Battle, titan: Titan, other: Titan) -> bool:
    """Within its Squadron, or where a rule lets it merge outside one."""
    rules = effects(battle, titan, "unit", other)
    return bool(rules.granting("merges")) or (not rules.granting("no-merging") and other in battle.mates(titan))


def void_saves(play: Play, target: Titan, strike: Strike, hits: int) -> Steps[None]:
    """Shields that are up stop the whole attack, even if it collapses them."""
    if not (saves := strike.void_saves(play.battle, target, hits)):
        play.tell(f"{target.name}'s shields shrug off hits of Strength {strike.strength}")
        return
    partners = _merge_partners(play.battle, target)
    squadron = [strike.attacker, *play.battle.mates(strike.attacker)] if strike.attacker else []
    sights = (each.sight for each in squadron if each.sight)
    merged = [sight.merged for sight in sights if (sight.target, sight.moment) == (target.id, play.battle.now)]
    titan = next((partner for partner in partners if partner.id in merged), target)
    switches, to_full, draft = [_TO_FULL, *([_MERGE] if partners else [])], False, Draft()
    extra = [counted(saves - hits, "extra save") + " for Voidbreaker" * ("voidbreaker" in strike.traits)] * (
        saves > hits
    )
    while True:
        need = strike.void_save(play.battle, play.now(titan))
        need = evolve(need, modifiers=need.modifiers.also(reroll("ones", _TO_FULL.label))) if to_full else need
        outcome = yield from check_or_switch(
            play, f"Shield saves: {titan.name}", need, saves, switches, unit=titan, detail=extra, draft=draft
        )
        if not isinstance(outcome, Switch):
            break
        if outcome == _TO_FULL:
            switches, to_full = [], (yield from push(play, titan, "voids"))
        else:
            others = [each for each in (target, *partners) if each.id != titan.id]
            titan = yield from choose(
                "Who takes the saves? It must be in base contact", unit_options(play.battle, others, target.side)
            )
            _remember_merge(play, strike, titan)
    if rule := outcome.need.modifiers.granting("extra-saves"):
        more = yield from roll_one(f"{rule}: extra saves", D3)
        again = evolve(
            outcome.need, modifiers=outcome.need.modifiers.where(lambda each: not each.effect.uses)._replace(offers=())
        )
        second = yield from check(play, f"Extra shield saves: {titan.name}", again, more)
        outcome = evolve(outcome, passed=outcome.passed + second.passed, shown=f"{outcome.shown}, then {second.shown}")
        saves += more
    play.tell(f"{titan.name} fails {saves - outcome.passed} of {counted(saves, 'save')} ({outcome.shown})")
    if outcome.passed < saves:
        damage.lose_shields(play, titan, saves - outcome.passed)


def _remember_merge(play: Play, strike: Strike, titan: Titan) -> None:
    """The choice stands for the rest of the attacker's activation."""
    if strike.attacker and (attacker := play.now(strike.attacker)).sight:
        remember(play, attacker, evolve(attacker.sight, merged=titan.id))
        play.focus = titan.id


def ward_saves(play: Play, titan: Titan, strike: Strike, hits: int) -> Steps[int]:
    """Returns the hits that get through."""
    if not (need := strike.ward_save(play.battle, titan)):
        return hits
    outcome = yield from check(play, f"{need.label}: {titan.name}", need, hits)
    play.tell(f"{titan.name} fails {hits - outcome.passed} of {counted(hits, 'save')} ({outcome.shown})")
    return hits - outcome.passed


def ion_saves(play: Play, banner: Banner, strike: Strike, hits: int) -> Steps[int]:
    """Returns the hits that get through."""
    if not (need := strike.ion_save(play.battle, banner)):
        return hits
    outcome = yield from check(play, f"Ion saves: {banner.name}", need, hits, unit=banner)
    failed = hits - outcome.passed
    play.tell(f"{banner.name} fails {failed} of {counted(hits, 'ion save')} ({outcome.shown})")
    if banner.charges:
        banner = play.now(banner)
        play.put(evolve(banner, charges_lost=banner.charges_lost + min(failed, banner.charges)))
    return failed
