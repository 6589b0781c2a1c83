"""The clock, as the heading shows it."""

from companion.runner.record import Record
from companion.views.clock import clock_line
from companion.views.lines import Line


def running(record: Record) -> bool:
    return record.timer.saved.running


def face(record: Record, width: int = 80) -> Line:
    """`width` is the screen's."""
    return clock_line(record.timer.read(), brief=width < 76)
