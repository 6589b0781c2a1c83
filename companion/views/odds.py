"""A volley, its odds and the advice on it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from companion.play.odds import SWITCH, Chance, Section, Setting, Spread, Tip, Volley
from companion.views.bars import bar_lines, histogram
from companion.views.lines import Line, Span, beside, fit, flow, paragraph, wrap
from companion.views.question import Press, key_hint

WEAPON_KEYS = "1234567890"
_NARROWEST, _GAP = 38, 2


def question_lines(volley: Volley, weapons: Mapping[str, str], settings: Sequence[Setting], width: int) -> list[Line]:
    """The volley in words, for the command line."""
    attacker, target = (volley.battle.unit(unit).name for unit in (volley.attacker, volley.target))
    chosen = [
        setting.label if setting.choices == SWITCH else f"{setting.label} {_shown(volley, setting)}"
        for setting in settings
        if volley[setting.name]
    ]
    return [
        *paragraph(f"{attacker} at {target}", width, "title"),
        *paragraph(", then ".join(weapons[weapon] for weapon in volley.weapons), width),
        *flow(([Span(text, "dim")] for text in chosen), width, " · "),
    ]


def control_lines(volley: Volley, weapons: Mapping[str, str], settings: Sequence[Setting], width: int) -> list[Line]:
    """The volley as keys: the weapons in firing order, then those held back, then the target and the settings."""
    keys = dict(zip(weapons, WEAPON_KEYS, strict=False))
    firing = [key_hint(keys.get(weapon, "·"), f"■ {weapons[weapon]}", tone="strong") for weapon in volley.weapons]
    held = [key_hint(key, f"□ {weapons[each]}", tone="dim") for each, key in keys.items() if each not in volley.weapons]
    pieces = [_choice("t", "target", volley.battle.unit(volley.target).name, True)]
    for setting in settings:
        on = bool(volley[setting.name])
        if setting.choices == SWITCH:
            pieces.append(key_hint(setting.key, f"{'■' if on else '□'} {setting.label}", tone="good" if on else "dim"))
        else:
            pieces.append(_choice(setting.key, setting.label, _shown(volley, setting), on))
    return flow([*firing, *held], width) + flow(pieces, width)


def _shown(volley: Volley, setting: Setting) -> str:
    return setting.choices.get(volley[setting.name], volley[setting.name])


def _choice(key: str, label: str, value: str, on: bool) -> Line:
    return [*key_hint(key, label, tone="dim"), Span(f" {value}", "strong" if on else "dim", Press(key))]


def section_lines(sections: Sequence[Section], width: int) -> list[Line]:
    """In as many columns as fit, each section going under whichever is shortest so far."""
    sections = [section for section in sections if section.notes or any(each.label for each in section.figures)]
    count = max(1, min((width + _GAP) // (_NARROWEST + _GAP), 3, len(sections)))
    each = (width + _GAP) // count
    columns: list[list[Line]] = [[] for _ in range(count)]
    for section in sections:
        min(columns, key=len).extend([[], *_section(section, each - _GAP)])
    return [fit(line[:-1] if line[-1].text.isspace() else line, width) for line in beside(columns, each)]


def _section(section: Section, width: int) -> list[Line]:
    lines = [_rule(section.title, width)]
    for _, run in groupby((figure for figure in section.figures if figure.label), type):
        figures = list(run)
        lines += bar_lines([figure for figure in figures if isinstance(figure, Chance)], width)
        lines += [line for figure in figures if isinstance(figure, Spread) for line in histogram(figure, width)]
    return lines + [line for note in section.notes for line in wrap([Span(f"· {note}", "dim")], width, 2)]


def _rule(title: str, width: int) -> Line:
    return fit([Span(title, "title"), Span(" " + "─" * (width - len(title) - 1), "border")], width)


def tip_lines(tips: Sequence[Tip], width: int, keys: str = "") -> list[Line]:
    """Each tip that has a volley to try takes the next of `keys`."""
    spare = iter(keys)
    lines: list[Line] = [[], _rule("Advice", width)] if tips else []
    for tip in tips:
        key = next(spare, "") if tip.volley else ""
        lead = [Span(f"{key or ' '} ", "key")] * bool(keys)
        line = [*lead, Span(f"{tip.title}: ", "strong"), Span(tip.text)]
        lines += wrap([span._replace(click=Press(key) if key else None) for span in line], width, 4 if keys else 2)
    return lines
