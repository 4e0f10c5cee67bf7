"""Learns weights like the shipped ones: `python -m core.ai.business_club.training`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

import numpy as np

from core.ai.business_club.batch import Batch
from core.ai.business_club.features import encode
from core.ai.business_club.self_play import Tables
from core.ai.business_club.value_net import CHANCE, WEIGHTS, WORTH, ValueNet
from core.ai.network import Learner, Network, softmax
from core.ai.training import Samples, main
from core.games.business_club.state import Options
from core.games.business_club.turns import start

HIDDEN = (160, 64, 32)
TURNS = 32
"""Of each game, in a round of training."""
STEPS, BATCH = 220, 256
RATE, DECAY = 0.0015, 0.02


class Trainer:
    ROUNDS, SEED, OUT, MEMORY = 400, 0, Path("trained/business_club"), 10
    GAMES: Mapping[int, int] = {2: 320, 3: 56, 4: 56, 5: 28, 6: 36}

    def __init__(self, seed: int) -> None:
        sizes = (encode(Batch.of([start(Options(), 2)])).inputs.shape[2], *HIDDEN)
        self.value_net = ValueNet(Network.random(sizes, seed, outputs=2))
        self._learner = Learner(self.value_net.network, DECAY)
        rng = Random(seed)
        self._tables = {seats: Tables(seats, games, rng) for seats, games in self.GAMES.items()}

    def play(self, seats: int, games: int, progress: float) -> Samples:
        return self._tables[seats].play(self.value_net, TURNS)

    def steps(self, fresh: int) -> int:
        return STEPS

    def batch_rows(self, positions: int, of: int) -> int:
        return BATCH * positions // of

    def step(self, batches: Sequence[Samples], progress: float) -> float:
        """Gives the cross-entropy of the chances before the step."""
        network = self.value_net.network
        layers = network.layers(np.concatenate([each[0].reshape(-1, each[0].shape[2]) for each in batches]))
        errors, row, loss = layers[-1].copy(), 0, 0.0
        for _, alive, wanted, earnings in batches:
            outputs = errors[row : row + alive.size].reshape(*alive.shape, 2)
            chances = softmax(outputs[..., CHANCE] - 1000 * (1 - alive))
            outputs[..., CHANCE] = chances - wanted
            outputs[..., WORTH] = np.clip(outputs[..., WORTH] - earnings, -1, 1) * alive / 2
            loss -= float((wanted * np.log(chances + 1e-9)).sum())
            row += alive.size
        rate = RATE * (min(1, 1.25 * (1 - progress)) + 0.01)
        self._learner.descend(network.gradients(layers, errors / np.float32(row)), rate)
        return loss / sum(len(each[0]) for each in batches)

    def save(self, out: Path) -> None:
        out.mkdir(exist_ok=True)
        self.value_net.network.save(out / WEIGHTS.name)


if __name__ == "__main__":
    main(Trainer)
