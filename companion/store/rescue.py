"""Saving a battle whose file was deleted or replaced while it was open."""

from itertools import count
from pathlib import Path

from companion.catalog.folders import data_folder
from companion.errors import Problem
from companion.store.journal import SUFFIX, Entry, Journal, Parts


def rescued(journal: Journal, last: Entry, parts: Parts) -> tuple[Journal, str]:
    """A new file, and what to tell the player. Whatever took the old one's place is left alone.

    An open file outlives its name, so it can be copied whole. One that was written over has lost its log, and only
    the battle as it stands can be saved.
    """
    path, whole = journal.path, journal.holds(last)
    what = "replaced" if path.exists() else "deleted"
    start = last._replace(seq=1, kind="start", label="Rescued: its file was written over", undo=0, redo=0)
    start = start._replace(details={key: last.details.get(key) for key in ("round", "phase")})

    def save_in(folder: Path) -> Journal:
        names = (f"{path.stem}{f'-rescued-{number}' * (number > 0)}{SUFFIX}" for number in count())
        target = next(folder / name for name in names if not (folder / name).exists())
        return journal.copy(target) if whole else Journal.create(target, start, parts)

    try:
        saved = save_in(path.parent)
    except Problem:
        saved = save_in(data_folder())
    journal.close()
    return saved, f"{path.name} was {what}. The battle goes on in {saved.path}{'' if whole else ', without its log'}"
