"""The stratagems' procedures, by the names that calls and battle files use."""

from companion.games.titanicus.stratagems import assets, buying, commanding, menu, resolving
from companion.play.procedure import Procedure

PROCEDURES: dict[str, Procedure] = {
    "stratagems": menu.stratagems_key,
    "stratagem-pass": menu.pass_step,
    "stratagem-buy": buying.buy_step,
    "stratagem-known": resolving.play_known,
    "stratagem-resolve": resolving.resolve_owed,
    "stratagem-later": resolving.later_step,
    "stratagem-set-up": assets.set_up_step,
    "stratagem-fire": assets.fire_step,
    "stratagem-bastion": commanding.bastion_order,
    "stratagem-cool": commanding.cool_partly,
}
