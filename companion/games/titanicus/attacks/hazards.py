"""Hits that no Hit roll brings: Ardex guns, collisions, dangerous ground and drifting Vortexes."""

from companion.dice import D6, SCATTER
from companion.games.titanicus import catastrophe
from companion.games.titanicus.attacks.sighting import choose_target
from companion.games.titanicus.attacks.strike import VORTEX_HITS, VORTEX_STRENGTH
from companion.games.titanicus.checklist import VORTEXES
from companion.games.titanicus.damage import NO_SHIELDS, NO_VOIDS, owe_hits, owe_own_hits
from companion.games.titanicus.situation import granted
from companion.games.titanicus.units import SILENCED, Fighter, Titan, hittable
from companion.play.amounts import for_each
from companion.play.battle import Call, Status
from companion.play.choosing import pick_units
from companion.play.procedure import Play, with_status, without_status
from companion.play.prompts import Choose, Option, Steps, number, roll_one


def ardex(play: Play, unit: Fighter) -> Steps[None]:
    play.tell(f'{unit.name}: Ardex Defensor Cannon. Enemies within 6", front or rear, take D3 S5 hits', "table")
    enemies = [other for other in play.battle.in_play(Fighter) if other.side != unit.side]
    for enemy in (yield from pick_units('Who is within 6", front or rear?', play.battle, enemies, 1 - unit.side)):
        owe_hits(play, enemy, "the Ardex Defensor Cannon", "D3", 5)


def mishap(play: Play, call: Call) -> Steps[None]:
    unit = play.unit(call.unit, Fighter)
    options = [
        Option("c", "collides with a unit", "unit"),
        Option("t", "collides with terrain", "terrain"),
        Option("d", "crosses Dangerous terrain", "dangerous"),
        *([Option("f", "falls", "fall")] if isinstance(unit, Titan) else []),
    ]
    what = yield from Choose(title=unit.name, options=options)
    if what == "unit":
        other = yield from choose_target(play, unit.side, "With whom?", True, unit)
        scale = other.card.scale if other else (yield from number("Its Scale", 1, 30))
        if unit.can_be_hit:
            owe_own_hits(play, unit, "the collision", "D6", scale, NO_SHIELDS)
        if other:
            owe_hits(play, other, "the collision", "D6", unit.card.scale, NO_SHIELDS)
        else:
            play.tell(f"The other unit takes D6 S{unit.card.scale} hits, with no shield saves", "table")
    elif what == "terrain":
        owe_own_hits(play, unit, "the collision", "D6", "2D6", NO_SHIELDS)
    elif what == "fall":
        play.settle(Call("fall", unit.id).key)
        play.destroy(unit, f"{SILENCED}, then toppled" if unit.destroyed == SILENCED else unit.destroyed or "it fell")
        yield from catastrophe.fall(play, call)
    elif rule := granted(play.battle, unit, "agile"):
        play.tell(f"{unit.name} is unharmed by Dangerous terrain: {rule}")
    else:
        inches = yield from number("Inches moved through it", 1, 30)
        owe_own_hits(play, unit, "Dangerous terrain", inches, 3, NO_SHIELDS, "legs")


def vortexes_drift(play: Play, call: Call) -> Steps[None]:
    left = count = play.battle.count(VORTEXES)
    for each in range(1, count + 1):
        name = f"Vortex {each}" if count > 1 else "Vortex"
        if SCATTER.face((yield from roll_one(name, SCATTER))) == "hit":
            left -= 1
            play.tell(f"{name}: remove the template", "table")
            continue
        inches = yield from roll_one(f"{name}: inches", D6)
        play.tell(f'{name}: move the template {inches}" where the arrow points', "table")
        for unit in (yield from pick_units("Whom does it touch on the way?", play.battle, hittable(play.battle), 0)):
            hits = for_each((yield from catastrophe.models_caught(unit)), VORTEX_HITS)
            owe_hits(play, unit, "the Vortex", hits, VORTEX_STRENGTH, NO_VOIDS)
    play.battle = with_status(play.battle, Status(VORTEXES, left)) if left else without_status(play.battle, VORTEXES)
