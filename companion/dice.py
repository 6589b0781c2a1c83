"""Dice, their faces, and how players type them."""

import re
from random import Random

from attrs import frozen

from companion.errors import Problem

MOST_DICE = 500


@frozen
class Die:
    """A numbered die, or a special one whose faces stand in for the numbers of a plain D6."""

    name: str
    sides: int
    faces: tuple[str, ...] = ()

    def roll(self, random: Random) -> int:
        return random.randint(1, self.sides)

    def face(self, number: int) -> str:
        return self.faces[number - 1] if self.faces else str(number)

    def legend(self) -> list[tuple[str, str, str]]:
        """Each special face's letter, its name and the D6 numbers that mean it."""
        return [
            (face[0], face, ",".join(str(n) for n, other in enumerate(self.faces, 1) if other == face))
            for face in dict.fromkeys(self.faces)
        ]

    def read(self, text: str, count: int | None = None) -> tuple[int, ...]:
        """Read `4 6 1` or `461`; a D10's ten is `10` or `0`, and a special face is its first letter."""
        packed = text.casefold().strip()
        if packed in self.faces:
            packed = packed[0]
        numbers = self._numbers(re.findall(r"10|[^\s,]" if self.sides == 10 else r"[^\s,]", packed))
        if count is not None and len(numbers) != count:
            raise Problem(f"That is {_dice(len(numbers))}; this roll needs {count}")
        if not 0 < len(numbers) <= MOST_DICE:
            raise Problem(f"Type between 1 and {MOST_DICE} dice")
        return numbers

    def _numbers(self, tokens: list[str]) -> tuple[int, ...]:
        known = {str(number): number for number in range(1, self.sides + 1)}
        known |= {letter: self.faces.index(face) + 1 for letter, face, _ in self.legend()}
        if self.sides == 10:
            known["0"] = 10
        for token in tokens:
            if token not in known:
                halve = ": halve a D6, rounding up" if self.sides == 3 else ""
                raise Problem(f"A {self.name} cannot show {token!r}{halve}")
        return tuple(known[token] for token in tokens)


def _dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


D3 = Die("D3", 3)
D6 = Die("D6", 6)
D10 = Die("D10", 10)
SCATTER = Die("Scatter die", 6, ("hit", "hit", "arrow", "arrow", "arrow", "arrow"))
BY_SIDES = {die.sides: die for die in (D3, D6, D10)}
