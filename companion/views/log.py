"""The log's events, as one line each and in full."""

from collections.abc import Iterable, Iterator

from companion.play.procedure import Told
from companion.play.replay import Answer
from companion.runner.log import Event
from companion.views.gist import gist
from companion.views.lines import SPACE, Line, Span, paragraph, spread, width_of, wrap
from companion.views.question import told_lines


def flag_tone(flag: str) -> str:
    return {"overrule": "alarm", "penalty": "alarm", "note": "table", "clock": "table"}.get(flag, "changed")


def named_flags(event: Event) -> list[tuple[str, str]]:
    return [(flag, f"{flag} of #{event.of}" if event.of else flag) for flag in event.flags]


def title(event: Event) -> str:
    """Its label, with its unit's name if the label lacks it."""
    return event.label if event.unit in event.label else f"{event.unit}: {event.label}"


def source(answer: Answer) -> str:
    return "rolled by the app" if answer.rolled else "picked" if answer.kind == "picked" else "typed"


def outcome(event: Event) -> list[Told]:
    """What it told the players, less the line that is its label."""
    return [line for line in event.told if line.text != event.label]


def _flags(event: Event) -> Line:
    return [Span(f" [{name}]", flag_tone(flag)) for flag, name in named_flags(event)]


def _title(event: Event) -> Span:
    return Span(title(event), "gone" if event.undone else "")


def event_row(event: Event, width: int, selected: bool) -> Line:
    when = f"{event.number:>4} {event.time:%H:%M} R{event.round} " if width > 60 else f"{event.number:>3} "
    sources = dict.fromkeys(
        " rolled" if answer.rolled else " typed" for answer in event.answers if answer.kind != "picked"
    )
    left = [Span(">" if selected else " ", "key"), Span(when, "dim"), _title(event)]
    right = [*_flags(event), Span("".join(sources) * (width > 60), "dim"), SPACE]
    if summary := gist(event.label, event.told, width - width_of([*left, *right]) - 3):
        left += [Span(" · ", "dim"), *summary]
    line = spread(left, right, width)
    return [Span(span.text, f"selected {span.tone}" if selected else span.tone, event) for span in line]


def event_details(event: Event, width: int) -> list[Line]:
    """Its dice, then what came of them."""
    dice = (
        [Span(f"{answer.asked}: ", "dim"), Span(answer.text, "strong"), Span(f" ({source(answer)})", "dim")]
        for answer in event.answers
    )
    return [line for each in dice for line in wrap(each, width, 2)] + told_lines(outcome(event), width)


def event_in_full(event: Event, width: int) -> list[Line]:
    return wrap([_title(event), *_flags(event)], width) + event_details(event, width)


def moment(event: Event) -> str:
    return f"Round {event.round}, {event.phase} phase"


def printed_log(events: Iterable[Event], width: int) -> Iterator[Line]:
    heading = ""
    for event in events:
        if heading != (heading := f"{moment(event)} · {event.time.date()}"):
            yield from paragraph(heading, width, "title")
        when = f"{event.number:>5} {event.time:%H:%M:%S} R{event.round} "
        first, *rest = event_in_full(event, width - len(when))
        yield [Span(when, "dim"), *first]
        yield from ([Span(" " * len(when)), *line] for line in rest)
