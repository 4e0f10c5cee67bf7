"""What a player's holdings are worth in money, by rules of thumb."""

from core.ai.business_club.routine import rounds_left, sellable
from core.games.business_club.baskets import chain_volume
from core.games.business_club.data import FACTORIES, MINES, STORES
from core.games.business_club.state import Player, State, Terms

# Goods are two of the three turns that make a coin, and raw material is one.
GOODS_PRICE, RAW_PRICE = 2 / 3, 1 / 3
AUDIT_RISK = 0.5


def pace(player: Player) -> float:
    """Money a turn. Without a chain, every other turn goes on the Market."""
    largest = max((company.volume for company in player.companies), default=0)
    return max(chain_volume(player.companies) / 3, largest / 6, 1)


def horizon(state: State) -> float:
    """The rounds that the game is likely to last after this one."""
    race = min((state.target - p.net_worth) / pace(p) for p in state.players if not p.bankrupt)
    return max(0, min(race, rounds_left(state, state.seat) - 1))


def appraise(player: Player, rounds: float) -> float:
    """Net worth, the stock that there is time to sell, and the turns that working companies save.

    It depends on holdings alone, so no series of deals that each raise it can leave a player worse off.
    """
    mine, factory, store = (
        max((company.volume for company in player.owned(kinds)), default=0)
        for kinds in (MINES, FACTORIES, STORES)
    )
    ready = sellable(player, player.companies)
    # Stock beyond two loads would wait too long to be worth paying for.
    room = store * min(2, rounds // 2)
    goods = min(ready, room)
    raw = min(player.raw, factory * min(2, max(0, rounds - 1) // 3))
    stranded = min(sum(player.goods) - ready, max(mine, factory, store)) if rounds >= 4 else 0
    stock = GOODS_PRICE * goods + RAW_PRICE * (raw + stranded)
    # A lost company may be gone from the Market too, and replacing it takes a turn at the least.
    business = min(rounds, 4) * pace(player) / 2
    return player.net_worth + stock + business - AUDIT_RISK * player.tax


def gain(state: State, seat: int, terms: Terms) -> float:
    """What a deal on these terms adds to the seat's appraisal."""
    player, rounds = state.players[seat], horizon(state)
    return appraise(player.after(terms), rounds) - appraise(player, rounds)
