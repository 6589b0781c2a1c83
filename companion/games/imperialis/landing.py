"""Hits arriving: void shields, then saves, then Wounds."""

from companion.games.imperialis import damage, rulebook
from companion.games.imperialis.hits import GRAVITON_DAMAGE, Strike, Target
from companion.games.imperialis.saving import failed_saves
from companion.games.imperialis.units import Structure, Titan
from companion.play.amounts import for_each, roll_amount
from companion.play.procedure import Play
from companion.play.prompts import Steps
from companion.play.words import counted


def land(play: Play, strike: Strike, hits: int) -> Steps[int]:
    """Returns the number of saves failed."""
    if not hits:
        return 0
    if strike.harmless:
        play.tell(f"{strike.name} cannot harm {strike.target.name}")
        return 0
    if strike.target.kind == "titan":
        return (yield from _on_titan(play, strike, hits))
    if strike.target.kind == "structure":
        return (yield from _on_structure(play, strike, hits))
    return (yield from _on_the_table(play, strike, hits))


def survivor(play: Play, target: Target) -> Target | None:
    """The target; or if it has been destroyed, the next of its pack."""
    if not target.unit or (unit := play.battle.unit(target.unit)).in_play:
        return target
    mates = play.battle.mates(unit) if isinstance(unit, Titan) else []
    return Target.of(mates[0], target.rear) if mates else None


def _on_titan(play: Play, strike: Strike, hits: int) -> Steps[int]:
    titan = play.unit(strike.target.unit, Titan)
    play.focus = titan.id
    levels, hits = strike.against_shields(hits, titan.shields)
    if levels:
        damage.lose_shields(play, titan, levels)
    elif not hits:
        play.tell(f"{titan.name}'s void shields are untroubled by hits at AP 0")
    through, failures = hits, 0
    while hits and (titan := play.now(titan)).in_play:
        # In a pack, roll no more saves than could kill this Titan: the rest may fall to the next.
        batch = min(hits, -(-titan.wounds // strike.wounds_each)) if play.battle.mates(titan) else hits
        failed = yield from failed_saves(play, strike, batch)
        hits, failures = hits - batch, failures + failed
        if failed:
            damage.lose_wounds(play, titan, failed * strike.wounds_each, strike.name)
    if through:
        damage.afflict(play, titan, strike.traits)
    if hits and (mate := survivor(play, strike.target)):
        play.tell(f"{mate.name} takes the {counted(hits, 'hit')} left over")
        failures += yield from _on_titan(play, strike._replace(target=mate), hits)
    return failures


def _on_structure(play: Play, strike: Strike, hits: int) -> Steps[int]:
    structure = play.unit(strike.target.unit, Structure)
    play.focus = structure.id
    wounds = failed = yield from failed_saves(play, strike, hits)
    if "graviton-pulse" in strike.traits:
        play.tell("Graviton Pulse: it is the passed saves that do the harm")
        amount = for_each(hits - failed, GRAVITON_DAMAGE)
        wounds = (yield from roll_amount("Graviton Pulse: Wounds", amount)) if hits > failed else 0
    if wounds:
        damage.lose_wounds(play, structure, wounds, strike.name)
    return failed


def _on_the_table(play: Play, strike: Strike, hits: int) -> Steps[int]:
    target = strike.target
    failed = yield from failed_saves(play, strike, hits)
    if failed:
        killer = f"; Engine Killer makes each {strike.wounds_each}, on one model" * (strike.wounds_each > 1)
        play.tell(f"{target.name}: apply {counted(failed, 'Wound')}{killer}", "table")
    felt = {trait: value for trait, value in strike.traits.items() if target.heavy or trait != "shock-pulse"}
    if states := damage.lingering(felt):
        play.tell(f"{target.name}: {'; '.join(rulebook.rules('states')[state].brief for state in states)}", "table")
    return failed
