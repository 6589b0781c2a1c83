"""A card's tracks. Every hole can be clicked, and no marker is shown by colour alone."""

from collections.abc import Sequence

from rich.cells import set_cell_size

from companion.play.battle import Call
from companion.play.terminal import Track
from companion.views.lines import SPACE, Line, Span, width_of

_BAND = 7


def track_lines(tracks: Sequence[Track], heads: Sequence[str], unit: str, width: int, bands: bool = True) -> list[Line]:
    """With `heads`, a row of headings goes above the first track that has armour bands."""
    label = max((len(track.label) for track in tracks if track.style != "pips"), default=0) + 1
    pips = [track for track in tracks if track.style == "pips"]
    pip_label = max((len(track.label) for track in pips), default=0) + 1
    pip_room = max(
        (2 * len(track.holes) + (len(track.note) + 1 if len(track.note) > 2 else 3) for track in pips), default=0
    )
    boxes = max((2 * len(track.beside.holes) for track in pips if track.beside), default=0)
    most_bands = max((len(track.bands) for track in pips), default=0)
    spare = width - pip_label - pip_room - boxes
    band = next((size for size in (_BAND + 1, _BAND, _BAND - 1) if spare >= size * most_bands - 2), 0)
    lines = []
    for track in tracks:
        if track.style != "pips":
            line = [Span(track.label.ljust(label), "dim"), *_holes(track, unit)]
            note = [SPACE] * bool(track.holes) + [Span(track.note, "alarm" if track.alarm else "")]
            lines.append(line + note if width_of(line + note) <= width or not track.holes else line)
            continue
        if heads and band and bands and track is pips[0]:
            titles = "".join(set_cell_size(head if len(head) < band else f"{head[:3]}.", band) for head in heads)
            lines.append([Span(" " * (pip_label + pip_room) + titles.rstrip(), "dim")])
        line = [Span(track.label.ljust(pip_label), "alarm" if track.alarm else "dim"), *_holes(track, unit)]
        followed = bool(track.beside or (bands and track.bands))
        line.append(
            Span(track.note.ljust((pip_room - 2 * len(track.holes)) * followed), "alarm" if track.alarm else "changed")
        )
        if bands and track.bands:
            line.append(Span(_bands(track.bands, band)))
        lines.append(line + (_holes(track.beside, unit) if track.beside else []))
    return lines


def _bands(bands: Sequence[str], size: int) -> str:
    if size:
        return "".join(band.ljust(size) for band in bands[:-1]) + bands[-1].ljust(size - 2)
    return "/".join(band.partition("-")[0].rstrip("+").rjust(2) for band in bands) + " "


def _holes(track: Track, unit: str) -> Line:
    spans = []
    for place, hole in enumerate(track.holes):
        here, to = place == track.at, place
        if track.style == "zones":
            text, tone = ("[●]", f"{hole.shade}-on") if here else (f" {hole.text} ", f"{hole.shade}-hole")
        elif track.style == "saves":
            tone = ("alarm-on" if track.alarm else "shield-on") if here else "shield" if place > track.at else "border"
            text = f"[{hole.text}]" if here else f" {hole.text} "
        elif track.style == "pips":
            marker = "alarm" if track.alarm else "changed" if track.at else "title"
            text, tone = (
                ("● ", marker) if here else ("× ", "alarm-on") if place < track.at else (f"{hole.text or '○'} ", "dim")
            )
        else:
            text, tone = ("■ ", "alarm") if place < track.at else ("□ ", "dim")
            to = place if place + 1 == track.at else place + 1
        spans.append(Span(text, tone, Call("mark", unit, {"track": track.id, "to": to}) if unit else None))
    return spans
