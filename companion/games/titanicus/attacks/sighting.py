"""Choosing a target, and asking once how far off it is."""

import re

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus.damage import out_of_reach
from companion.games.titanicus.units import CLOSE, FAR, Fighter, Sight
from companion.play.choosing import unit_options
from companion.play.procedure import Play
from companion.play.prompts import Ask, Choose, Option, Steps

_HINT = 'inches, or s short, l long, o out of range, c within 2"; add side, rear, 25%, 50% or blind'
_WORDS: tuple[tuple[str, str], ...] = (
    ("s ", "short"),
    ("l ", "long"),
    ("o ", "out of range"),
    ("c ", 'within 2"; add'),
)
_WORDS += tuple((f"{word} ", "") for word in ("side", "rear", "25%", "50%"))


def choose_target(
    play: Play, side: int, title: str, anyone: bool = False, but: str = "", *detail: str
) -> Steps[Fighter | None]:
    """None is a target that is not in the app. `anyone` offers friends too."""
    battle = play.battle
    units = [unit for unit in battle.units if isinstance(unit, Fighter) and unit.can_be_hit and unit.id != but]
    options: list[Option[Fighter | None]] = [
        *unit_options(battle, (u for u in units if anyone or u.side != side), 1 - side)
    ]
    if not options:
        return None
    options.append(Option("x", "something not in the app", None))
    likely = next(key for key, _, unit in options if not (unit and out_of_reach(battle, unit)))
    return (yield from Choose(title=title, options=options, default=likely).explained(*detail))


def ask_range(sight: Sight, reach: tuple[int, ...], name: str) -> Steps[Sight]:
    """Asked again for another weapon only if the band given before does not settle this one's."""
    ranges = "/".join(f'{inches}"' for inches in reach)
    known = sight.far < FAR or sight.near > 0
    likely = "c" if reach[-1] <= CLOSE and not known else "l" if len(reach) > 1 and sight.far > reach[0] else "s"
    return (
        yield from Ask(
            title=f"Range for the {name} ({ranges})",
            parse=lambda text: read_range(text, sight, reach, likely),
            examples=("s", "c", "o", "7 side", "14 25%", "20 rear 50%"),
            hint="inches, or:",
            words=_WORDS,
            default=likely,
        )
    )


def read_range(text: str, sight: Sight, reach: tuple[int, ...], likely: str) -> Sight:
    short, longest = reach[0], reach[-1]
    bands: dict[str, tuple[float, float]] = {
        "c": (0, CLOSE),
        "s": (CLOSE if short > CLOSE else 0, short),
        "l": (short, longest) if longest > short else (CLOSE if short > CLOSE else 0, short),
        "o": (longest, FAR),
    }
    near, far = bands[likely]
    for word in re.findall(r"[\d.]+%?|[a-z]+|[^\s,\"”]", text.lower().replace("out of range", "o")):
        if word in ("25%", "50%", "0%"):
            sight = evolve(sight, cover=int(word[:-1]))
        elif re.fullmatch(r"\d{1,3}(\.\d+)?", word):
            near, far = max(0, float(word) - 0.001), float(word)
        elif word in ("c", "s", "l", "o", "close", "short", "long", "out"):
            near, far = bands[word[0]]
        elif word in ("front", "side", "rear"):
            sight = evolve(sight, arc="front" if word == "front" else "side" if word == "side" else "rear")
        elif word == "blind":
            sight = evolve(sight, blind=True)
        elif word not in ("in", "inches", "range", "cover", "arc"):
            raise Problem(f"{word!r} is not a range: {_HINT}")
    return evolve(sight, near=near, far=far)
