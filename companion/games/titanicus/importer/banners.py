"""A Banner's selection, as an entry of our roster."""

from collections.abc import Iterator, Mapping

from companion.catalog import files, match
from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import BannerCard, Loadout
from companion.games.titanicus.importer.entries import Entry, add, is_unknown, opening
from companion.games.titanicus.importer.recognising import copies, is_marker, key_of, noted
from companion.games.titanicus.lists import arming
from companion.play.selections import Selection


def banner(selection: Selection, card: BannerCard) -> Entry:
    entry = opening(card.id, selection)
    models = []
    for child in selection.children:
        if _is_model(child, card):
            models.append(child)
        elif is_unknown(card.id, child):
            add(entry, "notes", noted(child))
    for model in sorted(models, key=lambda each: not _leads(each, card)):
        add(entry, "notes", *(f"{model.name}: {text}" for text in (model.custom_name, model.notes) if text))
        add(entry, "knights", *(_knight(knight, card, entry) for knight in copies(model)))
    if "knights" not in entry:
        add(entry, "notes", "The file lists no models, so this is the smallest Banner allowed")
    return entry


def _is_model(selection: Selection, card: BannerCard) -> bool:
    named = match.words(selection.name)
    return "scion" in named or "lord" in named or match.squashed(card.follower.name) in key_of(selection)


def _leads(model: Selection, card: BannerCard) -> bool:
    return card.leader is not None and ("lord" in match.words(model.name) or card.leader.name in model.name)


@files.remembered
def _options(card_id: str) -> Mapping[str, Loadout]:
    return match.index(arming.loadouts(rulebook.banner(card_id)), lambda each: [each.name])


def _knight(model: Selection, card: BannerCard, entry: Entry) -> list[str]:
    options = _options(card.id)
    chosen, carried = [], set()
    for key, number in _parts(model, card, entry):
        carried.add(key)
        chosen += [options[key]] * number if key in options else []
    if not any(
        each is option for each in chosen for option in card.options
    ):  # A Lance's Knights list their weapons, not the option.
        armed = (
            o
            for o in card.options
            if o.weapons and {match.squashed(card.weapons[w].name) for w in o.weapons} <= carried
        )
        chosen = [*armed][: card.choose] + chosen
    return [each.name.lower() for each in chosen]


def _parts(parent: Selection, card: BannerCard, entry: Entry) -> Iterator[tuple[str, int]]:
    """The key and number of what is known under a Knight, at any depth. The rest is noted.

    An option may hold a weapon of its own name, which is not a second one.
    """
    for child in parent.children:
        if (key := key_of(child)) not in _options(card.id) and is_unknown(card.id, child):
            add(entry, "notes", noted(child))
        elif not is_marker(child):
            if key != key_of(parent):
                yield key, child.number
            yield from _parts(child, card, entry)
