"""Learns weights like the shipped ones: `python -m core.ai.machi_koro.training`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.ai.breeding import Population
from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.features import features
from core.ai.machi_koro.genes import ListGenes
from core.ai.machi_koro.self_play import Games, Player, targets
from core.ai.machi_koro.styles import Style, draw_style
from core.ai.machi_koro.value_net import ValueNet
from core.ai.network import Learner, Network
from core.ai.training import Samples, joined, main
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.state import Options, Supply

HIDDEN = (128, 64)
# Each position is drawn about so many times.
PASSES, BATCH = 2, 512
FIRST_RATE, LAST_RATE = 1.5e-3, 2e-5
FIRST_TRACE, LAST_TRACE = 0.95, 0.8
DECAY = 0.05
# The league is so many populations of so many shopping lists, bred apart so that they stay unlike.
POPULATIONS, LISTS = 4, 12
# The share of the other games that are of the base game, and of their seats that the league fills.
BASE_GAMES, LEAGUE_SEATS = 0.55, 0.12


class Trainer:
    ROUNDS, SEED, OUT, MEMORY = 450, 1, Path("trained/machi_koro/weights.npz"), 10
    GAMES: Mapping[int, int] = {2: 200, 3: 24, 4: 40, 5: 4}

    def __init__(self, seed: int) -> None:
        inputs = features(Batch.of([MACHI_KORO.guided_start()])).shape[-1]
        network, self._rng = Network.random((inputs, *HIDDEN), seed), Random(seed)
        network.weights[0] *= 0.2  # or it starts with opinions of every card that take long to unlearn
        self.value_net, self._learner = ValueNet(network), Learner(network, DECAY)
        self.league = [Population(ListGenes(), LISTS, self._rng) for _ in range(POPULATIONS)]

    def play(self, seats: int, games: int, progress: float) -> Samples:
        """At two seats each list of the league has a game of its own too, which decides what is bred."""
        tables = [self._table(seats) for _ in range(games)]
        plans = [plan for population in self.league for plan in population.plans] if seats == 2 else []
        seat = self._rng.randrange(2)
        tables += [(Options(), [Style(), plan] if seat else [plan, Style()]) for plan in plans]
        starts = [MACHI_KORO.start(options, seats) for options, _ in tables]
        players = [player for _, seated in tables for player in seated]
        played = Games(self.value_net, starts, players, self._rng.getrandbits(32)).play()
        if plans:
            scores = played.wins[games:, seat].reshape(len(self.league), -1)
            for population, own in zip(self.league, scores, strict=True):
                population.select((own - own.mean()).tolist())
        wanted = targets(played.steps, FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress)
        seen: Iterable[NDArray[Any]] = (features(step.positions).astype(np.float16) for step in played.steps)
        return joined(list(zip(seen, wanted, strict=True)))

    def _table(self, seats: int) -> tuple[Options, list[Player]]:
        rng, options = self._rng, self._options(seats)
        listed = LEAGUE_SEATS if options == Options() else 0
        return options, [
            rng.choice(rng.choice(self.league).plans) if rng.random() < listed else draw_style(options, rng)
            for _ in range(seats)
        ]

    def _options(self, seats: int) -> Options:
        rng, options = self._rng, Options()
        if rng.random() > BASE_GAMES:
            [sets] = rng.choices([(False, False), (True, False), (False, True), (True, True)], (1, 4, 4, 4))
            options = Options(*sets, rng.choices(list(Supply), (5, 2, 1, 2))[0])
        return options if seats in MACHI_KORO.seats(options) else self._options(seats)

    def steps(self, fresh: int) -> int:
        return PASSES * fresh // BATCH + 1

    def batch_rows(self, positions: int, of: int) -> int:
        return BATCH * positions // of + 1

    def step(self, batches: Sequence[Samples], progress: float) -> float:
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - progress) ** 2
        return self._learner.step([(inputs.astype(np.float32), wanted) for inputs, wanted in batches], rate)

    def save(self, out: Path) -> None:
        self.value_net.network.save(out)


if __name__ == "__main__":
    main(Trainer)
