"""Winning chances, the best move, and a reason for it."""

from collections.abc import Sequence
from math import exp
from random import Random

from core.ai.business_club.appraisal import appraise, horizon
from core.ai.business_club.thumb import Normal
from core.ai.play import win_shares
from core.ai.protocol import Reason
from core.games.business_club import BUSINESS_CLUB
from core.games.business_club.moves import Move
from core.games.business_club.state import State


class Coach:
    def chances(self, state: State) -> list[float]:
        if state.over:
            return win_shares(BUSINESS_CLUB, state)
        rounds = horizon(state)
        odds = [0 if p.bankrupt else exp(appraise(p, rounds) / (10 + rounds)) for p in state.players]
        return [odd / sum(odds) for odd in odds]

    def rank(self, state: State, also: Sequence[Move] = ()) -> list[tuple[Move, float]]:
        seat = state.proposal.to if state.proposal else state.seat
        moves = dict.fromkeys([Normal().decide(state, Random(0)), *BUSINESS_CLUB.moves(state), *also])
        valued = [(move, self.chances(BUSINESS_CLUB.apply(state, move)[0])[seat]) for move in moves]
        return sorted(valued, key=lambda pair: -pair[1])

    def explain(self, state: State, move: Move) -> Reason:
        return Reason("bc-reason-wait", {})
