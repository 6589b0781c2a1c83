"""An open prompt, and the lines that an action has told."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from companion.play.procedure import Told
from companion.play.prompts import Ask, Dice, Menu, Pick, Prompt, Switch, Tally
from companion.views.lines import Line, Span, flow, paragraph, wrap


class Press(NamedTuple):
    """What clicking a key's hint asks for."""

    key: str


class Write(NamedTuple):
    """What clicking a die's face or an offered word asks for."""

    text: str


def key_hint(key: str, label: str, shown: str = "", tone: str = "") -> Line:
    return [Span(shown or key, "key", Press(key)), Span(f" {label}", tone, Press(key))]


def told_lines(told: Iterable[Told], width: int) -> list[Line]:
    return [
        line for each in told for line in wrap([Span("► " * (each.tone == "table") + each.text, each.tone)], width, 2)
    ]


def question(
    prompt: Prompt[Any], typed: str, cursor: int, picked: Sequence[str], app_dice: bool, width: int
) -> list[Line]:
    lines = [line for text in prompt.detail for line in paragraph(text, width)]
    if isinstance(prompt, Menu):
        lines += flow(_options(prompt, cursor, picked), width)
    elif isinstance(prompt, Dice):
        lines += _dice(prompt, typed, app_dice, width)
    elif isinstance(prompt, Ask):
        lines += _line(prompt, typed, width)
    return lines + flow(_switches(prompt.switches), width)


def _switches(switches: Sequence[Switch]) -> list[Line]:
    """The two keys that overrule a number stay together."""
    hints = {s.key: key_hint(s.key, s.label + " ✓" * s.on, tone="good" if s.on else "dim") for s in switches}
    if "+" in hints and "-" in hints:
        hints["+"] += [Span("  "), *hints.pop("-")]
    return list(hints.values())


def _entry(label: str, typed: str, room: int) -> Line:
    """It keeps its width while there is room, so that what follows does not move from under the mouse."""
    return [Span(f"{label} ", "title"), Span(typed, "strong"), Span("_".ljust(room + 1 - len(typed)), "key")]


def _line(prompt: Ask[Any], typed: str, width: int) -> list[Line]:
    ready = f"gives {prompt.default}" if prompt.default and not typed else "submits"
    pieces = [_entry(">", typed, 12), key_hint("enter", ready, "Enter", "dim")]
    pieces += [[Span(hint, "dim")] for hint in prompt.hint.split(" · ") if hint]
    digits = [word for word, meaning in prompt.words if word.isdigit() and len(word) == 1 and not meaning]
    pieces += [_keypad(digits)] * bool(digits)
    for word, meaning in prompt.words:
        if word not in digits:
            pieces.append(
                [Span(word.strip() or "_", "key", Write(word)), Span(f" {meaning}" * bool(meaning), "dim", Write(word))]
            )
    return flow(pieces, width)


def _keypad(digits: Iterable[object]) -> Line:
    return [Span(f" {digit} ", "selected", Write(str(digit))) for digit in digits]


def _dice(prompt: Dice[Any], typed: str, app_dice: bool, width: int) -> list[Line]:
    die = prompt.die
    pieces = [
        _entry(
            f"{die.name}:" if die.faces or prompt.count == 1 else f"{prompt.count}{die.name}:",
            typed,
            min(2 * prompt.count, 14),
        )
    ]
    if die.faces:
        pieces += [[*key_hint(letter, face), Span(f" ({numbers})", "dim")] for letter, face, numbers in die.legend()]
    else:
        pieces.append(_keypad(range(1, die.sides + 1)))
    pieces.append(key_hint("enter", "rolls" if app_dice and not typed else "submits", "Enter", "dim"))
    pieces.append(key_hint("*", "app rolls", tone="dim"))
    if isinstance(prompt, Tally) and prompt.count > 1:
        pieces.append([Span("=2", "key"), Span(" a count", "dim")])
    return flow(pieces, width)


def _options(prompt: Menu[Any], cursor: int, picked: Sequence[str]) -> list[Line]:
    pieces = []
    for place, option in enumerate(prompt.options):
        here = place == cursor
        tick = ("■ " if option.key in picked else "□ ") * isinstance(prompt, Pick)
        key = "·" if len(option.key) > 1 else option.key
        label = f"[{tick}{option.label}]" if here else tick + option.label
        pieces.append(key_hint(option.key, label, key, "selected" if here else "good" if option.key in picked else ""))
    if any(len(option.key) > 1 for option in prompt.options):
        pieces.append([Span("← →", "key"), Span(" reach the rest", "dim")])
    if isinstance(prompt, Pick):
        pieces.append(key_hint("enter", "that is all" if picked else "nobody", "Enter", "dim"))
    return pieces
