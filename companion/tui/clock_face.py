"""The clock, as the heading shows it."""

from companion.runner.record import Record
from companion.views.lines import Line


def running(record: Record) -> bool:
    return False


def face(record: Record) -> Line:
    return []
