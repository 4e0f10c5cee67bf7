"""Dealing at the Club: judging terms, drafting offers, answering them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import ceil

from core.ai.business_club.appraisal import gain, horizon, pace
from core.ai.business_club.loans import endangers
from core.games.business_club.data import Field
from core.games.business_club.moves import Accept, Counter, Decline, Move, Offer, Pass, Post, Take
from core.games.business_club.state import Bundle, Player, State, Terms, goods_of

Judge = Callable[[State, int, int, Terms], bool]
"""Whether a seat wants a deal with a partner, on terms that are written from the seat's side."""

LEAST_GAIN = 1


def is_good(state: State, seat: int, partner: int, terms: Terms) -> bool:
    """The deal gains something, gains a fair part of what the partner does, and loses no game."""
    player, rival = state.players[seat], state.players[partner]
    if not (player.has(terms.give) and rival.has(terms.ask)) or endangers(state, seat, terms):
        return False
    after, rival_after = player.after(terms), rival.after(terms.reversed)
    # Stock is no use once the money paid for it has carried the seller to the finish.
    if after.net_worth < player.net_worth and rival_after.net_worth + 3 * pace(rival_after) >= state.target:
        return False
    return gain(state, seat, terms) >= max(LEAST_GAIN, gain(state, partner, terms.reversed) / 4)


def drafts(state: State, seat: int, partner: int) -> list[Terms]:
    """Sales either way at a price that splits the gain, the largest gain first."""
    found = []
    for seller, buyer in ((seat, partner), (partner, seat)):
        cash = state.players[buyer].cash
        for lot in _lots(state, state.players[seller], state.players[buyer]) if cash else ():
            least, most = -gain(state, seller, Terms(give=lot)), gain(state, buyer, Terms(ask=lot))
            # The proposer is on the Club already. A partner who has to come needs the larger part.
            share = 0.5 if state.players[partner].field is Field.CLUB else 0.3
            price = min(cash, round(least + (most - least) * (share if seller == seat else 1 - share)))
            if max(0, least) + LEAST_GAIN <= price <= most - LEAST_GAIN:
                sale = Terms(lot, Bundle(money=price))
                found.append((most - least, sale if seller == seat else sale.reversed))
    return [terms for _, terms in sorted(found, key=lambda draft: -draft[0])]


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


def answer(state: State, wants: Judge) -> Move:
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


def bargains(state: State, wants: Judge) -> dict[Take, float]:
    """The standing offers that the mover wants, each with its gain."""
    return {
        Take(seat): gain(state, state.seat, offer.reversed)
        for seat in state.rivals_on(Field.CLUB)
        if (offer := state.players[seat].standing_offer) and wants(state, state.seat, seat, offer.reversed)
    }


def spend_turn(state: State, wants: Judge) -> Move:
    """A turn on the Club: takes what is good, makes one offer, and leaves a standing one."""
    if found := bargains(state, wants):
        return max(found, key=found.__getitem__)
    for partner in state.rivals_on(Field.CLUB) if not state.offers_made else ():
        for terms in drafts(state, state.seat, partner)[:2]:
            if wants(state, state.seat, partner, terms):
                return Offer(partner, terms)
    if offer := standing_offer(state, wants):
        return Post(offer)
    # Yesterday's terms may be a gift today.
    return Post(None) if state.player.standing_offer else Pass()


def standing_offer(state: State, wants: Judge) -> Terms | None:
    """The terms that would tempt a rival most, among those that the mover wants whoever takes them."""
    if horizon(state) < 1:
        return None
    seat = state.seat
    rivals = [other for other, p in enumerate(state.players) if other != seat and not p.bankrupt]
    drafted = [(gain(state, r, terms.reversed), terms) for r in rivals for terms in drafts(state, seat, r)]
    for _, terms in sorted(drafted, key=lambda draft: -draft[0])[:3]:
        if all(wants(state, seat, r, terms) for r in rivals if state.players[r].has(terms.ask)):
            return terms
    return None
