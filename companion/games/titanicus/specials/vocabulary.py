"""Every word that an effect may use, so that a rule which the engine would never read is refused, not just stored."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from companion.games.titanicus import facts, rulebook, traits
from companion.play.modifiers import Effect, condition


class Hook(NamedTuple):
    """What an effect `on` this may set, which `grants` it may make, and which facts are `given` with it.

    `reach` lists the endings that carry it to other units. Each holds words parted by spaces.
    """

    reads: str
    grants: str = ""
    given: str = ""
    reach: str = ""


_AURAS, _ALL = "friend enemy", "friend enemy against"
_WEAPON = "weapon named mount trait dice strength"
_SHOT = f"{_WEAPON} range inches close cover arc aimed location blind maximal cause using"
_STAT, _ROLL = "add to halve", "add to reroll remind offer"
_MOMENT = Hook("remind", reach=_AURAS)

HOOKS: Mapping[str, Hook] = {
    "speed": Hook(_STAT, given="boosted"),
    "manoeuvre": Hook(_STAT, given="boosted"),
    "bs": Hook(_STAT),
    "ws": Hook(_STAT),
    "clades": Hook(_STAT),
    "blast-scale": Hook(_STAT),
    "leak": Hook("add"),
    "range": Hook(_STAT, given=f"{_WEAPON} range inches"),
    "disabled": Hook(_STAT),
    "shots": Hook("add to", given=_WEAPON),
    "refit": Hook("", "front-arc", _WEAPON),
    "direct-hit": Hook("add to", given="location"),
    "criticals": Hook("add to", "wounds-princeps", "location"),
    "unit": Hook(
        "",
        "agile always-ordered autosimulacra braced channels fires-all holds-still ignores-failure keeps-order merges "
        "move-or-fight mutation no-combat no-locomotors no-merging no-movement no-orders no-raising no-stabilisers "
        "orders-continue partly-shut-down pushes-at-limit split-fire steady strides twinned unreachable",
    ),
    "command": Hook(
        f"{_ROLL} cost",
        "passes fails unmodified no-penalties never-penalised binding characteristic "
        "no-re-rolls second-die worse-of-two",
        "check wanted purpose",
        _AURAS,
    ),
    "restart": Hook(_ROLL, reach=_AURAS),
    "push": Hook(
        "reroll remind offer",
        "free blank-wakes blank-heats double-is-one worse-of-two better-of-two",
        "purpose",
        _AURAS,
    ),
    "repair": Hook("add reroll remind offer", "one-die-better sixes-vent-two", "purpose", _AURAS),
    "repair-dice": Hook(f"{_STAT} remind offer", given="purpose", reach=_AURAS),
    "repair-job": Hook("add to offer", "barred", "purpose repair location", _AURAS),
    "vent-dice": Hook("add", given="purpose"),
    "attack": Hook("remind offer cost", given=_SHOT, reach=_ALL),
    "dice": Hook(f"{_STAT} remind offer cost", given=_SHOT, reach=_ALL),
    "strength": Hook(f"{_STAT} remind offer cost", given=_SHOT, reach=_ALL),
    "traits": Hook("remind offer cost", given=_SHOT, reach=_ALL),
    "scatter": Hook("to", given=_SHOT),
    "smash-dice": Hook("to", "large-die"),
    "hit": Hook(_ROLL, "unmodified offsets either-skill cool-maximal sixes-double extra-hits", _SHOT, _ALL),
    "void-save": Hook(_ROLL, "extra-saves", _SHOT, _ALL),
    "ion-save": Hook(_ROLL, given=_SHOT, reach=_ALL),
    "void-dice": Hook("add", given=_SHOT),
    "ion-strength": Hook("add", given=_SHOT),
    "ward": Hook("to", given=_SHOT),
    "location": Hook("reroll remind offer", given=_SHOT, reach=_ALL),
    "armour": Hook("add reroll remind offer", "no-bonuses no-damage-bonus no-fusion rends-one", _SHOT, _ALL),
    "detonation": Hook("add remind", "spends", reach=_AURAS),
    "overload": Hook("add reroll remind offer", "skipped small-die"),
    "catastrophic": Hook("add reroll remind offer", "defied all-or-nothing"),
    "machine-spirit": Hook("add reroll remind offer cost", "pick pick-of-two", reach=_AURAS),
    "manifestation": Hook("add remind offer"),
    "deployment": _MOMENT,
    "round-start": _MOMENT,
    **dict.fromkeys(rulebook.PHASE_IDS, _MOMENT),
    "combat": _MOMENT._replace(grants="ardex"),
    "ordered": _MOMENT,
    "attacked": _MOMENT._replace(given=_SHOT),
    "shields-down": _MOMENT._replace(grants="spends"),
    "devastating-hit": _MOMENT._replace(given="location"),
    "critical-incoming": _MOMENT._replace(grants="downgraded", given="location"),
    "critical-hit": _MOMENT._replace(grants="cools-reactor", given="location"),
    "critical-damage": _MOMENT._replace(given="location"),
    "shaken": _MOMENT,
    "destroyed": _MOMENT,
    "stratagem-points": Hook("add"),
    "victory": Hook("add offer"),
    "action": Hook("to remind offer cost then only"),
}

DEEDS = (
    "friend enemy others enemy-banners maniple legio side if-check unless-check push "
    "pick-weapon pick-disabled all-disabled all-working smash last-shots "
    "pick-order pick-location pick-critical pick-quarry "
    "for-phase for-round for-battle through-round through-combat until-combat lapse tally "
    "activation again no-combat first-player initiative concede "
    "new-order change-order lose-order disrupt-orders madness shake rally squadron seniores essence "
    "attack bile tempest body-hit disable mend-weapon repair emergency-repair cool rekindle overcharge "
    "overload catastrophic replay-stratagem"
)
"""What an action's `then` may list."""

_NUMBERS = {
    *("round", "side", "scale", "heat", "shields-lost", "structure-lost", "disabled", "criticals", "same-orders"),
    *("units-lost", "legio-titans-lost", "enemy-titans-lost", "dice", "strength", "inches", "cover"),
}
_FIELDS = ("add", "to", "halve", "reroll", "remind", "offer", "cost", "then", "only")


def hook_of(on: str) -> Hook | None:
    name, _, ending = on.rpartition("-")
    return HOOKS.get(on) or (HOOKS[name] if name in HOOKS and ending in HOOKS[name].reach.split() else None)


def faults(effect: Effect) -> Iterator[str]:
    """Whatever in the effect would go unread."""
    if not (hook := hook_of(effect.on)):
        yield f"on: nothing is called {effect.on!r}"
        return
    for name in _FIELDS:
        if getattr(effect, name) != getattr(Effect(""), name) and name not in hook.reads.split():
            yield f"{name} does nothing on {effect.on!r}"
    if effect.grant and not _can_grant(effect.on, effect.grant, hook):
        yield f"grant: {effect.grant!r} means nothing on {effect.on!r}"
    if effect.on == "action" and not effect.offer:
        yield "an action needs an offer, which is its line in the menu"
    yield from (f"then: nothing is called {deed!r}" for deed in effect.then if deed not in DEEDS.split())
    if effect.each and effect.each not in _NUMBERS and not effect.each.startswith(facts.TALLY):
        yield f"each: {effect.each!r} is not a number"
    yield from condition_faults("when", effect.when, hook.given, f"on {effect.on!r}")
    yield from condition_faults("only", effect.only, _WEAPON)


def condition_faults(field: str, texts: Iterable[str], given: str, where: str = "here") -> Iterator[str]:
    """`given` holds the facts that are known besides those of the unit and the battle."""
    for test in map(condition, texts):
        fact = test.fact.removeprefix("other-").removeprefix("holder-")
        tally = fact.startswith(facts.TALLY)
        if not (tally or fact in facts.FACTS or fact in ("mount", "engaged", *given.split())):
            yield f"{field}: " + (
                f"{fact!r} is not known {where}" if fact in facts.GIVEN else f"nothing is called {fact!r}"
            )
        elif test.comparison and not test.value.isdigit() and (tally or fact in _NUMBERS):
            yield f"{field}: {fact!r} is a number, so it cannot be {test.value!r}"


def is_trait(printed: str) -> bool:
    try:
        return traits.trait(printed).id in rulebook.rules("traits")
    except ValueError:
        return False


def _can_grant(on: str, grant: str, hook: Hook) -> bool:
    if grant in hook.grants.split() or on == "action":
        return True
    if on == "criticals":
        return grant in rulebook.rules("criticals")
    if on.startswith("traits"):
        return is_trait(grant)
    tables = (name for name in ("overload", "catastrophic", "machine-spirit", "manifestation") if on.startswith(name))
    return any(row.effect == grant for name in tables for row in rulebook.table(name).rows)
