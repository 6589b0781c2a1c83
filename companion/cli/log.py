"""`moderati log`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from companion.catalog import match
from companion.cli.common import add_battle, add_json, battle_path, print_json
from companion.errors import NoMatch, Problem
from companion.play.battle import Battle
from companion.runner.log import KINDS, Event, Filter, read_log
from companion.runner.record import Record


def add_arguments(parser: ArgumentParser) -> None:
    add_battle(parser)
    parser.add_argument("--unit", metavar="NAME", help="only what this unit did, or what changed it")
    parser.add_argument("--round", type=int, metavar="N", help="only this round")
    parser.add_argument("--kind", help=f"only one kind: {', '.join(KINDS)}")
    add_json(parser)


def run(options: Namespace) -> int:
    with closing(Record.open(battle_path(options), read_only=True)) as record:
        events = _filter(options, record.battle).apply(read_log(record))
    if options.json:
        print_json([_plain(event) for event in events])
    elif events:
        from companion.views.log import printed_log
        from companion.views.printing import print_drawing

        print_drawing(lambda width: printed_log(events, width))
    if not events:
        raise NoMatch("nothing in the log fits")
    return 0


def _filter(options: Namespace, battle: Battle) -> Filter:
    if options.round is not None and options.round < 1:
        raise Problem("--round counts from 1")
    kind = match.one(options.kind, KINDS, lambda kind: [kind], "kind") if options.kind else ""
    return Filter(_unit(options.unit, battle) if options.unit else "", options.round or 0, kind)


def _unit(name: str, battle: Battle) -> str:
    """Namesakes are told apart by their ids, `a1` being the first side's first unit."""
    unit = match.one(name, battle.units, lambda unit: [unit.name, unit.id], "unit")
    namesakes = [other.id for other in battle.units if other.name == unit.name]
    if len(namesakes) > 1 and name.lower() != unit.id:
        raise Problem(f"more than one unit is called {unit.name}; choose from {', '.join(namesakes)}")
    return unit.id


def _plain(event: Event) -> dict[str, object]:
    return {
        "number": event.number,
        "time": event.time.isoformat(timespec="seconds"),
        "round": event.round,
        "phase": event.phase,
        "kind": event.kind,
        "label": event.label,
        "unit": event.unit or None,
        "dice": [{"for": a.asked, "dice": a.text, "rolled": a.rolled} for a in event.answers if a.dice],
        "typed": [{"for": a.asked, "text": a.text} for a in event.answers if not a.dice],
        "told": [line.text for line in event.told],
        "marks": event.marks,
        "undone": event.undone,
        "of": event.of or None,
    }
