"""The offers that a deal can start from."""

from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from bot.views.business_club import labels
from bot.views.business_club.deals.standing_offers import rivals_offers
from bot.views.business_club.drafts import ANYONE
from bot.views.table_view import TableView
from core.ai.business_club.club import at_balance
from core.ai.business_club.fair_offers import fair_offers
from core.ai.business_club.tactics import rival_seats
from core.games.business_club.data import MAX_OFFERS, Field
from core.games.business_club.events import Dealt, Played
from core.games.business_club.moves import Counter, Offer
from core.games.business_club.state import State, Terms

PIN = "📌"


def partners(state: State) -> list[int]:
    """Those who can be made an offer now."""
    return state.rivals_on(Field.CLUB) if state.offers_made < MAX_OFFERS else []


class Ready(NamedTuple):
    """An offer to start from."""

    partner: int
    """A seat, or ANYONE."""
    terms: Terms
    haggles: bool = False
    """The terms are those that the two have on the table already."""


def ready_offers(view: TableView[State]) -> list[Ready]:
    """Terms to haggle over, then offers at the going rate. Every rival's best comes before the rest."""
    state = view.state
    present, haggles = partners(state), _haggles(view)
    by_rival = [
        [Ready(seat if seat in present else ANYONE, terms) for terms in fair_offers(state, state.seat, seat)]
        for seat in sorted(rival_seats(state), key=lambda seat: seat not in present)
    ]
    fair = dict.fromkeys(offer for rank in zip_longest(*by_rival) for offer in rank if offer)
    under_way = {(each.partner, at_balance(each.terms, 0)) for each in haggles}
    return [*haggles, *(each for each in fair if (each.partner, at_balance(each.terms, 0)) not in under_way)]


def _haggles(view: TableView[State]) -> list[Ready]:
    """The standing offers, and the terms that were last turned down in this turn."""
    state, last = view.state, dict[int, Terms]()
    for turn, event in view.events():
        match event:
            case Played(_, Offer(seat, terms)) if turn == state.turn:
                last = {seat: terms}
            case Played(seat, Counter(terms)) if turn == state.turn:
                last = {seat: terms.reversed}
            case Dealt():
                last = {}
    standing = {seat: offer.reversed for seat, offer in rivals_offers(state).items() if seat not in last}
    own = state.player.standing_offer
    found = [Ready(ANYONE, own, haggles=True)] if own else []
    for seat, terms in (last | standing).items():
        give = replace(terms.give, money=min(terms.give.money, state.player.cash))
        if seat in partners(state) and state.player.has(give) and state.players[seat].has(terms.ask):
            found.append(Ready(seat, Terms(give, terms.ask), haggles=True))
    return found


def wordings(view: TableView[State], offer: Ready) -> list[str]:
    """Labels for a ready offer, the longest first."""
    t, (partner, terms, haggles) = view.t, offer
    sale = labels.priced(terms)
    if haggles and partner == ANYONE:
        return [t("bc-change-offer")]
    if haggles:
        lots = labels.lot_wordings(t, sale.lot) if sale else []
        named = [
            t("bc-haggle-over", mark=view.marks[partner], lot=lot, price=sale.price) for lot in lots if sale
        ]
        return [*named, t("bc-haggle", mark=view.marks[partner])]
    assert sale
    if partner == ANYONE:
        key, mark = "bc-post-sale" if sale.sells else "bc-post-purchase", PIN
    else:
        key, mark = "bc-offer-sale" if sale.sells else "bc-offer-purchase", view.marks[partner]
    texts = [t(key, mark=mark, lot=lot, price=sale.price) for lot in labels.lot_wordings(t, sale.lot)]
    # Where the first word leaves no room for the lot, the mark alone says whom the offer is for.
    return [*texts[:2], *(f"{mark} {labels.capital(text.partition(': ')[2])}" for text in texts)]
