"""What the lots of a deal usually fetch."""

from bot.views.business_club import labels
from bot.views.table_view import TableView
from core.ai.business_club.fair_offers import going_price
from core.games.business_club.state import Bundle, State, Terms, price_of


def line(view: TableView[State], terms: Terms) -> str:
    """For the reader, who gives and gets what the terms say. Empty if they are only money."""
    t, market = view.t, view.state.market
    if (sale := labels.priced(terms)) is None:
        give, ask = (side.money + going_price(side, market) for side in (terms.give, terms.ask))
        is_swap = give and ask and (give, ask) != (terms.give.money, terms.ask.money)
        return t("bc-going-rates", give=give, ask=ask) if is_swap else ""
    lot, rate = sale.lot, going_price(sale.lot, market)
    if lot == Bundle(goods=lot.goods):
        return t("bc-going-rate-of-goods", n=rate, sold=sum(lot.goods))
    if lot == Bundle(companies=lot.companies) and rate > price_of(lot.companies):
        return t("bc-going-rate-sold-out", n=rate, listed=price_of(lot.companies))
    return t("bc-going-rate", n=rate)
