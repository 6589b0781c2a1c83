"""What each repair die can be spent on, and a sensible way to spend them all."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from attrs import evolve

from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.situation import granted, on_roll
from companion.games.titanicus.units import Titan
from companion.play.battle import Battle
from companion.play.modifiers import Modifier, Modifiers

Kind = Literal["mend", "burnout", "weapon", "structure", "raise", "vent"]
_VENT, _RAISE, _REIGNITE, _RESTORE, _BURNOUT = 4, 5, 6, 5, 6


class Job(NamedTuple):
    kind: Kind
    where: str = ""

    def label(self, titan: Titan) -> str:
        if self.kind == "weapon":
            weapon = titan.weapon(self.where)
            return f"repair {weapon.short or weapon.name}"
        place = self.where.title()
        labels = {"mend": f"mend {place} critical", "structure": f"restore {place}", "burnout": "clear Burnout"}
        return labels.get(self.kind, "raise shields" if self.kind == "raise" else "vent plasma")


Plan = list[Job | None]
"""A job for each die."""


def jobs(battle: Battle, titan: Titan, cause: str = "") -> dict[Job, int]:
    """Everything that could be repaired now, most pressing first, with the die that it needs."""
    found: dict[Job, int] = {}
    raising = titan.shields_lost and not granted(battle, titan, "no-raising")
    if titan.hot:
        found[Job("vent")] = _VENT
    if raising and not titan.shielded:
        found[Job("raise")] = _REIGNITE
    if titan.burnt_out:
        found[Job("burnout")] = _BURNOUT
    for name in sorted(("body", "head", "legs"), key=lambda name: -titan.criticals[name]):
        if titan.criticals[name]:
            found[Job("mend", name)] = titan.card.mend
    for weapon in sorted(titan.weapons, key=lambda weapon: -weapon.points):
        beyond = not titan.can_repair(weapon) or (cause == "necrotechnica" and weapon.has("psi"))
        if weapon.slot in titan.disabled and not beyond:
            found[Job("weapon", weapon.slot)] = weapon.repair
    if raising:
        found.setdefault(Job("raise"), _RAISE)
    for name in sorted(LOCATIONS, key=lambda name: -titan.lost[name]):
        if cause == "necrotechnica" and titan.lost[name] and not titan.criticals[name]:
            found[Job("structure", name)] = _RESTORE
    if titan.heat:
        found.setdefault(Job("vent"), _VENT)
    return found


class Repairs(NamedTuple):
    """One Repair roll: what it is for, and the offers that have been taken up."""

    battle: Battle
    cause: str
    taken: tuple[Modifier, ...] = ()

    def modifiers(self, titan: Titan, job: Job) -> Modifiers:
        found = on_roll(self.battle, titan, "repair-job", repair=job.kind, location=job.where, purpose=self.cause)
        return found.taking(self.taken)

    def needs(self, titan: Titan) -> dict[Job, int]:
        """As `jobs`, after the rules that make one kind of repair easier, harder or impossible."""
        found = {}
        for job, printed in jobs(self.battle, titan, self.cause).items():
            if not (modifiers := self.modifiers(titan, job)).granting("barred"):
                found[job] = modifiers.base(printed) - modifiers.added
        return found


def done(titan: Titan, job: Job) -> Titan:
    match job.kind:
        case "vent":
            return evolve(titan, heat=titan.heat - 1)
        case "raise":
            return evolve(titan, shields_lost=titan.shields_lost - 1)
        case "burnout":
            return evolve(titan, burnt_out=False)
        case "weapon":
            return evolve(titan, disabled=titan.disabled - {job.where})
        case "mend":
            return evolve(titan, criticals=titan.criticals | {job.where: titan.criticals[job.where] - 1})
        case "structure":
            return evolve(titan, lost=titan.lost | {job.where: titan.lost[job.where] - 1})


def proposed(repairs: Repairs, titan: Titan, dice: Sequence[int]) -> Plan:
    """The most pressing job gets the lowest die that will do it, and so on."""
    plan: Plan = [None] * len(dice)
    while True:
        free = sorted((die, place) for place, die in enumerate(dice) if not plan[place])
        fits = ((job, place) for job, need in repairs.needs(titan).items() for die, place in free if die >= need)
        if not (fit := next(fits, None)):
            return plan
        plan[fit[1]] = fit[0]
        titan = done(titan, fit[0])


def carried_out(repairs: Repairs, titan: Titan, dice: Sequence[int], plan: Plan) -> tuple[Titan, Plan]:
    """The Titan after the plan, in whatever order works, and the plan less any job that cannot be done."""
    worked: Plan = [None] * len(dice)
    while True:
        wanted = repairs.needs(titan)
        ready = [
            (p, job) for p, job in enumerate(plan) if job and not worked[p] and job in wanted and dice[p] >= wanted[job]
        ]
        if not ready:
            return titan, worked
        place, job = ready[0]
        worked[place], titan = job, done(titan, job)


def choices(repairs: Repairs, titan: Titan, dice: Sequence[int], plan: Plan, place: int) -> list[Job]:
    """What one die could do, alone or after the others have done their jobs."""
    others = [None if each == place else job for each, job in enumerate(plan)]
    states = (titan, carried_out(repairs, titan, dice, others)[0])
    fitting = (job for state in states for job, need in repairs.needs(state).items() if dice[place] >= need)
    return list(dict.fromkeys(fitting))
