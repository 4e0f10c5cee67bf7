"""Scripted players who deal as a person might, and what comes of their games."""

from collections import Counter
from dataclasses import replace
from random import Random

from core.ai.business_club import ROSTER
from core.ai.business_club.club import balance
from core.ai.business_club.fair_offers import fair_offers
from core.ai.business_club.heuristic import Habits
from core.ai.business_club.loans import rescue
from core.ai.business_club.tactics import largest_sale, rival_seats
from core.ai.business_club.valuation import horizon
from core.ai.play import play_out, win_shares
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Field
from core.games.business_club.moves import Accept, Decline, Offer, Pass, Post, Take
from core.games.business_club.state import Bundle, Terms, price_of


def going_rate(terms):
    """What the proposer gains, with raw material at a third of a coin and goods at two thirds."""
    give, ask = (price_of(s.companies) + (s.raw + 2 * sum(s.goods)) / 3 for s in (terms.give, terms.ask))
    return ask - give + balance(terms)


def can_use(player, lot):
    """Whether the lot is money, or work for a company that has less than a load waiting."""
    return (
        lot == Bundle(lot.money)
        or (lot.raw and any(player.raw < factory.volume for factory in player.factories))
        or (any(lot.goods) and largest_sale(player.after(Terms(ask=lot))) > largest_sale(player))
    )


class Loner:
    """Plays by `normal`'s rules of thumb, and never deals."""

    def decide(self, state, rng):
        if state.proposal:
            return Decline()
        return Pass() if state.dealing else rescue(state) or Habits()(state, rng)


class FairTrader(Loner):
    """The same, but takes what it can use within a coin of the going rate, and offers its spare stock."""

    def decide(self, state, rng):
        if proposal := state.proposal:
            return Accept() if self.takes(state.players[proposal.to], proposal.terms) else Decline()
        player = state.player
        if state.dealing or rescue(state) or horizon(state) < 2:
            return super().decide(state, rng)
        for seat in state.rivals_on(Field.CLUB):
            if (offer := state.players[seat].standing_offer) and self.takes(player, offer):
                return Take(seat)
        for seat in [] if player.field is Field.CLUB else rival_seats(state):
            for terms in fair_offers(state, state.seat, seat):
                if terms.ask.money and can_use(state.players[seat], terms.give) and self.sells(player, terms):
                    return Offer(seat, terms) if seat in state.rivals_on(Field.CLUB) else Post(terms)
        return super().decide(state, rng)

    def takes(self, player, offer):
        return player.has(offer.ask) and can_use(player, offer.give) and going_rate(offer.reversed) >= -1

    def sells(self, player, terms):
        """Half a load or more, of stock that leaves its own companies a load or that they cannot use."""
        load = max((company.volume for company in player.companies), default=0)
        spare = player.raw > load or not player.factories if terms.give.raw else not largest_sale(player)
        return spare and terms.give.raw + sum(terms.give.goods) >= load / 2


class EagerTrader(FairTrader):
    """Sells every load that a rival can use, which is the way to milk a willing partner if there is one."""

    def sells(self, player, terms):
        return terms.ask.money >= 3


def play_against(person, level, options, seed):
    """Counts, in one game at two seats, the person's win, the deals, and the computer's offers."""
    rng, seat, counts = Random(seed), seed % 2, Counter()
    seats = {seat: person, 1 - seat: ROSTER.opponents[level]}
    for step in play_out(GAME, GAME.start(options, 2), lambda s, at: seats[s].decide(at, rng), rng):
        counts["deals"] += isinstance(step.move, Accept | Take)
        counts["offers"] += (
            step.actor != seat and isinstance(step.move, Offer | Post) and bool(step.move.terms)
        )
    counts["wins"] = win_shares(GAME, step.after)[seat]
    counts["met"] = counts["offers"] > 0
    return counts


def loads_for_idle_factories(level, options, seed):
    """At each turn of a game at which the computer's factory is idle: whether it could pay, and did."""
    rng, opponent = Random(seed), ROSTER.opponents[level]
    seats = {seed % 2: Loner(), 1 - seed % 2: opponent}
    for step in play_out(GAME, GAME.start(options, 2), lambda s, at: seats[s].decide(at, rng), rng):
        state = step.before
        if seats.get(step.actor) is not opponent or state.proposal or state.dealing:
            continue
        if state.player.factories and not state.player.raw:
            load = max(factory.volume for factory in state.player.factories)
            offer = Terms(Bundle(raw=load), Bundle(-(-load // 3)))
            players = list(state.players)
            seller = players[seed % 2]
            players[seed % 2] = replace(seller, raw=seller.raw + load, field=Field.CLUB, standing_offer=offer)
            move = opponent.decide(replace(state, players=tuple(players)), Random(seed))
            yield state.player.has(offer.ask), isinstance(move, Take)
