"""What a visit does on each field but the Club."""

from dataclasses import replace

from core.games.business_club.data import MAX_LOAN, Company, Field
from core.games.business_club.moves import (
    Assessment,
    Audit,
    Borrow,
    Crisis,
    Extract,
    Produce,
    Refusal,
    Repay,
    Sell,
    Trade,
    Visit,
)
from core.games.business_club.state import (
    Goods,
    Loan,
    Player,
    State,
    exchanged,
    goods_of,
    includes,
    plus,
    price_of,
)
from core.games.protocol import Refused

FIELD_OF: dict[type, Field] = {
    Trade: Field.MARKET,
    Extract: Field.EXTRACTION,
    Produce: Field.PRODUCTION,
    Sell: Field.SALES,
    Borrow: Field.BANK,
    Repay: Field.BANK,
    Crisis: Field.CRISIS,
    Assessment: Field.ASSESSMENT,
    Audit: Field.AUDIT,
}


def why_closed(state: State, field: Field) -> Refusal | None:
    """Why the mover may not visit a field, or could do nothing there."""
    player = state.player
    if field is Field.CLUB:
        return None
    if state.dealing:
        return Refusal.NOT_NOW
    if player.field is field:
        return Refusal.NO_STAYING
    if field is Field.EXTRACTION and not player.mines:
        return Refusal.NO_MINE
    if field is Field.PRODUCTION:
        if not player.factories:
            return Refusal.NO_FACTORY
        if state.rivals_on(Field.ASSESSMENT):
            return Refusal.ASSESSMENT
        if not player.raw:
            return Refusal.NO_RAW
    if field is Field.SALES:
        stores = player.stores
        if not stores:
            return Refusal.NO_STORE
        if state.rivals_on(Field.CRISIS):
            return Refusal.CRISIS
        if not any(any(most_sold(player, store)) for store in stores):
            return Refusal.NO_GOODS
    if field is Field.BANK and player.cash < player.debt:
        return Refusal.NO_CASH
    if field is Field.MARKET and not player.companies and all(c.price > player.cash for c in state.market):
        return Refusal.NO_CASH
    return None


def most_sold(player: Player, store: Company) -> Goods:
    """The largest sale at a store. A supermarket starts with the goods that no own shop can sell."""
    sale, room = [0, 0, 0], store.volume
    stocked = [industry for industry in range(3) if player.goods[industry] and store.sells(industry)]
    if len(stocked) > 1:
        stocked.sort(key=lambda industry: sum(other.sells(industry) for other in player.stores))
    for industry in stocked:
        sale[industry] = min(room, player.goods[industry])
        room -= sale[industry]
    return (sale[0], sale[1], sale[2])


def visit(state: State, move: Visit) -> Player:
    """The mover after their visit, but for the audit's tax."""
    player, field = state.player, FIELD_OF[type(move)]
    if refusal := why_closed(state, field):
        raise Refused(refusal)
    match move:
        case Trade():
            _check_basket(state, move)
            cash = player.cash + price_of(move.sell) - price_of(move.buy)
            _require(cash >= 0, Refusal.NO_CASH)
            companies = exchanged(player.companies, move.sell, move.buy)
            return replace(player, field=field, cash=cash, companies=companies)
        case Extract(mine):
            _require(mine in player.mines, Refusal.NOT_OWNED)
            return replace(player, field=field, raw=player.raw + mine.volume)
        case Produce(factory, amount):
            _require(factory in player.factories, Refusal.NOT_OWNED)
            _require(1 <= amount <= min(factory.volume, player.raw), Refusal.BAD_AMOUNT)
            goods = plus(player.goods, goods_of(factory.industry, amount))
            return replace(player, field=field, raw=player.raw - amount, goods=goods)
        case Sell(store, sold):
            _require(store in player.stores, Refusal.NOT_OWNED)
            _require(all(store.sells(industry) for industry in range(3) if sold[industry]), Refusal.NO_GOODS)
            goods = plus(player.goods, sold, -1)
            _require(1 <= sum(sold) <= store.volume and min(*sold, *goods) >= 0, Refusal.BAD_AMOUNT)
            return replace(player, field=field, cash=player.cash + sum(sold), goods=goods)
        case Borrow(amount):
            _require(player.loan is None, Refusal.HAS_LOAN)
            _require(1 <= amount <= MAX_LOAN, Refusal.BAD_AMOUNT)
            return replace(player, field=field, cash=player.cash + amount, loan=Loan(amount))
        case Repay():
            _require(player.loan is not None, Refusal.NO_LOAN)
            return replace(player, field=field, cash=player.cash - player.debt, loan=None)
        case _:
            return replace(player, field=field)


def _check_basket(state: State, basket: Trade) -> None:
    _require(includes(state.player.companies, basket.sell), Refusal.NOT_OWNED)
    _require(includes(state.market, basket.buy), Refusal.NOT_FOR_SALE)
    _require(sorted(basket.buy) != sorted(basket.sell), Refusal.EMPTY_BASKET)


def _require(condition: bool, refusal: Refusal) -> None:
    if not condition:
        raise Refused(refusal)
