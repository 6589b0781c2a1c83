"""Tertiary objectives: stratagems that score victory points."""

from collections.abc import Callable
from typing import NamedTuple

from companion.games.titanicus.stratagems import lasting
from companion.games.titanicus.stratagems.assets import WRECKED
from companion.games.titanicus.stratagems.playing import OneOff, Playing
from companion.games.titanicus.units import Banner, Fighter, Titan
from companion.play.battle import Battle
from companion.play.choosing import unit_options
from companion.play.prompts import Choose, Steps, number, yes_no

_TITLE = "Tertiary objective"
"""Titles reach the log even if the battle is then not ended after all, so the card is named only in the detail."""
_SENIORES = "princeps-seniores"
_LARGE_BATTLE = 2500
_PLEDGED_SCALE = 10


class _Field(NamedTuple):
    """The battle as one side's objective sees it."""

    battle: Battle
    side: int
    name: str

    def units(self, own: bool = False) -> list[Fighter]:
        return [
            unit for unit in self.battle.side_units(self.side if own else 1 - self.side) if isinstance(unit, Fighter)
        ]

    def titans(self, own: bool = False) -> list[Titan]:
        return [unit for unit in self.units(own) if isinstance(unit, Titan)]

    def dead(self, own: bool = False) -> list[Titan]:
        return [titan for titan in self.titans(own) if titan.destroyed]

    def crippled(self, own: bool = False) -> int:
        return sum(titan.compromised and not titan.destroyed for titan in self.titans(own))

    def how_many(self, question: str, most: int) -> Steps[int]:
        return (yield from number(_TITLE, 0, most, 0).explained(f"{self.name}: {question}")) if most else 0

    def whether(self, question: str) -> Steps[bool]:
        return (yield from yes_no(_TITLE, False).explained(f"{self.name}: {question}"))


def _break_through(field: _Field) -> Steps[int]:
    large = sum(unit.in_play and unit.card.scale >= 5 for unit in field.units(own=True))
    return (yield from field.how_many("how many of its units of Scale 5+ are within 9\" of the enemy's edge?", large))


def _hold_the_centre(field: _Field) -> Steps[int]:
    standing = sum(titan.in_play for titan in field.titans(own=True))
    near = yield from field.how_many('how many of its Titans are within 12" of the centre?', standing)
    return 2 * near + 5 * (yield from field.whether('is every enemy unit more than 12" from the centre?'))


def _beheading(field: _Field) -> int:
    return max((titan.card.scale // 2 for titan in field.dead() if titan.has_rule(_SENIORES)), default=0)


def _household_beheading(field: _Field) -> Steps[int]:
    lost = _beheading(field) < 3 and any(isinstance(unit, Banner) and unit.destroyed for unit in field.units())
    return 3 if lost and (yield from field.whether("is the enemy Seneschal's Banner wiped out?")) else _beheading(field)


def _quick_kill(field: _Field) -> int:
    early = {loss.unit for loss in field.battle.losses if loss.round <= 2}
    return 5 * any(titan.card.scale >= 8 and titan.id in early for titan in field.dead())


def _headshot(field: _Field) -> Steps[int]:
    could = any(titan.criticals["head"] == len(titan.card.head.criticals) for titan in field.dead())
    return 5 * (could and (yield from field.whether("did Critical Damage to the Head kill an enemy Titan?")))


def _no_prisoners(field: _Field) -> int:
    size = max(sum(unit.points for unit in field.units(own)) for own in (True, False))
    return (10 if size >= _LARGE_BATTLE else 5) * (0 < len(field.dead()) == len(field.titans()))


def _penance(field: _Field) -> int:
    scarred = any(titan.has_rule(_SENIORES) and any(titan.criticals.values()) for titan in field.titans(own=True))
    return 2 * field.crippled(own=True) + 3 * scarred


def _pledge(playing: Playing) -> None:
    for unit in playing.units:
        lasting.give(playing, unit, [])
    if playing.units and (scale := sum(unit.card.scale for unit in playing.units)) < _PLEDGED_SCALE:
        playing.play.mark("overrule")
        playing.play.tell(f"By the rules, their Scales must come to {_PLEDGED_SCALE} or more, not {scale}", "bad")


def _dark_pledge(field: _Field) -> int:
    marked = [titan for titan in field.titans() if titan.count("Dark Pledge")]
    return 10 if marked and all(titan.destroyed for titan in marked) else -10


def _vengeance(field: _Field) -> Steps[int]:
    options = unit_options(field.battle, field.units(), 1 - field.side)
    unit = yield from Choose(title=_TITLE, options=options).explained(f"{field.name}: which unit was written down?")
    if isinstance(unit, Titan):
        return 3 if unit.destroyed else 2 * unit.compromised
    assert isinstance(unit, Banner)
    return 2 if unit.destroyed else int(len(unit.standing) < -(-len(unit.knights) // 2))


def _objective(worth: Callable[[_Field], Steps[int] | int], counts_enemies: bool = True) -> OneOff:
    def score(playing: Playing) -> Steps[None]:
        play, side, card, _, _ = playing
        field = _Field(play.battle, side, f"{play.battle.sides[side].name}, {card.name}")
        if not field.units(own=True) or (counts_enemies and not field.units()):
            points = yield from number(_TITLE, -99, 99, 0).explained(f"{field.name}: how many VP?", card.text)
        else:
            found = worth(field)
            points = found if isinstance(found, int) else (yield from found)
        if points:
            play.score(side, points, card.name)
        else:
            play.tell(f"{card.name} scores nothing")

    return score


ONE_OFFS: dict[str, OneOff] = {
    "score-kills": _objective(lambda field: sum(bool(unit.destroyed) for unit in field.units())),
    "score-break-through": _objective(_break_through, counts_enemies=False),
    "score-crippled": _objective(lambda field: 2 * field.crippled()),
    "score-crippled-and-assets": _objective(
        lambda field: 2 * (field.crippled() + field.battle.sides[1 - field.side].count(WRECKED))
    ),
    "score-seniores": _objective(_beheading),
    "score-seniores-or-seneschal": _objective(_household_beheading),
    "score-quick-kill": _objective(_quick_kill),
    "dark-pledge": _pledge,
    "score-dark-pledge": _objective(_dark_pledge),
    "score-centre": _objective(_hold_the_centre, counts_enemies=False),
    "score-justice": _objective(lambda field: 5 * (len(field.dead()) >= len(field.dead(own=True)))),
    "score-no-prisoners": _objective(_no_prisoners),
    "score-penance": _objective(_penance, counts_enemies=False),
    "score-headshot": _objective(_headshot),
    "score-vengeance": _objective(_vengeance),
}
