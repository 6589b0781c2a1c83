"""Asking who is attacked. For a Detachment that stays on the table, the app asks what it is and how it saves."""

import re
from collections.abc import Iterable, Sequence

from companion.errors import Problem
from companion.games.imperialis.hits import Kind, Target
from companion.games.imperialis.units import Tracked
from companion.play.battle import Battle
from companion.play.prompts import DIGITS, Ask, Choose, Option, Steps, Switch, keyed

NOBODY = "x"
_KINDS: dict[Kind, tuple[str, str, str]] = {
    "infantry": ("i", "Infantry or Cavalry", "Infantry"),
    "walker": ("w", "Walkers", "Walkers"),
    "vehicle": ("v", "Vehicles", "Vehicles"),
    "flyer": ("f", "Flyers", "Flyers"),
    "knight": ("k", "Knights", "Knights"),
}
_SPARE_KEYS = "abcdeghjlmnopt"


def target_options(
    battle: Battle, numbered: int, units: Iterable[Tracked], known: Iterable[Target] = ()
) -> list[Option[Target | Kind]]:
    """Units of the side `numbered` answer to their numbers. `known` Detachments have been described already."""
    numbers = {unit.id: key for unit, key in zip(battle.side_units(numbered), "1234567890", strict=False)}
    targets = [*map(Target.of, units), *known]
    return [
        *(Option(numbers[each.unit], each.name, each) for each in targets if each.unit in numbers),
        *keyed(((each.name, each) for each in targets if each.unit not in numbers), _SPARE_KEYS),
        *(Option(key, label, kind) for kind, (key, label, _) in _KINDS.items()),
    ]


def key_for(options: Sequence[Option[Target | Kind]], target: Target | None) -> str:
    wanted = target._replace(rear=False) if target else None
    return next((option.key for option in options if option.value == wanted), NOBODY)


def ask_target(
    title: str,
    options: Sequence[Option[Target | Kind]],
    nobody: str,
    default: str,
    known: list[Target],
    detail: Sequence[str] = (),
    switches: Sequence[Switch] = (),
    rear: bool | None = False,
) -> Steps[Target | Switch | None]:
    """A newly described Detachment joins `known`. With `rear` as None, the arc does not matter."""
    every: list[Option[Target | Kind | None]] = [*options, Option(NOBODY, nobody, None)]
    while True:
        arc = [Switch("r", "in its rear arc", rear)] if rear is not None else []
        answer = (
            yield from Choose(title=title, options=every, default=default)
            .explained(*detail)
            .offering([*arc, *switches])
        )
        if answer not in arc:
            break
        rear = not rear
    if isinstance(answer, str):
        answer = yield from _described(answer, known)
    return answer._replace(rear=bool(rear)) if isinstance(answer, Target) else answer


def _described(kind: Kind, known: list[Target]) -> Steps[Target]:
    alike = sum(each.kind == kind for each in known)
    blank = Target(kind, _KINDS[kind][2] + f" {alike + 1}" * bool(alike), 0)
    target = yield from Ask(
        title=f"Save of the {blank.name}",
        parse=lambda text: _with_saves(blank, text),
        examples=("3", "5 cover 4", "4 invulnerable 5"),
        hint="3 = Save 3+ · 5 cover 4 · 0 = no armour",
        words=(*DIGITS[:7], (" cover ", ""), (" invulnerable ", ""), (" jink ", "")),
    )
    known.append(target)
    return target


def _with_saves(target: Target, text: str) -> Target:
    found = re.fullmatch(r"([0-6])\+?((?:[\s,]*[cij][a-z]*\s*[2-6]\+?)*)", text.lower().strip())
    if not found:
        raise Problem("Type its Save, then any cover, invulnerable or jink save, as in 5 cover 4")
    others = {letter: int(value) for letter, value in re.findall(r"([cij])[a-z]*\s*(\d)", found[2])}
    return target._replace(
        save=int(found[1]), cover=others.get("c", 0), invulnerable=others.get("i", 0), jink=others.get("j", 0)
    )


def caught(
    battle: Battle,
    title: str,
    numbered: int,
    units: Sequence[Tracked],
    first: Target | None,
    *detail: str,
    rear: bool | None = False,
) -> Steps[list[Target]]:
    """Everyone under a template, on a line or in a blast, one key each. `first` is the likeliest."""
    found: list[Target] = []
    known = [first._replace(rear=False)] if first and not first.unit else []
    while True:
        taken = {each.unit or each.name for each in found}
        left = [each for each in known if each.name not in taken]
        options = target_options(battle, numbered, (unit for unit in units if unit.id not in taken), left)
        likely = None if found else first
        so_far = [f"So far: {', '.join(each.name for each in found)}"] * bool(found)
        nobody, behind = "nobody else" if found else "nobody", likely.rear if likely else rear
        answer = yield from ask_target(
            title, options, nobody, key_for(options, likely), known, (*detail, *so_far), rear=behind
        )
        if not isinstance(answer, Target):
            return found
        found.append(answer)
