"""What a player's holdings are worth in money, by rules of thumb."""

from functools import lru_cache
from math import ceil

from core.ai.business_club.tactics import sellable
from core.games.business_club.baskets import budget, chain_volume, stage_volumes
from core.games.business_club.edition import Edition
from core.games.business_club.state import Companies, Player, State, Terms

# Goods are two of the three turns that make a coin, and raw material is one.
GOODS_PRICE, RAW_PRICE = 0.7, 0.33
UNEQUIPPED = 0.8
"""What is left of stock's price when it takes a visit to the Market to use it."""
WAITING = 0.85
"""What is left of a load's price for each load ahead of it."""
AUDIT_RISK = 0.4
BUSY_FACTORY = 1
"""What half a load of raw material adds by keeping a factory from standing idle."""


@lru_cache(maxsize=1024)
def _volumes(companies: Companies) -> tuple[int, ...]:
    """The largest mine, factory and store, and the chain that they make."""
    return (*stage_volumes(companies), chain_volume(companies))


def turn_income(player: Player) -> float:
    """Estimates money a turn. The fewer stages a player owns, the more turns go on the Market."""
    *stages, chain = _volumes(player.companies)
    _, second, first = sorted(stages)
    return max(chain / 3, second / 4, first / 6, 1)


def horizon(state: State) -> float:
    """The rounds that the game is likely to last after this one."""
    race = min(
        (state.target - p.net_worth - GOODS_PRICE * sum(p.goods)) / turn_income(p)
        for p in state.players
        if not p.bankrupt
    )
    return max(0, min(race, state.turns_left(state.seat) - 1))


def _usable(amount: int, load: float, turns: float) -> float:
    """Stock at a discount for waiting. What cannot be handled in time counts for nothing."""
    loads = min(int(turns), ceil(amount / load))
    return sum([min(load, amount - ahead * load) * WAITING**ahead for ahead in range(loads)])


def valuation(player: Player, rounds: float, edition: Edition) -> float:
    """Net worth, the stock that there is time to sell, and what working companies add.

    It depends on holdings alone, so no series of deals that each raise it can leave a player worse off.
    """
    mine, factory, store, _ = _volumes(player.companies)
    load = max(mine, factory, store, min(budget(player), 60) / 3, 1)
    stock, ready = sum(player.goods), sellable(player, player.companies)
    equipped = ready / stock if stock else 1
    goods = _usable(stock, load, (rounds + equipped) / 2) * (UNEQUIPPED + (1 - UNEQUIPPED) * equipped)
    raw = _usable(player.raw, load, (rounds - stock / load) / 2.5) * (1 if factory else UNEQUIPPED)
    worth = player.net_worth + GOODS_PRICE * goods + RAW_PRICE * raw
    worth += BUSY_FACTORY * min(1, 2 * raw / factory) if factory else 0
    # A lost company may be gone from the Market too, and the first money is what buys a chain.
    first_money = min(worth, edition.start_cash + edition.loan.most)
    business = min(rounds, 6) * (turn_income(player) / 2 + first_money / 24)
    return worth + business


def gain(state: State, seat: int, terms: Terms) -> float:
    """What a deal on these terms adds to the seat's appraisal."""
    player, rounds = state.players[seat], horizon(state)
    # Those who have had this round's turn, or are spending it on the deal, have one turn less.
    rounds += seat > state.seat
    after = player.after(terms)
    # An audit may never come, so the risk of one counts against a deal but never for it.
    added = valuation(after, rounds, state.edition) - valuation(player, rounds, state.edition)
    return added - AUDIT_RISK * max(0, after.tax - player.tax)
