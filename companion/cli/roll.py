"""`moderati roll`. It reads one table and no rules, so that it starts at once."""

from argparse import ArgumentParser, Namespace
from random import Random

from companion.catalog import roll_tables
from companion.catalog.roll_tables import RollTable, Variant
from companion.cli.common import add_json, print_json
from companion.errors import Problem
from companion.play.words import plain

_FLAGS = {"orange": "--reactor orange", "red": "--reactor red", "d6": "--d6", "d10": "--d10"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("table", nargs="+", metavar="TABLE", help="such as catastrophic, overload or machine-spirit")
    parser.add_argument("--die", type=int, metavar="N", help="read a die that you rolled")
    parser.add_argument("--plus", type=int, default=0, metavar="N", help="add to the die")
    parser.add_argument("--seed", type=int, metavar="N", help="make the roll repeatable")
    variants = parser.add_mutually_exclusive_group()
    variants.add_argument("--reactor", dest="variant", type=str.lower, choices=["green", "yellow", "orange", "red"])
    variants.add_argument("--d6", dest="variant", action="store_const", const="d6", help="for manifestation")
    variants.add_argument("--d10", dest="variant", action="store_const", const="d10", help="for manifestation")
    parser.add_argument("--tokens", type=int, metavar="N", help="for storm, which is read and not rolled")
    add_json(parser)


def run(options: Namespace) -> int:
    table = roll_tables.find(" ".join(options.table))
    result = _counted(table, options) if table.cumulative else _rolled(table, options)
    if options.json:
        print_json({"table": table.id, "name": table.name, **result})
    else:
        total = f" → {result['total']}" if result["die"] not in (None, result["total"]) else ""
        print(plain(f"{table.name}, {result['die'] or result['total']}{total}: {result['result']}"))
        print(plain(str(result["text"])))
    return 0


def _counted(table: RollTable, options: Namespace) -> dict[str, object]:
    if options.tokens is None or options.tokens < 0 or options.die is not None or options.variant or options.plus:
        raise Problem(f"{table.id} is read, not rolled: give only --tokens N, with N from 0 up")
    rows = [row for row in table.rows if row.low <= options.tokens]
    text = " ".join(f"{row.name}: {row.text}" for row in rows) or "Nothing happens yet."
    return {"die": None, "total": options.tokens, "result": rows[-1].name if rows else "No effect", "text": text}


def _rolled(table: RollTable, options: Namespace) -> dict[str, object]:
    if options.tokens is not None:
        raise Problem(f"--tokens does not apply to {table.id}")
    variant = _variant(table, options.variant)
    sides, die = variant.die or table.die, options.die
    if die is None:
        if not sides:
            flags = " or ".join(_FLAGS.get(name, name) for name in table.variants)
            raise Problem(f"{table.id} depends on the Titan: give {flags}, or --die N")
        die = Random(options.seed).randint(1, sides)
    elif not 1 <= die <= (sides or table.sides):
        raise Problem(f"a D{sides or table.sides} cannot show {die}")
    total = die + variant.plus + options.plus
    row = table.row(total)
    return {"die": die, "total": total, "result": row.name, "text": row.text}


def _variant(table: RollTable, name: str | None) -> Variant:
    cool = name in ("green", "yellow") and "orange" in table.variants
    if name is None or (cool and table.die) or name == f"d{table.die}":
        return Variant()
    if name not in table.variants:
        raise Problem(
            f"a {name} reactor does not overload"
            if cool
            else f"{_FLAGS.get(name, '--reactor')} does not apply to {table.id}"
        )
    return table.variants[name]
