"""What a mission's file holds."""

from collections.abc import Mapping
from typing import Any, Literal

from attrs import Factory, field, frozen, validators

from companion.catalog import files
from companion.catalog.schema import checked
from companion.games.titanicus.cards import Weapon
from companion.games.titanicus.rulebook import GAME
from companion.play.battle import Battle
from companion.play.modifiers import Rule
from companion.play.words import plain

Role = Literal["loyalist", "traitor"]
ROLES: tuple[Role, Role] = ("loyalist", "traitor")
Counts = Literal[
    "held",
    "kills",
    "every-kill",
    "crippled",
    "units",
    "titans",
    "enemies-elsewhere",
    "fallen-titans",
    "absent-titans",
    "outnumbering",
]
_RULE_TABLES = ("rules", "states", "options")


def _from(low: int, high: int) -> Any:
    return validators.optional([validators.ge(low), validators.le(high)])


@frozen(kw_only=True)
class Objective:
    """Each thing that it `counts` is worth `points`, or else its Scale. One `held` scores up to `most` times."""

    name: str = field(converter=plain)
    side: Literal["loyalist", "traitor", "both"] = "both"
    when: Literal["round", "end"] = "end"
    counts: Counts = "held"
    points: int | None = field(default=None, validator=_from(-999, 999))
    half: bool = False
    most: int = field(default=1, validator=_from(1, 99))
    note: str = ""

    def __attrs_post_init__(self) -> None:
        if self.points is None and self.counts in ("held", "outnumbering"):
            raise ValueError("points is missing")

    def worth(self, scale: int) -> int:
        return self.points if self.points is not None else scale // 2 if self.half else scale


@frozen(kw_only=True)
class Grant:
    stratagem: str
    uses: int = field(default=1, validator=_from(1, 20))
    every_round: bool = False


@frozen(kw_only=True)
class Terms:
    """One side's limits. Without `stratagem_points` it has those of the battle's size."""

    points: int | None = field(default=None, validator=_from(1, 99_999))
    deployed: int | None = None
    stratagem_points: int | None = field(default=None, validator=_from(0, 99))
    only_assets: bool = False
    granted: tuple[Grant, ...] = ()


@frozen(kw_only=True)
class Area:
    name: str
    side: Role | None = None
    box: tuple[int, int, int, int] | None = None
    circle: tuple[int, int, int] | None = None
    spots: tuple[tuple[int, int], ...] = ()

    def __attrs_post_init__(self) -> None:
        if sum(map(bool, (self.box, self.circle, self.spots))) != 1:
            raise ValueError("give one of box, circle and spots")
        if self.box and (self.box[0] > self.box[2] or self.box[1] > self.box[3]):
            raise ValueError("a box is left, top, right, bottom")


@frozen(kw_only=True)
class Board:
    size: tuple[int, int] = field(validator=validators.deep_iterable(_from(12, 240)))
    areas: tuple[Area, ...] = ()


@frozen(kw_only=True)
class Emplacement:
    count: int = field(validator=_from(1, 9))
    skill: int = field(validator=_from(2, 6))
    weapon: Weapon


@frozen(kw_only=True)
class Mission:
    """`rules` hold throughout, `options` if chosen at set-up, and `states` when the `script` gives them out."""

    name: str = field(converter=plain, validator=validators.min_len(1))
    subtitle: str = ""
    number: int = 99
    script: Literal["", "shelters", "siege", "flare", "waves", "storm", "needle"] = ""
    briefing: str = ""
    rounds: int = field(default=6, validator=_from(1, 99))
    length: str = ""
    ends_on_wipe_out: bool = True
    picks_first: Role | None = None
    set_up: tuple[str, ...] = ()
    loyalist: Terms = Terms()
    traitor: Terms = Terms()
    board: Board | None = None
    objectives: dict[str, Objective] = Factory(dict)
    rules: dict[str, Rule] = Factory(dict)
    states: dict[str, Rule] = Factory(dict)
    options: dict[str, Rule] = field(factory=dict, validator=validators.max_len(9))
    emplacement: Emplacement | None = None
    rulings: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return plain(f"{self.name}: {self.subtitle}") if self.subtitle else self.name

    def terms(self, role: Role) -> Terms:
        return self.loyalist if role == "loyalist" else self.traitor


def read(mission_id: str) -> tuple[files.Data, Mission, object]:
    """The file's data, in which each rule's key has become its `id`; the mission; and the file to blame."""
    data, path = files.read("tables", f"{GAME}/missions/{mission_id}")
    tables = checked({key: data[key] for key in _RULE_TABLES if key in data}, dict[str, dict[str, files.Data]], path)
    for table, rules in tables.items():
        data[table] = {key: {**rule, "id": key} for key, rule in rules.items()}
    return data, checked(data, Mission, path), path


@files.remembered
def every_mission() -> Mapping[str, Mission]:
    """Ours in their printed order, then the user's."""
    found = {mission_id: read(mission_id)[1] for mission_id in files.names("tables", f"{GAME}/missions")}
    return dict(sorted(found.items(), key=lambda pair: pair[1].number))


_last: tuple[object, Mission] | None = None


def mission_of(battle: Battle) -> Mission:
    """The battle's own copy. It is asked for on every key, so it is read only once."""
    global _last
    if not _last or _last[0] is not battle.mission:
        _last = battle.mission, checked(battle.mission, Mission, "this battle's mission")
    return _last[1]
