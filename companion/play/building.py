"""How a game describes its list builder: rows to draw, and edits that ask questions."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")


class Choice(NamedTuple, Generic[T]):
    """`note` stands beside the label, and `text` is shown while it is highlighted. One that is `on` is ticked."""

    label: str
    value: T
    price: str = ""
    note: str = ""
    text: str = ""
    on: bool = False


class Menu(NamedTuple):
    """A menu of `several` comes back after each choice, until the player leaves it."""

    title: str
    choices: Sequence[Choice[Any]]
    several: bool = False


class Typed(NamedTuple):
    title: str
    text: str = ""


Asking = Generator[Menu | Typed, Any, T]


def one_of(title: str, choices: Sequence[Choice[T]], several: bool = False) -> Asking[T]:
    value: T = yield Menu(title, choices, several)
    return value


def typed(title: str, text: str = "") -> Asking[str]:
    answer: str = yield Typed(title, text)
    return answer.strip()


class Edit(NamedTuple):
    """`run` changes the draft as it goes, so whatever was answered stays if the rest is abandoned."""

    key: str
    title: str
    run: Callable[[], Asking[None] | None]


class Row(NamedTuple):
    """A `heading` groups the rows below it. `details` are lines of small print."""

    name: str
    kind: str = ""
    details: tuple[str, ...] = ()
    price: str = ""
    heading: bool = False


class Draft(Protocol):
    """A list being built. A game's `builder` facility makes one from the plain data of a roster, which may be empty."""

    data: dict[str, Any]
    at: int
    """The row under the cursor."""

    def rows(self) -> Sequence[Row]: ...

    def edits(self) -> Sequence[Edit]:
        """Those of the row under the cursor, the likeliest first; then those that work anywhere."""


Builder = Callable[[dict[str, Any]], Draft]
