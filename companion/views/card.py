"""A command terminal, drawn as fully as the room allows."""

import re
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from companion.play.terminal import Armament, Stat, Terminal
from companion.views.lines import SPACE, Line, Span, box, columns, fit, flow, padded, paragraph, text_of, width_of, wrap
from companion.views.tracks import track_lines

_SHORT_NAME = 14


def card(terminal: Terminal, width: int, height: int = 0, unit: str = "", active: bool = True) -> list[Line]:
    """Without a `height`, everything is shown. With the `unit`'s id, its holes and weapons can be clicked."""
    for body in _layouts(terminal, width - 4, unit):
        if not height or len(body) <= height - 2:
            break
    else:
        body = [*body[: max(0, height - 3)], [Span("… i shows the whole card", "dim")]]
    return _framed(terminal, body, width, height, active)


def small_card(terminal: Terminal, width: int, unit: str = "", active: bool = False, side: str = "") -> list[Line]:
    """Only the markers, for seeing every terminal at once."""
    body = track_lines(terminal.tracks, (), unit, width - 3, bands=False)
    *lines, _ = _framed(terminal._replace(kind=""), body, width, 0, active)
    return [*lines, _foot([side] * bool(side), False, width, lines[0][0].tone)]


def whole_card(terminal: Terminal, width: int) -> list[Line]:
    """The card, then every rule that bears on it."""
    doubt = paragraph(terminal.uncertain and f"Uncertain: {terminal.uncertain}", width, "changed")
    return [*card(terminal, min(width, 76)), *doubt, *columns(terminal.rules, width, ("key",))]


def _framed(terminal: Terminal, body: Sequence[Line], width: int, height: int, active: bool) -> list[Line]:
    badge = [Span(f" {terminal.badge.upper()} ", "alarm-on" if terminal.destroyed else "badge")] * bool(terminal.badge)
    title = [Span(terminal.name, "gone" if terminal.destroyed else "title" if active else "strong")]
    for part in filter(None, terminal.kind.split(" · ")):
        if width_of([*title, *badge]) + cell_len(part) + 8 + 2 * len(badge) <= width:
            title.append(Span(f" · {part}", "dim"))
    tone = "bad" if terminal.destroyed else "brass" if active else "border"
    lines = box(title, padded(body), width, height, badge, tone)
    if terminal.kind:
        shown = text_of(span for line in body for span in line)
        unseen = [note for note in terminal.notes if note not in shown] if height else []
        lines[-1] = _foot(unseen, bool(terminal.uncertain), width, tone)
    return lines


def _foot(notes: Sequence[str], uncertain: bool, width: int, tone: str) -> Line:
    """The bottom edge names the rules that had no room, as far as it can, and says if the figures are in doubt."""
    doubt = [Span(" figures uncertain · e corrects ", "dim")] * uncertain
    room = width - 4 - width_of(doubt)
    captions = (
        " · ".join([*notes[:n], *([f"i: {len(notes) - n} more"] * (n < len(notes)))]) for n in range(len(notes), -1, -1)
    )
    caption = next((f" {each} " for each in captions if each and cell_len(each) + 2 <= room), "")
    edge = [Span("╰─", tone), Span(caption, "dim"), Span("─" * (room - cell_len(caption)), tone), *doubt]
    return [*fit(edge, width - 2), Span("─╯", tone)]


def _layouts(terminal: Terminal, width: int, unit: str) -> Iterator[list[Line]]:
    """From the most spacious to the tightest."""
    pieces = [
        [Span(f"{s.label} ", "dim"), Span(s.value + "*" * s.changed, "changed" if s.changed else "strong")]
        for s in terminal.stats
    ]
    stats = min((flow(pieces, room, gap) for room, gap in ((width, "  "), (width + 1, " "))), key=len)
    headed = track_lines(terminal.tracks, terminal.band_heads, unit, width + 1)
    explained = flow(
        ([Span(name, "alarm"), Span(f": {text}" * bool(text))] for name, text in terminal.effects), width + 1, " · "
    )
    notes = flow(([Span(note, "dim")] for note in terminal.notes), width, " · ")
    heads, *weapons = _weapons(terminal.weapons, width + 1, roomy=True)
    armed = [heads, *weapons] if weapons else []
    gap: list[Line] = [[]]
    yield [*stats, *gap, *headed, *explained, *(gap + armed if armed else []), *(gap + notes if notes else [])]
    yield [*stats, *headed, *explained, *armed, *notes]
    yield [*stats, *headed, *explained, *armed]
    yield [*stats, *headed, *explained, *weapons]
    bare = track_lines(terminal.tracks, (), unit, width + 1)
    named = flow(([Span(name, "alarm")] for name, _ in terminal.effects), width + 1, " · ")
    yield [*stats, *bare, *named, *weapons]
    tight = _weapons(terminal.weapons, width + 1, roomy=False)[1:]
    yield [*stats, *bare, *named, *tight, *_shared_traits(terminal.weapons, width + 1)]
    yield [*stats, *headed, *explained, *tight]
    yield [*stats, *bare, *named, *tight]


def _weapons(weapons: Sequence[Armament], width: int, roomy: bool) -> list[Line]:
    """Column headings, then the weapons."""
    count = max((len(weapon.figures) for weapon in weapons), default=0)
    sizes = [max(_size(w.figures[n]) for w in weapons if n < len(w.figures)) for n in range(count)]
    mounts = max((cell_len(weapon.mount) for weapon in weapons), default=0) + 1
    room = width - mounts - sum(sizes) - count
    full = roomy and all(cell_len(weapon.name) <= room for weapon in weapons)
    names = [weapon.name if full else weapon.short for weapon in weapons]
    name_size = max(4, min(room, max(map(cell_len, names), default=0), room if roomy else _SHORT_NAME))
    labels = [stat.label for stat in max((weapon.figures for weapon in weapons), key=len, default=())]
    heads = " ".join(label.ljust(size) for label, size in zip(labels, sizes, strict=True))
    lines = [[Span((" " * (mounts + name_size + 1) + heads)[-width:], "dim")]]
    for weapon, name in zip(weapons, names, strict=True):
        mount = Span(weapon.mount.ljust(mounts), "dim" if weapon.out or weapon.used else "key")
        label = [mount, *fit([Span(name, "gone" if weapon.out else "strong")], name_size)]
        rows = _weapon(weapon, label, sizes, width, roomy)
        lines += [[span._replace(click=weapon.click) for span in row] for row in rows]
    return lines


def _size(stat: Stat) -> int:
    """A short heading widens its column; a long one, which must be the last, overhangs."""
    return max(cell_len(stat.value) + stat.changed, min(5, len(stat.label)))


def _weapon(weapon: Armament, label: Line, sizes: Sequence[int], width: int, roomy: bool) -> list[Line]:
    trouble = [Span(weapon.out[:1].upper() + weapon.out[1:], "alarm")]
    if weapon.out and not roomy:
        return [[*label, SPACE, *trouble]]
    line = list(label)
    for stat, size in zip(weapon.figures, sizes, strict=False):
        tone = "dim" if weapon.out else "changed" if stat.changed else ""
        line += [SPACE, Span((stat.value + "*" * stat.changed).ljust(size), tone)]
    if not roomy:
        return [[*line, SPACE, Span(_initials(weapon.traits, width - width_of(line) - 1), "dim")]]
    more = (
        trouble
        if weapon.out
        else [
            Span(("fired" + " · " * bool(weapon.traits)) * weapon.used, "good"),
            Span(", ".join(weapon.traits), "dim"),
        ]
    )
    if width_of(line) + width_of(more) < width or not width_of(more):
        return [[*line, SPACE, *more] if width_of(more) else line]
    indent = width_of(label[:1])
    return [line, *wrap([Span(" " * indent), *more], width, indent)]


def _initials(traits: Sequence[str], room: int) -> str:
    """As many traits as fit, at three letters each."""
    words = [re.sub(r" of (\d+) shots", r"/\1", trait)[:3] for trait in traits]
    return " ".join(words[: max(0, room + 1) // 4])


def _shared_traits(weapons: Sequence[Armament], width: int) -> list[Line]:
    """The traits of weapons drawn one to a line, with those alike listed once."""
    mounts: dict[tuple[str, ...], list[str]] = {}
    for weapon in weapons:
        if weapon.traits and not weapon.out:
            mounts.setdefault(weapon.traits, []).append(weapon.mount)
    return flow(
        ([Span(f"{' '.join(held)} ", "brass"), Span(", ".join(traits), "dim")] for traits, held in mounts.items()),
        width,
    )
