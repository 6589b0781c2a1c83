"""The Repair roll."""

from collections.abc import Sequence

from companion.dice import D6
from companion.games.titanicus import repair_plan, stats
from companion.games.titanicus.damage import shield_state
from companion.games.titanicus.heat import add_heat, heat_state
from companion.games.titanicus.repair_plan import Job, Plan, Repairs
from companion.games.titanicus.situation import effects, on_roll
from companion.games.titanicus.units import Titan
from companion.play import offers
from companion.play.battle import Call
from companion.play.checks import Need, check
from companion.play.modifiers import Effect, Modifier, Modifiers, joined
from companion.play.procedure import Play
from companion.play.prompts import Choose, Option, Roll, Steps, keyed
from companion.play.words import listed, spaced

SHUTDOWN_COOLING = 2
_BOOSTED = {"emergency-repairs": "Emergency Repairs", "necrotechnica": "Necrotechnica"}


def cool(play: Play, call: Call) -> None:
    add_heat(play, play.unit(call.unit, Titan), -SHUTDOWN_COOLING, "Shutdown")


def repair_by_step(play: Play, call: Call) -> Steps[None]:
    yield from repair_roll(play, play.unit(call.unit, Titan), "damage-control")


def repair_roll(play: Play, titan: Titan, cause: str) -> Steps[None]:
    """`cause` is damage-control, stalwart, emergency-repairs or necrotechnica."""
    yield from _vent_dice(play, play.now(titan), cause)
    titan = play.now(titan)
    if not repair_plan.jobs(play.battle, titan, cause):
        play.tell(f"{titan.name} has nothing to repair")
        return
    faces, modifiers = yield from _roll(play, titan, cause)
    titan, repairs = play.now(titan), Repairs(play.battle, cause, modifiers.applied)
    bonus = _on(modifiers, "repair").added
    dice = [face + bonus for face in faces]
    if rule := modifiers.granting("one-die-better"):
        dice = _one_better(repairs, titan, dice)
        play.tell(f"{rule}: the dice count as {spaced(dice)}")
    plan = yield from _allocate(repairs, titan, dice)
    repaired, plan = repair_plan.carried_out(repairs, titan, dice, plan)
    play.put(repaired)
    jobs = [job for job in plan if job]
    work = listed(job.label(titan) + f" ×{jobs.count(job)}" * (jobs.count(job) > 1) for job in dict.fromkeys(jobs))
    states = [heat_state(repaired)] * (Job("vent") in jobs) + [shield_state(repaired)] * (Job("raise") in jobs)
    rolled = spaced(faces) + (f", {bonus:+} each" if bonus else "")
    play.tell("; ".join([f"{titan.name} repairs ({rolled}): {work or 'nothing'}", *states]), "good" if jobs else "")
    sixes = sum(face == 6 and job in (Job("vent"), None) for face, job in zip(faces, plan, strict=True))
    if (rule := modifiers.granting("sixes-vent-two")) and (more := min(sixes, jobs.count(Job("vent")), repaired.heat)):
        add_heat(play, titan, -more, rule)


def _vent_dice(play: Play, titan: Titan, cause: str) -> Steps[None]:
    """Dice that can only vent are rolled first, so that the others go where they are still needed."""
    extra, repairs = effects(play.battle, titan, "vent-dice", purpose=cause), Repairs(play.battle, cause)
    if extra.added > 0 and (needed := repairs.needs(titan).get(Job("vent"))):
        name, bonus = extra.applied[0].name, on_roll(play.battle, titan, "repair", purpose=cause)
        need = Need("Vent", needed, bonus.where(lambda modifier: modifier.effect.add), one_fails=False)
        outcome = yield from check(play, f"{name}: {titan.name}", need, extra.added, unit=titan)
        add_heat(play, titan, -min(outcome.passed, titan.heat), name)


def _on(modifiers: Modifiers, hook: str) -> Modifiers:
    return modifiers.where(lambda modifier: modifier.effect.on in (hook, f"{hook}-friend", f"{hook}-enemy"))


def _roll(play: Play, titan: Titan, cause: str) -> Steps[tuple[list[int], Modifiers]]:
    """The faces, and all that bears on them: on how many there are, on each die, and on each job."""
    battle = play.battle
    by_job = joined(Repairs(battle, cause).modifiers(titan, job) for job in repair_plan.jobs(battle, titan, cause))
    found = joined(
        [
            *(on_roll(battle, titan, hook, purpose=cause) for hook in ("repair-dice", "repair")),
            Modifiers(offers=tuple(dict.fromkeys(by_job.offers))),
        ]
    )
    found = found.also(Modifier(_BOOSTED[cause], Effect("repair", add=1))) if cause in _BOOSTED else found

    def prompt(now: Modifiers, _: int) -> Roll:
        count = _on(now, "repair-dice").stat(stats.clades(battle, titan) + (cause == "necrotechnica"))
        wanted = (
            f"{job.label(titan)} {need}+" for job, need in Repairs(battle, cause, now.applied).needs(titan).items()
        )
        roll = Roll(title=f"Repair roll: {titan.name}", count=max(1, count))
        return roll.explained(" · ".join(wanted), ", ".join(now.explained))

    answer, modifiers, _ = yield from offers.ask(prompt, found)
    faces, repairs = offers.faces(answer), Repairs(battle, cause, modifiers.applied)
    dice = [face + _on(modifiers, "repair").added for face in faces]
    plan = repair_plan.proposed(repairs, titan, dice)
    unfinished = bool(repairs.needs(repair_plan.carried_out(repairs, titan, dice, plan)[0]))
    final, again = yield from offers.rerolled(
        "Repair roll", D6, faces, modifiers, [unfinished and not job for job in plan]
    )
    offers.spend(play, titan, modifiers, again)
    return final, modifiers


def _one_better(repairs: Repairs, titan: Titan, dice: Sequence[int]) -> list[int]:
    """Add 1 to the die where that does the most jobs, and then the most pressing."""
    pressing = list(repairs.needs(titan))

    def worth(tried: list[int]) -> tuple[int, list[int]]:
        plan = repair_plan.proposed(repairs, titan, tried)
        return sum(map(bool, plan)), [plan.count(job) for job in pressing]

    return max(([die + (place == lucky) for place, die in enumerate(dice)] for lucky in range(len(dice))), key=worth)


def _allocate(repairs: Repairs, titan: Titan, dice: Sequence[int]) -> Steps[Plan]:
    """Asks only if some die could have been spent on a job that is left undone."""
    plan = repair_plan.proposed(repairs, titan, dice)
    left = repairs.needs(repair_plan.carried_out(repairs, titan, dice, plan)[0])
    if not any(
        job and other != job and die >= need
        for die, job in zip(dice, plan, strict=True)
        for other, need in left.items()
    ):
        return plan
    while True:
        worked = repair_plan.carried_out(repairs, titan, dice, plan)[1]
        choices = [repair_plan.choices(repairs, titan, dice, plan, place) for place in range(len(dice))]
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
