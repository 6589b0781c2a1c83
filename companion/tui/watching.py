"""One battle, opened from the judge's desk."""

from pathlib import Path

from companion.runner.desk import stamp_of
from companion.runner.record import Record
from companion.tui.log import Review


class WatchScreen(Review):
    """A sync tool replaces a file rather than writing to it, so a file that has changed is opened afresh."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamp = stamp_of(path)
        super().__init__(Record.open(path, read_only=True))

    def catch_up(self) -> None:
        if (stamp := stamp_of(self._path)) == self._stamp:
            self.record.refresh()
            return
        record = Record.open(self._path, read_only=True)
        self.record.close()
        self.record, self._stamp = record, stamp

    def on_unmount(self) -> None:
        self.record.close()
