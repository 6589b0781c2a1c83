"""From a mission's file to its first round."""

from attrs import evolve

from companion.errors import Problem
from companion.games.titanicus import traits
from companion.games.titanicus.missions import catalogue
from companion.games.titanicus.missions.catalogue import ROLES, Mission, Role, mission_of
from companion.games.titanicus.missions.script import SWAPPED, note, script_of, side_of
from companion.games.titanicus.situation import Situation
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call, Status
from companion.play.initiative import pick_first
from companion.play.modifiers import condition
from companion.play.procedure import Play, with_status
from companion.play.prompts import Choose, Option, Steps, Switch

BEGUN = "Mission set up"
_SWAP = Switch("s", "swap sides")


def new_battle(battle: Battle, mission_id: str) -> Battle:
    data, mission, source = catalogue.read(mission_id)
    try:
        for need in script_of(mission).needs:
            table, _, key = need.partition(".")
            if key not in data.get(table, {}):
                raise Problem(f"script: {mission.script!r} needs [{need}]")
        _try_out(battle, mission)
    except (Problem, ValueError) as problem:
        raise Problem(f"{source}: {problem}") from None
    return evolve(
        with_status(battle, Status(SWAPPED, int(swapped(battle)), shown=False)),
        mission=data,
        rules=(*battle.rules, *mission.rules.values()),
        round_limit=mission.rounds,
        ends_on_wipe_out=mission.ends_on_wipe_out,
    )


def swapped(battle: Battle) -> bool:
    """Whether the lists' allegiances make the first side the Traitor."""
    return _sworn(battle, 0, "traitor") > _sworn(battle, 1, "traitor") or (
        _sworn(battle, 1, "loyalist") > _sworn(battle, 0, "loyalist")
    )


def _sworn(battle: Battle, side: int, role: Role) -> bool:
    """A list's allegiance shows in the rule that it brings."""
    from companion.games.titanicus.specials.catalogue import specials

    marks = {special.id for special in specials("general").values() if special.allegiance == role}
    return any(rule.id in marks for rule in battle.sides[side].rules)


def _try_out(battle: Battle, mission: Mission) -> None:
    """The battle keeps its own copy of the file, so a mistake found later could not be put right."""
    from companion.games.titanicus.stratagems.catalogue import stratagems

    for grant in (*mission.loyalist.granted, *mission.traitor.granted):
        if grant.stratagem not in stratagems():
            raise Problem(f"granted: no stratagem is called {grant.stratagem!r}")
    unit = battle.in_play(Fighter)[0]
    for rule in (*mission.rules.values(), *mission.states.values(), *mission.options.values()):
        for effect in rule.effects:
            for text in effect.when:
                condition(text).holds(Situation(battle, unit, unit, {"inches": 0}).fact)
            if effect.on.startswith("traits") and effect.grant:
                traits.trait(effect.grant)


def points_of(battle: Battle, role: Role) -> int:
    return sum(unit.points for unit in battle.side_units(side_of(battle, role)))


def over_the_limit(battle: Battle, role: Role) -> str:
    limit, points = mission_of(battle).terms(role).points, points_of(battle, role)
    return f"{points - limit:,} points over the limit of {limit:,}" if limit and points > limit else ""


def _role_line(battle: Battle, role: Role) -> str:
    over = over_the_limit(battle, role)
    return f"{role.title()}: {battle.sides[side_of(battle, role)].name}" + f", {over}" * bool(over)


def set_up(play: Play, call: Call) -> Steps[None]:
    """Settle who plays which role and with which options, then hand out what depends on that."""
    mission = mission_of(play.battle)
    options = dict(zip("123456789", mission.options.values(), strict=False))
    taken: set[str] = set()
    while True:
        lines = [_role_line(play.battle, role) for role in ROLES]
        prompt = Choose(title=mission.name, options=[Option("b", "begin", True)], default="b")
        switches = [_SWAP, *(Switch(key, rule.name, key in taken) for key, rule in options.items())]
        answer = yield from prompt.explained(*lines).offering(switches)
        if not isinstance(answer, Switch):
            break
        if answer == _SWAP:
            note(play, SWAPPED, 1 - play.battle.count(SWAPPED))
        else:
            taken ^= {answer.key}
    play.label = f"Set up {mission.name}"
    note(play, BEGUN)
    for line in lines:
        play.tell(line)
    for rule in (options[key] for key in sorted(taken)):
        play.battle = with_status(play.battle, Status(rule.name, rule=rule))
        play.tell(f"Playing with {rule.name}")
    _give_stratagems(play, mission)
    script_of(mission).begin(play)
    if mission.set_up:
        play.tell("Lay out the table and deploy: m shows the map and the checklist", "table")


def _give_stratagems(play: Play, mission: Mission) -> None:
    from companion.games.titanicus.stratagems import hand

    for role in ROLES:
        side, terms = side_of(play.battle, role), mission.terms(role)
        if terms.stratagem_points is not None:
            play.battle = hand.set_budget(play.battle, side, terms.stratagem_points, terms.only_assets)
        for grant in terms.granted:
            play.battle = hand.grant(play.battle, side, grant.stratagem, grant.uses, grant.every_round)


def first_player(play: Play, call: Call) -> Steps[None]:
    yield from pick_first(play, side_of(play.battle, mission_of(play.battle).picks_first or "loyalist"))
