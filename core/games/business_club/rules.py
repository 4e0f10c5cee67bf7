"""One move of Business Club."""

from dataclasses import replace

from core.games.business_club import deals
from core.games.business_club.data import Field
from core.games.business_club.events import Event, OfferLapsed, Played, Taxed, Ticked, WentBankrupt
from core.games.business_club.fields import visit, why_closed
from core.games.business_club.moves import (
    Answer,
    Audit,
    Decline,
    Move,
    Offer,
    Pass,
    Post,
    Refusal,
    Repay,
    Take,
    Tick,
    Trade,
    Withdraw,
)
from core.games.business_club.state import Player, Proposal, State, exchanged
from core.games.business_club.turns import actor, end_turn
from core.games.protocol import Refused


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    if state.over or state.tick_due != isinstance(move, Tick):
        raise Refused(Refusal.NOT_NOW)
    if isinstance(move, Tick):
        return _tick(state)
    if isinstance(move, Answer):
        if state.proposal is None:
            raise Refused(Refusal.NO_OFFER)
        return _after_deal(*deals.answer(state, state.proposal, move, _answerer(state.proposal, move)))
    if state.proposal:
        raise Refused(Refusal.NOT_NOW)
    if isinstance(move, Offer | Take):
        return _after_deal(*deals.negotiate(state, move))

    players = list(state.players)
    if isinstance(move, Pass):
        player = replace(state.player, field=Field.CLUB)
    elif isinstance(move, Post):
        player = deals.post(state, move)
    else:
        player = visit(state, move)
    players[state.seat] = player
    events: list[Event] = [Played(state.seat, move, player.cash - state.player.cash)]
    market = exchanged(state.market, move.buy, move.sell) if isinstance(move, Trade) else state.market
    if isinstance(move, Audit):
        _audit(players, events)
    _lapse_offers(players, events)
    return end_turn(state, tuple(players), market), events


def mover(state: State, move: Move) -> int | None:
    return _answerer(state.proposal, move) if state.proposal else actor(state)


def default(state: State) -> Move:
    if state.tick_due:
        return Tick()
    if state.proposal:
        return Decline()
    loan = state.player.loan
    if loan and loan.ticks == loan.terms.term and not why_closed(state, Field.BANK):
        return Repay()
    return Pass()


def _answerer(proposal: Proposal, move: Move) -> int:
    return proposal.by if isinstance(move, Withdraw) else proposal.to


def _tick(state: State) -> tuple[State, list[Event]]:
    player, players = state.player, list(state.players)
    assert player.loan
    if player.loan.ticks == player.loan.terms.term:
        players[state.seat] = Player(cash=0, bankrupt=True)
        market = exchanged(state.market, (), player.companies)
        return end_turn(state, tuple(players), market), [WentBankrupt(state.seat, player.cash)]
    loan = player.loan.after(1)
    players[state.seat] = replace(player, loan=loan)
    return replace(state, players=tuple(players), tick_due=False), [Ticked(state.seat, loan)]


def _audit(players: list[Player], events: list[Event]) -> None:
    for seat, player in enumerate(players):
        if tax := player.tax:
            players[seat] = replace(player, cash=player.cash - tax)
            events.append(Taxed(seat, tax))


def _lapse_offers(players: list[Player], events: list[Event]) -> None:
    for seat, player in enumerate(players):
        offer = player.standing_offer
        if offer and not (player.field is Field.CLUB and player.has(offer.give)):
            players[seat] = replace(player, standing_offer=None)
            events.append(OfferLapsed(seat))


def _after_deal(state: State, events: list[Event]) -> tuple[State, list[Event]]:
    players = list(state.players)
    _lapse_offers(players, events)
    return replace(state, players=tuple(players)), events
