"""The game's special dice. On a plain D6, a 1 or a 2 means that much heat, so either reading of the digit is right."""

from companion.dice import Die

REACTOR = Die("Reactor die", 6, ("one heat", "two heat", "one heat", "one heat", "blank", "machine spirit"))
LOCATION = Die("Location die", 6, ("head", "body", "legs", "legs", "weapon", "special"))

HEAT = {"blank": 0, "one heat": 1, "two heat": 2, "machine spirit": 1}
