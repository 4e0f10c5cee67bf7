"""Expectimax past the end of the turn: through the rolls and purchases that follow a close choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.batch_turns import Purchases, Rolls
from core.ai.machi_koro.lookahead import Lookahead, ranked
from core.ai.machi_koro.value_net import ValueNet
from core.ai.network import Floats
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import Phase, State

CLOSE = 0.02
"""A move whose chance is this much below the best is not searched."""
LINES = 3
AFTER_A_TURN, AFTER_A_ROLL = 3, 2
"""The rolls and purchases that are followed."""
SMALL_MARKET = 15
"""With two seats and no more piles than this there is time for one more: the mover's next purchase."""


def deeper(net: ValueNet, batch: Batch, steps: int) -> Floats:
    """Gives the chances after so many rolls and purchases. All positions are before the one or the other.

    Every roll is followed, and of the purchases the one that the network likes best.
    """
    if not steps:
        return net.chances(batch)
    going = batch.to_build.min(axis=1) > 0
    chances: Floats = (batch.to_build == 0).astype(np.float32)
    if going.any():
        ahead = _step(net, batch[going].in_order_of_play(), steps)
        chances[going] = np.take_along_axis(ahead, batch.wait[going], axis=1)
    return chances


def _step(net: ValueNet, batch: Batch, steps: int) -> Floats:
    if not batch.building.all():
        rolls = Rolls(batch)
        return rolls.expected(deeper(net, rolls.after, steps - 1))
    choice = Purchases(batch)
    chances = net.chances(choice.after)
    best = choice.index(choice.best(chances[:, 0]))
    return deeper(net, choice.after[best], steps - 1) if steps > 1 else chances[best]


@dataclass(frozen=True)
class Search:
    net: ValueNet

    def decide(self, state: State, rng: Random) -> Move:
        candidates = moves(state)
        return candidates[0] if len(candidates) == 1 else self.ranked(state, candidates)[0][0]

    def ranked(self, state: State, candidates: Sequence[Move]) -> list[tuple[Move, float]]:
        """Ranks moves, best first. The search reorders the close ones, and keeps the best one's chance."""
        order = ranked(state, candidates, self.net)
        most = order[0][1]
        close = [move for move, chance in order[:LINES] if chance > most - CLOSE]
        if len(close) == 1 or most == 1:
            return order
        lookahead = Lookahead(state, close)
        values = [value[state.seat] for value in lookahead.weigh(lambda leaves: self._weigh(state, leaves))]
        searched = sorted(zip(close, values, strict=True), key=lambda pair: -pair[1])
        # The network has not been asked about the others so deeply, so only the gaps are carried over.
        floor = order[len(close)][1] if len(order) > len(close) else 0
        shifted = [(move, max(most - max(values) + value, floor)) for move, value in searched]
        return shifted + order[len(close) :]

    def _weigh(self, state: State, leaves: Sequence[State]) -> Floats:
        batch = Batch.of(leaves)
        if any(leaf.phase is Phase.OVER for leaf in leaves):
            return self.net(leaves)
        if batch.building.all():
            return deeper(self.net, batch, AFTER_A_ROLL)
        return deeper(
            self.net, batch, AFTER_A_TURN + (batch.seats == 2 and len(state.market) <= SMALL_MARKET)
        )
