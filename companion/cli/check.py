"""`moderati check`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from companion import games
from companion.cli import complain
from companion.cli.common import add_json, print_json
from companion.errors import Problem
from companion.play.game import Force
from companion.play.words import counted, plain
from companion.rosters.reading import Roster, load, rosters_in


class Checked(NamedTuple):
    """A file that cannot be used has only an `error`."""

    path: Path
    roster: Roster | None = None
    force: Force | None = None
    error: str = ""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rosters", nargs="+", type=Path, metavar="ROSTER", help="roster files, or folders of them")
    parser.add_argument("--points", type=int, metavar="N", help="the points limit, in place of each list's own")
    parser.add_argument("--game", type=str.lower, choices=list(games.PACKAGES), help="refuse any other game's lists")
    parser.add_argument("--full", action="store_true", help="print each list in full, stratagems included")
    add_json(parser)


def run(options: Namespace) -> int:
    if options.points is not None and options.points < 1:
        raise Problem(f"--points must be at least 1, not {options.points}")
    statuses, errors, entries = [], [], []
    for path in _files(options.rosters):
        result = check(path, options.game, options.points)
        statuses.append(int(bool(result.force.problems)) if result.force else 2)
        errors += [result.error] * bool(result.error)
        if options.json:
            entries.append(_plain(result))
        else:
            _print(result, options.full)
    if options.json:
        print_json(entries)
    elif len(statuses) > 1:
        legal, illegal, unusable = map(statuses.count, range(3))
        print(f"{len(statuses)} files: {legal} legal, {illegal} illegal, {unusable} unusable")
    for error in errors:
        complain(error)
    return max(statuses)


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from (rosters_in(path) if path.is_dir() else ()) or [path]


def check(path: Path, game_id: str | None = None, points: int | None = None) -> Checked:
    try:
        roster = load(path, game_id)
        return Checked(path, roster, roster.game.muster(roster.data, path, points))
    except Problem as problem:
        return Checked(path, error=f"{path}: there are no rosters in this folder" if path.is_dir() else str(problem))


def _plain(result: Checked) -> dict[str, object]:
    path, roster, force, error = result
    if not (roster and force):
        return {"file": str(path), "name": path.stem, "points": 0, "problems": [error], "units": [], "error": error}
    units: list[dict[str, object]] = []
    terrain: list[dict[str, object]] = []
    for unit in force.units:
        facts = roster.game.facts(unit)
        listed = {key: facts[key] for key in ("card", "weapons") if key in facts}
        rules = [rule.name for rule in unit.rules]
        entry = {"name": unit.name, **listed, "points": unit.points, "rules": rules, "notes": unit.notes}
        (terrain if unit.terrain else units).append(entry)
    return {
        "file": str(path),
        "game": roster.game.id,
        "name": force.side.name or path.stem,
        "player": force.side.player,
        "points": force.points,
        "problems": force.problems,
        "notes": force.notes,
        "units": units,
        "terrain": terrain,
    }


def _print(result: Checked, full: bool) -> None:
    path, roster, force, _ = result
    if roster and force and full:
        from companion.views.list_sheet import sheet_text

        print(sheet_text(roster, force))
    elif force:
        verdict = counted(len(force.problems), "problem") if force.problems else "legal"
        who = ", ".join(filter(None, (force.side.name, force.side.player)))
        size = f"{force.points} points, {counted(sum(not unit.terrain for unit in force.units), 'unit')}"
        lines = [f"{path}: {who + ', ' if who else ''}{size}: {verdict}"]
        lines += [*(f"  ! {problem}" for problem in force.problems), *(f"  - {note}" for note in force.notes)]
        print("\n".join(map(plain, lines)))
