"""The time limit and the chess clock, drawn."""

from collections.abc import Sequence

from companion.runner.clock import Clock, duration
from companion.views.lines import Line, Span, columns, paragraph


def clock_line(clock: Clock, brief: bool = False) -> Line:
    """If `brief`, the chess clock shows only the side to act, and a sign stands for each word."""
    if not clock.in_use:
        return []
    line = [Span(f"{duration(clock.left)} ", time_tone(clock))] * bool(clock.limit)
    for side, left in enumerate(clock.sides_left):
        if (to_act := side == clock.turn) or not brief:
            line.append(Span(f"{'►' * to_act}{duration(left)} ", "alarm" if left <= 0 else "key" if to_act else "dim"))
    word, sign = clock_state(clock)
    return line + [Span(f"{sign if brief else word} ", time_tone(clock))] * bool(word)


def time_tone(clock: Clock) -> str:
    if clock.out_of_time:
        return "alarm"
    return "dim" if not clock.running else "changed" if clock.short_of_time else "strong"


def clock_state(clock: Clock) -> tuple[str, str]:
    """What is worth saying beside the time, as a word and as a sign."""
    if clock.over:
        return "", ""
    if clock.paused:
        return "paused", "‖"
    if clock.out_of_time:
        return "TIME", "!"
    return ("last round?", "!") if clock.short_of_time else ("", "")


def clock_lines(clock: Clock, names: Sequence[str], width: int) -> list[Line]:
    """The whole of the clock, in words."""
    if not clock.in_use:
        return paragraph("No clock is set.", width, "dim")
    rows = [(duration(clock.left), f"left of {duration(clock.limit)}")] * bool(clock.limit)
    rows += [
        (
            duration(left),
            f"{'left' if left > 0 else 'out of time'} for {names[side]}{', to act' * (side == clock.turn)}",
        )
        for side, left in enumerate(clock.sides_left)
    ]
    rows += [(duration(clock.pace), "a round, at the pace so far")] * any(clock.by_round[: clock.round - 1])
    warning = "Another round after this one is unlikely to fit." * clock.short_of_time
    if clock.out_of_time:
        warning = "Time is up. To score the battle as it stands, end it in the settings."
    return columns(rows, width) + paragraph(warning, width, time_tone(clock))
