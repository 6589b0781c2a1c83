"""The battlegroup builder."""

from collections.abc import Sequence
from functools import partial

from companion.games.titanicus.builder import banner_edits, list_edits, titan_edits, unit_edits
from companion.games.titanicus.builder.outline import Outline
from companion.games.titanicus.builder.rows import row
from companion.play.building import Builder, Edit, Row


class TitanicusDraft(Outline):
    def rows(self) -> Sequence[Row]:
        group = self.group
        return [row(place, group) for place in self.places(group)]

    def edits(self) -> Sequence[Edit]:
        member = self.place.member
        if not member:
            own = list_edits.of_place(self.place)
        else:
            own = [*(banner_edits.EDITS if member.ranks else titan_edits.edits(self)), *unit_edits.EDITS]
        offered = {key: Edit(key, title, partial(run, self)) for key, title, run in (*own, *list_edits.anywhere(self))}
        return list(offered.values())


BUILDER: Builder = TitanicusDraft
