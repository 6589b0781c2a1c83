"""An event's results and standings, as plain data."""

from collections.abc import Iterable, Sequence

from attrs import define

from companion.runner.desk import Row, Summary

WIN, DRAW = 3, 1
"""Event points. They are ours, not any game's."""


@define
class Placing:
    place: int
    player: str
    points: int = 0
    played: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    vp_for: int = 0
    vp_against: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.vp_for - self.vp_against, self.vp_for

    def add(self, ours: int, theirs: int) -> None:
        self.played += 1
        self.won += ours > theirs
        self.drawn += ours == theirs
        self.lost += ours < theirs
        self.points = WIN * self.won + DRAW * self.drawn
        self.vp_for += ours
        self.vp_against += theirs


def copies(rows: Iterable[Row]) -> dict[str, str]:
    """Each file of a finished battle that another file has more or as much of, with that other file."""
    finished = [(row.file, row.summary) for row in rows if row.summary and row.summary.finished]
    fullest: dict[object, str] = {}
    found = {}
    for file, battle in sorted(finished, key=lambda pair: -pair[1].entries):
        original = fullest.setdefault((battle.began, *(side.name for side in battle.sides)), file)
        if original != file:
            found[file] = original
    return found


def standings(rows: Sequence[Row]) -> list[Placing]:
    """Finished battles count, once each. An opponent on cardboard is listed only if their player is named."""
    placings: dict[str, Placing] = {}
    repeated = copies(rows)
    for row in rows:
        if row.summary and row.summary.finished and row.file not in repeated:
            for side, other in zip(row.summary.sides, reversed(row.summary.sides), strict=True):
                if side.player or not side.on_cardboard:
                    placing = placings.setdefault(" ".join(side.name.casefold().split()), Placing(0, side.name))
                    placing.add(side.victory_points, other.victory_points)
    ranked = sorted((placings[name] for name in sorted(placings)), key=lambda each: each.merit, reverse=True)
    merits = [placing.merit for placing in ranked]
    for placing in ranked:
        placing.place = merits.index(placing.merit) + 1
    return ranked


def results(rows: Sequence[Row]) -> list[dict[str, object]]:
    """Every file gets every one of `RESULT_COLUMNS`, with None for what is not known."""
    repeated = copies(rows)
    return [
        dict.fromkeys(RESULT_COLUMNS)
        | {"file": row.file, "problem": row.problem or None, "copy_of": repeated.get(row.file)}
        | (_result(row.summary) if row.summary else {})
        for row in rows
    ]


RESULT_COLUMNS = (
    *("file", "game", "mission"),
    *(f"{column}_{side}" for side in (1, 2) for column in ("player", "force", "vp", "penalties")),
    *("winner", "finished", "round", "phase", "seconds_left", "last_activity", "overrules", "copy_of", "problem"),
)


def _result(battle: Summary) -> dict[str, object]:
    sides = {
        f"{column}_{number}": value
        for number, side in enumerate(battle.sides, 1)
        for column, value in zip(("player", "force", "vp", "penalties"), side, strict=False)
    }
    return sides | {
        "game": battle.game,
        "mission": battle.mission or None,
        "winner": battle.sides[battle.margin < 0].name if battle.finished and battle.margin else None,
        "finished": battle.finished,
        "round": battle.round,
        "phase": battle.phase,
        "seconds_left": battle.timer.read().seconds_left,
        "last_activity": battle.last_activity.isoformat(timespec="seconds"),
        "overrules": battle.overrules,
    }
