"""Hints and reviews, from the evaluation that `hard` plays by."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.ai.machi_koro.lookahead import Evaluation, Lookahead, ranked
from core.ai.machi_koro.reasons import explain
from core.ai.protocol import Reason
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import State


@dataclass(frozen=True)
class Coach:
    evaluation: Evaluation

    def chances(self, state: State) -> Sequence[float]:
        [chances] = Lookahead(state).weigh(self.evaluation)
        total = sum(chances)
        return [chance / total for chance in chances]

    def rank(self, state: State, also: Sequence[Move] = ()) -> Sequence[tuple[Move, float]]:
        return ranked(state, list(dict.fromkeys([*moves(state), *also])), self.evaluation)

    def explain(self, state: State, move: Move) -> Reason:
        return explain(state, move)
