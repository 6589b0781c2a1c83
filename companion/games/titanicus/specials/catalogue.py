"""What a list can add to its cards: maniples, Legios, traits, wargear, mutations and legends."""

from collections.abc import Iterable, Mapping

from attrs import Factory, evolve, frozen

from companion.catalog import files
from companion.catalog.schema import checked
from companion.errors import Problem
from companion.games.titanicus.rulebook import GAME
from companion.games.titanicus.specials import vocabulary
from companion.play.modifiers import Effect, Rule


@frozen(kw_only=True)
class Special(Rule):
    """`points` is missing where no source gives a price; `per_die` adds that much for each of a weapon's Dice."""

    allegiance: str = ""
    points: int | None = None
    per_die: int = 0

    @property
    def rule(self) -> Rule:
        return Rule(self.id, self.name, self.text, self.effects, self.brief)


@frozen(kw_only=True)
class Bearer(Special):
    """A maniple or a Titan of Legend. In play its rule goes by a name of its own, which `brief` holds."""

    @property
    def rule(self) -> Rule:
        return Rule(self.id, self.brief or self.name, f"{self.name}. {self.text}", self.effects)


@frozen(kw_only=True)
class Mutation(Special):
    """An additional mutation, which also deepens a Corrupted Titan's Command penalty."""

    @property
    def rule(self) -> Rule:
        return evolve(super().rule, effects=(*self.effects, Effect("unit", grant="mutation")))


_KINDS: Mapping[str, type[Special]] = {"maniples": Bearer, "legends": Bearer, "mutations": Mutation}


@frozen(kw_only=True)
class Legio:
    id: str
    name: str
    epithet: str = ""
    allegiance: str = ""
    traits: dict[str, Special] = Factory(dict)
    personal_traits: dict[str, Special] = Factory(dict)
    wargear: dict[str, Special] = Factory(dict)

    @property
    def groups(self) -> Mapping[str, Iterable[Special]]:
        """By what lookup calls them."""
        return {
            "Legio trait": self.traits.values(),
            "personal trait": self.personal_traits.values(),
            "wargear": self.wargear.values(),
        }


@files.remembered
def specials(name: str) -> Mapping[str, Special]:
    """One of maniples, wargear, reactors, base-mutations, mutations, traits, corrupted-traits, general or legends."""
    found = files.load_each(f"{GAME}/special/{name}", _KINDS.get(name, Special))
    _check_effects(f"{GAME}/special/{name}", found.values())
    return found


def legio_ids() -> tuple[str, ...]:
    return files.names("tables", f"{GAME}/legios")


@files.remembered
def legio(legio_id: str) -> Legio:
    data, path = files.read("tables", f"{GAME}/legios/{legio_id}")
    for group in ("traits", "personal_traits", "wargear"):
        entries = checked(data.get(group, {}), dict[str, files.Data], path)
        data[group] = {key: {**entry, "id": key} for key, entry in entries.items()}
    found = checked({**data, "id": legio_id}, Legio, path)
    _check_effects(f"{GAME}/legios/{legio_id}", (each for group in found.groups.values() for each in group))
    return found


def _check_effects(file: str, entries: Iterable[Special]) -> None:
    for entry in entries:
        for effect in entry.effects:
            if fault := next(vocabulary.faults(effect), ""):
                raise Problem(f"{files.read('tables', file)[1]}: {entry.id}: {fault}")
