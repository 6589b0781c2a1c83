"""The battle part-way through a volley, as far as any rule can see it."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, cached_property

from attrs import evolve, fields

from companion.games.titanicus import rulebook
from companion.games.titanicus.game import GAME
from companion.games.titanicus.situation import rules_on
from companion.games.titanicus.units import Fighter, Titan
from companion.play.battle import Battle
from companion.play.checks import spend
from companion.play.modifiers import Modifier, Modifiers, condition
from companion.play.procedure import Play

_DEFENCES = ("void-save", "disabled", "push", "command")
_ROLLS = (*_DEFENCES, "hit", "armour", "dice", "strength", "traits", "range", "bs", "ws")


def offer_name(offer: Modifier) -> str:
    """The setting that takes an offer up."""
    return f"{offer.name} ({offer.effect.offer or 'if it applies'})"


class Stage:
    """Two units, the offers that are taken up between them, and every scene that they have come to.

    `facts` and `words` are all that their rules' conditions test, and `limited` is whether any rule can be used up.
    """

    def __init__(self, battle: Battle, attacker: str, target: str, taken: frozenset[str]) -> None:
        self.attacker, self.target = attacker, target
        self.offers = taken
        self._scenes: dict[Hashable, Scene] = {}
        self.opening = self.scene(battle)
        named = list(self._effects())
        effects = [effect for _, effect in named]
        self.offers &= set(map(offer_name, named))
        self.limited = any(effect.uses for effect in effects)
        tests = [condition(text) for effect in effects for text in effect.when]
        self.facts = {test.fact.removeprefix("other-") for test in tests}
        self.words = {word for test in tests for word in test.value.split("|")}

    def scene(self, battle: Battle) -> "Scene":
        """Equal markers give the very same scene, so that scenes are quick to hash and can hold caches."""
        scene = Scene(self, battle)
        return self._scenes.setdefault((_markers(scene.attacker), _markers(scene.target)), scene)

    def taken(self, modifiers: Modifiers) -> Modifiers:
        for offer in modifiers.offers:
            if offer_name(offer) in self.offers:
                modifiers = modifiers.switched(offer)
        return modifiers

    def _effects(self) -> Iterator[Modifier]:
        """Every effect that might come to bear on the volley."""
        battle = self.opening.battle
        own = [*rules_on(battle, self.opening.attacker), *rules_on(battle, self.opening.target)]
        own += rulebook.rules("criticals").values()
        yield from (
            Modifier(rule.name, effect) for rule in own for effect in rule.effects if effect.on.startswith(_ROLLS)
        )
        others = (rule for holder in (*battle.units, *battle.sides) for rule in holder.rules_in_force)
        yield from (
            Modifier(rule.name, effect)
            for rule in others
            for effect in rule.effects
            if effect.on.endswith(("-friend", "-enemy"))
        )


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

    def spending(self, unit: Fighter, modifiers: Modifiers) -> "Scene":
        limited = any(modifier.effect.uses for modifier in modifiers.applied)
        return self.after(lambda play: spend(play, unit, modifiers)) if limited else self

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
        """As a shot sees it: shields are only up or down, and reactors are as they began unless a rule reads them."""
        scene, opening = self, self.stage.opening
        if isinstance(self.target, Titan) and isinstance(opening.target, Titan) and self.target.shielded:
            scene = scene.shields_at(opening.target.shields_lost)
        for unit in () if "reactor" in self.stage.facts else (opening.attacker, opening.target):
            scene = scene.heated(unit.id, heat_of(unit))
        return scene

    def seen_level(self, titan: Titan, location: str, level: int) -> int:
        """The lowest critical level that the rest of the volley could not tell from this one."""
        levels = [(), *titan.card.locations[location].criticals]
        seen = [{effect for effect in effects if self._minds(titan, effect)} for effects in levels]
        if location == "head" and "head-critical" in self.stage.facts:
            seen[0] = {"unharmed"}
        level = min(level, len(levels) - 1)
        while level > titan.criticals[location] and seen[level] == seen[level - 1]:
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
