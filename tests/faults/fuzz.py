"""Feeds spoilt rosters and cards to their readers: `uv run python -m tests.faults.fuzz 20000`."""

import copy
import os
import sys
import tempfile
from pathlib import Path
from random import Random

import tomli_w

from companion import games
from companion.catalog import files
from companion.catalog.folders import config_folder, shipped
from companion.errors import Problem
from companion.rosters.reading import read_roster, sample_forces, samples
from companion.runner import codec
from companion.views.whole_battle import whole_battle
from tests.support import exports
from tests.support.lists import random_list

_JUNK = [
    0,
    -1,
    1,
    7,
    10**12,
    1.5,
    float("nan"),
    True,
    "",
    " ",
    "x",
    "3",
    "reaver",
    "[b]\x1b",
    "é" * 300,
    [],
    [[]],
    [0],
    ["x"],
    {},
]


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])


def spoilt_data(data, random):
    """With a value or two dropped, swapped for another of the file's, or replaced by junk."""
    data = copy.deepcopy(data)
    for _ in range(random.randint(1, 2)):
        places = list(_places(data))
        (node, key), (other, other_key) = random.choice(places), random.choice(places)
        if random.random() < 0.2:
            del node[key]
        else:
            node[key] = copy.deepcopy(random.choice([*_JUNK, *[other[other_key]] * 8]))
    return data


def spoilt_bytes(content, random):
    at = random.randrange(len(content))
    return content[:at] + random.randbytes(random.randint(0, 3)) + content[at + random.choice([0, 1, 9, 10**9]) :]


def _roster(random):
    game = games.game(random.choice(list(games.PACKAGES)))
    ours = random_list(random) if random.random() < 0.4 else {"game": game.id, **random.choice(samples(game))[0]}
    theirs = exports.battlegroup()
    if random.random() < 0.3:
        writers = (exports.as_xml, exports.as_json, exports.as_rosz, lambda _: tomli_w.dumps(ours).encode())
        return spoilt_bytes(random.choice(writers)(theirs), random)
    if random.random() < 0.4:
        return exports.as_json(spoilt_data(theirs, random))
    return tomli_w.dumps(spoilt_data(ours, random)).encode()


def _play(game, forces):
    """Whatever is accepted must also be drawn and stored."""
    battle = game.new_battle(forces)
    assert whole_battle(game, battle, 80) and game.steps(battle) is not None
    assert codec.Decoder().battle(codec.changed_parts(None, battle)) == battle


def fuzz_rosters(folder, times):
    """Returns how many were refused. Any error but a `Problem` escapes."""
    refused = 0
    for seed in range(times):
        (folder / "roster").write_bytes(_roster(Random(seed)))
        try:
            game, force = read_roster(folder / "roster")
            _play(game, [force])
        except Problem:
            refused += 1
    return refused


def fuzz_cards(times):
    refused, ours = 0, shipped("terminals")
    cards = sorted(ours.rglob("*.toml"))
    for seed in range(times):
        card = (random := Random(seed)).choice(cards)
        files.write_toml(
            own := config_folder() / "terminals" / card.relative_to(ours), spoilt_data(files.read_toml(card), random)
        )
        files.forget()
        try:
            game = games.game(card.relative_to(ours).parts[0])
            _play(game, [game.muster({"unit": [{"card": card.stem}]}, "test"), sample_forces(game)[0]])
        except Problem:
            refused += 1
        own.unlink()
    files.forget()
    return refused


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["MODERATI_HOME"] = home
        count = int(sys.argv[1])
        print(f"{count} rosters: {fuzz_rosters(Path(home), count)} refused in words, and the rest played")
        print(f"{count // 10} cards: {fuzz_cards(count // 10)} refused in words, and the rest played")
