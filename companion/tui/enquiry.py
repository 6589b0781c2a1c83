"""The question that a player is putting on the odds screen, and the answers so far. It never changes the battle."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from companion.play.battle import Battle
from companion.play.odds import Odds, Section, Tip, Volley, Work
from companion.views.odds import WEAPON_KEYS


class Enquiry:
    """`sections` are those of an earlier volley until `answered`, so that the page holds still between keys."""

    def __init__(self, odds: Odds, battle: Battle, attacker: str, targets: Sequence[str], target: str) -> None:
        self._odds = odds
        self._targets = targets
        self._chosen: dict[str, str] = {}
        self.sections: Sequence[Section] = ()
        self.ask(odds.volley(battle, attacker, target if target in targets else targets[0]))

    def ask(self, volley: Volley) -> None:
        self.volley = volley
        self.weapons = self._odds.weapons(volley)
        self.settings = self._odds.settings(volley)
        self.tips: list[Tip] = []
        self.answered = self.advised = False

    def change(self, key: str) -> bool:
        """True if the key meant something. With Shift, a key steps backwards."""
        volley, step = self.volley, -1 if key.isupper() else 1
        setting = next((setting for setting in self.settings if setting.key == key.lower()), None)
        if weapon := dict(zip(WEAPON_KEYS, self.weapons, strict=False)).get(key):
            others = tuple(each for each in volley.weapons if each != weapon)
            self.ask(evolve(volley, weapons=others if weapon in volley.weapons else (*others, weapon)))
        elif key.lower() == "t":
            self._retarget(_stepped(self._targets, volley.target, step))
        elif setting:
            self._chosen[setting.name] = _stepped(list(setting.choices), volley[setting.name], step)
            self.ask(volley.set(setting.name, self._chosen[setting.name]))
        return bool(weapon or setting or key.lower() == "t")

    def _retarget(self, target: str) -> None:
        """The weapons stay, and so does each choice made here that makes sense for the new target."""
        volley = self._odds.volley(self.volley.battle, self.volley.attacker, target)
        weapons = self._odds.weapons(volley)
        volley = evolve(volley, weapons=tuple(weapon for weapon in self.volley.weapons if weapon in weapons))
        for name, value in self._chosen.items():
            if any(setting.name == name and value in setting.choices for setting in self._odds.settings(volley)):
                volley = volley.set(name, value)
        self.ask(volley)

    def answer(self) -> Work[None]:
        self.sections = yield from self._odds.work_out(self.volley)
        self.answered = True

    def advise(self) -> Iterator[Tip | None]:
        self.tips = []
        for tip in self._odds.advise(self.volley):
            self.tips += [tip] if tip else []
            yield tip
        self.advised = True


def _stepped(values: Sequence[str], value: str, step: int) -> str:
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]
