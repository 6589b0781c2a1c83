"""What a selection stands for: by its catalogue id, or else by its name, which must match exactly."""

import re
from collections.abc import Iterable, Mapping

from attrs import frozen
from msgspec.structs import replace

from companion.catalog import files, match
from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import BannerCard, Chassis
from companion.games.titanicus.lists import naming
from companion.games.titanicus.lists.naming import Access, Found, Kind
from companion.games.titanicus.specials import catalogue
from companion.play.selections import Selection

TITAN_LEGION = "Titan Legion"
_DECORATION = re.compile(r"^=[^=]*=|^\d+\.? |\[\w*\]|\((?:WH|WM|WB|Reaver|Warlord)\)|\*")


@frozen(kw_only=True)
class Catalogue:
    """`entries` gives our name for an entry's id, and `spellings` for the catalogue's name."""

    id: str
    system: str
    points: str
    stratagem_points: str
    markers: tuple[str, ...]
    implied: tuple[str, ...]
    spellings: dict[str, str]
    entries: dict[str, str]


@files.remembered
def bsdata() -> Catalogue:
    return files.load("tables", f"{rulebook.GAME}/lists/battlescribe", Catalogue)


def name_of(selection: Selection) -> str:
    return _our_name(selection.entry_id, selection.name)


def key_of(selection: Selection) -> str:
    return match.squashed(_our_name(selection.entry_id, selection.name))


@files.remembered
def _our_name(entry_id: str, name: str) -> str:
    """The id is a path of links, of which only the end is stable."""
    bare = _DECORATION.sub("", name[:200]).strip()
    return bsdata().entries.get(entry_id.rpartition("::")[2]) or bsdata().spellings.get(bare, bare)


def points(selection: Selection) -> int:
    return round(selection.cost(bsdata().points))


def special(kind: Kind, selection: Selection, access: Access = Access()) -> Found | None:  # noqa: B008 (immutable)
    return naming.exactly(kind, name_of(selection), access)


def legend(selection: Selection) -> Found | None:
    """A legend's name may be followed by a title."""
    return _legend_called(name_of(selection))


@files.remembered
def _legend_called(name: str) -> Found | None:
    return naming.exactly("Titan of Legend", name.partition(",")[0])


@files.remembered
def _cards() -> Mapping[str, Chassis | BannerCard]:
    return match.index(rulebook.every_card(), lambda card: [card.id, card.name, card.short, *card.aliases])


def card(selection: Selection) -> Chassis | BannerCard | None:
    return _card_called(name_of(selection))


@files.remembered
def _card_called(name: str) -> Chassis | BannerCard | None:
    return _cards().get(match.squashed(name.partition(",")[0]))


def kindred_banner(selection: Selection) -> BannerCard | None:
    """A Lance's Banner, or one from an old revision, is named after the Knights in it."""
    return _banner_in(selection.name)


@files.remembered
def _banner_in(name: str) -> BannerCard | None:
    named = set(match.words(name))
    cards = map(rulebook.banner, rulebook.banner_ids()) if "banner" in named else ()
    fitting = (each for each in cards if named.issuperset(match.words(each.short)))
    return max(fitting, key=lambda each: len(each.short), default=None)


def legio(selection: Selection) -> str:
    """`Legio Astorum (Warp Runners)`, or `Crusade Legio (Custom)`."""
    return _legio_in(name_of(selection))


@files.remembered
def _legio_in(name: str) -> str:
    named = match.words(name)[:2]
    return next((word for word in named if word in catalogue.legio_ids()), "") if "legio" in named else ""


def is_marker(selection: Selection) -> bool:
    """Old revisions tracked damage in the roster."""
    return name_of(selection) in bsdata().markers


def shows_damage(selections: Iterable[Selection]) -> bool:
    """A fresh track has one filled pip."""
    markers = bsdata().markers
    for child in selections:
        if child.name in markers:
            if not child.children or any(each.name.count("⦿") != 1 for each in child.children):
                return True
        elif child.children and shows_damage(child.children):
            return True
    return False


def is_implied(selection: Selection) -> bool:
    """A heading, or a switch such as `Replace Warhound with Reaver`: our list says as much without it."""
    name = name_of(selection)
    return name in bsdata().implied or (name.startswith("Replace ") and " with " in name)


def noted(selection: Selection) -> str:
    """An unknown entry in words, with all that is under it."""
    label = f"{selection.number}× " * (selection.number > 1) + (selection.name or "An unnamed entry")
    label += f' "{selection.custom_name}"' * bool(selection.custom_name)
    inside = ", ".join(noted(child) for child in selection.children if not is_marker(child))
    return f"{label} ({inside})" if inside else label


def copies(selection: Selection) -> list[Selection]:
    """`number` of a thing as so many single ones, with its children dealt out among them."""
    if selection.number == 1:
        return [selection]
    hands: list[list[Selection]] = [[] for _ in range(selection.number)]
    for child in selection.children:
        each, spare = divmod(child.number, len(hands) or 1)
        for place, hand in enumerate(hands):
            if number := each + (place < spare):
                hand.append(_share(child, number, child.children))
    return [_share(selection, 1, hand) for hand in hands]


def _share(whole: Selection, number: int, children: Iterable[Selection]) -> Selection:
    costs = tuple(replace(cost, value=cost.value * number / whole.number) for cost in whole.costs)
    return replace(whole, number=number, costs=costs, children=tuple(children))
