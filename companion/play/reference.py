"""Things that can be looked up."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from companion.catalog import files, match
from companion.catalog.roll_tables import RollTable
from companion.play.modifiers import Rule
from companion.play.terminal import Terminal

_EVERY_WORD = 0.88


class Reference(NamedTuple):
    """`context` tells apart entries of one name. `rows` is a small table, and `figures` go into `--json`."""

    game: str
    kind: str
    name: str
    text: str = ""
    context: str = ""
    aliases: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    terminal: Callable[[], Terminal] | None = None
    rulings: tuple[str, ...] = ()
    figures: Mapping[str, object] = {}


def rulings(game: str) -> Mapping[str, Rule]:
    """Where the sources are silent or at odds, and what the app does about it, from `tables/<game>/rulings/`."""
    found: dict[str, Rule] = {}
    for name in files.names("tables", f"{game}/rulings"):
        found |= files.load_each(f"{game}/rulings/{name}", Rule)
    return found


def ruling_texts(game: str, ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(rulings(game)[ruling].text if ruling in rulings(game) else ruling for ruling in ids)


def of_rules(game: str, kind: str, rules: Iterable[Rule], context: str = "") -> list[Reference]:
    return [
        Reference(game, kind, rule.name, rule.text, context, rule.aliases, rulings=ruling_texts(game, rule.rulings))
        for rule in rules
    ]


def of_table(game: str, table: RollTable) -> list[Reference]:
    """The table, then each of its results."""
    rows = tuple((table.span(row), row.name, row.text) for row in table.rows)
    notes = ruling_texts(game, table.rulings)
    whole = Reference(game, "table", table.name, table.text, "", (table.id, *table.aliases), rows, rulings=notes)
    return [whole, *(Reference(game, "result", name, text, f"{table.name} {span}") for span, name, text in rows)]


def search(query: str, references: Iterable[Reference], first_game: str) -> list[Reference]:
    """Best first: names, then names with their kind and context, then mentions in the text.

    A name in `first_game` that has every typed word, or its start, comes before even another game's exact name.
    """
    typed = match.words(query)
    scored = []
    for reference in references:
        names = (reference.name.removesuffix(" (X)"), *reference.aliases)
        fit = max(match.score(query, name) for name in names)
        fit = fit or 0.5 * match.score(query, f"{reference.name} {reference.context} {reference.kind} {reference.game}")
        if not fit and typed and len(query) > 3 and " ".join(typed) in reference.text.casefold():
            fit = 0.1
        if fit:
            aside = reference.kind in ("ruling", "result")
            lead = (2 if fit >= _EVERY_WORD else 0.05) * (reference.game == first_game)
            scored.append((fit + lead - 0.04 * aside, reference))
    return [reference for _, reference in sorted(scored, key=lambda pair: -pair[0])]
