"""The Psi-Titan: channelling, its powers, and what goes wrong."""

from attrs import evolve

from companion.games.titanicus import rulebook, stats
from companion.games.titanicus.catastrophe import caught
from companion.games.titanicus.command import command_check
from companion.games.titanicus.damage import owe_hits, set_criticals, set_disabled
from companion.games.titanicus.reactor import reactor_roll
from companion.games.titanicus.repair import repair_roll
from companion.games.titanicus.rulebook import MOVEMENT, STRATEGY
from companion.games.titanicus.situation import effects
from companion.games.titanicus.units import MERCY, PSYCHIC_OVERLOAD, SHOCKED, Titan, hittable
from companion.play.battle import Call, Moment, Status
from companion.play.choosing import pick_units
from companion.play.modifiers import plus
from companion.play.procedure import Play
from companion.play.prompts import Steps, yes_no
from companion.play.tables import roll_for


def channel(play: Play, titan: Titan, power: str) -> Steps[bool]:
    name = rulebook.order(power).name
    if (yield from command_check(play, titan, f"Channel {name}", stats.command(play.battle, titan, "channel"))):
        play.put(evolve(play.now(titan), order=power))
        play.tell(f"{titan.name} channels {name}", "good")
        if power == "necrotechnica":
            yield from repair_roll(play, titan, power)
        return True
    near = yield from _near_corruption(play)
    need = stats.command(play.battle, play.now(titan), "malfunction")
    need = evolve(need, modifiers=need.modifiers.also(plus(-near, "Corrupted Titan near")))
    if not (yield from command_check(play, titan, "Psychic Malfunction", need)):
        yield from _manifest(play, titan, near or titan.criticals["head"] > 0)
    return False


def taxed(play: Play, titan: Titan) -> Steps[None]:
    if not titan.shut_down and (yield from reactor_roll(play, titan, "taxing", "Taxing")):
        yield from _manifest(
            play, titan, any(play.now(titan).criticals.values()) or (yield from _near_corruption(play))
        )


def manifest_by_key(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    yield from _manifest(play, titan, titan.criticals["head"] > 0 or (yield from _near_corruption(play)))


def _near_corruption(play: Play) -> Steps[bool]:
    """Asked only if there could be a Corrupted Titan on the table."""
    if play.battle.contested and not any(titan.corrupted for titan in play.battle.in_play(Titan)):
        return False
    return (yield from yes_no('Is a Corrupted Titan within 6"?', False))


def _manifest(play: Play, titan: Titan, worse: bool) -> Steps[None]:
    titan = play.now(titan)
    overloads = titan.count(PSYCHIC_OVERLOAD)
    modifiers = effects(play.battle, titan, "manifestation").also(plus(overloads, PSYCHIC_OVERLOAD))
    row = (yield from roll_for(play, rulebook.table("manifestation"), titan, modifiers, "d10" if worse else "d6")).row
    titan = play.now(titan)
    play.tell(row.text, "" if row.effect else "table")
    if row.effect == "stillness":
        others = [other for other in play.battle.in_play(Titan) if not other.corrupted and other.id != titan.id]
        for each in (
            titan,
            *(yield from pick_units('Which Titans are within 15"?', play.battle, others, 1 - titan.side)),
        ):
            _put_under(play, play.put(evolve(play.lift(each, SHOCKED), order="")), "stillness", play.round_end())
    elif row.effect == "overload":
        play.give(titan, Status(PSYCHIC_OVERLOAD, overloads + 1))
    elif row.effect == "choir":
        if play.battle.phase <= MOVEMENT:
            _put_under(play, titan, "choir-movement", (play.battle.round, MOVEMENT))
        _put_under(play, titan, "choir-strategy", play.next_end_of(STRATEGY))
    elif row.effect == "cracks":
        set_criticals(play, titan, "head", titan.criticals["head"] + 1)
    elif row.effect == "mercy":
        _put_under(play, titan, "mercy", None)
        for weapon in titan.weapons:
            if weapon.has("psi"):
                set_disabled(play, titan, weapon.slot, True)


def _put_under(play: Play, titan: Titan, state: str, until: Moment | None) -> None:
    rule = rulebook.rules("states")[state]
    play.give(titan, Status(MERCY if state == "mercy" else rule.name, until=until, rule=rule))


def death_pulse(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    play.tell(f'{titan.name} unleashes Death Pulse: a Warp hit on every other unit within 8"', "table")
    for unit in (yield from caught(play, titan, 'Who is within 8"?')):
        owe_hits(play, unit, "Death Pulse", 1, 0, "Warp")


def antipathic_tempest(play: Play, call: Call) -> Steps[None]:
    titan = play.unit(call.unit, Titan)
    play.tell(f'{titan.name} unleashes Antipathic Tempest: pick a point in sight, and hit all within 3" of it', "table")
    for unit in (
        yield from pick_units('Who is within 3" of the point?', play.battle, hittable(play.battle), 1 - titan.side)
    ):
        owe_hits(play, unit, "Antipathic Tempest", 1, 8, "Concussive,Psi,Quake")
