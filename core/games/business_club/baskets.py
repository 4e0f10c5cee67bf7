"""Sensible baskets at the Market. Companies resell at cost, so each sells whatever it does not need."""

from collections.abc import Iterator, Sequence

from core.games.business_club.data import FACTORIES, SHOPS, Company, Kind
from core.games.business_club.moves import Trade
from core.games.business_club.state import Companies, Player, State, exchanged, price_of


def budget(player: Player) -> int:
    return player.cash + price_of(player.companies)


def chain_volume(companies: Sequence[Company]) -> int:
    """What one round of extracting, producing and selling can handle with these companies."""

    def most(*kinds: Kind) -> int:
        return max((company.volume for company in companies if company.kind in kinds), default=0)

    return min(
        most(Kind.MINE),
        max(
            min(most(made), most(shop, Kind.SUPERMARKET)) for made, shop in zip(FACTORIES, SHOPS, strict=True)
        ),
    )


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
    reach = sorted({*state.market, *state.player.companies}, key=lambda c: (c.price, -c.volume, c.kind))
    mines = [company for company in reach if company.kind is Kind.MINE]
    money = budget(state.player)
    for factory_kind, shop_kind in zip(FACTORIES, SHOPS, strict=True):
        factories = [company for company in reach if company.kind is factory_kind]
        stores = [company for company in reach if company.kind in (shop_kind, Kind.SUPERMARKET)]
        for volume in sorted({company.volume for company in reach}):
            big = [[c for c in stage if c.volume >= volume] for stage in (mines, factories, stores)]
            if not all(big) or price_of(chain := tuple(stage[0] for stage in big)) > money:
                break
            yield chain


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
