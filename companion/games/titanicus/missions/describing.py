"""A mission in words, for the briefing page and for lookup."""

from collections.abc import Iterator

from companion.games.titanicus.missions import catalogue, scoring, setting_up
from companion.games.titanicus.missions.catalogue import ROLES, Mission, Role, mission_of
from companion.games.titanicus.missions.forecast import forecasts
from companion.games.titanicus.missions.script import script_of, side_of
from companion.games.titanicus.rulebook import GAME
from companion.games.titanicus.stratagems.catalogue import stratagems
from companion.play.battle import Battle
from companion.play.briefing import Area, Board, Briefing, Entry, Section
from companion.play.modifiers import Rule
from companion.play.reference import Reference, of_rules, ruling_texts
from companion.play.words import counted, listed


def _told_rules(mission: Mission) -> list[Rule]:
    """A state without text is covered by the text of the rule that gives it."""
    return [rule for rule in (*mission.rules.values(), *mission.states.values()) if rule.text]


def _terms(mission: Mission, role: Role) -> str:
    terms = mission.terms(role)
    lines = [f"Up to {terms.points:,} points" if terms.points else "No points limit"]
    if terms.deployed:
        lines[0] += f", of which {terms.deployed:,} may deploy"
    if terms.stratagem_points:
        lines.append(
            counted(terms.stratagem_points, "stratagem point") + ", for Battlefield Assets only" * terms.only_assets
        )
    granted = [
        f"{stratagems()[grant.stratagem].name if grant.stratagem in stratagems() else grant.stratagem}"
        + (" in every round" if grant.every_round else f" ×{grant.uses}" * (grant.uses > 1))
        for grant in terms.granted
    ]
    return ". ".join(lines + [f"Granted: {listed(granted)}"] * bool(granted)) + "."


def _victory(mission: Mission) -> Iterator[Entry]:
    for objective in mission.objectives.values():
        when = " ".join(
            filter(None, ["in each End phase" if objective.when == "round" else "at the end", objective.note])
        )
        yield Entry(objective.side.title(), f"{objective.name}: {scoring.worth(objective)}, {when}.")


def _course(mission: Mission) -> Iterator[Entry]:
    picker = mission.picks_first
    yield Entry(
        "Round 1", f"The {picker.title()} picks the First Player." if picker else "Roll for initiative as usual."
    )
    wipe_out = "A wipe-out ends it at once." if mission.ends_on_wipe_out else "It goes on even after a wipe-out."
    yield Entry("Length", f"{mission.length or counted(mission.rounds, 'round') + '.'} {wipe_out}")


def _set_up(mission: Mission) -> Iterator[Entry]:
    size = [f'Use a board {mission.board.size[0]}" by {mission.board.size[1]}".'] if mission.board else []
    return (Entry(str(number), text) for number, text in enumerate([*size, *mission.set_up], 1))


def _forces(battle: Battle, mission: Mission) -> Iterator[Entry]:
    for role in ROLES:
        name, points = battle.sides[side_of(battle, role)].name, setting_up.points_of(battle, role)
        who = f"{name}, {points:,} points" if points else f"{name}, on cardboard"
        yield Entry(role.title(), f"{who}. {_terms(mission, role)}", setting_up.over_the_limit(battle, role))
    if mission.script:
        yield Entry("Both", "At least one maniple each, and any reinforcements.")


def _board(battle: Battle, board: catalogue.Board) -> Board:
    def drawn(area: catalogue.Area) -> Area:
        at = area.box or area.circle or tuple(inches for spot in area.spots for inches in spot)
        found = Area(area.name, "box" if area.box else "circle" if area.circle else "spots", at)
        return found._replace(side=side_of(battle, area.side), label=area.side.title()) if area.side else found

    return Board(*board.size, tuple(map(drawn, board.areas)))


def briefing(battle: Battle) -> Briefing | None:
    if not battle.mission:
        return None
    mission = mission_of(battle)
    rules = [Entry(rule.name, rule.text) for rule in _told_rules(mission)]
    for rule in mission.options.values():
        chosen = (
            "in use" if battle.count(rule.name) else "not in use" if battle.count(setting_up.BEGUN) else "at set-up"
        )
        rules.append(Entry(rule.name, f"Optional, {chosen}. {rule.text}"))
    cited = [
        *mission.rulings,
        *(r for rule in (*_told_rules(mission), *mission.options.values()) for r in rule.rulings),
    ]
    sections = (
        Section("Victory", tuple(_victory(mission))),
        Section("Forces", tuple(_forces(battle, mission))),
        Section("Set-up", tuple(_set_up(mission))),
        Section("First round and length", tuple(_course(mission))),
        Section("Special rules", tuple(rules)),
        Section("Our rulings", tuple(Entry("·", text) for text in ruling_texts(GAME, cited))),
    )
    board = _board(battle, mission.board) if mission.board else None
    state = tuple(script_of(mission).state(battle))
    return Briefing(mission.name, mission.subtitle, mission.briefing, board, state, sections, forecasts(battle))


def references() -> Iterator[Reference]:
    for mission_id, mission in catalogue.every_mission().items():
        entries = [
            *(Entry(role.title(), _terms(mission, role)) for role in ROLES),
            *(entry._replace(label=f"Set-up {entry.label}") for entry in _set_up(mission)),
            *_course(mission),
            *(entry._replace(label=f"{entry.label} VP") for entry in _victory(mission)),
            *(Entry("Rule", f"{rule.name}. {rule.text}") for rule in _told_rules(mission)),
            *(Entry("Optional", f"{rule.name}. {rule.text}") for rule in mission.options.values()),
        ]
        yield Reference(
            GAME,
            "mission",
            mission.name,
            mission.briefing,
            mission.subtitle,
            tuple(filter(None, (mission_id, mission.subtitle, mission.title))),
            tuple((entry.label, entry.text) for entry in entries),
            rulings=ruling_texts(GAME, mission.rulings),
            figures={"rounds": mission.rounds, **{f"{role}_points": mission.terms(role).points for role in ROLES}},
        )
        yield from of_rules(GAME, "mission rule", [*_told_rules(mission), *mission.options.values()], mission.name)
