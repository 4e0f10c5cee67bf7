"""Sensible baskets at the Market. Companies resell at cost, so each sells whatever it does not need."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from core.games.business_club.data import FACTORIES, MINES, SHOPS, STAGES, STORES_FOR, Company, Kind
from core.games.business_club.moves import Trade
from core.games.business_club.state import Companies, Player, State, exchanged, price_of


def budget(player: Player) -> int:
    return player.cash + price_of(player.companies)


def stage_volumes(companies: Sequence[Company]) -> tuple[int, ...]:
    """Of the largest mine, factory and store; 0 where there is none."""
    return tuple(
        max((each.volume for each in companies if each.kind in stage), default=0) for stage in STAGES
    )


def chain_volume(companies: Sequence[Company]) -> int:
    """What one round of extracting, producing and selling can handle with these companies."""
    most: dict[Kind, int] = {}
    for kind, _, volume in companies:
        if volume > most.get(kind, 0):
            most[kind] = volume
    supermarket = most.get(Kind.SUPERMARKET, 0)
    made_and_sold = [
        min(most[factory], max(most.get(shop, 0), supermarket))
        for factory, shop in zip(FACTORIES, SHOPS, strict=True)
        if factory in most
    ]
    return min(most.get(Kind.MINE, 0), max(made_and_sold, default=0))


def basket_for(player: Player, wanted: Sequence[Company]) -> Trade:
    """The basket after which the player owns exactly these companies."""
    buy, sell = list(wanted), []
    for company in player.companies:
        if company in buy:
            buy.remove(company)
        else:
            sell.append(company)
    return Trade(tuple(sorted(buy)), tuple(sell))


def owned_after(player: Player, basket: Trade) -> Companies:
    return exchanged(player.companies, basket.sell, basket.buy)


def chains(state: State) -> Iterator[Companies]:
    """For each industry and volume, the cheapest chain that the mover can afford."""
    money = budget(state.player)
    priced = _priced_chains(frozenset((*state.market, *state.player.companies)))
    return (chain for price, chain in priced if price <= money)


@lru_cache(maxsize=256)
def _priced_chains(reach: frozenset[Company]) -> list[tuple[int, Companies]]:
    by_price = sorted(reach, key=lambda c: (c.price, -c.volume, c.kind))
    volumes = sorted({company.volume for company in reach})
    found = []
    for factory, stores in zip(FACTORIES, STORES_FOR, strict=True):
        stages = [[c for c in by_price if c.kind in kinds] for kinds in (MINES, (factory,), stores)]
        for volume in volumes:
            stages = [[company for company in stage if company.volume >= volume] for stage in stages]
            if not all(stages):
                break
            chain = tuple(stage[0] for stage in stages)
            found.append((price_of(chain), chain))
    return found


def biggest(state: State) -> list[Company]:
    """Of each kind, the largest company that the mover can afford by selling everything else."""
    money = budget(state.player)
    reach = sorted({*state.market, *state.player.companies}, key=lambda c: (c.volume, -c.price, c.kind))
    return sorted({company.kind: company for company in reach if company.price <= money}.values())


def baskets(state: State) -> list[Trade]:
    """Whole chains, one big company, and selling up."""
    wanted = [*chains(state), *((company,) for company in biggest(state)), ()]
    found = dict.fromkeys(basket_for(state.player, companies) for companies in wanted)
    return [basket for basket in found if basket.buy or basket.sell]
