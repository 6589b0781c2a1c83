"""Exact odds against a memoised icepool model, and keys pressed while advice is being worked out."""

import time
from statistics import quantiles

from companion.catalog.folders import data_folder
from companion.games.titanicus.odds import wounds
from companion.runner.record import Record
from tests.support.process import MODERATI, Terminal
from tests.support.volleys import figures, modelled, staged

_DAMAGED = {"shields_lost": 4, "lost": "head=1,body=3,legs=2", "critical": "body=1"}
_EVERYTHING = "suzerain,suzerain,plasma blastgun,turbo laser destructor,revelator"
_VOLLEYS = {
    "a Reaver at a fresh Warhound": ("reaver", "gatling blaster,laser blaster,apocalypse", "warhound", {}),
    "a Reaver at a fresh Warlord": ("reaver", "gatling blaster,laser blaster,apocalypse", "warlord", {}),
    "a Warlord at a fresh Reaver": ("warlord", "apocalypse,sunfury,belicosa", "reaver", {}),
    "a Warlord at an unshielded Reaver": ("warlord", "belicosa,sunfury,laser blasters", "reaver", {"shields_lost": 4}),
    "a Warmaster's five weapons at a damaged Warlord": ("warmaster", _EVERYTHING, "warlord", _DAMAGED),
}
_DOWN = "\x1b[B"


def _timed(work, runs):
    """The answer and the least CPU time, in milliseconds. Nothing is kept from one run to the next."""
    times = []
    for _ in range(runs):
        wounds._one_hit.cache_clear()
        start = time.process_time()
        answer = work()
        times.append((time.process_time() - start) * 1000)
    return answer, min(times)


def _race(attacker, weapons, target, options):
    volley = staged(attacker, weapons, target, **options)
    found, ours = _timed(lambda: figures(volley), 5)
    expected, theirs = _timed(lambda: modelled(volley, **options), 5 if len(volley.weapons) < 4 else 1)
    assert {key: found[key] for key in expected} == expected
    return ours, theirs


def _still_working(painted):
    """If the last tip arrived just after the key, its painting would be timed as the key's."""
    return b"Working it out" in painted and b"Firing" not in painted


def _keys_during_advice():
    """A key repaints the whole page, and counts only if the firing orders are still being tried."""
    path = data_folder() / "odds.battle"
    Record.create(path, staged("warmaster", _EVERYTHING, "warlord", **_DAMAGED).battle).close()
    with Terminal([*MODERATI, "play", path]) as terminal:
        terminal.wait_for("look up")
        terminal.send("%")
        terminal.wait_for("Engine kill")
        terminal.send("md")
        times = []
        for _ in range(4):
            terminal.output = b""
            terminal.send("a")
            terminal.wait_for("Aim")
            terminal.settle(0.1)
            while (seconds := terminal.time_key(_DOWN)) and _still_working(terminal.output):
                times.append(seconds * 1000)
            terminal.send("af")
            terminal.settle()
    return quantiles(times, n=20, method="inclusive")[-1], max(times)


def measure():
    for name, volley in _VOLLEYS.items():
        yield f"odds of {name}, against icepool", *_race(*volley), "ms", 0.2
    usual, worst = _keys_during_advice()
    yield "key press to paint during advice, p95, against 50 ms", usual, 50, "ms", 1
    yield "key press to paint during advice, slowest", worst, 50, "ms", 1
