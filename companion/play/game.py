"""What a game must tell the rest of the app."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import evolve

from companion.errors import Problem
from companion.play.battle import MOST_UNITS, Battle, Call, Side, Unit
from companion.play.checklist import Step
from companion.play.terminal import Glance, Terminal

if TYPE_CHECKING:
    from companion.play.procedure import Play, Procedure
    from companion.play.prompts import Steps
    from companion.play.reference import Reference


class Action(NamedTuple):
    """A key that runs `call` for the selected unit. `footer` is its word in the footer, if it earns one."""

    key: str
    title: str
    call: Call
    footer: str = ""


def marker_keys(key: str, track: str, worse: str, better: str) -> tuple[Action, Action]:
    """A letter moves a marker one hole worse; with Shift, one better."""
    return (
        Action(key, worse, Call("mark", args={"track": track, "by": 1})),
        Action(key.upper(), better, Call("mark", args={"track": track, "by": -1})),
    )


class Force(NamedTuple):
    """A roster made ready for the table. It can be played whatever its `problems`; `notes` break no rule."""

    side: Side
    units: tuple[Unit, ...] = ()
    points: int = 0
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class Game(ABC):
    """Methods import their rules when first called, so that opening a battle loads only what it draws."""

    id: str
    name: str
    phases: tuple[str, ...]
    unit_kinds: tuple[type[Unit], ...]
    """A kind is stored in battle files under its class's name."""
    actions: tuple[Action, ...]
    side_names: tuple[str, str] = ("Loyalist", "Traitor")
    legend: str = ""
    """What the pieces of `glance` mean, for the help."""
    _last: tuple[Battle, Sequence[Step]] | None = None

    @property
    @abstractmethod
    def procedures(self) -> Mapping[str, Procedure]:
        """By the names that calls use, those of `play.rounds` included. Battle files hold these names."""

    @abstractmethod
    def checklist(self, battle: Battle) -> Sequence[Step]:
        """The current phase's steps, whether done or not."""

    @abstractmethod
    def terminal(self, battle: Battle, unit: Unit) -> Terminal: ...

    @abstractmethod
    def glance(self, unit: Unit) -> Sequence[Glance]: ...

    @abstractmethod
    def facts(self, unit: Unit) -> Mapping[str, object]:
        """The unit's `card`, `weapons` and markers, for `--json`."""

    @abstractmethod
    def muster(self, roster: Mapping[str, Any], source: object, points: int | None = None) -> Force:
        """Build and check a roster, given as the plain data of our TOML. Errors name `source`."""

    @abstractmethod
    def references(self) -> Sequence[Reference]: ...

    def steps(self, battle: Battle) -> Sequence[Step]:
        """The checklist, unless the battle is over. It is worked out once for each state of the battle."""
        if battle.finished:
            return ()
        if battle.ends_on_wipe_out and battle.wiped_out:
            return [Step("One side is wiped out: end the battle", Call("finish"))]
        if not self._last or self._last[0] is not battle:
            self._last = battle, self.checklist(battle)
        return self._last[1]

    def missions(self) -> Mapping[str, str]:
        """The names of its missions, by id."""
        return {}

    def set_up(self, battle: Battle, mission: str) -> Battle:
        """Prepare a new battle, with the id of one of `missions` or with none."""
        return battle

    def leave_phase(self, play: Play) -> None:  # noqa: B027 (optional)
        """Whatever happens by itself as the current phase ends."""

    def catch_up(self, play: Play) -> Steps[None]:
        """What the last round still needs before the battle can end."""
        yield from ()

    def finish(self, play: Play) -> Steps[None]:
        """The final scoring."""
        yield from ()

    def play_on(self, play: Play) -> None:  # noqa: B027 (optional)
        """Take back what `finish` did, other than its scores."""

    def new_battle(self, forces: Sequence[Force], mission: str = "") -> Battle:
        """One force alone is a valid battle: its opponent plays on cardboard."""
        both = [*forces, Force(Side(name="Opponent"))][:2]
        first, second = (
            evolve(f.side, name=f.side.name or name) for f, name in zip(both, self.side_names, strict=True)
        )
        if first.name == second.name:
            second = evolve(second, name=f"{second.name} II")
        units = tuple(
            evolve(unit, id=f"{'ab'[side]}{number}", side=side)
            for side, force in enumerate(both)
            for number, unit in enumerate(force.units, 1)
        )
        if not 0 < len(units) <= MOST_UNITS:
            raise Problem(f"a battle needs between 1 and {MOST_UNITS} units, not {len(units)}")
        return self.set_up(Battle(game=self.id, sides=(first, second), units=units), mission)
