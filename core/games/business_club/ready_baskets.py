"""The Market's ready baskets: at most one for each purpose, chosen by plain rules.

Each leaves its buyer with one company of a stage at most, and sells the rest.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from core.games.business_club.baskets import (
    basket_for,
    budget,
    chain_volume,
    chains,
    owned_after,
    stage_volumes,
)
from core.games.business_club.data import FACTORIES, MINES, STAGES, STORES, Company, Field
from core.games.business_club.fields import visit, why_closed
from core.games.business_club.moves import Trade
from core.games.business_club.repaying import is_near_term, repays_in_time
from core.games.business_club.state import Bundle, Companies, Player, State, price_of

Merit = Callable[[Companies], tuple[float, ...]]


class Purpose(StrEnum):
    """In the order in which the baskets are offered."""

    CHAIN = auto()
    """A whole chain, larger than the player's own."""
    MAKE = auto()
    """A mine and a factory, to pile up goods."""
    MINE = auto()
    """To open with, a larger mine than leaves money for a factory."""
    SELL = auto()
    """A store for the stock, with a factory if over a fifth is raw material, and otherwise with a mine."""
    REPAY = auto()
    """Enough cash for a loan that is near its term."""


class ReadyBasket(NamedTuple):
    purpose: Purpose
    trade: Trade


@lru_cache(maxsize=256)
def ready_baskets(state: State) -> tuple[ReadyBasket, ...]:
    """Those that there is time to use, and that leave a loan repayable."""
    if why_closed(state, Field.MARKET):
        return ()
    to_make = _to_make(state)
    wanted = {
        Purpose.CHAIN: _chain(state),
        Purpose.MAKE: to_make,
        Purpose.MINE: _mine_alone(state, to_make or ()),
        Purpose.SELL: _to_sell(state),
    }
    if is_near_term(state, state.seat) and _covers_debt(state.player, ()):
        # So near the term, nothing may be bought with the money for the Bank.
        wanted = {
            each: owned for each, owned in wanted.items() if owned and _covers_debt(state.player, owned)
        }
        if not _covers_debt(state.player, state.player.companies):
            wanted = {Purpose.REPAY: _to_repay(state.player)}
    trades = {
        purpose: basket_for(state.player, owned) for purpose, owned in wanted.items() if owned is not None
    }
    return tuple(
        ReadyBasket(purpose, trade)
        for purpose, trade in trades.items()
        if trade != Trade() and repays_in_time(state, visit(state, trade))
        if purpose is Purpose.REPAY or _turns_to_sale(state.player, trade) < state.turns_left(state.seat)
    )


def ready_basket(state: State, purpose: Purpose) -> Trade | None:
    return next((trade for each, trade in ready_baskets(state) if each is purpose), None)


def stranded(player: Player, owned: Companies) -> Bundle:
    """The player's stock that none of these companies could work on."""
    cars, computers, planes = (
        0 if any(company.sells(industry) for company in owned) else amount
        for industry, amount in enumerate(player.goods)
    )
    has_factory = any(company.kind in FACTORIES for company in owned)
    return Bundle(raw=0 if has_factory else player.raw, goods=(cars, computers, planes))


def _sellable(player: Player, owned: Companies) -> int:
    return sum(player.goods) - sum(stranded(player, owned).goods)


def _turns_to_sale(player: Player, trade: Trade) -> int:
    """The turns after this one, up to the first sale."""
    owned = owned_after(player, trade)
    if _sellable(player, owned):
        return 1
    swaps = sum(not any(company.kind in stage for company in owned) for stage in (FACTORIES, STORES))
    return swaps + (2 if player.raw else 3)


def _reach(state: State, stage: tuple[str, ...]) -> list[Company]:
    return sorted({each for each in (*state.market, *state.player.companies) if each.kind in stage})


def _best(player: Player, choices: Iterable[Companies], merit: Merit) -> Companies | None:
    """Of those that the player can pay for. Among equals it is the least change, and then the cheapest."""
    money = budget(player)
    return max(
        (owned for owned in choices if price_of(owned) <= money),
        key=lambda owned: (merit(owned), -len(set(owned) - set(player.companies)), -price_of(owned)),
        default=None,
    )


def _chain(state: State) -> Companies | None:
    """The largest, but one that sells the goods in stock comes first."""
    player, own = state.player, chain_volume(state.player.companies)
    larger = [chain for chain in chains(state) if chain_volume(chain) > own]
    return _best(player, larger, lambda chain: (_sellable(player, chain), chain_volume(chain)))


def _to_make(state: State) -> Companies | None:
    """The pair that makes most of what a store can be had for. If none can be paid for, the next stage."""
    player, mines, stores = state.player, _reach(state, MINES), _reach(state, STORES)
    outlets = [max((s.volume for s in stores if s.sells(industry)), default=0) for industry in range(3)]
    factories = [factory for factory in _reach(state, FACTORIES) if outlets[factory.industry]]

    def merit(owned: Companies) -> tuple[float, ...]:
        made = [company.industry for company in owned if company.kind in FACTORIES]
        volumes = [*(company.volume for company in owned), *(outlets[industry] for industry in made)]
        return len(owned), sum(player.goods[industry] for industry in made), min(volumes)

    alone = [(company,) for company in (factories if player.raw else mines)]
    return _best(player, [*product(mines, factories), *alone], merit)


def _mine_alone(state: State, to_make: Companies) -> Companies | None:
    player, paired = state.player, stage_volumes(to_make)[0]
    if player.companies or player.raw or any(player.goods):
        return None
    larger = [(mine,) for mine in _reach(state, MINES) if mine.volume > paired]
    return _best(player, larger, stage_volumes)


def _to_sell(state: State) -> Companies | None:
    """Whatever turns the stock into money in the fewest turns."""
    player, stores = state.player, _reach(state, STORES)

    def with_factory(owned: Companies) -> tuple[float, ...]:
        factory, store = owned
        goods = _sellable(player, owned)
        return goods, -ceil(player.raw / factory.volume) - ceil((player.raw + goods) / store.volume)

    def with_mine(owned: Companies) -> tuple[float, ...]:
        store, *mine = owned
        goods = _sellable(player, owned)
        return goods, -ceil(goods / store.volume), sum(each.volume for each in mine)

    if player.raw > (player.raw + sum(player.goods)) / 5:
        pairs = [(f, store) for f in _reach(state, FACTORIES) for store in stores if store.sells(f.industry)]
        if pair := _best(player, pairs, with_factory):
            return pair
    useful = [(store,) for store in stores if _sellable(player, (store,))]
    mining = [(*store, mine) for store in useful for mine in _reach(state, MINES)]
    return _best(player, [*useful, *mining], with_mine)


def _covers_debt(player: Player, owned: Companies) -> bool:
    """Whether owning just these would leave the next turn's debt in hand, even after an audit."""
    after = Player(budget(player) - price_of(owned), companies=owned)
    return player.loan is not None and after.cash - after.tax >= player.loan.after(1).due


def _to_repay(player: Player) -> Companies | None:
    """The most that can be kept."""
    stages = [[None, *dict.fromkeys(player.owned(stage))] for stage in STAGES]
    kept = [tuple(filter(None, each)) for each in product(*stages)]
    covering = [owned for owned in kept if _covers_debt(player, owned)]
    return _best(player, covering, lambda owned: (_sellable(player, owned), price_of(owned)))
