"""The report's sections, in order."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import groupby

from companion.play.battle import Battle
from companion.play.game import Game
from companion.play.words import counted, listed
from companion.runner.by_round import Figures, by_round
from companion.runner.judging import unplayed
from companion.runner.log import Event, read_log
from companion.runner.record import Record
from companion.views import log
from companion.views.report.charts import bar_chart, line_chart
from companion.views.report.markup import Content, Html, table, tag
from companion.views.report.terminals import terminal_card

_HEAD = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)


def report(record: Record) -> str:
    game, battle, events = record.game, record.penalised(record.battle), read_log(record)
    start = record.battle_at(1)
    sections: dict[str, Content] = {
        "Score": tag("div.pair", (_breakdown(battle, side) for side in (0, 1))),
        "By round": _rounds(battle, by_round(record, events)),
        "Kills": _kills(battle),
        "Lists": tag("div.pair", (_force(game, start, battle, side) for side in (0, 1) if start.side_units(side))),
        "Terminals": tag("div.cards", (terminal_card(game.terminal(battle, u), u.side) for u in battle.units)),
        "Log": _log(events),
    }
    anchors = {title: title.lower().replace(" ", "-") for title in sections}
    body = tag(
        "body",
        _banner(game, battle, events),
        tag("nav", (tag("a", title, href=f"#{anchor}") for title, anchor in anchors.items())),
        (tag("section", tag("h2", title), content, id=anchors[title]) for title, content in sections.items()),
        tag("footer.dim", "Recorded with Moderati, an unofficial fan aid."),
    )
    style = Html(files(__package__).joinpath("report.css").read_text(encoding="utf-8"))
    head = tag("head", _HEAD, tag("title", f"{battle.title}: battle report"), tag("style", style))
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en-GB')}\n"


def _banner(game: Game, battle: Battle, events: Sequence[Event]) -> Html:
    facts = [
        game.name,
        str(battle.mission.get("name", "")),
        *(f"{event.time.day} {event.time:%B %Y}" for event in events[:1]),
    ]
    first, second = (
        tag(
            f"div.contender.side{number}",
            tag("span.points", battle.victory_points(number)),
            tag("b", side.name),
            tag("span.dim", side.player),
        )
        for number, side in enumerate(battle.sides)
    )
    state = f"Unfinished: round {battle.round} of {battle.round_limit}, {game.phases[battle.phase]} phase"
    return tag(
        "header.banner",
        tag("p.eyebrow", " · ".join(filter(None, facts))),
        tag("h1", battle.title),
        tag("div.scoreline", first, second),
        tag("p.result", f"{battle.result}, after {counted(battle.round, 'round')}" if battle.finished else state),
    )


def _breakdown(battle: Battle, side: int) -> Html:
    scores = sorted((score for score in battle.scores if score.side == side), key=lambda score: score.round)
    rows: list[Sequence[Content]] = [(score.round, score.reason, f"{score.points:+}") for score in scores]
    total = ("", tag("b", "Total"), tag("b", battle.victory_points(side)))
    return tag(
        f"div.side{side}", tag("h3", battle.sides[side].name), table(("Round", "For", "VP"), [*rows, total], [2])
    )


def _rounds(battle: Battle, rounds: Sequence[Sequence[Figures]]) -> Iterator[Html]:
    fielded = [side for side in (0, 1) if battle.side_units(side)]
    score = line_chart({side: [each[side].victory_points for each in rounds] for side in (0, 1)}, "Score by round")
    damage = bar_chart({side: [each[side].damage for each in rounds] for side in fielded}, "Damage by round")
    yield tag("p.legend", (tag(f"span.side{n}", f"{'●□'[n]} {side.name}") for n, side in enumerate(battle.sides)))
    yield tag(
        "div.pair",
        tag("figure", tag("figcaption", "Victory points so far"), score),
        tag("figure", tag("figcaption", "Damage taken: structure or wounds marked off"), damage),
    )
    rows = (
        (
            number,
            " – ".join(str(side.victory_points) for side in figures),
            " – ".join(str(figures[side].damage) for side in fielded),
            " – ".join(str(figures[side].losses) for side in fielded),
        )
        for number, figures in enumerate(rounds, 1)
    )
    yield table(("Round", "Score", "Damage taken", "Units lost"), rows, [1, 2, 3])


def _kills(battle: Battle) -> Html:
    units = {unit.id: unit for unit in battle.units}
    rows = [
        (
            loss.round,
            [
                tag(f"b.name.side{unit.side}", unit.name),
                tag("small", "Terrain" if unit.terrain else battle.sides[unit.side].name),
            ],
            loss.cause,
            f"{unit.points:,}",
        )
        for loss in battle.losses
        if (unit := units.get(loss.unit))
    ]
    return table(("Round", "Destroyed", "How", "Points"), rows, [3]) if rows else tag("p.dim", "Nothing was destroyed.")


def _force(game: Game, start: Battle, battle: Battle, number: int) -> Html:
    """The list as it was mustered, with what is left of its hand now."""
    side, units = start.sides[number], start.side_units(number)
    rows: list[Sequence[Content]] = []
    for unit in units:
        terminal = game.terminal(start, unit)
        kit = (", ".join(weapon.name for weapon in terminal.weapons), ", ".join(terminal.notes))
        about = [
            tag("b", unit.name),
            tag("span.dim", f" {terminal.kind}"),
            [tag("small", each) for each in kit if each],
        ]
        rows.append((about, f"{unit.points:,}"))
    rows.append((tag("b", "Total"), tag("b", f"{sum(unit.points for unit in units):,}")))
    notes = {"Rules": listed(rule.name for rule in side.rules), "Left in hand": listed(unplayed(battle, number))}
    return tag(
        f"div.side{number}",
        tag("h3", side.name),
        table(("Unit", "Points"), rows, [1]),
        (tag("p.dim", f"{label}: {names}") for label, names in notes.items() if names),
    )


def _log(events: Sequence[Event]) -> Iterator[Html]:
    for moment, during in groupby(events, log.moment):
        yield tag("h4", moment)
        yield tag("ol.log", map(_event, during))


def _event(event: Event) -> Html:
    flags = (tag(f"span.flag.{log.flag_tone(flag)}", name) for flag, name in log.named_flags(event))
    dice = (tag("small", f"{a.asked}: ", tag("b", a.text), f" ({log.source(a)})") for a in event.answers)
    return tag(
        "li",
        tag("span.when", f"#{event.number} {event.time:%H:%M:%S}"),
        tag("div", tag("s" if event.undone else "span", log.title(event)), flags, dice, _outcome(event)),
    )


def _outcome(event: Event) -> Iterator[Html]:
    return (tag("small", line.text) for line in log.outcome(event))
