"""The baskets that the Market leads with."""

from core.ai.business_club.plans import market_baskets
from core.ai.business_club.value_net import shipped_net, utility
from core.games.business_club.baskets import chain_volume, owned_after, stage_volumes
from core.games.business_club.data import STAGES, Field
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Trade
from core.games.business_club.rules import apply
from core.games.business_club.state import Companies, Player, State, has_chain

SPARE_COMPANY = 0.03
"""The utility that a spare or idle company must add to be worth naming in a basket."""
MOST_COMPANIES = 12
"""A basket that leaves a player with more is too long to read, and to put into a button."""


def stages_of(companies: Companies) -> tuple[bool, ...]:
    """Whether there is a mine, a factory and a store among them."""
    return tuple(map(bool, stage_volumes(companies)))


def buys_a_spare(player: Player, basket: Trade) -> bool:
    """Whether it buys a second company of a stage, which parks cash or keeps the company from the rivals."""
    owned = owned_after(player, basket)
    doubled = [stage for stage in STAGES if sum(each.kind in stage for each in owned) > 1]
    return any(each.kind in stage for each in basket.buy for stage in doubled)


def _has_idle_stage(player: Player, companies: Companies) -> bool:
    """Whether a factory or a store among them would have nothing to work on."""
    mine, factory, store = stages_of(companies)
    return (factory and not (mine or player.raw)) or (store and not (factory or any(player.goods)))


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
    idle = [_has_idle_stage(state.player, companies) for companies in owned]
    utilities -= [SPARE_COMPANY * (len(companies) - sum(stages_of(companies))) for companies in owned]
    utilities -= [SPARE_COMPANY * each for each in idle]
    by_shape: dict[tuple[bool, ...], Trade] = {}
    for index in (-utilities).argsort(kind="stable"):
        # These look pointless, so they are offered only as the very best.
        no_larger = 0 < chain_volume(owned[index]) <= chain_volume(state.player.companies)
        if by_shape and (no_larger or idle[index] or buys_a_spare(state.player, baskets[index])):
            continue
        by_shape.setdefault((has_chain(owned[index]), *stages_of(owned[index])), baskets[index])
    best = list(by_shape.values())[:most]
    chain = by_shape.get((True,) * 4)
    return best if chain is None or chain in best else [*best[:-1], chain]
