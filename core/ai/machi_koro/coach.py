"""Hints and reviews, from the evaluation that `level6` plays by."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.ai.machi_koro.lookahead import Lookahead
from core.ai.machi_koro.reasons import explain
from core.ai.machi_koro.search import Search
from core.ai.machi_koro.value_net import ValueNet
from core.ai.protocol import Reason
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import State


@dataclass(frozen=True)
class Coach:
    net: ValueNet

    def chances(self, state: State) -> Sequence[float]:
        [chances] = Lookahead(state).weigh(self.net)
        total = sum(chances)
        return [chance / total for chance in chances]

    def rank(self, state: State, also: Sequence[Move] = ()) -> Sequence[tuple[Move, float]]:
        return Search(self.net).ranked(state, list(dict.fromkeys([*moves(state), *also])))

    def explain(self, state: State, move: Move) -> Reason:
        return explain(state, move)
