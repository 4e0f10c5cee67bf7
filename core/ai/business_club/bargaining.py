"""How the upper levels deal: only if the network agrees, and only with a turn that is worth little."""

from core.ai.business_club import club
from core.ai.business_club.batch import Batch
from core.ai.business_club.batch_turns import branches
from core.ai.business_club.lookahead import dealt, liking, settled, values_of
from core.ai.business_club.tactics import rival_seats
from core.ai.business_club.valuation import turn_income
from core.ai.business_club.value_net import shipped_net, utility
from core.games.business_club.data import Field
from core.games.business_club.moves import Take
from core.games.business_club.rules import apply
from core.games.business_club.state import State, Terms

SPARE = 0.03
"""A turn that is worth less than this may be better spent on a deal."""


def wants(state: State, seat: int, partner: int, terms: Terms) -> bool:
    """Tells whether a deal is good in money, which cannot be fooled, and by the network too."""
    if not club.is_good(state, seat, partner, terms):
        return False
    without, struck = utility(
        values_of([dealt(state, seat, partner, each) for each in (Terms(), terms)]), seat
    )
    return bool(struck > without)


def comes(state: State, poster: int) -> bool:
    """Whether taking a standing offer is better than any other way to spend the turn."""
    offer = state.players[poster].standing_offer
    if not offer or not club.is_good(state, state.seat, poster, offer.reversed):
        return False
    taking, otherwise = (
        liking(afters, shipped_net().evaluate(afters), state.seat).max()
        for afters in (Batch.of([settled(apply(state, Take(poster))[0])]), branches(Batch.of([state])).after)
    )
    return bool(taking >= otherwise)


def deal_pays(state: State, passing: float, best: float) -> bool:
    """Whether to go to the Club with an offer, counting on an even chance that it is taken."""
    seat, present = state.seat, state.rivals_on(Field.CLUB)
    # Whoever is on the Club already has had their answer.
    if best - passing > SPARE or state.player.field is Field.CLUB:
        return False
    deals = [
        dealt(state, seat, partner, terms)
        for terms, partner, lure in club.drafts(state, rival_seats(state))[:3]
        if lure > (club.LEAST_GAIN if partner in present else turn_income(state.players[partner]) / 2)
        and club.is_good(state, seat, partner, terms)
    ]
    return bool(deals) and (passing + float(utility(values_of(deals), seat).max())) / 2 > best
