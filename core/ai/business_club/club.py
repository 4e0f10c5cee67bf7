"""Dealing at the Club: judging terms and drafting offers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple

from core.ai.business_club.loans import endangers
from core.ai.business_club.tactics import rival_seats
from core.ai.business_club.valuation import gain, horizon, turn_income
from core.games.business_club.data import Field
from core.games.business_club.moves import Move, Offer, Pass, Post, Take, Tick
from core.games.business_club.rules import apply
from core.games.business_club.state import Bundle, Player, State, Terms, goods_of, price_of
from core.games.business_club.turns import end_turn

Wants = Callable[[State, int, int, Terms], bool]
"""Whether a seat wants a deal with a partner, on terms that are written from the seat's side."""
Comes = Callable[[State, int], bool]
"""Whether the mover spends their turn on a seat's standing offer."""

LEAST_GAIN, LONG_SHOT = 1, 4


def is_safe(state: State, seat: int, partner: int, terms: Terms) -> bool:
    """Both sides can honour the deal, and it loses no game."""
    return (
        state.players[seat].has(terms.give)
        and state.players[partner].has(terms.ask)
        and not endangers(state, seat, terms)
        and not funds_a_finish(state, seat, partner, terms)
    )


def funds_a_finish(state: State, seat: int, partner: int, terms: Terms) -> bool:
    """Stock is no use once the money paid for it has carried the seller to the finish."""
    paid = price_of(terms.give.companies) - price_of(terms.ask.companies) - balance(terms)
    rival = state.players[partner]
    return paid > 0 and rival.net_worth + paid + 3 * turn_income(rival) >= state.target


def is_good(state: State, seat: int, partner: int, terms: Terms) -> bool:
    """The deal is safe, gains something, and gains a fair part of what the partner does."""
    if not is_safe(state, seat, partner, terms):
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


def balance(terms: Terms) -> int:
    """The money that the proposer gets, less what they pay."""
    return terms.ask.money - terms.give.money


def at_balance(terms: Terms, money: int) -> Terms:
    return Terms(replace(terms.give, money=max(0, -money)), replace(terms.ask, money=max(0, money)))


def turn_of(state: State, seat: int, posted: Terms | None) -> State | None:
    """A seat's next turn, if the mover posts these terms and all between do nothing. None if it has none."""
    state = apply(state, Post(posted))[0]
    while not state.over and state.seat != seat:
        state = end_turn(state, state.players, state.market)
    if state.tick_due:
        state = apply(state, Tick())[0]
    return None if state.over or state.seat != seat else state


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
        for terms in (draft.terms, at_balance(draft.terms, balance(draft.terms) + 3)):
            takers = [other for other in others if state.players[other].has(terms.ask)]
            is_trade = takers and Bundle() not in (terms.give, terms.ask)
            if is_trade and all(_stands_by(state, taker, terms, wants) for taker in takers):
                return terms
    return None


def _stands_by(state: State, taker: int, terms: Terms, wants: Wants) -> bool:
    """Whether the mover wants the terms now, and still will if the taker proposes them in their own turn."""
    if not wants(state, state.seat, taker, terms):
        return False
    then = turn_of(state, taker, terms)
    return then is not None and wants(then, state.seat, taker, terms)
