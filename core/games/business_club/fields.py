"""What a visit does on each field but the Club."""

from core.games.business_club.baskets import owned_after
from core.games.business_club.data import Company, Field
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
    cash, raw, goods, companies, loan = player.cash, player.raw, player.goods, player.companies, player.loan
    match move:
        case Trade():
            _check_basket(state, move)
            cash += price_of(move.sell) - price_of(move.buy)
            _require(cash >= 0, Refusal.NO_CASH)
            companies = owned_after(player, move)
        case Extract(mine):
            _require(mine in player.mines, Refusal.NOT_OWNED)
            raw += mine.volume
        case Produce(factory, amount):
            _require(factory in player.factories, Refusal.NOT_OWNED)
            _require(1 <= amount <= min(factory.volume, raw), Refusal.BAD_AMOUNT)
            raw, goods = raw - amount, plus(goods, goods_of(factory.industry, amount))
        case Sell(store, sold):
            _require(store in player.stores, Refusal.NOT_OWNED)
            _require(all(store.sells(industry) for industry in range(3) if sold[industry]), Refusal.NO_GOODS)
            goods = plus(goods, sold, -1)
            _require(1 <= sum(sold) <= store.volume and min(*sold, *goods) >= 0, Refusal.BAD_AMOUNT)
            cash += sum(sold)
        case Borrow(amount):
            _require(loan is None, Refusal.HAS_LOAN)
            _require(1 <= amount <= state.edition.loan.most, Refusal.BAD_AMOUNT)
            cash, loan = cash + amount, Loan(amount, 0, state.edition.loan)
        case Repay():
            _require(loan is not None, Refusal.NO_LOAN)
            cash, loan = cash - player.debt, None
    return Player(cash, raw, goods, companies, field, loan, player.standing_offer)


def _check_basket(state: State, basket: Trade) -> None:
    _require(includes(state.player.companies, basket.sell), Refusal.NOT_OWNED)
    _require(includes(state.market, basket.buy), Refusal.NOT_FOR_SALE)
    _require(sorted(basket.buy) != sorted(basket.sell), Refusal.EMPTY_BASKET)


def _require(condition: bool, refusal: Refusal) -> None:
    if not condition:
        raise Refused(refusal)
