"""Learns the weights from nothing: `python -m core.ai.machi_koro.train`."""

from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from core.ai.machi_koro.features import features
from core.ai.machi_koro.judge import WEIGHTS, Judge
from core.ai.machi_koro.selfplay import play
from core.ai.machi_koro.survey import Survey
from core.ai.network import Floats, Learner, Network
from core.games.machi_koro import MACHI_KORO

HIDDEN = (96, 32)
ROUNDS = 70
# Games a round, by the number of seats.
GAMES = {2: 42, 3: 10, 4: 12, 5: 2}
# Lessons are kept for so many rounds, and each is studied so many times.
MEMORY, PASSES = 50, 6
BATCH = 512
FIRST_RATE, LAST_RATE = 2e-3, 5e-5
FIRST_TRACE, LAST_TRACE = 0.97, 0.9
# Moves differ by less than the noise in a few thousand games, so the weights are held on a short lead.
DECAY = 1.2


def train(rounds: int, seed: int) -> Iterator[tuple[Network, float]]:
    """After each round: the network, and its loss."""
    inputs = features(Survey([MACHI_KORO.guided_start()])).shape[-1]
    network = Network.random((inputs, *HIDDEN), seed)
    network.weights[0] *= 0.2  # or it starts with opinions of every card that take long to unlearn
    learner, rng, shuffler = Learner(network, DECAY), Random(seed), np.random.default_rng(seed)
    tables = {seats: play(Judge(network), seats, rng) for seats in GAMES}
    memory = {seats: deque[tuple[Floats, Floats]](maxlen=games * MEMORY) for seats, games in GAMES.items()}
    for number in range(rounds):
        progress = number / rounds
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress
        fresh = 0
        for seats, games in GAMES.items():
            for record in islice(tables[seats], games):
                memory[seats].append(record.lessons(trace))
                fresh += len(record.seen)
        lessons = [[np.concatenate(part) for part in zip(*kept, strict=True)] for kept in memory.values()]
        known = sum(len(wanted) for _, wanted in lessons)
        for _ in range(PASSES * fresh // BATCH + 1):
            batches = []
            for seen, wanted in lessons:
                rows = shuffler.integers(len(wanted), size=BATCH * len(wanted) // known + 1)
                batches.append((seen[rows].astype(np.float32), wanted[rows]))
            loss = learner.step(batches, FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress)
        yield network, loss


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help=f"default: {ROUNDS}")
    parser.add_argument("--seed", type=int, default=1, help="default: 1")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="default: the package's own weights")
    args = parser.parse_args()
    for number, (network, loss) in enumerate(train(args.rounds, args.seed), 1):
        if number % 10 == 0 or number == args.rounds:
            print(f"round {number} of {args.rounds}: loss {loss:.3f}", flush=True)
            network.save(args.out)


if __name__ == "__main__":
    main()
