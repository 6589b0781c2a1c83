"""Reads a roster's forces: maniples, reinforcements, allegiance and stratagems."""

from typing import Any

from msgspec.structs import replace

from companion.errors import Problem
from companion.games.titanicus import rulebook
from companion.games.titanicus.cards import BannerCard
from companion.games.titanicus.importer import recognising
from companion.games.titanicus.importer.banners import banner
from companion.games.titanicus.importer.entries import Entry, add, keep_notes
from companion.games.titanicus.importer.recognising import TITAN_LEGION, bsdata, copies, name_of, noted, points, special
from companion.games.titanicus.importer.titans import titan
from companion.games.titanicus.lists import limits, naming
from companion.games.titanicus.lists.battlegroup import usual_cost
from companion.games.titanicus.lists.naming import CRUSADE, Access, Found
from companion.play.battle import MOST_UNITS
from companion.play.selections import Detachment, Export, Node, Selection, stated

_NOT_IMPORTED = "The damage marked in the file is not imported: a battle begins fresh"


class TitanicusImporter:
    @property
    def system_id(self) -> str:
        return bsdata().system

    def roster(self, top: Export) -> dict[str, Any]:
        return _Reader(top).roster


class _Reader:
    def __init__(self, top: Export) -> None:
        self.roster: Entry = {"name": top.name}
        self._units = self._counted = 0
        self._household = any(force.name == "Household" for force in top.forces)
        if (limit := round(stated(top.cost_limits, bsdata().points))) > 0:
            self.roster["points"] = limit
        self._force(top)
        selections = top.selections()
        if recognising.shows_damage(selections):
            add(self.roster, "notes", _NOT_IMPORTED)
        total = round(sum(each.cost(bsdata().points) for each in selections))
        claimed = round(stated(top.costs, bsdata().points)) or total
        if total != self._counted:
            add(self.roster, "extra", {"name": "Other costs", "points": total - self._counted})
        if total != claimed:
            add(self.roster, "notes", f"The file states {claimed} points, but its entries come to {total}")

    def _force(self, force: Detachment) -> None:
        self._read(force, self.roster, "")
        for inner in force.forces:
            if inner.name == "Lance":
                self.roster["lances"] = self.roster.get("lances", 0) + 1
            self._force(inner)

    def _read(self, parent: Node, into: Entry, legio: str) -> None:
        """`into` is the roster, or the maniple that `parent` stands for."""
        keep_notes(self.roster, parent)
        for child in parent.children:
            if child.number and not recognising.legio(child) and name_of(child) != TITAN_LEGION:
                self._entry(child, into, legio)

    def _entry(self, selection: Selection, into: Entry, legio: str) -> None:
        name = name_of(selection)
        if _is_unit(selection):
            for each in copies(selection):
                add(into, "unit", self._unit(each, legio))
        elif into is self.roster and (special("maniple", selection) or name.endswith(" Maniple")):
            for each in copies(selection):
                self._maniple(each)
        elif name.lower() in naming.ALLEGIANCES and "allegiance" not in self.roster:
            self.roster["allegiance"] = name.lower()
        elif found := special("stratagem", selection, Access(household=self._household)):
            self._stratagem(found, selection)
            self._read(selection, into, legio)
        elif any(map(_is_unit, selection.children)):
            self._extra(replace(selection, children=()))
            self._read(selection, into, legio)
        elif not recognising.is_implied(selection):
            self._extra(selection)

    def _extra(self, selection: Selection) -> None:
        costs = {"points": points(selection), "stratagem_points": round(selection.cost(bsdata().stratagem_points))}
        add(self.roster, "extra", {"name": noted(selection)} | {key: cost for key, cost in costs.items() if cost})
        self._counted += costs["points"]

    def _maniple(self, selection: Selection) -> None:
        found, legio = special("maniple", selection), self._legio(selection)
        maniple: Entry = {"type": found.id} if found else {"name": selection.name}
        maniple |= {key: value for key, value in (("name", selection.custom_name), ("legio", legio)) if value}
        add(self.roster, "maniple", maniple)
        self._read(selection, maniple, legio)

    def _unit(self, selection: Selection, legio: str) -> Entry:
        self._units += 1
        if self._units > MOST_UNITS:
            raise Problem(f"it has more than the {MOST_UNITS} units that a battle can hold")
        legend = recognising.legend(selection)
        card = rulebook.chassis(limits.legends()[legend.id].card) if legend else recognising.card(selection)
        if not card:
            card = recognising.kindred_banner(selection)
            assert card
            add(self.roster, "notes", f"{selection.name} is read as our {card.name}")
        if isinstance(card, BannerCard):
            entry = banner(selection, card)
        else:
            own = self._legio(selection)
            entry = titan(selection, card, own or legio)
            if own not in ("", legio):
                entry["legio"] = own
        if legend:
            entry["legend"] = legend.id
        self._counted += (price := points(selection))
        entry["points"] = max(0, price)
        return entry

    def _legio(self, owner: Selection) -> str:
        """It stands under the heading Titan Legion, beside a Crusade Legio's picks; or, if it is fixed, by itself."""
        chosen = ""
        for child in owner.children:
            chosen = recognising.legio(child) or chosen
            for each in child.descendants() if child.children and name_of(child) == TITAN_LEGION else ():
                if legio := recognising.legio(each):
                    chosen = legio
                else:
                    self._pick(each)
        return chosen

    def _pick(self, selection: Selection) -> None:
        found = naming.exact_pick(name_of(selection))
        if not found:
            self._extra(replace(selection, children=()))
        elif found.name.lower() not in self.roster.get(CRUSADE, ()):
            add(self.roster, CRUSADE, found.name.lower())
            if found.kind == "stratagem" and stated(selection.costs, bsdata().stratagem_points):
                self._stratagem(found, selection)

    def _stratagem(self, found: Found, selection: Selection) -> None:
        cost = round(selection.cost(bsdata().stratagem_points) / selection.number)
        name = found.name.lower() + f": {cost}" * (cost > 0 and cost != usual_cost(found))
        add(self.roster, "stratagems", *[name] * selection.number)


def _is_unit(selection: Selection) -> bool:
    return bool(
        recognising.card(selection)
        or ((legend := recognising.legend(selection)) and legend.id in limits.legends())
        or recognising.kindred_banner(selection)
    )
