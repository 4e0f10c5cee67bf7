"""What a position promises each seat: a chance of winning, and a net worth at the end."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from core.ai.business_club.batch import Batch, Indices
from core.ai.business_club.features import encode
from core.ai.network import Floats, Network, softmax

CHANCE, WORTH = range(2)
WEIGHTS = Path(__file__).with_name("weights.npz")
ROWS = 1500
"""So many seats' inputs fit the processor's cache."""

# Winning alone is a poor guide. It says nothing once a game is decided, and a table of players who care
# for nothing else grinds to a halt. So a load of final net worth counts as this much winning chance...
GROWTH = 0.1
# ...and a load for each rival counts against it, by this share.
RIVALRY = 0.1


@dataclass(frozen=True)
class ValueNet:
    network: Network
    """Its outputs for a seat are a score for CHANCE, and a correction to the guess of WORTH."""

    def evaluate(self, batch: Batch) -> Floats:
        """Gives [position, seat, CHANCE or WORTH]. Worth is the final `Encoded.score`."""
        step = ROWS // batch.seats
        if batch.size > step:
            starts = range(0, batch.size, step)
            return np.concatenate([self.evaluate(batch.part(slice(at, at + step))) for at in starts])
        seen = encode(batch)
        values = self.network.layers(seen.inputs)[-1].reshape(*seen.alive.shape, 2)
        values[..., CHANCE] = softmax((values[..., CHANCE] - 1000 * (1 - seen.alive)).T).T
        values[..., WORTH] = np.where(batch.over, seen.score, seen.guess + values[..., WORTH]) * seen.alive
        values = values.transpose(1, 0, 2)
        if batch.over.any():
            values[batch.over, :, CHANCE] = batch.win_shares()[batch.over]
        return values


@cache
def shipped_net() -> ValueNet:
    return ValueNet(Network.load(WEIGHTS))


def utility(values: Floats, seat: int | Indices) -> Floats:
    """How much a seat likes each position. It is the same seat in all, or one for each."""
    own = values[np.arange(len(values)), seat]
    rivals = (values[:, :, WORTH].sum(axis=1) - own[:, WORTH]) / (values.shape[1] - 1)
    utilities: Floats = own[:, CHANCE] + GROWTH * (own[:, WORTH] - RIVALRY * rivals)
    return utilities
