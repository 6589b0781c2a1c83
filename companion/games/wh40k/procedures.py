"""The procedures, by the names that calls and battle files use."""

from companion.games.wh40k import aftermath, attack, card_editing, damage, landing, markers, recording, turn_steps
from companion.play import rounds
from companion.play.procedure import Procedure

PROCEDURES: dict[str, Procedure] = {
    **rounds.SHARED,
    "destroy": aftermath.destroy_by_hand,
    aftermath.RULE: aftermath.still_fighting,
    "set-up": turn_steps.set_up,
    "carry-on": turn_steps.carry_on,
    "end-turn": turn_steps.end_turn,
    "combat": turn_steps.combat,
    "follow-up": turn_steps.follow_up,
    "mark": markers.mark,
    "crew": markers.crew,
    "weapon": markers.weapon,
    "edit-card": card_editing.edit_card,
    "house-rule": damage.house_rule,
    "damage": recording.record_damage,
    "tables": recording.roll_on_a_table,
    "attack": attack.attack,
    "blast": landing.blast,
}
