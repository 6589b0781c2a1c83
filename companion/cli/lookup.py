"""`moderati lookup`."""

from argparse import ArgumentParser, Namespace

from companion import games
from companion.cli.common import add_json, print_json
from companion.errors import NoMatch
from companion.play.reference import Reference
from companion.runner.lookup import Library

_DRAWN, _NAMED = 4, 8


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORDS")
    parser.add_argument(
        "--game", type=str.lower, choices=list(games.PACKAGES), default=games.DEFAULT, help="whose results come first"
    )
    add_json(parser)


def run(options: Namespace) -> int:
    library, query = Library(options.game), " ".join(options.words)
    found = library.search(query)
    if options.json:
        print_json([_plain(reference) for reference in found])
    if not found:
        raise NoMatch(f"nothing matches {query!r}")
    if not options.json:
        _print(found, library)
    return 0


def _plain(reference: Reference) -> dict[str, object]:
    fields = ("kind", "name", "game", "context", "text", "rows", "rulings")
    return {**{field: getattr(reference, field) for field in fields}, **reference.figures}


def _print(found: list[Reference], library: Library) -> None:
    """The best match, with any others of its name and kind; then the names of the next few."""
    from companion.views.lines import Line, Span, fit
    from companion.views.printing import print_drawing
    from companion.views.reference import label, reference_lines

    drawn = [each for each in found if each[:3] == found[0][:3]][:_DRAWN]
    others = [each for each in found if each not in drawn][:_NAMED]

    def draw(width: int) -> list[Line]:
        lines = [line for each in drawn for line in reference_lines(each, library.game_names, min(width, 100))]
        also = ([Span(f"  {each.name}  "), Span(label(each, library.game_names), "dim")] for each in others)
        return lines + [[Span("Also:", "dim")]] * bool(others) + [fit(line, width)[:2] for line in also]

    print_drawing(draw)
