"""A command terminal in HTML, which folds to fit a phone."""

from companion.play.terminal import Armament, Terminal, Track
from companion.views.report.markup import Html, tag


def terminal_card(terminal: Terminal, side: int) -> Html:
    badge = [tag("span.flag", terminal.badge)] * bool(terminal.badge)
    stats = (tag("span", f"{stat.label} ", tag("b", stat.value + "*" * stat.changed)) for stat in terminal.stats)
    return tag(
        f"article.terminal.side{side}" + ".destroyed" * terminal.destroyed,
        tag("header", tag("h3", terminal.name), tag("span.dim", terminal.kind), badge),
        tag("p.stats", stats),
        map(_track, terminal.tracks),
        (tag("p.effect", tag("b", name), f": {text}" * bool(text)) for name, text in terminal.effects),
        tag("ul.weapons", map(_weapon, terminal.weapons)),
    )


def _track(track: Track) -> Html:
    note = [tag("span.alarm" if track.alarm else "span.dim", f" {track.note}")] * bool(track.note)
    beside = [tag("span.beside", _holes(track.beside))] if track.beside else []
    return tag("div.track", tag("span.dim", track.label), tag("span", _holes(track), note), beside)


def _holes(track: Track) -> list[Html]:
    """Markers are characters and borders, as a printer may drop backgrounds."""
    holes = []
    for place, hole in enumerate(track.holes):
        here, passed = place == track.at, place < track.at
        if track.style == "boxes":
            holes.append(tag("span.pip" + ".alarm" * passed, "■" if passed else "□"))
        elif track.style == "pips":
            holes.append(tag("span.pip" + ".alarm" * passed, "×" if passed else "●" if here else "○"))
        else:
            holes.append(tag(f"span.hole.{hole.shade or 'plain'}" + ".here" * here, hole.text))
    return holes


def _weapon(weapon: Armament) -> Html:
    figures = weapon.out or " · ".join(stat.value for stat in weapon.figures)
    name = tag("span", tag("span.dim", f"{weapon.mount} "), tag("s" if weapon.out else "span", weapon.name))
    return tag("li", name, tag("span.alarm" if weapon.out else "span.dim", figures))
