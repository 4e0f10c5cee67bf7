"""Dealing at the Club: judging terms, drafting offers, answering them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple

from core.ai.business_club.loans import endangers
from core.ai.business_club.tactics import rival_seats
from core.ai.business_club.valuation import gain, horizon, turn_income
from core.games.business_club.data import Field
from core.games.business_club.moves import Accept, Counter, Decline, Move, Offer, Pass, Post, Take
from core.games.business_club.state import Bundle, Player, State, Terms, goods_of

Wants = Callable[[State, int, int, Terms], bool]
"""Whether a seat wants a deal with a partner, on terms that are written from the seat's side."""

LEAST_GAIN, LONG_SHOT = 1, 4


def is_good(state: State, seat: int, partner: int, terms: Terms) -> bool:
    """The deal gains something, gains a fair part of what the partner does, and loses no game."""
    player, rival = state.players[seat], state.players[partner]
    if not (player.has(terms.give) and rival.has(terms.ask)) or endangers(state, seat, terms):
        return False
    after, rival_after = player.after(terms), rival.after(terms.reversed)
    # Stock is no use once the money paid for it has carried the seller to the finish.
    if (
        after.net_worth < player.net_worth
        and rival_after.net_worth + 3 * turn_income(rival_after) >= state.target
    ):
        return False
    return gain(state, seat, terms) >= max(LEAST_GAIN, gain(state, partner, terms.reversed) / 4)


class Draft(NamedTuple):
    terms: Terms
    partner: int
    lure: float
    """About what the partner would gain."""


def drafts(state: State, partners: Iterable[int]) -> list[Draft]:
    """The mover's sales and purchases at a price that splits the gain, the most tempting first."""
    found = []
    for partner in partners:
        # The mover is on the Club already. A partner who has to come needs the larger part.
        share = 0.5 if state.players[partner].field is Field.CLUB else 0.3
        for seller, buyer in ((state.seat, partner), (partner, state.seat)):
            cash = state.players[buyer].cash
            for lot in _lots(state, state.players[seller], state.players[buyer]) if cash else ():
                least, most = -gain(state, seller, Terms(give=lot)), gain(state, buyer, Terms(ask=lot))
                own_part = max(LEAST_GAIN, share * (most - least))
                if seller == state.seat:
                    price = ceil(least + own_part)
                    draft = Draft(Terms(lot, Bundle(price)), partner, most - price)
                else:
                    price = min(cash, floor(most - own_part))
                    draft = Draft(Terms(Bundle(price), lot), partner, price - least)
                if 1 <= price <= cash:
                    found.append(draft)
    return sorted(found, key=lambda draft: -draft.lure)


def _lots(state: State, seller: Player, buyer: Player) -> Iterator[Bundle]:
    """A load or two of stock, and a company that the buyer can find nowhere else."""
    load = max((company.volume for company in buyer.companies), default=0)

    def sizes(stock: int) -> list[int]:
        return sorted({min(stock, load), min(stock, 2 * load)} - {0})

    yield from (Bundle(raw=size) for size in sizes(seller.raw))
    for industry, stock in enumerate(seller.goods):
        yield from (Bundle(goods=goods_of(industry, size)) for size in sizes(stock))
    elsewhere = {company.kind for company in (*state.market, *buyer.companies)}
    scarce = {company.kind: company for company in seller.companies if company.kind not in elsewhere}
    yield from (Bundle(companies=(company,)) for company in scarce.values())


def answer(state: State, wants: Wants) -> Move:
    """Accepts a good offer, names a price for one that money can mend, and declines the rest."""
    proposal = state.proposal
    assert proposal
    seat, partner, terms = proposal.to, proposal.by, proposal.terms.reversed
    if wants(state, seat, partner, terms):
        return Accept()
    if partner == state.seat:
        shortfall = max(1, ceil(LEAST_GAIN - gain(state, seat, terms)))
        for extra in (shortfall + 1, shortfall * 3 // 2 + 3, 2 * shortfall + 8):
            mended = _dearer(terms, extra)
            is_trade = Bundle() not in (mended.give, mended.ask) and mended.give != mended.ask
            if is_trade and wants(state, seat, partner, mended):
                return Counter(mended)
    return Decline()


def _dearer(terms: Terms, extra: int) -> Terms:
    balance = terms.ask.money - terms.give.money + extra
    return Terms(replace(terms.give, money=max(0, -balance)), replace(terms.ask, money=max(0, balance)))


def bargains(state: State, wants: Wants) -> dict[Take, float]:
    """The standing offers that the mover wants, each with its gain."""
    return {
        Take(seat): gain(state, state.seat, offer.reversed)
        for seat in state.rivals_on(Field.CLUB)
        if (offer := state.players[seat].standing_offer) and wants(state, state.seat, seat, offer.reversed)
    }


def spend_turn(state: State, wants: Wants) -> Move:
    """A turn on the Club: takes what is good, makes one offer, and leaves a standing one."""
    if found := bargains(state, wants):
        return max(found, key=found.__getitem__)
    for terms, partner, lure in drafts(state, state.rivals_on(Field.CLUB))[:3]:
        if lure >= LEAST_GAIN and not state.offers_made and wants(state, state.seat, partner, terms):
            return Offer(partner, terms)
    if offer := standing_offer(state, wants):
        return Post(offer)
    # Yesterday's terms may be a gift today.
    return Post(None) if state.player.standing_offer else Pass()


def standing_offer(state: State, wants: Wants) -> Terms | None:
    """The terms that would tempt a rival most, among those that the mover wants whoever takes them."""
    if horizon(state) < 1:
        return None
    others = rival_seats(state)
    # A rival may value stock otherwise, so terms that only just fail to tempt are still worth showing.
    for draft in [draft for draft in drafts(state, others) if draft.lure > -LONG_SHOT][:3]:
        for terms in (draft.terms, _dearer(draft.terms, 3)):
            takers = [other for other in others if state.players[other].has(terms.ask)]
            is_trade = takers and Bundle() not in (terms.give, terms.ask)
            if is_trade and all(wants(state, state.seat, taker, terms) for taker in takers):
                return terms
    return None
