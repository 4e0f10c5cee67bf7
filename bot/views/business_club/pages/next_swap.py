"""The swap that a basket without a store still needs before it earns, and whether it can be paid for."""

from bot.views.translator import Translator
from core.games.business_club.baskets import budget
from core.games.business_club.data import FACTORIES
from core.games.business_club.fields import visit
from core.games.business_club.ready_baskets import Purpose, ReadyBasket
from core.games.business_club.state import State, exchanged


def line(t: Translator, state: State, basket: ReadyBasket) -> str:
    """At today's Market. Empty for a basket that needs no swap."""
    if basket.purpose not in (Purpose.MAKE, Purpose.MINE):
        return ""
    after, market = visit(state, basket.trade), exchanged(state.market, basket.trade.buy, basket.trade.sell)
    if not after.factories:
        can_pay = any(each.kind in FACTORIES and each.price <= budget(after) for each in market)
        return t("bc-then-factory" if can_pay else "bc-then-no-factory")
    factory = after.factories[0]
    prices = [each.price for each in market if each.sells(factory.industry) and each.price <= budget(after)]
    if not prices:
        return t("bc-then-no-store")
    return t("bc-then-store" if min(prices) <= after.cash + factory.price else "bc-then-store-for-both")
