"""The odds of a volley, as sections of figures."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from companion.games.titanicus import rulebook
from companion.games.titanicus.odds import assumptions, on_titan, outcomes
from companion.games.titanicus.odds.declarations import declarations, staged
from companion.games.titanicus.odds.firing import Declared
from companion.games.titanicus.odds.on_banner import BannerTarget, Ranks
from companion.games.titanicus.odds.reckoning import Heat, Reckoning
from companion.games.titanicus.odds.rolls import heat_chances
from companion.games.titanicus.odds.scene import Scene, heat_of
from companion.games.titanicus.units import Banner, Titan
from companion.play.chances import Chances, certain
from companion.play.odds import Chance, Section, Spread, Volley, Work


class Worth(NamedTuple):
    """What advice compares: the better of two volleys is the greater. `strain` is the target's heat."""

    kill: Fraction
    structure: Fraction
    shields: Fraction
    strain: Fraction = Fraction()


def reckoning(volley: Volley) -> Reckoning[Any]:
    stage = staged(volley)
    target = stage.opening.target
    if isinstance(target, Banner):
        return Reckoning(stage, BannerTarget(target), certain(Ranks(stage.opening, target.lost)))
    return Reckoning(stage, on_titan.TitanTarget(), on_titan.opening(stage.opening))


def worth(reckoned: Reckoning[Any], volley: Sequence[Declared]) -> Work[Worth]:
    states, scene = (yield from reckoned.after(volley)), reckoned.stage.opening
    if isinstance(target := scene.target, Titan):
        after = yield from outcomes.aftermath(states)
        shields = after.scenes.map(lambda scene: _titan(scene).shields_lost).mean() - target.shields_lost
        strain = after.scenes.map(lambda scene: heat_of(scene.target)).mean() - target.heat
        return Worth(after.kill, after.structure_lost(target), shields, strain)
    return Worth(states.chance(lambda ranks: ranks.killed), _banner_structure(states, scene).mean(), Fraction())


def work_out(volley: Volley) -> Work[list[Section]]:
    reckoned, declared = reckoning(volley), declarations(volley)
    scene = reckoned.stage.opening
    yield
    states = yield from reckoned.after(declared)
    sections = (yield from _on_titan(states, scene)) if isinstance(scene.target, Titan) else _on_banner(states, scene)
    sections += _reactor((yield from reckoned.heat(declared)), scene)
    attacks = [
        reckoned.gunner.attack(scene, each, each.draining and isinstance(scene.attacker, Titan)) for each in declared
    ]
    return assumptions.noted(sections, scene, attacks)


def _titan(scene: Scene) -> Titan:
    assert isinstance(scene.target, Titan)
    return scene.target


def _on_titan(terms: Chances[on_titan.Term], opening: Scene) -> Work[list[Section]]:
    before = _titan(opening)
    after = yield from outcomes.aftermath(terms)
    titans = after.scenes.map(_titan_marks)
    result = [
        Chance("engine_kill", "Engine kill", after.kill, "bad"),
        Chance("shields_down", "Shields down" * bool(before.card.shields), titans.chance(lambda t: t[0]), "shield"),
    ]
    disabled = after.marks["body"].chance(lambda marks: set(marks[1]) != before.disabled)
    rarer = [
        ("weapon_disabled", "Weapon disabled", disabled),
        ("shut_down", "Shut down", titans.chance(lambda t: t[1] and not before.shut_down)),
        ("holofield_burnout", "Holofield Burnout", titans.chance(lambda t: t[2] and not before.burnt_out)),
    ]
    result += [Chance(key, label * bool(value), value) for key, label, value in rarer]
    yield
    spread = yield from outcomes.structure_spread(terms, before)
    return [
        Section("Result", result),
        Section("Structure", [Spread("structure_lost", "Points lost", spread)]),
        Section("Critical Damage", _criticals(after, before)),
    ]


def _titan_marks(scene: Scene) -> tuple[bool, bool, bool]:
    return not _titan(scene).shielded, _titan(scene).shut_down, _titan(scene).burnt_out


def _criticals(after: outcomes.Aftermath, before: Titan) -> list[Chance]:
    """The chance of reaching each level, or worse. Levels that it has already, or cannot reach, are not drawn."""
    found = []
    for name, location in before.card.locations.items():
        had: tuple[str, ...] = ()
        for level, effects in enumerate(location.criticals, 1):
            chance = after.marks[name].chance(lambda marks: marks[0][1] >= level)  # noqa: B023
            gained = [effect for effect in effects if effect not in had] or effects
            label = f"{name.title()} {level} " + ", ".join(_effect(before, effect) for effect in gained[-1:])
            shown = level > before.criticals[name] and chance > 0
            found.append(Chance(f"criticals.{name}.{level}", label.strip() * shown, chance, "orange"))
            had = effects
    return found


def _effect(titan: Titan, effect: str) -> str:
    return titan.card.called(rulebook.rules("criticals")[effect].name)


def _banner_structure(states: Chances[Ranks], opening: Scene) -> Chances[int]:
    assert isinstance(opening.target, Banner)
    before = Ranks(opening, opening.target.lost).structure
    return states.map(lambda ranks: before - ranks.structure)


def _on_banner(states: Chances[Ranks], opening: Scene) -> list[Section]:
    """A Banner's shields are down only if they are construct shields with no charge left."""
    before = Ranks(opening, 0).banner
    fallen = states.map(lambda ranks: len(before.standing) - len(ranks.banner.standing))
    charged = bool(before.card.construct_save)
    drained = states.chance(lambda ranks: charged and not ranks.banner.charges)
    result: list[Chance | Spread] = [
        Chance("engine_kill", "Banner destroyed", states.chance(lambda ranks: ranks.killed), "bad"),
        Chance("shields_down", "Charges spent" * charged, drained, "shield"),
        Spread("knights_lost", "Knights lost", fallen.spread()),
    ]
    structure = Spread("structure_lost", "Points lost", _banner_structure(states, opening).spread())
    return [Section("Result", result), Section("Structure", [structure])]


def _reactor(heat: Chances[Heat], opening: Scene) -> list[Section]:
    titan = opening.attacker
    if not isinstance(titan, Titan) or not heat.chance(lambda each: each.added or each.woke):
        return []
    added = heat.map(lambda each: each.added)
    chances = heat_chances(titan, added, heat.chance(lambda each: each.woke), "reactor.")
    mean = Spread("reactor.heat", "", added.spread())
    note = f"{float(mean.mean):+.2f} heat on average, if every weapon is fired."
    return [Section(titan.card.called("Attacker's reactor"), [mean, *chances], [note])]
