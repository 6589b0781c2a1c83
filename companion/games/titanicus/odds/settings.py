"""What a player can choose about a volley."""

from collections.abc import Iterator, Mapping

from companion.games.titanicus import stats
from companion.games.titanicus.attacks import declaring
from companion.games.titanicus.attacks.melee import SMASH
from companion.games.titanicus.attacks.shot import Shot
from companion.games.titanicus.cards import LOCATIONS
from companion.games.titanicus.odds.declarations import SEEN, declarations, staged
from companion.games.titanicus.odds.firing import shot_in, weapon_in
from companion.games.titanicus.odds.scene import Scene, offer_name
from companion.games.titanicus.situation import on_roll
from companion.games.titanicus.units import CLOSE, COORDINATED, FAR, Banner, Fighter, Titan
from companion.play.modifiers import Modifiers
from companion.play.odds import Setting, Volley

_OFFER_KEYS = "zxkjiuw"
_GUNS = ("one sees", "one obscured")


def aims(titan: Titan) -> dict[str, str]:
    return {name: name.title() for name in LOCATIONS} | {weapon.slot: titan.named(weapon) for weapon in titan.weapons}


def settings(volley: Volley) -> Iterator[Setting]:
    """Only those that would change something."""
    scene = staged(volley).opening
    attacker, target = scene.attacker, scene.target
    shots = [shot_in(scene, declared, declared.draining) for declared in declarations(volley)]
    traits = {trait for shot in shots for trait in shot.traits}
    yield Setting("range", "r", "range", _ranges(volley, attacker))
    if isinstance(target, Titan):
        yield Setting("arc", "f", "arc", {arc: arc for arc in ("front", "side", "rear")})
    yield Setting("cover", "c", "cover", {"": "none", "25": "25%", "50": "50%"})
    if isinstance(target, Titan):
        yield Setting("aim", "l", "aim", {"": "none"} | aims(target))
    numbers = {"": "0"} | {str(number): str(number) for number in range(1, 7)}
    hits = dict(list(numbers.items())[:3])
    titans, shielded = isinstance(attacker, Titan), isinstance(target, Titan) and target.shielded
    blasts = bool(traits & {"blast", "vortex"})
    optional = [
        (volley["aim"] and shielded, Setting("hold-aim", "h", "aim only once shields are down")),
        ("maximal-fire" in traits, Setting("maximal", "m", "Maximal Fire")),
        (titans and any(shot.for_sale for shot in shots), Setting("draining", "d", "Draining")),
        (shielded, Setting("voids-to-full", "v", "Voids to Full")),
        (titans and (volley.battle.mates(attacker) or volley["coordinated"]), Setting("coordinated", "s", COORDINATED)),
        ("barrage" in traits, Setting("blind", "b", "blind")),
        ("paired" in traits, Setting("guns", "g", "paired guns", {"": "clear", **{each: each for each in _GUNS}})),
        ("melee" in traits, Setting("charge", "e", "Charge dice", numbers)),
        ("impale" in traits and isinstance(target, Titan), Setting("claws", "n", "other claws", numbers)),
        (blasts, Setting("scatter", "o", "hits from a miss", hits)),
        (blasts and target.has_rule("holofield"), Setting("drift", "y", "hits through the holofield", hits)),
    ]
    yield from (setting for wanted, setting in optional if wanted)
    offers = dict.fromkeys(
        offer_name(offer)
        for shot in shots
        for found in _rolls(scene, shot, bool(volley["voids-to-full"]))
        for offer in found.offers
    )
    yield from (Setting(name, key, name) for name, key in zip(offers, _OFFER_KEYS, strict=False))


def _ranges(volley: Volley, attacker: Fighter) -> Mapping[str, str]:
    seen = {}
    if (sight := attacker.sight) and sight.target == volley.target and (sight.near or sight.far < FAR):
        near = f'over {sight.near:g}"' if sight.far == FAR else f'{sight.near:g}-{sight.far:g}"'
        seen[SEEN] = f'{sight.far:g}"' if sight.far - sight.near < 1 else near
    weapons = (weapon_in(attacker, slot) for slot in volley.weapons)
    limits = {CLOSE, *(inches for weapon in weapons for inches in stats.reach(volley.battle, attacker, weapon))}
    measured = {str(inches): f'{inches}"' for inches in sorted(limits)}
    given = {volley["range"]: f'{volley["range"]}"'} if volley["range"][0].isdigit() else {}
    return seen | {"short": "short", "long": "long"} | measured | given


def _rolls(scene: Scene, shot: Shot, to_full: bool) -> Iterator[Modifiers]:
    """Wherever a rule might make an offer."""
    battle, target, strike = scene.battle, scene.target, shot.strike
    yield from (declaring.declared(shot), shot.need.modifiers, strike.armour_roll(battle, target, "body").modifiers)
    if "draining" in shot.traits or (shot.drained and shot.for_sale):
        yield on_roll(battle, scene.attacker, "push", purpose="draining")
    if isinstance(target, Titan) and target.shielded:
        yield strike.void_save(battle, target).modifiers
        if to_full:
            yield on_roll(battle, target, "push", purpose="voids")
    if isinstance(target, Banner) and (need := strike.ion_save(battle, target)):
        yield need.modifiers


def weapon_names(attacker: Fighter) -> dict[str, str]:
    """Two of a kind are told apart by their mounts."""
    names = [weapon.short or weapon.name for weapon in attacker.weapons]
    found = {}
    for weapon, name in zip(attacker.weapons, names, strict=True):
        mount = attacker.named(weapon).removesuffix(weapon.name) * (names.count(name) > 1)
        state = attacker.out_of_action(weapon) or ("" if attacker.ready(weapon) else "fired")
        found[weapon.slot] = mount + name + f" ({state})" * bool(state)
    return found | {SMASH: "Smash"}
