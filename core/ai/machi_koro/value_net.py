"""Each seat's chance of winning, as learned from self-play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.features import features
from core.ai.network import Floats, Network
from core.ai.play import win_shares
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.state import Phase, State

WEIGHTS = Path(__file__).with_name("weights.npz")
# Nothing but a finished game is certain, so a winning move always comes first.
_DOUBT = 1e-4


@dataclass(frozen=True)
class ValueNet:
    network: Network

    def __call__(self, states: Sequence[State]) -> Floats:
        return self.read(states)[1]

    def read(self, states: Sequence[State]) -> tuple[Floats, Floats]:
        """The features of the positions, and the chances."""
        batch = Batch(states)
        seen = features(batch)
        chances = self.network.chances(seen) * (1 - _DOUBT) + _DOUBT / batch.seats
        over = Phase.OVER
        for index, state in enumerate(states):
            if state.phase is over:
                chances[index] = win_shares(MACHI_KORO, state)
        return seen, chances


@cache
def shipped_net() -> ValueNet:
    return ValueNet(Network.load(WEIGHTS))
