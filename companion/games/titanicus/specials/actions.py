"""The menu of a unit's special actions, and the objectives that its rules bring."""

from companion.errors import Problem
from companion.games.titanicus.due_actions import due_actions, ever_open
from companion.games.titanicus.heat import pay
from companion.games.titanicus.situation import effects, rules_on, unspent
from companion.games.titanicus.specials import commanding, engaging, fighting, targeting
from companion.games.titanicus.specials.deed import Deed, Deeds
from companion.games.titanicus.stratagems.resolving import replay_cheap
from companion.games.titanicus.units import Fighter
from companion.play.battle import Battle, Call
from companion.play.modifiers import Effect, Modifier, Modifiers, Rule
from companion.play.offers import spend
from companion.play.procedure import Play
from companion.play.prompts import Choose, Steps, keyed, yes_no

DEEDS: Deeds = {
    **targeting.DEEDS,
    **engaging.DEEDS,
    **commanding.DEEDS,
    **fighting.DEEDS,
    "replay-stratagem": lambda deed: replay_cheap(deed.play, deed.unit.side),
}


def use_special(play: Play, call: Call) -> Steps[None]:
    """An action that is spent or out of its time is listed last, and taking it is an overrule."""
    unit = play.unit(call.unit, Fighter)
    held = ((rule, effect) for rule in rules_on(play.battle, unit) for effect in rule.hooks.get("action", ()))
    actions = [(rule, effect) for rule, effect in held if ever_open(play.battle, unit, effect)]
    if not actions:
        raise Problem(f"{unit.name} has no special actions; i shows the rules that it has")
    barred = {action: _barred(play.battle, unit, *action) for action in actions}
    listed = sorted(barred, key=lambda action: bool(barred[action]))
    options = keyed((f"{rule.name}: {effect.offer}{barred[rule, effect]}", (rule, effect)) for rule, effect in listed)
    rule, effect = yield from Choose(title=f"Special actions: {unit.name}", options=options)
    if barred[rule, effect]:
        play.mark("overrule")
    play.tell(f"{unit.name} uses {rule.name}")
    if effect.remind:
        play.tell(effect.remind, "table")
    taken = Modifiers((Modifier(rule.name, effect),))
    spend(play, unit, taken)
    pay(play, unit, taken)
    deed = Deed.begun(play, unit, rule, effect)
    for name in effect.then:
        if deed.units:
            yield from DEEDS[name](deed) or ()
    play.label = f"{unit.name}: {rule.name}"


def _barred(battle: Battle, unit: Fighter, rule: Rule, effect: Effect) -> str:
    action = Modifier(rule.name, effect)
    if not unspent(battle, unit, action):
        return " (used)"
    return "" if unit.in_play and action in due_actions(battle, unit) else " (not now)"


def score_objectives(play: Play) -> Steps[None]:
    """A side has one tertiary objective at most."""
    scored = set()
    for unit in play.battle.in_play(Fighter):
        found = effects(play.battle, unit, "victory")
        for name, effect in (*found.applied, *found.offers):
            question = yes_no(f"{unit.name}: does {name} score?", True).explained(f"It does if {effect.offer}")
            if unit.side not in scored and (not effect.offer or (yield from question)):
                scored.add(unit.side)
                play.score(unit.side, effect.add, name)
