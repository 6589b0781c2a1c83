"""Roll tables: `tables/<game>/rolls/<name>.toml`."""

from attrs import Factory, field, frozen, validators

from companion.catalog import files, match
from companion.catalog.folders import roots
from companion.dice import BY_SIDES
from companion.errors import NoMatch

_DIE = validators.optional(validators.in_(tuple(BY_SIDES)))


@frozen
class Row:
    """A result, read for totals from `low` up to the next row. `effect` names what the game does about it."""

    low: int
    name: str
    text: str
    effect: str = ""


@frozen
class Variant:
    """How the roll changes in one circumstance, such as an orange reactor."""

    die: int | None = field(default=None, validator=_DIE)
    plus: int = 0


@frozen
class RollTable:
    """`die` is missing where a variant chooses it, or where the table is `cumulative`: read by a count, not rolled."""

    id: str
    name: str
    rows: tuple[Row, ...] = field(validator=validators.min_len(1))
    text: str = ""
    die: int | None = field(default=None, validator=_DIE)
    variants: dict[str, Variant] = Factory(dict)
    cumulative: bool = False
    aliases: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()

    def __attrs_post_init__(self) -> None:
        lows = [row.low for row in self.rows]
        if lows != sorted(set(lows)):
            raise ValueError("rows must run from the lowest roll to the highest")
        if not (self.cumulative or self.sides):
            raise ValueError("die is missing")

    @property
    def sides(self) -> int:
        """Of the largest die that is ever rolled on it."""
        return max([self.die or 0, *(variant.die or 0 for variant in self.variants.values())])

    def row(self, total: int) -> Row:
        """Totals off either end read as the nearest row."""
        return next((row for row in reversed(self.rows) if row.low <= total), self.rows[0])

    def span(self, row: Row) -> str:
        later = [other.low for other in self.rows if other.low > row.low]
        if not later and (self.cumulative or any(variant.plus for variant in self.variants.values())):
            return f"{row.low}+"
        high = later[0] - 1 if later else self.sides
        return f"{row.low}-{high}" if high > row.low else str(row.low)


def table(game: str, name: str) -> RollTable:
    return files.load("tables", f"{game}/rolls/{name}", RollTable)


def tables(game: str) -> list[RollTable]:
    return [table(game, name) for name in files.names("tables", f"{game}/rolls")]


def index() -> dict[str, str]:
    """Every table's name, with the folder of its game."""
    return {path.stem: path.parts[-3] for root in roots("tables") for path in sorted(root.glob("*/rolls/[!.]*.toml"))}


def find(query: str) -> RollTable:
    """File names are tried first, so that the usual roll reads one file."""
    games = index()
    try:
        name = match.one(query, games, lambda name: [name], "table")
    except NoMatch:
        every = [table(game, name) for name, game in games.items()]
        return match.one(query, every, lambda table: [table.id, table.name, *table.aliases], "table")
    return table(games[name], name)
