"""Choosing a target, and asking once how far off it is."""

import re

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus.attacks.melee import SMASH, SMASH_REACH
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.catastrophe import WILD_FIRE
from companion.games.titanicus.damage import out_of_reach
from companion.games.titanicus.situation import granted
from companion.games.titanicus.units import CLOSE, FAR, Fighter, Sight, Titan, hittable
from companion.play.battle import Battle
from companion.play.choosing import unit_options
from companion.play.procedure import Play
from companion.play.prompts import Ask, Choose, Option, Steps, yes_no

_HINT = 'inches, or s short, l long, o out of range, c within 2"; add side, rear, 25%, 50% or blind'
_WORDS: tuple[tuple[str, str], ...] = (
    ("s ", "short"),
    ("l ", "long"),
    ("o ", "out of range"),
    ("c ", 'within 2"; add'),
)
_WORDS += tuple((f"{word} ", "") for word in ("side", "rear", "25%", "50%"))


def remember(play: Play, attacker: Fighter, sight: Sight | None) -> None:
    """For its other weapons. The screen stays on the unit that it was showing."""
    focus = play.focus
    play.put(evolve(play.now(attacker), sight=sight))
    play.focus = focus


def seen(play: Play, shot: Shot, sight: Sight) -> Shot:
    if shot.attacker:
        remember(play, shot.attacker, sight)
    return evolve(shot, sight=sight)


def _declared(battle: Battle, attacker: Fighter | None) -> Sight | None:
    """Its sight of the target that it has named in this phase."""
    return attacker.sight if attacker and attacker.sight and attacker.sight.moment == battle.now else None


def stands_apart(shot: Shot) -> bool:
    """Whether it has a target of its own, which binds no other weapon: a rule brings it, or it cannot be a Smash's."""
    sight = _declared(shot.battle, shot.attacker)
    return bool(shot.cause) or (shot.weapon.slot == SMASH and sight is not None and sight.within(SMASH_REACH) is False)


def take_aim(play: Play, shot: Shot, side: int, afresh: bool) -> Steps[Shot | None]:
    """One target serves all of a unit's weapons in a phase, unless it is on Split Fire. None if there is no target."""
    attacker, wild, name = shot.attacker and play.now(shot.attacker), shot.cause == WILD_FIRE, shot.weapon.name
    if wild and not (yield from yes_no(f"Is any unit in the arc, range and sight of its {name}?", True)):
        play.tell(f"The {name} finds no target")
        return None
    old = _declared(play.battle, attacker)
    target = play.unit(old.target, Fighter) if old and old.target else None
    bound = attacker and old and not afresh and not granted(play.battle, attacker, "split-fire")
    if not bound or (target and not target.in_play):
        note = "Its target is dead; by the rules its other weapons get no new one" if bound else ""
        target = yield from choose_target(
            play, side, f"Target for the {name}", wild, attacker, note, bare=bool(shot.cause) and not wild
        )
    target_id = target.id if target else ""
    sight = old if old and old.target == target_id else Sight(target=target_id, moment=play.battle.now)
    shot = evolve(shot, target=target)
    return seen(play, shot, (yield from _measured(shot, sight, afresh)))


def _measured(shot: Shot, sight: Sight, afresh: bool) -> Steps[Sight]:
    unsure = sight.within(CLOSE) is None
    if shot.weapon.slot == SMASH:
        return evolve(sight, near=0, far=SMASH_REACH)
    if shot.reach and (afresh or unsure or sight.band(shot.reach) is None):
        return (yield from ask_range(sight, shot.reach, shot.weapon.name))
    if unsure and not (isinstance(shot.target, Titan) and not shot.target.shielded):
        close = yield from yes_no(f'Is it within {CLOSE}", under any shields?', False)
        return evolve(sight, far=CLOSE) if close else evolve(sight, near=CLOSE)
    return sight


def choose_target(
    play: Play,
    side: int,
    title: str,
    anyone: bool = False,
    but: Fighter | None = None,
    *detail: str,
    bare: bool = False,
) -> Steps[Fighter | None]:
    """None is a target that is not in the app. `anyone` offers friends too; `bare` favours the unshielded."""
    battle = play.battle
    units = hittable(battle, but)
    options: list[Option[Fighter | None]] = [
        *unit_options(battle, (u for u in units if anyone or u.side != side), 1 - side)
    ]
    if not options:
        return None
    options.append(Option("x", "something not in the app", None))
    open_to = [each for each in options if not (each.value and out_of_reach(battle, each.value))]
    likely = max(open_to, key=lambda each: bare and isinstance(each.value, Titan) and not each.value.shielded).key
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
