"""The training loop of every game: self-play fills a memory, and the networks learn from draws on it."""

import gc
from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from core.ai.network import Floats

Samples = Sequence[Floats]
"""Arrays with a row for each position: the inputs first, then whatever is to be learned of them."""

SAVE_EVERY = 10


class Trainer(Protocol):
    """What is particular to one game's training. `progress` runs from 0 to 1."""

    ROUNDS: int
    SEED: int
    OUT: Path
    """Where new weights go unless the command line says otherwise. Never the shipped ones' place."""
    GAMES: Mapping[int, int]
    """A round's games, by the number of seats."""
    MEMORY: int
    """For how many rounds a position is kept."""

    def __init__(self, seed: int) -> None:
        """Starts from random weights."""

    def play(self, seats: int, games: int, progress: float) -> Samples:
        """Plays games with the networks as they are."""

    def steps(self, fresh: int) -> int:
        """How many steps to take after a round that brought so many positions."""

    def batch_rows(self, positions: int, of: int) -> int:
        """A step's draw from the tables of one size, which have so many of all the positions."""

    def step(self, batches: Sequence[Samples], progress: float) -> float:
        """Learns from a batch for each size of table. Gives the loss."""

    def save(self, out: Path) -> None:
        """Writes the weights."""


def train(trainer: Trainer, rounds: int, seed: int) -> Iterator[float]:
    """Trains in place, and gives the loss after each round."""
    rng = np.random.default_rng(seed)
    memory = {seats: deque[Samples](maxlen=trainer.MEMORY) for seats in trainer.GAMES}
    for number in range(rounds):
        progress = number / rounds
        for seats, games in trainer.GAMES.items():
            memory[seats].append(trainer.play(seats, games, progress))
        pools = [joined(kept) for kept in memory.values()]
        positions = sum(len(pool[0]) for pool in pools)
        for _ in range(trainer.steps(sum(len(kept[-1][0]) for kept in memory.values()))):
            batches = []
            for pool in pools:
                rows = rng.integers(len(pool[0]), size=trainer.batch_rows(len(pool[0]), positions))
                batches.append([array[rows] for array in pool])
            loss = trainer.step(batches, progress)
        yield loss


def joined(parts: Sequence[Samples]) -> Samples:
    return [np.concatenate(arrays) for arrays in zip(*parts, strict=True)]


def main(kind: type[Trainer]) -> None:
    """The command line of a game's training."""
    parser = ArgumentParser(description="Learn a game's weights by self-play.")
    parser.add_argument("--rounds", type=int, default=kind.ROUNDS, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=kind.SEED, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=kind.OUT, help="a new path; default: %(default)s")
    args = parser.parse_args()
    if args.out.is_file() or any(args.out.glob("*.npz")):
        parser.error(f"{args.out} holds weights already: name a new path with --out")
    args.out.parent.mkdir(parents=True, exist_ok=True)
    gc.set_threshold(100_000)  # Positions make no cycles, and looking for them takes a tenth of the time.
    trainer = kind(args.seed)
    for number, loss in enumerate(train(trainer, args.rounds, args.seed), 1):
        if number % SAVE_EVERY == 0 or number == args.rounds:
            print(f"round {number} of {args.rounds}: loss {loss:.3f}", flush=True)
            trainer.save(args.out)
    print(f"The weights are in {args.out}.")
