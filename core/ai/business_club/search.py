"""Choosing a move or judging a deal by the value network, with a look at the replies near the end."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from core.ai.business_club import club
from core.ai.business_club.attention import Attention
from core.ai.business_club.lookahead import dealt, is_won, look_ahead, settled
from core.ai.business_club.plans import candidates
from core.ai.business_club.tactics import rival_seats
from core.ai.business_club.valuation import horizon, turn_income
from core.ai.business_club.value_net import shipped_net, utility
from core.ai.network import Floats
from core.games.business_club.data import MINES, Field
from core.games.business_club.edition import BUILT_IN
from core.games.business_club.moves import Borrow, Move, Pass, Take, Trade
from core.games.business_club.rules import apply
from core.games.business_club.state import State, Terms

OPENING, ENDGAME = 8, 2
"""In rounds."""
CLOSE = 0.07
"""Only moves this close to the best in utility are followed further."""
SPARE = 0.03
"""A turn that is worth less than this may be better spent on a deal."""


def wants(state: State, seat: int, partner: int, terms: Terms) -> bool:
    """Tells whether a deal is good in money, which cannot be fooled, and by the network too."""
    if not club.is_good(state, seat, partner, terms):
        return False
    without, struck = utility(
        shipped_net().evaluate([dealt(state, seat, partner, Terms()), dealt(state, seat, partner, terms)]),
        seat,
    )
    return bool(struck > without)


def comes(state: State, poster: int) -> bool:
    """Whether taking a standing offer is better than any other way to spend the turn."""
    offer = state.players[poster].standing_offer
    if not offer or not club.is_good(state, state.seat, poster, offer.reversed):
        return False
    _, utilities = _weigh(state, [Take(poster), *candidates(state)])
    return int(utilities.argmax()) == 0


def _weigh(state: State, moves: Sequence[Move]) -> tuple[list[State], Floats]:
    afters = [settled(apply(state, move)[0]) for move in moves]
    utilities = utility(shipped_net().evaluate(afters), state.seat)
    utilities += [is_won(after, state.seat) for after in afters]
    return afters, utilities


@dataclass(frozen=True)
class Search:
    """Plays the move that the networks like best, after following the close ones with best replies."""

    lines: int = 3
    turns: int = 2
    """It follows up to `lines` moves for `turns` more."""
    foresight: float = 0
    """The share of its turns in which it does so before the ENDGAME."""
    trust: float = 0.5
    """The weight of where a line ends, against that of where it begins."""
    noise: float = 0.015
    opening_noise: float = 0.06
    """Moves this close in utility are a toss-up. With no dice, only a varied opening makes games differ."""
    attention: Attention = field(default_factory=Attention)

    def __call__(self, state: State, rng: Random) -> Move:
        moves = _openings(state) or self.attention.noticed(candidates(state), rng)
        afters, utilities = _weigh(state, moves)
        most = utilities.max()
        if Pass() in moves and _deal_pays(state, float(utilities[moves.index(Pass())]), float(most)):
            return Pass()
        close = [int(i) for i in np.argsort(-utilities)[: self.lines] if utilities[i] > most - CLOSE]
        if len(close) > 1 and (
            horizon(state) <= ENDGAME or (self.foresight and rng.random() < self.foresight)
        ):
            later = look_ahead(shipped_net(), [afters[index] for index in close], self.turns)
            utilities[close] += self.trust * (utility(later, state.seat) - utilities[close])
        noise = self.opening_noise if state.round <= OPENING else self.noise
        return moves[max(close, key=lambda index: utilities[index] + noise * rng.gauss())]


def _openings(state: State) -> list[Move]:
    """With nothing yet mined, the ways to a mine, which the networks can overlook in a strange edition."""
    player = state.player
    has_begun = player.mines or player.raw or any(player.goods) or player.net_worth > state.edition.start_cash
    if has_begun or state.edition == BUILT_IN:
        return []
    moves = candidates(state)
    buying = [m for m in moves if isinstance(m, Trade) and any(each.kind in MINES for each in m.buy)]
    return [*buying, *(move for move in moves if isinstance(move, Borrow))] if buying else []


def _deal_pays(state: State, passing: float, best: float) -> bool:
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
    return bool(deals) and (passing + float(utility(shipped_net().evaluate(deals), seat).max())) / 2 > best
