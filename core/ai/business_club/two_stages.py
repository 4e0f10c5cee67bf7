"""Working in batches with two of the three stages, which is out of an audit's reach."""

from core.ai.business_club.outfits import FACTORY, MINE, STORE, outfit, reach
from core.ai.business_club.tactics import sellable, work
from core.ai.business_club.valuation import horizon
from core.games.business_club.baskets import basket_for, budget
from core.games.business_club.data import Field
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Move
from core.games.business_club.state import Player, State


def has_two_stages(player: Player) -> bool:
    return not player.is_monopolist and sum(map(bool, (player.mines, player.factories, player.stores))) >= 2


def two_stage_move(state: State, batch: int) -> Move | None:
    """Mines and produces, then sells and mines, then produces and sells. None if no pair is to be had."""
    player = state.player
    load = max((company.volume for company in player.companies), default=1)
    lot, goods, rounds = max(1, load // 2), max(player.goods), horizon(state)
    time_to_sell = rounds <= 2 * goods / load + 2
    if has_two_stages(player):
        if sellable(player, player.companies) >= (lot if rounds > 1 else 1):
            return work(state, Field.SALES)
        sells_own_make = any(s.sells(f.industry) for f in player.factories for s in player.stores)
        if sells_own_make and player.raw >= lot:
            return work(state, Field.PRODUCTION)
        if player.mines and player.factories and goods < batch * load - lot and not (goods and time_to_sell):
            return work(state, Field.PRODUCTION if player.raw >= lot else Field.EXTRACTION)
    if player.raw >= (load if goods >= lot else 2 * load) or (player.raw >= lot and time_to_sell):
        stages = (FACTORY, STORE)
    else:
        stages = (MINE, STORE) if goods >= lot or (goods and time_to_sell) else (MINE, FACTORY)
    pair = outfit(reach(state), stages, budget(player), player.goods)
    basket = basket_for(player, pair)
    return basket if pair and (basket.buy or basket.sell) and not why_closed(state, Field.MARKET) else None
