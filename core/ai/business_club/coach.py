"""Winning chances, the best move, and a reason for it."""

from collections.abc import Sequence
from itertools import accumulate

from core.ai.business_club import answers, club, reasons
from core.ai.business_club.bargaining import wants
from core.ai.business_club.batch import Batch
from core.ai.business_club.loans import rescue
from core.ai.business_club.lookahead import Sight, dealt, liking, look_ahead, settled, values_of
from core.ai.business_club.tactics import rival_seats
from core.ai.business_club.turn_moves import candidates
from core.ai.business_club.valuation import gain, turn_income
from core.ai.business_club.value_net import CHANCE, shipped_net
from core.ai.protocol import Reason
from core.games.business_club.moves import Accept, Counter, Decline, Move, Offer, Pass, Post
from core.games.business_club.rules import apply
from core.games.business_club.state import State

SIGHT = Sight((2, 1), trust=0.75)


class Coach:
    def chances(self, state: State) -> list[float]:
        shares = values_of([settled(state)])[0, :, CHANCE].tolist()
        return [share / sum(shares) for share in shares]

    def rank(self, state: State, also: Sequence[Move] = ()) -> list[tuple[Move, float]]:
        if state.over or state.tick_due:
            return []
        seat = state.proposal.to if state.proposal else state.seat
        urgent = None if state.proposal or state.dealing else rescue(state)
        moves = list(dict.fromkeys([*filter(None, [urgent]), *_options(state), *also]))
        afters = Batch.of([_outcome(state, move) for move in moves])
        # Every move is followed equally far, which keeps their chances comparable.
        values = look_ahead(afters, shipped_net().evaluate(afters), SIGHT)
        utilities = liking(afters, values, seat)
        order = sorted(range(len(moves)), key=lambda index: (moves[index] != urgent, -utilities[index]))
        # Growth has a say in the order. A move that it puts lower is not shown as the likelier win.
        chances = accumulate((float(values[index, seat, CHANCE]) for index in order), min)
        return [(moves[index], chance) for index, chance in zip(order, chances, strict=True)]

    def explain(self, state: State, move: Move) -> Reason:
        return reasons.explain(state, move)


def _options(state: State) -> list[Move]:
    if state.proposal:
        return [Decline(), Accept(), answers.answer(state, wants)]
    at_club = [club.spend_turn(state, wants), *club.bargains(state, club.is_good)]
    return [Pass(), *at_club] if state.dealing else [*candidates(state), *at_club]


def _outcome(state: State, move: Move) -> State:
    """The position after a move. An offer counts as taken if `level6` would take it."""
    after = apply(state, move)[0]
    if isinstance(move, Offer | Counter) and (offer := after.proposal):
        if wants(after, offer.to, offer.by, offer.terms.reversed):
            after = apply(after, Accept())[0]
    elif isinstance(move, Post) and move.terms:
        terms = move.terms.reversed
        for taker in rival_seats(state):
            if wants(state, taker, state.seat, terms) and gain(state, taker, terms) > turn_income(
                state.players[taker]
            ):
                return dealt(state, state.seat, taker, move.terms)
    return settled(after)
