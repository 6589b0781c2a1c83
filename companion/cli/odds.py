"""`moderati odds`. Each game declares its own flags and figures."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Any

from companion import games
from companion.cli.common import add_json, print_json
from companion.errors import Problem
from companion.play.odds import Flag, Odds, Section, Spread, Tip, Volley, finished


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--attacker", required=True, metavar="CARD")
    parser.add_argument(
        "--weapon", required=True, nargs="+", action="extend", metavar="NAME", help="in firing order; quote each name"
    )
    parser.add_argument("--target", required=True, metavar="CARD")
    parser.add_argument("--advice", action="store_true", help="also compare firing orders and options")
    _add_game(parser)
    add_json(parser)
    parse = parser.parse_known_args

    def parse_with_flags(arguments: Sequence[str], namespace: Namespace | None) -> object:
        """Which flags there are depends on `--game`, wherever on the line that comes."""
        scout = type(parser)(prog=parser.prog, add_help=False)
        _add_game(scout)
        game_id = scout.parse_known_args(arguments)[0].game
        group = parser.add_argument_group(games.game(game_id).name)
        for flag in _odds(game_id).flags:
            group.add_argument(f"--{flag.name}", dest=flag.name, help=flag.help.replace("%", "%%"), **_kind(flag))
        return parse(arguments, namespace)

    parser.parse_known_args = parse_with_flags  # type: ignore[method-assign, assignment]


def _add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game", type=str.lower, choices=list(games.PACKAGES), default=games.DEFAULT, help="each has flags of its own"
    )


def _kind(flag: Flag) -> dict[str, Any]:
    if not (flag.metavar or flag.choices):
        return {"action": "store_true"}
    kind: dict[str, Any] = {"type": str.lower, "choices": flag.choices} if flag.choices else {"metavar": flag.metavar}
    return kind | ({"nargs": "+", "action": "extend", "default": []} if flag.repeats else {})


def _odds(game_id: str) -> Odds:
    found: Odds | None = games.facility(game_id, "odds")
    if not found:
        raise Problem(f"{games.game(game_id).name} has no odds")
    return found


def run(options: Namespace) -> int:
    odds = _odds(options.game)
    given = {flag.name: getattr(options, flag.name) for flag in odds.flags}
    volley = odds.stage(options.attacker, options.weapon, options.target, given)
    sections = finished(odds.work_out(volley))
    tips = [tip for tip in odds.advise(volley) if tip] if options.advice else []
    if options.json:
        advice = {"advice": [{"title": tip.title, "text": tip.text} for tip in tips]} if options.advice else {}
        print_json(_question(odds, volley) | _figures(sections) | advice)
    else:
        _print(odds, volley, sections, tips)
    return 0


def _question(odds: Odds, volley: Volley) -> dict[str, Any]:
    battle, names = volley.battle, odds.weapons(volley)
    return {
        "game": battle.game,
        "attacker": battle.unit(volley.attacker).name,
        "weapons": [names[weapon] for weapon in volley.weapons],
        "target": battle.unit(volley.target).name,
    }


def _figures(sections: Sequence[Section]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for figure in (figure for section in sections for figure in section.figures if figure.key):
        *path, key = figure.key.split(".")
        home = found
        for step in path:
            home = home.setdefault(step, {})
        if isinstance(figure, Spread):
            home |= {key: float(figure.mean), f"{key}_spread": [float(chance) for chance in figure.chances]}
        else:
            home[key] = float(figure.value)
    return found | {"assumptions": [note for section in sections for note in section.notes]}


def _print(odds: Odds, volley: Volley, sections: Sequence[Section], tips: Sequence[Tip]) -> None:
    from companion.views.odds import question_lines, section_lines, tip_lines
    from companion.views.printing import print_drawing

    print_drawing(
        lambda width: [
            *question_lines(volley, odds.weapons(volley), odds.settings(volley), width),
            *section_lines(sections, width),
            *tip_lines(tips, width),
        ]
    )
