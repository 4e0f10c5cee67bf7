"""Offers at the going rate, from what two players hold and can use."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from core.games.business_club.data import STAGES, Company
from core.games.business_club.state import Bundle, Companies, Player, State, Terms, goods_of

# A coin takes three turns' work: raw material has had one of them, and goods two.
RAW_RATE, GOODS_RATE = Fraction(1, 3), Fraction(2, 3)
SCARCITY = Fraction(5, 4)
"""The price of a company that the Market has run out of, against its price there."""


def fair_offers(state: State, seat: int, partner: int) -> list[Terms]:
    """The seat's sales and purchases that both sides can honour, the most useful to the buyer first.

    The seat is offered nothing that it has no company for.
    """
    player, other = state.players[seat], state.players[partner]
    found = [(use, Terms(lot, Bundle(price))) for use, lot, price in _lots(state, player, other)]
    found += [(use, Terms(Bundle(price), lot)) for use, lot, price in _lots(state, other, player) if use]
    return [terms for _, terms in sorted(found, key=lambda each: -each[0])]


def going_price(lot: Bundle, market: Companies) -> int:
    """Of all but the lot's money."""
    in_stock = {kind for stage in STAGES if any(each.kind in stage for each in market) for kind in stage}
    companies = sum(
        each.price if each.kind in in_stock else ceil(each.price * SCARCITY) for each in lot.companies
    )
    return ceil(lot.raw * RAW_RATE + sum(lot.goods) * GOODS_RATE) + companies


def _lots(state: State, seller: Player, buyer: Player) -> Iterator[tuple[float, Bundle, int]]:
    """Each lot that the buyer can pay for: how much of it they could use at once, the lot, and its price."""
    usual = max((company.volume for company in (*seller.companies, *buyer.companies)), default=0)

    def load(stock: int, held: int, users: list[Company], rate: Fraction) -> tuple[float, int, int]:
        room = max((company.volume for company in users), default=0)
        amount = min(stock, room or usual or stock, int(buyer.cash / rate))
        return float(bool(room)) + max(0, min(amount, room - held)) / (room or 1), amount, ceil(amount * rate)

    use, amount, price = load(seller.raw, buyer.raw, buyer.factories, RAW_RATE)
    if amount:
        yield use, Bundle(raw=amount), price
    for industry, stock in enumerate(seller.goods):
        stores = [store for store in buyer.stores if store.sells(industry)]
        use, amount, price = load(stock, buyer.goods[industry], stores, GOODS_RATE)
        if amount:
            yield use, Bundle(goods=goods_of(industry, amount)), price
    for stage in STAGES:
        if not any(company.kind in stage for company in (*state.market, *buyer.companies)):
            affordable = [each for each in seller.owned(stage) if each.price * SCARCITY <= buyer.cash]
            if affordable:
                company = max(affordable, key=lambda each: (each.volume, -each.price))
                yield 3, Bundle(companies=(company,)), ceil(company.price * SCARCITY)
