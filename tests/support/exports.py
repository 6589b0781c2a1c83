"""Synthetic BattleScribe and New Recruit rosters. None is a real export: they are written to the published layout."""

import io
import json
import zipfile
from xml.sax.saxutils import escape, quoteattr

from companion.catalog.schema import checked
from companion.games.titanicus.lists.battlegroup import assemble
from companion.games.titanicus.lists.entries import Roster
from companion.games.titanicus.specials.catalogue import legio

SYSTEM = "975a-00f4-df37-b565"
POINTS, STRATAGEM_POINTS = "a731-e220-2d8a-41bf", "efbf-52f7-fd08-f329"


def pick(name, points=0, *inside, sp=0, **fields):
    """A selection in New Recruit's JSON. `points` already covers its `number`."""
    costs = [
        {"name": " Points", "typeId": POINTS, "value": points},
        {"name": " Stratagem Points", "typeId": STRATAGEM_POINTS, "value": sp},
    ]
    return {"name": name, "number": 1, "type": "upgrade", **fields, "costs": costs, "selections": list(inside)}


def force(name, *selections, forces=()):
    return {"name": name, "selections": list(selections), "forces": list(forces)}


def roster(*selections, forces=None, **fields):
    game = {"gameSystemId": SYSTEM, "gameSystemName": "Adeptus Titanicus 2018", "gameSystemRevision": 92}
    return {"name": "Synthetic", **game, **fields, "forces": forces or [force("Battlegroup", *selections)]}


def as_json(top):
    return json.dumps({"roster": top}, separators=(",", ":")).encode()


def as_xml(top):
    head = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<!-- Synthetic: not a real export. -->\n'
    return (head + _element("roster", {**top, "xmlns": "http://www.battlescribe.net/schema/rosterSchema"})).encode()


def _element(tag, fields):
    plain = {key: value for key, value in fields.items() if not isinstance(value, list) and key != "customNotes"}
    inside = f"<customNotes>{escape(fields['customNotes'])}</customNotes>" if "customNotes" in fields else ""
    for key, value in fields.items():
        if isinstance(value, list) and value:
            inside += f"\n<{key}>\n{''.join(_element(key[:-1], each) for each in value)}</{key}>"
    return f"<{tag} {' '.join(f'{key}={quoteattr(str(value))}' for key, value in plain.items())}>{inside}</{tag}>\n"


def zipped(content, name="anything at all.ros"):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


def as_rosz(top):
    return zipped(as_xml(top))


def battlegroup(name="Synthetic"):
    """A legal list of 1,470 points and 3 stratagem points, with a little of everything."""
    warlord = pick(
        "Warlord Titan",
        385,
        pick("Apocalypse Missile Launchers", 15),
        pick("Bellicosa Volcano Cannon [WLD]", 55),
        pick("Macro Gatling Blaster", 30),
        pick("Ardex Defensor Cannon"),
        pick("Princeps Seniores"),
        pick("2 Iron-clad Tyrant"),
        pick("Bastion Shielding", 10),
        pick("Hunter Shells", 30, number=6),
        customName="Fürst [b]Eisen",
    )
    legend = pick("Lucius Pretorian", 290, pick("Gatling Blaster", 30, number=2), pick("Vulcan Megabolter [RVR]", 10))
    hounds = pick(
        "Warhound Titan",
        360,
        pick("Plasma Blast Gun [WH]", 60, number=2),
        pick("Vulcan Megabolter [WH]", 20, number=2),
        number=2,
    )
    legio = pick("Titan Legion", 0, pick("Legio Astorum (Warp Runners)"))
    arms = [pick("Thermal Cannon", 20, number=2), pick("Questoris Melee Weapon", 10, number=2)]
    knights = pick(
        "Questoris Knight Banner",
        0,
        pick("Questoris Knight Scion Martial", 70, *arms, number=2),
        pick(
            "Questoris Knight Lord Scion",
            50,
            pick("Avenger Gatling Cannon", 10, number=2),
            pick("Stormspear Rocket Pod", 15),
        ),
    )
    return roster(
        pick("Loyalist"),
        pick(
            "Axiom Battleline Maniple", 0, warlord, pick("Replace Reaver with Lucius Pretorian"), legend, hounds, legio
        ),
        knights,
        pick("Thermal Mines", sp=2),
        pick("Blind Barrage", sp=1),
        name=name,
        costs=[{"name": " Points", "typeId": POINTS, "value": 1470}],
        costLimits=[{"name": " Points", "typeId": POINTS, "value": 1500}],
    )


def exported(ours):
    """One of our own lists as a list builder would save it, at our prices."""
    group = assemble(checked(ours, Roster, "test"))
    maniples = [
        pick(each.type.name, 0, pick("Titan Legion", 0, pick(legio(each.legio).name)), *map(_unit, each.members))
        for each in group.maniples
    ]
    hand = [pick(each.found.name, sp=each.cost) for each in group.hand]
    return roster(*maniples, *map(_unit, group.reinforcements), *hand, name=ours["name"])


def _unit(member):
    card = member.card
    if member.ranks:
        models = zip(member.ranks.fields["knights"], member.ranks.chosen, strict=True)
        knights = (
            pick(knight.name, (card.leader if knight.leader else card.follower).points, *map(_priced, options))
            for knight, options in models
        )
        return pick(card.name, card.points, *knights)
    parts = [_priced(each.weapon) for each in member.mounts.values()]
    parts += [pick(gear.found.name, gear.points) for gear in member.gear]
    parts += [pick("Princeps Seniores"), pick(member.trait.name)] if member.trait else []
    return pick(card.name, card.points, *parts, customName=member.name)


def _priced(thing):
    return pick(thing.name, thing.points)
