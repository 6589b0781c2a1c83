"""One SQLite file per battle: an append-only journal, one transaction per entry.

`part` holds only what each entry changed, as JSON under a key; the battle at any entry is the latest of each key.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from companion.errors import Problem

APPLICATION_ID = 0x4D4F4445
FORMAT = 1
SUFFIX = ".battle"
_MAGIC = b"SQLite format 3\0"

_SCHEMA = f"""
BEGIN IMMEDIATE;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE entry (
    seq INTEGER PRIMARY KEY, time REAL NOT NULL, kind TEXT NOT NULL, label TEXT NOT NULL, json TEXT NOT NULL,
    undo INTEGER NOT NULL, redo INTEGER NOT NULL
);
CREATE TABLE part (key TEXT NOT NULL, seq INTEGER NOT NULL, json TEXT NOT NULL, UNIQUE (key, seq));
CREATE INDEX part_by_entry ON part (seq);
"""

Parts = Mapping[str, str]
GONE = "null"
"""The value of a part that does not exist at that point."""


class Stale(Problem):
    """Another process wrote first."""


class Entry(NamedTuple):
    """`undo` and `redo` are the entries that those keys would revert after this one, or 0."""

    seq: int
    time: float
    kind: str
    label: str
    details: dict[str, Any]
    undo: int = 0
    redo: int = 0


def is_battle_file(path: Path) -> bool:
    """By its name, or by its first bytes if it has been renamed. A damaged one counts."""
    if path.suffix.lower() == SUFFIX:
        return True
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_MAGIC)) == _MAGIC


def _mended_copy(path: Path) -> sqlite3.Connection:
    import shutil
    import tempfile

    memory = sqlite3.connect(":memory:", isolation_level=None)
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("-journal", ""):
            shutil.copyfile(f"{path}{ending}", Path(folder, f"copy{ending}"))
        with closing(sqlite3.connect(Path(folder, "copy"))) as copy:
            copy.backup(memory)
    return memory


class Journal:
    def __init__(self, path: Path, mode: str = "rw") -> None:
        self.path = path
        self.read_only = mode == "ro"
        with self._reporting("cannot be opened"):
            self._identity = self._identify()
            self._db = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode={mode}", uri=True, isolation_level=None, timeout=2
            )

    @classmethod
    def open(cls, path: Path, read_only: bool = False) -> Self:
        if not path.is_file():
            raise Problem(f"{path}: {'is a folder, not a battle' if path.is_dir() else 'no such file'}")
        journal = cls(path, "ro" if read_only else "rw")
        try:
            if read_only:
                journal._get_past_an_interrupted_save()
            if journal._value("PRAGMA application_id") != APPLICATION_ID:
                raise Problem(f"{path}: not a Moderati battle file")
            if (version := journal._value("PRAGMA user_version")) > FORMAT:
                raise Problem(f"{path}: saved by a newer Moderati (format {version}); upgrade to open it")
            journal._rows("PRAGMA query_only = ON" if read_only else "PRAGMA synchronous = EXTRA")
        except Problem:
            journal.close()
            raise
        return journal

    @classmethod
    def create(cls, path: Path, first: Entry, parts: Parts) -> Self:
        """Never over an existing file."""
        return cls._new(path, lambda journal: journal._write(_SCHEMA, first, parts))

    def copy(self, path: Path) -> Self:
        return self._new(path, lambda journal: self._db.backup(journal._db))

    @classmethod
    def _new(cls, path: Path, fill: Callable[[Self], None]) -> Self:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise Problem(f"{path}: already exists, and is left as it was") from None
        except OSError as error:
            raise Problem(f"{path}: cannot be written: {error.strerror}") from None
        journal = cls(path)
        try:
            journal._rows("PRAGMA synchronous = EXTRA")
            with journal._reporting("not saved"):
                fill(journal)
        except Problem:
            journal.close()
            path.unlink()
            raise
        return journal

    def close(self) -> None:
        self._db.close()

    def append(self, entry: Entry, parts: Parts) -> None:
        """On disk when it returns. `entry.seq` is one past the last seen, so the key refuses a stale writer."""
        self._write("BEGIN IMMEDIATE", entry, parts)

    def in_place(self) -> bool:
        """Whether its path still leads to the file that was opened."""
        try:
            return self._identify() == self._identity
        except OSError:
            return False

    def holds(self, entry: Entry) -> bool:
        """False if the file has been written over since that entry was saved."""
        with self._reporting("cannot be read"):
            try:
                found = self._db.execute("SELECT time FROM entry WHERE seq = ?", [entry.seq]).fetchall()
            except sqlite3.Error as error:
                if error.sqlite_errorname not in ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR"):
                    raise
                return False
        return found == [(entry.time,)]

    def last(self) -> Entry:
        return self.entry(self._value("SELECT max(seq) FROM entry"))

    def entry(self, seq: int) -> Entry:
        for entry in self._entries("WHERE seq = ?", seq):
            return entry
        raise Problem(f"{self.path}: the file is damaged: an entry is missing")

    def entries(self, after: int = 0) -> list[Entry]:
        return self._entries("WHERE seq > ? ORDER BY seq", after)

    def mentioning(self, word: str) -> list[Entry]:
        """The entries with this word anywhere in their details, found without decoding the rest."""
        return self._entries("WHERE instr(json, ?) ORDER BY seq", word)

    def changes(self, pattern: str) -> list[tuple[int, str]]:
        """Each entry that changed a part whose key fits the glob pattern, with that key."""
        return self._rows("SELECT seq, key FROM part WHERE key GLOB ?", pattern)

    def parts(self, seq: int) -> dict[str, str]:
        """Every part as it stood after that entry."""
        latest = "SELECT key, max(seq) AS seq FROM part INDEXED BY sqlite_autoindex_part_1 WHERE seq <= ? GROUP BY key"
        return dict(self._rows(f"SELECT key, json FROM ({latest}) JOIN part USING (key, seq)", seq))

    def reverted(self, seq: int) -> dict[str, str]:
        """The parts that an entry changed, as they stood before it."""
        before = "SELECT json FROM part WHERE key = changed.key AND seq < changed.seq ORDER BY seq DESC LIMIT 1"
        return dict(self._rows(f"SELECT key, coalesce(({before}), '{GONE}') FROM part AS changed WHERE seq = ?", seq))

    def version(self) -> int:
        """Changes when another process writes."""
        return self._value("PRAGMA data_version")

    def _get_past_an_interrupted_save(self) -> None:
        """SQLite mends such a file by writing to it. A reader must not, so it mends a copy and reads that."""
        with self._reporting("cannot be read"):
            try:
                self._db.execute("PRAGMA application_id").fetchall()
            except sqlite3.Error as error:
                if error.sqlite_errorname != "SQLITE_READONLY_ROLLBACK":
                    raise
                self._db.close()
                self._db = _mended_copy(self.path.resolve())

    def _identify(self) -> tuple[int, int]:
        status = self.path.stat()
        return status.st_dev, status.st_ino

    def _write(self, opening: str, entry: Entry, parts: Parts) -> None:
        with self._reporting("not saved"):
            try:
                self._db.executescript(opening)
                self._db.execute(
                    "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (*entry[:4], json.dumps(entry.details), *entry[5:]),
                )
                self._db.executemany("INSERT INTO part VALUES (?, ?, ?)", [(k, entry.seq, v) for k, v in parts.items()])
                self._db.execute("COMMIT")
            except sqlite3.IntegrityError:
                raise Stale(
                    "Not done: this battle has just changed in another window. Check it and try again"
                ) from None
            finally:
                self._db.rollback()

    def _entries(self, where: str, value: int | str) -> list[Entry]:
        rows = self._rows(f"SELECT * FROM entry {where}", value)
        with self._reporting("the file is damaged"):
            return [
                Entry(seq, time, kind, label, json.loads(text), *links) for seq, time, kind, label, text, *links in rows
            ]

    def _value(self, query: str) -> int:
        return int(self._rows(query)[0][0] or 0)

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._reporting("cannot be read"):
            return self._db.execute(query, values).fetchall()  # A half-read cursor would hold the lock.

    @contextmanager
    def _reporting(self, what: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, ValueError, TypeError) as error:
            known = {
                "SQLITE_NOTADB": "not a Moderati battle file",
                "SQLITE_CORRUPT": "the file is damaged or cut short",
            }
            cause = known.get(getattr(error, "sqlite_errorname", ""), f"{what}: {getattr(error, 'strerror', error)}")
            raise Problem(f"{self.path}: {cause}") from None
