"""Dealing at the Club: judging terms, drafting offers, answering them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import ceil

from core.ai.business_club.appraisal import gain, horizon, pace
from core.ai.business_club.loans import falls_due
from core.games.business_club.data import Field
from core.games.business_club.moves import Accept, Counter, Decline, Move, Offer, Pass, Post, Take
from core.games.business_club.state import Bundle, Player, State, Terms, goods_of

Judge = Callable[[State, int, int, Terms], bool]
"""Whether a seat wants a deal with a partner, on terms that are written from the seat's side."""

LEAST_GAIN = 1


def is_good(state: State, seat: int, partner: int, terms: Terms) -> bool:
    player, rival = state.players[seat], state.players[partner]
    if not (player.has(terms.give) and rival.has(terms.ask)):
        return False
    after, rival_after = player.after(terms), rival.after(terms.reversed)
    pays = after.net_worth < player.net_worth
    if falls_due(state, seat) and after.cash < player.cash and _short_of_repaying(after):
        return False
    # Stock is no use once the money paid for it has carried the seller to the finish.
    if pays and rival_after.net_worth + 3 * pace(rival_after) >= state.target:
        return False
    return gain(state, seat, terms) >= max(LEAST_GAIN, gain(state, partner, terms.reversed) / 3)


def _short_of_repaying(player: Player) -> bool:
    assert player.loan
    return player.net_worth < player.loan.principal or (player.loan.ticks >= 20 and player.cash < player.debt)


def drafts(state: State, seat: int, partner: int) -> Iterator[Terms]:
    """Stock for money, either way, at the price that splits the gain. The largest gain comes first."""
    found = []
    for seller, buyer in ((seat, partner), (partner, seat)):
        for lot in _lots(state.players[seller], state.players[buyer]):
            least, most = -gain(state, seller, Terms(give=lot)), gain(state, buyer, Terms(ask=lot))
            # Nobody parts with stock for a song, however much of it they have.
            least = max(least, (lot.raw + 2 * sum(lot.goods)) / 8)
            price = min(ceil((least + most) / 2), state.players[buyer].cash)
            if least + LEAST_GAIN <= price <= most - LEAST_GAIN:
                sale = Terms(lot, Bundle(money=price))
                found.append((most - least, sale if seller == seat else sale.reversed))
    for _, terms in sorted(found, key=lambda draft: -draft[0]):
        yield terms


def _lots(seller: Player, buyer: Player) -> Iterator[Bundle]:
    def sizes(stock: int, volume: int) -> list[int]:
        return sorted({min(stock, volume), min(stock, 2 * volume)} - {0})

    for size in sizes(seller.raw, max((factory.volume for factory in buyer.factories), default=0)):
        yield Bundle(raw=size)
    for industry, stock in enumerate(seller.goods):
        if stock:
            volume = max((store.volume for store in buyer.stores if store.sells(industry)), default=0)
            yield from (Bundle(goods=goods_of(industry, size)) for size in sizes(stock, volume))


def answer(state: State, wants: Judge) -> Move:
    """Accepts a good offer, names a price for one that money can mend, and declines the rest."""
    proposal = state.proposal
    assert proposal
    seat, partner, terms = proposal.to, proposal.by, proposal.terms.reversed
    if wants(state, seat, partner, terms):
        return Accept()
    if partner == state.seat:
        shortfall = max(1, ceil(LEAST_GAIN - gain(state, seat, terms)))
        for extra in (shortfall + 1, 2 * shortfall + 3):
            mended = _dearer(terms, extra)
            is_trade = Bundle() not in (mended.give, mended.ask) and mended.give != mended.ask
            if is_trade and wants(state, seat, partner, mended):
                return Counter(mended)
    return Decline()


def _dearer(terms: Terms, extra: int) -> Terms:
    balance = terms.ask.money - terms.give.money + extra
    return Terms(replace(terms.give, money=max(0, -balance)), replace(terms.ask, money=max(0, balance)))


def bargains(state: State, wants: Judge) -> list[tuple[float, Take]]:
    """The standing offers that the mover wants, each with its gain."""
    return [
        (gain(state, state.seat, offer.reversed), Take(seat))
        for seat in state.rivals_on(Field.CLUB)
        if (offer := state.players[seat].standing_offer) and wants(state, state.seat, seat, offer.reversed)
    ]


def spend_turn(state: State, wants: Judge) -> Move:
    """A turn on the Club: takes what is good, makes one offer, and leaves a standing one."""
    seat = state.seat
    if found := bargains(state, wants):
        return max(found, key=lambda bargain: bargain[0])[1]
    if not state.offers_made:
        for partner in state.rivals_on(Field.CLUB):
            for terms in drafts(state, seat, partner):
                if wants(state, seat, partner, terms):
                    return Offer(partner, terms)
    if offer := standing_offer(state, wants):
        return Post(offer)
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
