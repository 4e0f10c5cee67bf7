"""The Business Club field: offers, counter-offers and standing offers."""

from dataclasses import replace

from core.games.business_club.data import MAX_OFFERS, Field
from core.games.business_club.events import Dealt, Event, Played
from core.games.business_club.moves import Accept, Answer, Counter, Offer, Post, Refusal, Take
from core.games.business_club.state import Player, Proposal, State, Terms
from core.games.protocol import Refused


def check_terms(terms: Terms, proposer: Player, partner: Player | None = None) -> None:
    """A standing offer has no partner yet, so it may ask for anything."""
    if not terms.is_sound:
        raise Refused(Refusal.BAD_AMOUNT)
    if terms.is_empty:
        raise Refused(Refusal.EMPTY_DEAL)
    if not proposer.has(terms.give):
        raise Refused(Refusal.CANNOT_GIVE)
    if partner and not partner.has(terms.ask):
        raise Refused(Refusal.CANNOT_ASK)


def post(state: State, move: Post) -> Player:
    if move.terms:
        check_terms(move.terms, state.player)
    return replace(state.player, field=Field.CLUB, standing_offer=move.terms)


def negotiate(state: State, move: Offer | Take) -> tuple[State, list[Event]]:
    partner = move.to if isinstance(move, Offer) else move.seat
    if partner not in state.rivals_on(Field.CLUB):
        raise Refused(Refusal.NOT_AT_CLUB)
    players = list(state.players)
    players[state.seat] = replace(state.player, field=Field.CLUB)
    if isinstance(move, Offer):
        if state.offers_made >= MAX_OFFERS:
            raise Refused(Refusal.NO_OFFERS_LEFT)
        check_terms(move.terms, state.player, players[partner])
        proposal = Proposal(state.seat, partner, move.terms)
        state = replace(state, offers_made=state.offers_made + 1, proposal=proposal)
        event: Event = Played(state.seat, move)
    else:
        offer = players[partner].standing_offer
        if offer is None:
            raise Refused(Refusal.NO_OFFER)
        check_terms(offer.reversed, state.player, players[partner])
        players[partner] = replace(players[partner], standing_offer=None)
        event = _shake_hands(players, Proposal(partner, state.seat, offer))
    return replace(state, players=tuple(players), dealing=True), [event]


def answer(state: State, proposal: Proposal, move: Answer, by: int) -> tuple[State, list[Event]]:
    if isinstance(move, Accept):
        players = list(state.players)
        dealt = _shake_hands(players, proposal)
        return replace(state, players=tuple(players), proposal=None), [dealt]
    counter = None
    if isinstance(move, Counter):
        if proposal.by != state.seat:
            raise Refused(Refusal.COUNTERED_ALREADY)
        check_terms(move.terms, state.players[proposal.to], state.player)
        counter = Proposal(proposal.to, proposal.by, move.terms)
    return replace(state, proposal=counter), [Played(by, move)]


def _shake_hands(players: list[Player], deal: Proposal) -> Dealt:
    players[deal.by] = players[deal.by].after(deal.terms)
    players[deal.to] = players[deal.to].after(deal.terms.reversed)
    return Dealt(deal.to, deal.by, deal.terms.reversed)
