"""The Repair roll."""

from collections.abc import Sequence

from companion.games.titanicus import repair_plan, stats
from companion.games.titanicus.damage import shield_state
from companion.games.titanicus.heat import add_heat, heat_state
from companion.games.titanicus.repair_plan import Job, Plan
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import Titan
from companion.play.battle import Call
from companion.play.checks import offer_switches, spend
from companion.play.modifiers import plus
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps, Switch, keyed
from companion.play.words import listed, spaced

SHUTDOWN_COOLING = 2
_BOOSTED = {"emergency-repairs": "Emergency Repairs", "necrotechnica": "Necrotechnica"}


def cool(play: Play, call: Call) -> None:
    add_heat(play, play.unit(call.unit, Titan), -SHUTDOWN_COOLING, "Shutdown")


def repair_by_step(play: Play, call: Call) -> Steps[None]:
    yield from repair_roll(play, play.unit(call.unit, Titan), "damage-control")


def repair_roll(play: Play, titan: Titan, cause: str) -> Steps[None]:
    """`cause` is damage-control, stalwart, emergency-repairs or necrotechnica."""
    titan = play.now(titan)
    if not repair_plan.jobs(play.battle, titan, cause):
        play.tell(f"{titan.name} has nothing to repair")
        return
    faces, bonus = yield from _roll(play, titan, cause)
    titan = play.now(titan)
    dice = [face + bonus for face in faces]
    plan = yield from _allocate(play, titan, dice, cause)
    repaired, plan = repair_plan.carried_out(play.battle, titan, dice, plan, cause)
    play.put(repaired)
    jobs = [job for job in plan if job]
    work = listed(job.label(titan) + f" ×{jobs.count(job)}" * (jobs.count(job) > 1) for job in dict.fromkeys(jobs))
    states = [heat_state(repaired)] * (Job("vent") in jobs) + [shield_state(repaired)] * (Job("raise") in jobs)
    rolled = spaced(faces) + (f", {bonus:+} each" if bonus else "")
    play.tell("; ".join([f"{titan.name} repairs ({rolled}): {work or 'nothing'}", *states]), "good" if jobs else "")


def _roll(play: Play, titan: Titan, cause: str) -> Steps[tuple[list[int], int]]:
    extra = on_roll(play.battle, titan, "repair-dice", purpose=cause)
    count = extra.stat(stats.clades(play.battle, titan) + (cause == "necrotechnica"))
    modifiers = on_roll(play.battle, titan, "repair", purpose=cause)
    modifiers = modifiers.also(plus(1, _BOOSTED[cause])) if cause in _BOOSTED else modifiers
    wanted = " · ".join(
        f"{job.label(titan)} {need}+" for job, need in repair_plan.needs(play.battle, titan, cause).items()
    )
    while True:
        offers = offer_switches(modifiers)
        roll = Roll(title=f"Repair roll: {titan.name}", count=max(1, count))
        notes = ", ".join(extra.explained + modifiers.explained), *extra.reminders, *modifiers.reminders
        answer = yield from roll.explained(wanted, *notes).offering(offers)
        if not isinstance(answer, Switch):
            break
        modifiers = modifiers.switched(offers[answer])
    spend(play, titan, modifiers)
    faces = list(answer)
    if "ones" in modifiers.rerolls and 1 in faces:
        again = yield from Roll(title="Repair roll, re-roll 1s", count=faces.count(1))
        faces = [face for face in faces if face != 1] + list(again)
    return faces, modifiers.added


def _allocate(play: Play, titan: Titan, dice: Sequence[int], cause: str) -> Steps[Plan]:
    """Asks only if some die could have been spent on a job that is left undone."""
    battle = play.battle
    plan = repair_plan.proposed(battle, titan, dice, cause)
    left = repair_plan.needs(battle, repair_plan.carried_out(battle, titan, dice, plan, cause)[0], cause)
    if not any(
        job and other != job and die >= need
        for die, job in zip(dice, plan, strict=True)
        for other, need in left.items()
    ):
        return plan
    while True:
        worked = repair_plan.carried_out(battle, titan, dice, plan, cause)[1]
        choices = [repair_plan.choices(battle, titan, dice, plan, place, cause) for place in range(len(dice))]
        movable = keyed((_spending(titan, dice[p], plan[p], worked[p]), p) for p in range(len(dice)) if choices[p])
        place = yield from Choose(
            title="Spend the dice",
            detail=("Enter accepts; a letter moves that die",),
            options=[Option("y", "as proposed", -1), *movable],
            default="y",
        )
        if place < 0:
            return plan
        jobs: list[tuple[str, Job | None]] = [(job.label(titan), job) for job in choices[place]]
        plan[place] = yield from Choose(title=f"Spend the {dice[place]} to", options=keyed([*jobs, ("nothing", None)]))


def _spending(titan: Titan, die: int, job: Job | None, worked: Job | None) -> str:
    return f"[{die}] {job.label(titan) if job else 'unspent'}{' (no effect)' if job and not worked else ''}"
