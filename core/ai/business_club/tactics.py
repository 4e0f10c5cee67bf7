"""The daily round of a business: which stage comes next, and what to buy for it."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from core.games.business_club.baskets import basket_for, biggest, chain_volume, chains
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import FACTORIES, Company, Field, Kind
from core.games.business_club.fields import most_sold, why_closed
from core.games.business_club.moves import Move, Pass, Trade
from core.games.business_club.state import Companies, Player, State, price_of

Item = TypeVar("Item")

STAGES = (Field.SALES, Field.PRODUCTION, Field.EXTRACTION)


def best(items: Iterable[Item], key: Callable[[Item], tuple[float, ...]], rng: Random) -> Item | None:
    """Ties are broken at random, so that games differ."""
    return max(items, key=lambda item: (key(item), rng.random()), default=None)


def sellable(player: Player, companies: Iterable[Company]) -> int:
    """The player's goods for which these companies have a store."""
    stores = list(companies)
    return sum(n for kind, n in enumerate(player.goods) if n and any(s.sells(kind) for s in stores))


def largest_run(player: Player) -> int:
    return min(player.raw, max((factory.volume for factory in player.factories), default=0))


def largest_sale(player: Player) -> int:
    return max((sum(most_sold(player, store)) for store in player.stores), default=0)


def rival_seats(state: State) -> list[int]:
    """The mover's rivals who are still in the game."""
    return [seat for seat, p in enumerate(state.players) if seat != state.seat and not p.bankrupt]


def rivals(state: State) -> list[Player]:
    return [state.players[seat] for seat in rival_seats(state)]


def next_stage(state: State, goods: int, lot: int) -> Field:
    """The latest stage with a lot worth a turn. Just before the end, any lot is."""
    left = state.turns_left(state.seat)
    if goods >= (lot if left > 1 else 1):
        return Field.SALES
    return Field.PRODUCTION if state.player.raw >= (lot if left > 2 else 1) else Field.EXTRACTION


def work(state: State, first: Field) -> Move:
    """The fullest turn at this stage or, if it is closed, at another. Failing that, a pass."""
    for field in (first, *STAGES):
        if moves := moves_on(state, field):
            return moves[0]
    return Pass()


def cycle(state: State) -> Move:
    player = state.player
    lot = max(1, chain_volume(player.companies) * 2 // 3)
    return work(state, next_stage(state, sellable(player, player.companies), lot))


def best_chain(state: State, rng: Random) -> Companies:
    """The largest affordable chain: one that sells the goods in stock, then the cheapest."""
    player = state.player
    return best(chains(state), lambda c: (chain_volume(c), sellable(player, c), -price_of(c)), rng) or ()


def upgrade(state: State, chain: Companies) -> Trade | None:
    """The basket for a chain that adds a quarter to the volume and strands no goods."""
    player = state.player
    volume = chain_volume(player.companies)
    if not chain or why_closed(state, Field.MARKET) or 4 * chain_volume(chain) < 5 * volume:
        return None
    if volume and sellable(player, chain) < sellable(player, player.companies):
        return None
    return basket_for(player, chain)


def swap(state: State, rng: Random) -> Move:
    """Works the next stage, first putting everything into the one company that it needs."""
    player = state.player
    reach = biggest(state)
    lot = min((company.volume for company in (*state.market, *player.companies)), default=1)
    stage = next_stage(state, max(player.goods), lot)

    def handles(company: Company) -> int:
        if stage is Field.SALES:
            return min(company.volume, sellable(player, [company]))
        if stage is Field.PRODUCTION:
            outlet = (
                max((c.volume for c in reach if c.sells(company.industry)), default=0)
                if (company.kind in FACTORIES)
                else 0
            )
            return min(company.volume, player.raw, outlet)
        return company.volume if company.kind is Kind.MINE else 0

    if not any(map(handles, player.companies)) and not why_closed(state, Field.MARKET):
        wanted = best(filter(handles, reach), lambda company: (handles(company), company.volume), rng)
        if wanted:
            return basket_for(player, [wanted])
    return work(state, stage)


def build(state: State, chain: Companies, rng: Random) -> Move:
    """Buys or upgrades a chain and works it. While there is none to be had, goes stage by stage."""
    if basket := upgrade(state, chain):
        return basket
    return cycle(state) if state.player.is_monopolist else swap(state, rng)
