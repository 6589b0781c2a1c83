"""Where on a Titan something lands: a location, or the slot of a weapon."""

from companion.dice import D6
from companion.games.titanicus.cards import LOCATIONS, MOUNTS, Weapon
from companion.games.titanicus.dice import LOCATION
from companion.games.titanicus.units import Fighter, Titan
from companion.play.prompts import LETTERS, Option, Roll, Steps, roll_one

_LEFT_TO_RIGHT = ("left_arm", "left_shoulder", "carapace", "shoulder", "torso", "right_shoulder", "right_arm")
_KEYS = dict(zip(_LEFT_TO_RIGHT, "lLcstRr", strict=True))


def weapon_options(unit: Fighter) -> list[Option[str]]:
    """A Titan's weapons answer to the first letter of their mount, with Shift for a shoulder."""
    spare = iter(LETTERS)
    return [Option(_KEYS.get(w.slot) or next(spare), w.short or w.name, w.slot) for w in unit.weapons]


def location_options(titan: Titan) -> list[Option[str]]:
    weapons = [Option(str(number), titan.named(w), w.slot) for number, w in enumerate(titan.weapons, 1)]
    return [*(Option(name[0], name.title(), name) for name in LOCATIONS), *weapons]


def random_weapon(titan: Titan) -> Steps[Weapon | None]:
    """The faces of a D6 are shared evenly, left to right; a spare face is rolled again."""
    weapons = sorted(titan.weapons, key=lambda weapon: _LEFT_TO_RIGHT.index(weapon.slot))[: D6.sides]
    if len(weapons) < 2:
        return next(iter(weapons), None)
    share = D6.sides // len(weapons)
    spans = [str(n + 1) if share == 1 else f"{n * share + 1}-{(n + 1) * share}" for n in range(len(weapons))]
    legend = " · ".join(f"{span} {MOUNTS[w.slot]} {w.short or w.name}" for span, w in zip(spans, weapons, strict=True))
    while (face := (yield from roll_one("Which weapon", D6, legend))) > share * len(weapons):
        pass
    return weapons[(face - 1) // share]


def location_roll(titan: Titan) -> Roll:
    return Roll(title=f"Location on {titan.name}", die=LOCATION, detail=("Re-roll one that is wholly hidden",))


def random_location(titan: Titan, rolled: int = 0) -> Steps[tuple[str, bool]]:
    """The location or slot, and whether the die showed Special. An unarmed Titan takes Weapon results on its Body."""
    face = LOCATION.face(rolled or (yield from location_roll(titan))[0])
    if face == "weapon" and (weapon := (yield from random_weapon(titan))):
        return weapon.slot, False
    return face if face in LOCATIONS else "body", face == "special"
