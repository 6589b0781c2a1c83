"""Playing a mission through its own checklist."""

from attrs import evolve

from companion.play.battle import Call
from tests.support.table import Table, titan

_GUNS = ["avenger gatling cannon", "melee weapon"]


def force(name):
    """1 Warlord (Scale 10), 2 Reaver (8), 3 Warhound (6), 4 Warbringer (9), 5 four Questoris Knights (3)."""
    units = [
        titan("warlord", "belicosa volcano cannon", "arioch titan power claw", "paired gatling blasters"),
        titan("reaver", "gatling blaster", "laser blaster", "warp missile support rack"),
        titan("warhound", "plasma blastgun", "vulcan mega-bolter"),
        titan("warbringer", "gatling blaster", "laser blaster"),
        {"card": "questoris-knight", "knights": [_GUNS] * 4},
    ]
    kinds = ("Warlord", "Reaver", "Warhound", "Warbringer", "Knights")
    return {"name": name, "unit": [unit | {"name": f"{name} {kind}"} for unit, kind in zip(units, kinds, strict=True)]}


class Mission(Table):
    """The Loyalist's units are `a1` to `a5`, and the Traitor's `b1` to `b5`."""

    @classmethod
    def begun(cls, mission, *switches, contested=True):
        return cls.of(force("Blue"), force("Red") if contested else (), mission=mission).take("Set up", *switches, "")

    @property
    def mission_steps(self):
        return [step.label for step in self.steps if step.call.rule == "mission"]

    @property
    def points(self):
        return self.battle.victory_points(0), self.battle.victory_points(1)

    def call(self, words):
        found = [step.call for step in self.steps if words in step.label]
        assert found, f"no {words!r} among {self.labels}"
        return found[0]

    def take(self, words, *answers):
        """Do the step that has these words in its label."""
        return self.do(self.call(words), "", *answers)

    def act(self, unit, *answers):
        """The key M."""
        return self.do("mission", unit, *answers)

    def kill(self, *units):
        for unit in units:
            self.do("destroy", unit)
        return self

    def onward(self, *answers):
        """To the next phase. Every step that the mission makes due must have been taken."""
        assert not [step.label for step in self.steps if step.due and step.call.rule == "mission"]
        self.battle = evolve(self.battle, done=(*self.battle.done, *(step.call.key for step in self.steps if step.due)))
        return self.do(Call("next-phase"), "", *answers)

    def until(self, round_number, phase):
        while self.battle.now < (round_number, self.game.phases.index(phase)):
            assert not self.battle.finished
            self.onward()
        return self

    def reach(self, unit, weapon):
        return next(arm for arm in self.terminal(unit).weapons if arm.name == weapon).figures[0].value
