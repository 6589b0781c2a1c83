"""The core procedures, by the names that calls and battle files use."""

from companion.games.titanicus import (
    banners,
    card_editing,
    catastrophe,
    markers,
    orders,
    overload,
    psychic,
    reactor,
    repair,
    table_menu,
    upkeep,
)
from companion.games.titanicus.attacks import hazards, impale, landing, recording, sequence
from companion.play import rounds
from companion.play.procedure import Procedure

PROCEDURES: dict[str, Procedure] = {
    **rounds.SHARED,
    "mark": markers.mark,
    "destroy": markers.destroy,
    "critical": markers.critical,
    "weapon": markers.weapon,
    "edit-card": card_editing.edit_card,
    "tables": table_menu.roll_on_a_table,
    "wounded-princeps": upkeep.wounded_princeps,
    "initiative": upkeep.initiative,
    "order": orders.give_order,
    "rally": banners.rally,
    "restart": upkeep.restart,
    "push": reactor.push_by_key,
    "move-or-fight": upkeep.move_or_fight,
    "death-pulse": psychic.death_pulse,
    "antipathic-tempest": psychic.antipathic_tempest,
    "mishap": hazards.mishap,
    "cool": repair.cool,
    "overload": overload.overload,
    "repair": repair.repair_by_step,
    "autosimulacra": banners.autosimulacra,
    "damage": recording.record_damage,
    "attack": sequence.attack,
    "hits": landing.owed_hits,
    "impale": impale.resolve,
    "quell": reactor.quell,
    "shaken": banners.shaken_check,
    "catastrophic": catastrophe.catastrophic,
    "fall": catastrophe.fall,
    "leak": upkeep.leak,
    "lurch": upkeep.lurch,
    "vortex": hazards.vortexes_drift,
}
