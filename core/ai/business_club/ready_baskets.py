"""The baskets that the Market leads with."""

from core.ai.business_club.plans import market_baskets
from core.ai.business_club.value_net import shipped_net, utility
from core.games.business_club.baskets import chain_volume, owned_after
from core.games.business_club.data import FACTORIES, MINES, STORES, Field
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Trade
from core.games.business_club.rules import apply
from core.games.business_club.state import Companies, State, has_chain

SPARE_COMPANY = 0.02
"""The utility that a company must add to be worth naming in a basket."""
MOST_COMPANIES = 12
"""A basket that leaves a player with more is too long to read, and to put into a button."""


def stages_of(companies: Companies) -> tuple[bool, ...]:
    """Whether there is a mine, a factory and a store among them."""
    return tuple(any(each.kind in stage for each in companies) for stage in (MINES, FACTORIES, STORES))


def ready_baskets(state: State, most: int) -> list[Trade]:
    """The coach's best basket of each shape, best first, with the best whole chain among them.

    They are weighed without the rivals' replies, since a tap waits for them.
    """
    baskets = [] if why_closed(state, Field.MARKET) else [b for b in market_baskets(state) if b.buy]
    baskets = [each for each in baskets if len(owned_after(state.player, each)) <= MOST_COMPANIES]
    if not baskets:
        return []
    owned = [owned_after(state.player, basket) for basket in baskets]
    utilities = utility(shipped_net().evaluate([apply(state, basket)[0] for basket in baskets]), state.seat)
    utilities -= [SPARE_COMPANY * (len(companies) - sum(stages_of(companies))) for companies in owned]
    by_shape: dict[tuple[bool, ...], Trade] = {}
    for index in (-utilities).argsort(kind="stable"):
        # A chain that is no larger than the player's own looks pointless, unless it is the very best.
        if by_shape and 0 < chain_volume(owned[index]) <= chain_volume(state.player.companies):
            continue
        by_shape.setdefault((has_chain(owned[index]), *stages_of(owned[index])), baskets[index])
    best = list(by_shape.values())[:most]
    chain = by_shape.get((True,) * 4)
    return best if chain is None or chain in best else [*best[:-1], chain]
