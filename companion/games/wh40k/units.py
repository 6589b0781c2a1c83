"""A Titan on the table."""

from attrs import evolve, field, frozen

from companion.games.wh40k.cards import MOUNTS, Card, Weapon, named
from companion.play.battle import PRINTED, Unit

SOUND, WEAKENED, LOST = range(3)
"""How far a weapon has been harmed."""


@frozen(kw_only=True)
class Titan(Unit):
    """`damaged` holds those of the head, body and legs with lasting damage; `harm` has an entry for each weapon."""

    card: Card = field(metadata=PRINTED)
    weapons: tuple[Weapon, ...] = field(default=(), metadata=PRINTED)
    harm: tuple[int, ...] = ()
    damaged: frozenset[str] = frozenset()
    engaged: bool = False

    def on(self, mount: str, below: int = LOST + 1) -> list[int]:
        """The places of a mount's weapons, leaving out any harmed as far as `below`."""
        return [n for n, weapon in enumerate(self.weapons) if weapon.mount == mount and self.harm[n] < below]

    @property
    def guns(self) -> list[int]:
        """The places of the ranged weapons that it has left."""
        return [place for place, weapon in enumerate(self.weapons) if weapon.range and self.harm[place] != LOST]

    def wielding(self, place: int | None) -> Weapon:
        """With no weapon, it strikes at its own Strength."""
        return Weapon(name="close combat", strength=self.card.profile["s"]) if place is None else self.weapons[place]

    def blows(self, charging: bool) -> int:
        return self.card.profile["a"] + charging

    def called(self, place: int) -> str:
        return f"{self.weapons[place].name} ({named(self.weapons[place].mount)})"

    def harmed(self, place: int, harm: int) -> "Titan":
        return evolve(self, harm=(*self.harm[:place], harm, *self.harm[place + 1 :]))


def carried(card: Card) -> tuple[Weapon, ...]:
    return tuple(evolve(card.weapons[key], mount=mount) for mount in MOUNTS for key in card.mounts.get(mount, ()))


def titan(card: Card, weapons: tuple[Weapon, ...] | None = None) -> Titan:
    weapons = carried(card) if weapons is None else weapons
    return Titan(name=card.name, card=card, points=card.points, weapons=weapons, harm=(SOUND,) * len(weapons))
