"""A battle with no file and no screen, driven by the answers that a player would type."""

from attrs import evolve

from companion import games
from companion.play.battle import Call
from companion.play.checklist import next_step, remaining
from companion.play.replay import Answer, replay
from companion.rosters.reading import sample_forces


class Table:
    """Units are `a1`, `a2`... on the first side and `b1`... on the second. A switch is answered as `!m`."""

    def __init__(self, battle):
        self.game = games.game(battle.game)
        self.battle = battle
        self.told = ""
        self.prompt = None
        self.marks = []

    @classmethod
    def of(cls, first, second=(), game="titanicus", mission="", phase=None):
        """Each side is a list of roster units, or a whole roster."""
        rules = games.game(game)
        rosters = [side if isinstance(side, dict) else {"unit": list(side)} for side in (first, second) if side]
        table = cls(rules.new_battle([rules.muster(roster, "test") for roster in rosters], mission))
        return table.at(phase) if phase else table

    @classmethod
    def sample(cls, game="titanicus", mission=""):
        rules = games.game(game)
        return cls(rules.new_battle(sample_forces(rules), mission))

    def __getitem__(self, unit):
        return self.battle.unit(unit)

    def at(self, phase, round=None):
        place = self.game.phases.index(phase)
        self.battle = evolve(self.battle, phase=place, round=round or self.battle.round, done=(), acted="")
        return self

    def set(self, unit, **changes):
        """Dictionary markers are merged: `set("a1", lost={"body": 3})`."""
        old = self[unit]
        changes = {k: getattr(old, k) | v if isinstance(v, dict) else v for k, v in changes.items()}
        new = evolve(old, **changes)
        self.battle = evolve(self.battle, units=tuple(new if u is old else u for u in self.battle.units))
        return self

    def ask(self, rule, unit="", *answers, **args):
        """The prompt that these answers lead to, or None if they finish it. Nothing is changed."""
        return self._progress(rule if isinstance(rule, Call) else Call(rule, unit, args), answers).prompt

    def do(self, rule, unit="", *answers, **args):
        """Run one action, which must use exactly these answers."""
        progress = self._progress(rule if isinstance(rule, Call) else Call(rule, unit, args), answers)
        assert not progress.prompt, f"still asks {progress.prompt.title!r} {progress.prompt.detail}"
        return self._keep(progress)

    def next(self, *answers):
        """What Space would do."""
        step = self.step
        return self.do(step.call if step else Call("next-phase"), "", *answers)

    def play_randomly(self, call, random):
        answers = []
        while (progress := replay(self.game, self.battle, call, answers)).prompt:
            prompt = progress.prompt
            switching = prompt.switches and random.random() < 0.25
            text = "!" + random.choice(prompt.switches).key if switching else prompt.any_answer(random)
            answers.append(Answer.to(prompt, text))
        return self._keep(progress)

    @property
    def steps(self):
        return remaining(self.battle, self.game.steps(self.battle))

    @property
    def step(self):
        return next_step(self.battle, self.steps)

    @property
    def labels(self):
        return [step.label for step in self.steps]

    @property
    def owed(self):
        return [owed.label for owed in self.battle.owed]

    def terminal(self, unit):
        return self.game.terminal(self.battle, self[unit])

    def stat(self, unit, label):
        return next(stat.value for stat in self.terminal(unit).stats if stat.label == label)

    def _keep(self, progress):
        self.battle, self.marks = progress.play.battle, progress.play.marks
        self.told = "\n".join(line.text for line in progress.play.told)
        return self

    def _progress(self, call, texts):
        answers = []
        progress = replay(self.game, self.battle, call)
        for text in texts:
            assert progress.prompt, f"finished before {text!r}: {[line.text for line in progress.play.told]}"
            answers.append(Answer.to(progress.prompt, str(text)))
            progress = replay(self.game, self.battle, call, answers)
        return progress


def titan(card, *weapons, **more):
    return {"card": card, "weapons": list(weapons), **more}
