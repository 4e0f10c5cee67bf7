"""The moves worth listing. Any other amount, basket or deal is checked by the rules in the same way."""

from core.games.business_club.baskets import baskets, chain_volume
from core.games.business_club.data import Field
from core.games.business_club.fields import most_sold, why_closed
from core.games.business_club.moves import (
    Accept,
    Assessment,
    Audit,
    Borrow,
    Crisis,
    Decline,
    Extract,
    Move,
    Pass,
    Post,
    Produce,
    Repay,
    Sell,
    Take,
    Tick,
)
from core.games.business_club.state import State


def moves(state: State) -> list[Move]:
    if state.over:
        return []
    if state.tick_due:
        return [Tick()]
    if state.proposal:
        return [Accept(), Decline()]
    return [move for field in Field for move in moves_on(state, field)]


def usual_loans(state: State) -> list[int]:
    """The largest loan, and three quarters, a half and a quarter of it."""
    return list(dict.fromkeys(max(1, state.edition.loan.most * part // 4) for part in (4, 3, 2, 1)))


def moves_on(state: State, field: Field) -> list[Move]:
    """The mover's candidates on one field. On the three working fields, the largest comes first."""
    if why_closed(state, field):
        return []
    player = state.player
    match field:
        case Field.EXTRACTION:
            return [Extract(mine) for mine in sorted(set(player.mines), key=lambda mine: -mine.volume)]
        case Field.PRODUCTION:
            stores = player.stores
            runs = [Produce(factory, min(factory.volume, player.raw)) for factory in player.factories]
            # Goods that can be sold come before a larger run of goods that cannot.
            runs.sort(key=lambda run: (not any(s.sells(run.factory.industry) for s in stores), -run.amount))
            return [*runs]
        case Field.SALES:
            sales = [Sell(store, most_sold(player, store)) for store in player.stores]
            return [sale for sale in sorted(sales, key=lambda sale: -sum(sale.goods)) if any(sale.goods)]
        case Field.MARKET:
            return [*baskets(state)]
        case Field.BANK:
            return [Repay()] if player.loan else [*map(Borrow, usual_loans(state))]
        case Field.CLUB:
            offers = [(seat, state.players[seat].standing_offer) for seat in state.rivals_on(Field.CLUB)]
            takes = [Take(seat) for seat, offer in offers if offer and player.has(offer.ask)]
            posts = [Post(None)] if player.standing_offer else []
            return [Pass(), *takes, *posts]
        case Field.ASSESSMENT:
            return [Assessment()]
        case Field.AUDIT:
            return [Audit()]
        case Field.CRISIS:
            return [Crisis()]


def fields_to_work(state: State) -> list[Field]:
    """The working fields with a full load for the mover's chain, or else all open ones, latest first."""
    loads = {}
    for field in (Field.SALES, Field.PRODUCTION, Field.EXTRACTION):
        match moves_on(state, field):
            case [Sell(_, goods), *_]:
                loads[field] = sum(goods)
            case [Produce(_, amount), *_]:
                loads[field] = amount
            case [Extract(mine), *_]:
                loads[field] = mine.volume
    full = chain_volume(state.player.companies)
    return [field for field, load in loads.items() if load >= full] or list(loads)
