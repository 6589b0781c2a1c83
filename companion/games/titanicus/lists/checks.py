"""Whether a battlegroup is legal."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from companion.games.titanicus import rulebook
from companion.games.titanicus.lists import limits, naming, places
from companion.games.titanicus.lists.battlegroup import TWINS, Battlegroup
from companion.games.titanicus.lists.maniple_checks import maniple_problems
from companion.games.titanicus.lists.members import PSI, Member
from companion.games.titanicus.lists.naming import CRUSADE, Found
from companion.games.titanicus.lists.unit_checks import out_of_reach, unit_problems
from companion.games.titanicus.specials import catalogue
from companion.games.titanicus.stratagems.catalogue import ASSETS, Stratagem
from companion.games.titanicus.stratagems.points import allowance, trait_points
from companion.play.words import counted, listed

_AUDAX_SCALE = 6
_PICKS, _PICKS_OF_A_KIND = 4, 2


def problems(group: Battlegroup, limit: int | None) -> Iterator[str]:
    if limit is not None and group.points > limit:
        yield f"{group.points} points is {group.points - limit} over the limit of {limit}"
    if not (group.maniples or group.roster.lances):
        yield f"A battlegroup needs at least one {'Conclave' if group.eldar else 'maniple'}"
    for maniple in group.maniples:
        for problem in maniple_problems(maniple):
            yield f"{maniple.name}: {problem}"
    for member in group.members:
        for problem in unit_problems(member):
            yield f"{member.name}: {problem}"
        if member.card.scale > _AUDAX_SCALE and member.has_rule("wolves-among-prey"):
            yield f"{member.name}: Legio Audax fields no Titan above Scale {_AUDAX_SCALE}"
    if group.eldar and not all(member.eldar for member in group.members):
        yield "Eldar Titans cannot share a battlegroup with other units"
    bought = _bought(group)
    yield from _reinforcement_problems(group)
    yield from _squadron_problems(group)
    yield from _rarity_problems(group, bought)
    yield from _allegiance_problems(group, bought)
    yield from _crusade_problems(group)
    yield from _stratagem_problems(group, limit)


def _bought(group: Battlegroup) -> list[Found]:
    """Wargear, counting a weapon card that stands for some; and Titans of Legend."""
    bought = []
    for member in group.members:
        for gear in member.gear:
            if not (gear.slot and gear.found.restriction.becomes):
                bought.append(gear.found)
        if member.legend:
            bought.append(member.legend)
        for _, weapon in member.mounts.values():
            if weapon.upgrade and (found := naming.exactly("wargear", weapon.upgrade, member.access)):
                bought.append(found)
    return bought


def _reinforcement_problems(group: Battlegroup) -> Iterator[str]:
    for member in group.reinforcements:
        if member.entry.commands and not member.ranks:
            yield member.name + member.card.called(": a reinforcement cannot carry a Princeps Seniores")
    having = [rule for member in group.reinforcements for rule in member.card.rules].count
    formations = len(group.maniples) + group.roster.lances
    for rule, what in (
        ("auxiliary-titan", "Auxiliary Titan"),
        ("auxiliary-knight-banner", "Auxiliary Knight Banner"),
        (PSI, "Psi-Titan"),
    ):
        if having(rule) > formations:
            yield f"{counted(having(rule), what)} for {counted(formations, 'maniple')}; each maniple allows one"
    if (retainers := having("retainers")) > sum(bool(member.ranks) for member in group.members) - retainers:
        yield f"{counted(retainers, 'Banner')} of Retainers; each needs a Banner that is not Retainers"


def _squadron_problems(group: Battlegroup) -> Iterator[str]:
    squadrons: defaultdict[str, list[tuple[int, Member]]] = defaultdict(list)
    for number, members in enumerate([*(maniple.members for maniple in group.maniples), group.reinforcements]):
        for member in members:
            if member.entry.squadron:
                squadrons[member.entry.squadron].append((number, member))
    for name, placed in squadrons.items():
        members = [member for _, member in placed]
        ways = squadron_ways(members, all(number < len(group.maniples) for number, _ in placed))
        most = max((way.most for way in ways), default=0)
        if (twins := sum(member.has_rule(TWINS) for member in members)) and not twins == len(members) == 2:
            yield f"Squadron {name}: two Titans with Twinned Machine Spirits are a Squadron, and join no other"
        elif not ways:
            yield f"Squadron {name}: only Warhounds may form one, unless a Legio's rule lets these Titans"
        elif not 2 <= len(placed) <= most:
            yield f"Squadron {name}: has {counted(len(placed), 'Titan')}; it needs at least 2 and at most {most}"
        elif len({number for number, _ in placed}) > 1 and not any(way.across for way in ways):
            yield f"Squadron {name}: its Titans must share a maniple, or all be reinforcements"


def squadron_ways(members: Sequence[Member], in_maniple: bool) -> list[limits.SquadronRule]:
    """The rules under which these could be one Squadron."""
    if any(each.legend and "squadron" in each.card.rules and not each.has_rule("squadron") for each in members):
        return []
    shared = set.intersection(*({rule.id for rule in member.rules} for member in members))
    ways = (
        way for way in limits.squadron_rules().values() if way.rule in shared and (in_maniple or not way.in_maniple)
    )
    return [way for way in ways if not way.cards or all(member.card.id in way.cards for member in members)]


def _rarity_problems(group: Battlegroup, bought: Sequence[Found]) -> Iterator[str]:
    names = [found.name for found in bought]
    for name, found in {found.name: found for found in bought}.items():
        limit, total = found.restriction, names.count(name)
        if (most := 1 if found.kind == "Titan of Legend" else limit.most) and total > most:
            yield f"{name} is taken {total} times; a battlegroup may have {most}"
        if limit.one_per_maniple and total > len(group.maniples):
            yield f"{name}: {total} for {counted(len(group.maniples), 'maniple')}; each maniple allows one"
        if limit.pairs and total % 2:
            yield f"{name} must be bought for Titans in pairs"


def _allegiance_problems(group: Battlegroup, bought: Sequence[Found]) -> Iterator[str]:
    chosen = (*bought, *group.picks, *(each.found for each in group.hand))
    needs = {found.name: found.special.allegiance for found in chosen if found.special.allegiance}
    needs |= {f"{member.name}, a Corrupted Titan,": "traitor" for member in group.members if member.corrupted}
    psi_titans = [member for member in group.members if PSI in member.card.rules]
    needs |= {f"{member.name}, a Psi-Titan,": "loyalist" for member in psi_titans}
    if group.allegiance:
        for name, side in needs.items():
            if side != group.allegiance:
                yield f"{name} is for {side.title()}s only, and this list is {group.allegiance.title()}"
    elif len(sides := {side: name for name, side in needs.items()}) > 1:
        claims = listed(f"{name} is for {side.title()}s" for side, name in sides.items())
        yield f"A battlegroup has one allegiance, but {claims}"
    for member in group.members if psi_titans else ():
        if member.legend and member.legio and catalogue.legio(member.legio).allegiance == "traitor":
            yield f"{member.name}: a Traitor Titan of Legend cannot fight beside a Psi-Titan"


def _crusade_problems(group: Battlegroup) -> Iterator[str]:
    if not group.picks:
        return
    if len(classes := places.stand_in_classes([maniple.fit for maniple in group.maniples])) > 1:
        named = listed(sorted(rulebook.chassis(name).short for name in classes))
        yield f"Engines of War lets one class stand in for the whole Legio, not {named}"
    if CRUSADE not in group.access.legios:
        yield "Only a Crusade Legio picks its own traits, wargear and stratagems"
    if len(group.picks) > _PICKS or max(Counter(found.kind for found in group.picks).values()) > _PICKS_OF_A_KIND:
        yield f"A Crusade Legio has {_PICKS} picks, at most {_PICKS_OF_A_KIND} each of traits, wargear and stratagems"


def stratagem_allowance(group: Battlegroup, limit: int | None, enemy_legios: int | None = None) -> int:
    if group.allowance:
        return group.allowance.points
    enemies = group.roster.enemy_legios if enemy_legios is None else enemy_legios
    tacticians = trait_points(member.trait.rule for member in group.members if member.trait)
    return allowance(group.points if limit is None else limit, enemies) + tacticians


def repeatable(stratagem: Found, group: Battlegroup) -> bool:
    limit = stratagem.restriction
    return limit.repeatable or any(each.trait and each.trait.id == limit.repeatable_with for each in group.members)


def _stratagem_problems(group: Battlegroup, limit: int | None) -> Iterator[str]:
    if group.eldar and group.hand:
        yield "An Eldar list has no stratagems"
        return
    if (spent := group.stratagem_points) and spent > (allowed := stratagem_allowance(group, limit)):
        against = counted(group.roster.enemy_legios, "enemy Legio")
        why = group.allowance.why if group.allowance else f"a battle of this size against {against}"
        yield f"Stratagems cost {spent} points; {why} allows {allowed}"
    cards = (each.found.special for each in group.hand)
    if (
        group.allowance
        and group.allowance.only_assets
        and any(isinstance(c, Stratagem) and c.kind != ASSETS for c in cards)
    ):
        yield "The mission allows no stratagems but Battlefield Assets"
    for place, (found, _) in enumerate(group.hand):
        if reason := out_of_reach(found, group.access):
            yield reason
        elif any(each.found is found for each in group.hand[:place]) and not repeatable(found, group):
            yield f"{found.name} may be bought only once"
