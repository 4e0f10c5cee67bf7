"""Learns the shipped weights: `python -m core.ai.machi_koro.training`."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from core.ai.machi_koro import self_play
from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.features import features
from core.ai.machi_koro.value_net import WEIGHTS, ValueNet
from core.ai.network import Learner, Network
from core.ai.training import Samples, joined, main
from core.games.machi_koro import MACHI_KORO

HIDDEN = (96, 32)
# Each position is drawn about so many times.
PASSES, BATCH = 6, 512
FIRST_RATE, LAST_RATE = 2e-3, 5e-5
FIRST_TRACE, LAST_TRACE = 0.97, 0.9
# Moves differ by less than the noise in a few thousand games, so the weights must be kept small.
DECAY = 1.2


class Trainer:
    ROUNDS, SEED, OUT, MEMORY = 70, 1, WEIGHTS, 50
    GAMES: Mapping[int, int] = {2: 42, 3: 10, 4: 12, 5: 2}

    def __init__(self, seed: int) -> None:
        inputs = features(Batch([MACHI_KORO.guided_start()])).shape[-1]
        network, rng = Network.random((inputs, *HIDDEN), seed), Random(seed)
        network.weights[0] *= 0.2  # or it starts with opinions of every card that take long to unlearn
        self.value_net, self._learner = ValueNet(network), Learner(network, DECAY)
        self._games = {seats: self_play.play(self.value_net, seats, rng) for seats in self.GAMES}

    def play(self, seats: int, games: int, progress: float) -> Samples:
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress
        return joined([game.samples(trace) for game in islice(self._games[seats], games)])

    def steps(self, fresh: int) -> int:
        return PASSES * fresh // BATCH + 1

    def batch_rows(self, positions: int, of: int) -> int:
        return BATCH * positions // of + 1

    def step(self, batches: Sequence[Samples], progress: float) -> float:
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress
        return self._learner.step([(inputs.astype(np.float32), wanted) for inputs, wanted in batches], rate)

    def save(self, out: Path) -> None:
        self.value_net.network.save(out)


if __name__ == "__main__":
    main(Trainer)
