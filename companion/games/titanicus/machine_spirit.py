"""The awakened machine spirit."""

from companion.catalog import files
from companion.games.titanicus import rulebook
from companion.games.titanicus.heat import pay
from companion.games.titanicus.locations import random_weapon
from companion.games.titanicus.repair import repair_roll
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import Titan
from companion.play.battle import Call
from companion.play.modifiers import Modifiers
from companion.play.procedure import Play
from companion.play.prompts import Roll, Steps, roll_one, yes_no
from companion.play.tables import roll_for

SPIRIT_SKILL = 4
_ENTITY = "awakened-entity"


def awaken_by_key(play: Play, call: Call) -> Steps[None]:
    yield from awaken(play, play.unit(call.unit, Titan))


def awaken(play: Play, titan: Titan) -> Steps[None]:
    titan = play.now(titan)
    modifiers = on_roll(play.battle, titan, "machine-spirit")
    entity = titan.corrupted and not modifiers.granting("haughty")  # That grant means that nothing is rolled for.
    if entity and _ENTITY not in files.names("tables", f"{rulebook.GAME}/rolls"):
        yield from _entity_from_the_book(play, titan, modifiers)
        return
    table = rulebook.table(_ENTITY if entity else "machine-spirit")
    row, _, modifiers = yield from roll_for(play, table, titan, modifiers)
    pay(play, titan, modifiers)
    if row.effect == "stalwart":
        yield from repair_roll(play, titan, "stalwart")
    elif row.effect == "impetuous":
        inches = yield from roll_one("Impetuous: inches")
        play.tell(
            f'Move {titan.name} {inches}" dead ahead, short of any collision; turn it up to 45° to the closest enemy',
            "table",
        )
    elif row.effect == "belligerent":
        yield from _belligerent(play, titan)
    elif row.effect == "predatory":
        yield from _predatory(play, titan)
    elif row.effect == "wrathful":
        if any(not titan.out_of_action(weapon) for weapon in titan.weapons):
            _owe_attack(play, titan, "Wrathful", "", "any working weapon")
    elif row.effect != "haughty":
        play.tell(row.text, "table")


def _entity_from_the_book(play: Play, titan: Titan, modifiers: Modifiers) -> Steps[None]:
    if rule := modifiers.granting("pick"):
        result = f"as picked by {rule}"
    else:
        roll = Roll(title="Awakened Entity", count=2 if modifiers.granting("pick-of-two") else 1)
        faces = yield from roll.explained("This table is in your book, not in the app", *modifiers.reminders)
        result = " or ".join(map(str, faces))
    play.tell(f"{titan.name}: Awakened Entity {result}. Read it in your book and move the markers by hand", "table")


def _belligerent(play: Play, titan: Titan) -> Steps[None]:
    if (yield from yes_no("Belligerent: is an enemy in its front arc?", True)):
        inches = yield from roll_one("Belligerent: inches")
        play.tell(
            f'Move {titan.name} {inches}" at the closest enemy in front, halting once within 1" of a unit', "table"
        )
    else:
        play.tell(f"Turn {titan.name} 45° to the closest enemy, or until it is in the front arc", "table")
    if (yield from yes_no('Is an enemy now within 1" in its front arc?', False)):
        play.owe(
            f"{titan.name}: Belligerent Smash", Call("attack", titan.id, {"cause": "Belligerent", "weapon": "smash"})
        )


def _predatory(play: Play, titan: Titan) -> Steps[None]:
    weapon = yield from random_weapon(titan)
    if not weapon or titan.out_of_action(weapon):
        play.tell("That weapon cannot fire, so the spirit is Belligerent")
        yield from _belligerent(play, titan)
    elif (yield from yes_no(f"Predatory: is an enemy in the arc of the {weapon.name}?", True)):
        _owe_attack(play, titan, "Predatory", weapon.slot, f"its {weapon.name}, at the closest enemy in arc")
    else:
        yield from _belligerent(play, titan)


def _owe_attack(play: Play, titan: Titan, cause: str, slot: str, what: str) -> None:
    call = Call("attack", titan.id, {"cause": cause, "weapon": slot, "bs": SPIRIT_SKILL, "ws": SPIRIT_SKILL})
    play.owe(f"{titan.name}: {cause} attack", call)
    play.tell(f"{titan.name} attacks with {what}, hitting on {SPIRIT_SKILL}+", "table")
