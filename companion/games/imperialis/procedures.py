"""The procedures, by the names that calls and battle files use."""

from companion.catalog import roll_tables
from companion.games.imperialis import (
    card_editing,
    declaring,
    explosion,
    fights,
    firing,
    markers,
    movement,
    recording,
    structures,
    upkeep,
    wrecking,
)
from companion.games.imperialis.assignments import FIRE
from companion.games.imperialis.checklist import ENGAGEMENT_OVER
from companion.games.imperialis.rulebook import GAME
from companion.play import rounds
from companion.play.battle import Call
from companion.play.procedure import Play, Procedure
from companion.play.prompts import Steps, choose, keyed
from companion.play.tables import roll_on


def _roll_on_a_table(play: Play, call: Call) -> Steps[None]:
    """Ours, and the user's own. The result is printed, not applied."""
    tables = ((table.name, table) for table in roll_tables.tables(GAME) if table.die)
    table = yield from choose("Roll on", keyed(tables, "123456789"))
    play.tell((yield from roll_on(play, table, play.battle.unit(call.unit).name)).text, "table")


PROCEDURES: dict[str, Procedure] = {
    **rounds.SHARED,
    "order": upkeep.give_order,
    "initiative": upkeep.initiative,
    "moved": upkeep.activated,
    "pace": movement.pace,
    "fired": upkeep.activated,
    ENGAGEMENT_OVER.rule: upkeep.engagement_over,
    "damage": recording.record_damage,
    "attack": declaring.attack,
    FIRE: firing.fire,
    "fight": fights.fight,
    "structures": structures.structures,
    "wreck": wrecking.wreck,
    "explode": explosion.explode,
    "reignite": upkeep.reignite,
    "necrotechnica": upkeep.necrotechnica,
    "mark": markers.mark,
    "destroy": markers.destroy,
    "weapon": markers.weapon,
    "tables": _roll_on_a_table,
    "edit-card": card_editing.edit_card,
}
