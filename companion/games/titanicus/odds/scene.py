"""The battle part-way through a volley, as far as any rule can see it."""

import re
from collections.abc import Callable, Hashable, Iterator
from functools import cache, cached_property

from attrs import evolve, fields

from companion.games.titanicus import rulebook
from companion.games.titanicus.game import GAME
from companion.games.titanicus.situation import rules_on
from companion.games.titanicus.units import Fighter, Titan
from companion.play.battle import Battle
from companion.play.modifiers import Effect, Modifier, Modifiers, condition
from companion.play.offers import spend
from companion.play.procedure import Play

_DEFENCES = ("void-save", "disabled", "ward", "push", "command")
_ROLLS = (
    *_DEFENCES,
    "hit",
    "armour",
    "attack",
    "dice",
    "strength",
    "traits",
    "range",
    "bs",
    "ws",
    "detonation",
    "smash-dice",
    "criticals",
    "critical-incoming",
)


def offer_name(offer: Modifier) -> str:
    """The setting that takes an offer up. One rule may make the same offer on several kinds of roll."""
    roll = re.sub("-(against|friend|enemy)$", "", offer.effect.on).replace("-", " ")
    return f"{offer.name}, {roll} ({offer.effect.offer})"


class Stage:
    """Two units, the offers that are taken up between them, and every scene that they have come to.

    `facts` and `words` are all that their rules' conditions test, and `limited` is whether harm can use up a rule.
    """

    def __init__(self, battle: Battle, attacker: str, target: str, offers: frozenset[str]) -> None:
        self.attacker, self.target, self.offers = attacker, target, offers
        self._scenes: dict[Hashable, Scene] = {}
        self.opening = self.scene(battle)
        effects = [
            each for each in self._effects() if each.on.startswith(_ROLLS) and not each.on.startswith("attacked")
        ]
        harms = ("armour", "detonation", "critical-incoming")
        self.limited = any(effect.uses and effect.on.startswith(harms) for effect in effects)
        tests = [condition(text) for effect in effects for text in effect.when]
        tests += [condition(f"{effect.each}>={effect.most or 99}") for effect in effects if effect.each]
        self.facts = {test.fact.removeprefix("other-").removeprefix("holder-") for test in tests}
        self.facts |= {"criticals" for effect in effects if effect.on == "criticals"}
        self.words = {word for test in tests for word in test.value.split("|")}
        self.reads_heat = bool(self.facts & {"reactor", "heat"})
        counts = [int(test.value or 0) + 1 for test in tests if test.fact.endswith("structure-lost")]
        # An Armour roll is given its own location's marker in any case.
        marked = "compromised" in self.facts or any(
            "damaged" in text for effect in effects if not effect.on.startswith("armour") for text in effect.when
        )
        self.most_lost_seen = 99 if marked else max(counts, default=0)

    def scene(self, battle: Battle) -> "Scene":
        """Equal markers give the very same scene, so that scenes are quick to hash and can hold caches."""
        scene = Scene(self, battle)
        return self._scenes.setdefault((_markers(scene.attacker), _markers(scene.target)), scene)

    def taking(self, modifiers: Modifiers) -> tuple[Modifier, ...]:
        return tuple(offer for offer in modifiers.offers if offer_name(offer) in self.offers)

    def taken(self, modifiers: Modifiers) -> Modifiers:
        return modifiers._replace(applied=(*modifiers.applied, *self.taking(modifiers)))

    def _effects(self) -> Iterator[Effect]:
        """Those of the two units, of any Critical Damage to come, and of everyone's auras."""
        battle = self.opening.battle
        own = [*rules_on(battle, self.opening.attacker), *rules_on(battle, self.opening.target)]
        yield from (effect for rule in (*own, *rulebook.rules("criticals").values()) for effect in rule.effects)
        others = (rule for holder in (*battle.units, *battle.sides) for rule in holder.rules_in_force)
        yield from (effect for rule in others for aura in rule.auras for effect in rule.hooks[aura])


def _markers(unit: Fighter) -> Hashable:
    values = (getattr(unit, each.name) for each in fields(type(unit)) if not each.metadata)
    return tuple(tuple(value.values()) if isinstance(value, dict) else value for value in values)


class Scene:
    """Damage that no rule looks at is kept outside the scene, which is what keeps the scenes few."""

    def __init__(self, stage: Stage, battle: Battle) -> None:
        self.stage, self.battle = stage, battle
        play = Play(GAME, battle)
        self.attacker, self.target = play.unit(stage.attacker, Fighter), play.unit(stage.target, Fighter)
        self.heated, self.shields_at = cache(self._heated), cache(self._shields_at)

    def after(self, change: Callable[[Play], object]) -> "Scene":
        play = Play(GAME, self.battle)
        change(play)
        return self.stage.scene(play.battle)

    def spending(self, unit: Fighter, modifiers: Modifiers, rerolled: bool = False) -> "Scene":
        limited = any(modifier.effect.uses for modifier in modifiers.applied)
        return self.after(lambda play: spend(play, unit, modifiers, rerolled)) if limited else self

    def _heated(self, unit_id: str, heat: int) -> "Scene":
        unit = self.battle.unit(unit_id)
        if not isinstance(unit, Titan) or min(heat, unit.most_heat) == unit.heat:
            return self
        return self.after(lambda play: play.put(evolve(unit, heat=min(heat, unit.most_heat))))

    def _shields_at(self, lost: int) -> "Scene":
        titan = self.target
        assert isinstance(titan, Titan)
        return (
            self if lost == titan.shields_lost else self.after(lambda play: play.put(evolve(titan, shields_lost=lost)))
        )

    @cached_property
    def plain(self) -> "Scene":
        """As a shot sees it: shields are only up or down, and reactors as they began, unless a rule reads more."""
        scene, opening = self, self.stage.opening
        shielded = isinstance(self.target, Titan) and self.target.shielded
        if shielded and isinstance(opening.target, Titan) and "shields-lost" not in self.stage.facts:
            scene = scene.shields_at(opening.target.shields_lost)
        for unit in () if self.stage.reads_heat else (opening.attacker, opening.target):
            scene = scene.heated(unit.id, heat_of(unit))
        return scene

    def seen_level(self, titan: Titan, location: str, level: int) -> int:
        """The lowest critical level that the rest of the volley could not tell from this one."""
        levels = [(), *titan.card.locations[location].criticals]
        seen = [{effect for effect in effects if self._minds(titan, effect)} for effects in levels]
        if "location-critical" in self.stage.facts or (location == "head" and "head-critical" in self.stage.facts):
            seen[0] = {"unharmed"}
        level = min(level, len(levels) - 1)
        while (
            "criticals" not in self.stage.facts and level > titan.criticals[location] and seen[level] == seen[level - 1]
        ):
            level -= 1
        return level

    def _minds(self, titan: Titan, critical: str) -> bool:
        if critical in self.stage.words or critical == "holofield-burnout":
            return True
        ons = [effect.on for effect in rulebook.rules("criticals")[critical].effects]
        shields = titan.shielded and (critical == "vsg-burnout" or any(on in _DEFENCES for on in ons))
        return shields or any(on == "disabled" or on.endswith(("-against", "-enemy")) for on in ons)


def heat_of(unit: Fighter) -> int:
    return unit.heat if isinstance(unit, Titan) else 0
