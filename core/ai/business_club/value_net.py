"""What a position promises each seat: a chance of winning, and a net worth at the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from core.ai.business_club.features import encode
from core.ai.network import Floats, Network, softmax
from core.ai.play import win_shares
from core.games.business_club import BUSINESS_CLUB
from core.games.business_club.state import State

CHANCE, WORTH = range(2)
WEIGHTS = Path(__file__).parent

# Winning alone is a poor guide. It says nothing once a game is decided, and a table of players who care
# for nothing else grinds to a halt. So a load of final net worth counts as this much winning chance...
GROWTH = 0.1
# ...and a load for each rival counts against it, by this share.
RIVALRY = 0.1


@dataclass(frozen=True)
class ValueNet:
    winning: Network
    earning: Network

    def save(self, folder: Path) -> None:
        self.winning.save(folder / "winning.npz")
        self.earning.save(folder / "earning.npz")

    @classmethod
    def load(cls, folder: Path) -> "ValueNet":
        return cls(Network.load(folder / "winning.npz"), Network.load(folder / "earning.npz"))

    def evaluate(self, states: Sequence[State]) -> Floats:
        """Gives [position, seat, CHANCE or WORTH]. Worth is the final `Encoded.score`."""
        seen = encode(states)
        chances = softmax(self.winning.scores(seen.inputs) - 1000 * (1 - seen.alive))
        worths = seen.guess + 2 * self.earning.scores(seen.inputs)
        for index, state in enumerate(states):
            if state.over:
                chances[index] = win_shares(BUSINESS_CLUB, state)
                worths[index] = seen.score[index]
        return np.stack([chances, worths * seen.alive], axis=2)


@cache
def shipped_net() -> ValueNet:
    return ValueNet.load(WEIGHTS)


def utility(values: Floats, seat: int) -> Floats:
    """How much a seat likes each position."""
    worths = values[:, :, WORTH]
    rivals = (worths.sum(axis=1) - worths[:, seat]) / (worths.shape[1] - 1)
    utilities: Floats = values[:, seat, CHANCE] + GROWTH * (worths[:, seat] - RIVALRY * rivals)
    return utilities
