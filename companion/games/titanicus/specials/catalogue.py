"""What a list can add to its cards: maniples, Legios, traits, wargear, mutations and legends."""

from collections.abc import Mapping

from attrs import Factory, frozen

from companion.catalog import files
from companion.catalog.schema import checked
from companion.games.titanicus.rulebook import GAME
from companion.play.modifiers import Effect, Rule


@frozen(kw_only=True)
class Special:
    """`points` is missing where no source gives a price; `per_die` adds that much for each of a weapon's Dice."""

    id: str
    name: str
    text: str
    effects: tuple[Effect, ...] = ()
    brief: str = ""
    aliases: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    allegiance: str = ""
    points: int | None = None
    per_die: int = 0

    @property
    def rule(self) -> Rule:
        return Rule(self.id, self.name, self.text, self.effects, self.brief)


@frozen(kw_only=True)
class Legio:
    id: str
    name: str
    epithet: str = ""
    allegiance: str = ""
    traits: dict[str, Special] = Factory(dict)
    personal_traits: dict[str, Special] = Factory(dict)
    wargear: dict[str, Special] = Factory(dict)


def specials(name: str) -> Mapping[str, Special]:
    """One of maniples, wargear, reactors, base-mutations, mutations, traits, corrupted-traits, general or legends."""
    return files.load_each(f"{GAME}/special/{name}", Special)


def legio_ids() -> tuple[str, ...]:
    return files.names("tables", f"{GAME}/legios")


@files.remembered
def legio(legio_id: str) -> Legio:
    data, path = files.read("tables", f"{GAME}/legios/{legio_id}")
    for group in ("traits", "personal_traits", "wargear"):
        entries = checked(data.get(group, {}), dict[str, files.Data], path)
        data[group] = {key: {**entry, "id": key} for key, entry in entries.items()}
    return checked({**data, "id": legio_id}, Legio, path)
