"""Each seat's chance of winning, as learned from self-play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.features import features
from core.ai.network import Floats, Network
from core.ai.play import win_shares
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.state import Phase, State

WEIGHTS, SMALL_WEIGHTS = (Path(__file__).with_name(name) for name in ("weights.npz", "small_weights.npz"))
# Nothing but a finished game is certain, so a winning move always comes first.
_DOUBT = 1e-4
# The features of so many cities fit the processor's cache.
_CITIES_AT_ONCE = 1200


@dataclass(frozen=True)
class ValueNet:
    network: Network

    def __call__(self, states: Sequence[State]) -> Floats:
        chances, over = self.chances(Batch.of(states)), Phase.OVER
        for index, state in enumerate(states):
            if state.phase is over:
                chances[index] = win_shares(MACHI_KORO, state)
        return chances

    def chances(self, batch: Batch) -> Floats:
        """Gives [position, seat]."""
        size, inputs = _CITIES_AT_ONCE // batch.seats, len(self.network.weights[0])
        parts = (features(batch[start : start + size]) for start in range(0, len(batch), size))
        chances = np.concatenate([self.network.chances(seen[..., :inputs]) for seen in parts])
        won = batch.to_build == 0
        return np.where(won.any(axis=1, keepdims=True), won, chances * (1 - _DOUBT) + _DOUBT / batch.seats)


@cache
def shipped_net(weights: Path = WEIGHTS) -> ValueNet:
    return ValueNet(Network.load(weights))
