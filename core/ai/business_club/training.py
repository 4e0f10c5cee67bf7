"""Learns weights like the shipped ones: `python -m core.ai.business_club.training`."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from random import Random

import numpy as np

from core.ai.business_club import self_play
from core.ai.business_club.features import encode
from core.ai.business_club.value_net import ValueNet
from core.ai.network import Floats, Learner, Network, softmax
from core.ai.training import Samples, main
from core.games.business_club.state import Options
from core.games.business_club.turns import start

HIDDEN = (112, 48)
STEPS, BATCH = 220, 200
DECAY = 0.02


class Trainer:
    ROUNDS, SEED, OUT, MEMORY = 120, 0, Path("trained/business_club"), 16
    GAMES: Mapping[int, int] = {2: 16, 3: 6, 4: 8, 5: 2, 6: 4}

    def __init__(self, seed: int) -> None:
        sizes = (encode([start(Options(), 2)]).inputs.shape[2], *HIDDEN)
        self.value_net = net = ValueNet(Network.random(sizes, seed), Network.random(sizes, seed + 1))
        self._winning, self._earning = Learner(net.winning, DECAY), Learner(net.earning, DECAY)
        self._rng = Random(seed)

    def play(self, seats: int, games: int, progress: float) -> Samples:
        return self_play.play(
            self.value_net, [self_play.new_game(seats, self._rng) for _ in range(games)], self._rng
        )

    def steps(self, fresh: int) -> int:
        return STEPS

    def batch_rows(self, positions: int, of: int) -> int:
        return BATCH * positions // of

    def step(self, batches: Sequence[Samples], progress: float) -> float:
        rate = 0.0015 * min(1, 1.5 * (1 - progress)) + 0.00005
        rows, alive, chances, earnings = zip(*batches, strict=True)
        inputs = np.concatenate([each.reshape(-1, each.shape[2]) for each in rows])
        loss = self._learn_chances(inputs, alive, chances, rate)
        self._learn_earnings(inputs, _flat(alive), _flat(earnings), rate)
        return loss

    def save(self, out: Path) -> None:
        out.mkdir(exist_ok=True)
        self.value_net.save(out)

    def _learn_chances(self, inputs: Floats, alive: Samples, wanted: Samples, rate: float) -> float:
        """Gives the cross-entropy before the step."""
        network = self._winning.network
        layers = network.layers(inputs)
        scores = np.split(layers[-1], list(accumulate(each.size for each in alive))[:-1])
        chances = _flat(
            [softmax(s.reshape(a.shape) - 1000 * (1 - a)) for s, a in zip(scores, alive, strict=True)]
        )
        self._winning.descend(network.gradients(layers, (chances - _flat(wanted)) / len(inputs)), rate)
        return float(-(_flat(wanted) * np.log(chances + 1e-9)).sum()) / sum(map(len, alive))

    def _learn_earnings(self, inputs: Floats, alive: Floats, wanted: Floats, rate: float) -> None:
        network = self._earning.network
        layers = network.layers(inputs)
        errors = np.clip(layers[-1].ravel() - wanted, -1, 1) * alive
        self._earning.descend(network.gradients(layers, errors / len(inputs)), rate)


def _flat(arrays: Samples) -> Floats:
    return np.concatenate([array.ravel() for array in arrays])


if __name__ == "__main__":
    main(Trainer)
