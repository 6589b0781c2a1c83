"""HTML in which whatever is not a tag of ours is text."""

from collections.abc import Iterable, Sequence
from html import escape

from companion.play.words import plain


class Html(str):
    """Markup that is already safe."""

    __slots__ = ()


Content = str | int | Iterable["Content"]


def tag(name: str, *content: Content, **attributes: object) -> Html:
    """`name` may carry classes, as in `td.figure`. An attribute's `_` is written as `-`."""
    name, _, classes = name.partition(".")
    written = f' class="{escape(classes.replace(".", " "))}"' if classes else ""
    for key, value in attributes.items():
        written += f' {key.replace("_", "-")}="{escape(plain(str(value)))}"'
    return Html(f"<{name}{written}>{_written(content)}</{name}>")


def _written(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str | int):
        return escape(plain(str(content)), quote=False)
    return "".join(map(_written, content))


def table(heads: Sequence[str], rows: Iterable[Sequence[Content]], figures: Sequence[int] = ()) -> Html:
    """The columns in `figures` are set against the right."""

    def row(name: str, cells: Sequence[Content]) -> Html:
        return tag("tr", (tag(name + ".figure" * (place in figures), cell) for place, cell in enumerate(cells)))

    return tag(
        "table", [tag("thead", row("th", heads))] * bool(heads), tag("tbody", (row("td", each) for each in rows))
    )
