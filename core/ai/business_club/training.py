"""Learns the shipped weights by self-play: `python -m core.ai.business_club.training`."""

import argparse
import gc
from collections import deque
from dataclasses import dataclass, field, replace
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import trange

from core.ai.business_club.features import encode
from core.ai.business_club.outlook import CHANCE, WEIGHTS, WORTH, Forecaster, appeal
from core.ai.business_club.plans import candidates
from core.ai.business_club.yardsticks import Borrower, Chain, Swapper
from core.ai.network import Floats, Learner, Network, softmax
from core.ai.protocol import Opponent
from core.games.business_club.data import Company, Length, market_of
from core.games.business_club.moves import Assessment, Audit, Crisis, Move, Pass, Tick
from core.games.business_club.rules import apply
from core.games.business_club.state import Companies, Options, Player, State
from core.games.business_club.turns import start

EPOCHS = 120
GAMES = {2: 16, 3: 6, 4: 8, 5: 2, 6: 4}
"""An epoch's games, by the number of seats."""
HIDDEN = (112, 48)
REMEMBERED = 16
STEPS = 220
TRACE = 0.7
"""The share of a surprise that is carried back one whole round."""
NOISE, SLIPS = 0.01, 0.03
HABITS = ((Audit,), (Crisis,), (Crisis, Assessment), (Crisis, Audit), (Pass,))
# Training keeps a market of its own, so that retuning the game's does not change what this command writes.
MARKET = market_of(
    mines=[(4, 10), *[(12, 20)] * 6, (22, 25)],
    factories=[(4, 10), (8, 15), (13, 20), (20, 25), (28, 30)],
    shops=[(4, 10), (8, 15), (13, 20), (20, 25)],
    supermarkets=[(10, 15), (16, 20), (32, 30)],
)


class Lesson(NamedTuple):
    """Arrays by position and seat."""

    inputs: Floats
    alive: Floats
    chances: Floats
    earnings: Floats


@dataclass
class Practice:
    """A game under way. Some seats follow a script or a habit, which leads to positions self-play avoids."""

    state: State
    scripts: dict[int, Opponent[State, Move]] = field(default_factory=dict)
    habits: dict[int, tuple[type, ...]] = field(default_factory=dict)
    visited: list[State] = field(default_factory=list)
    chosen: list[Floats] = field(default_factory=list)
    best: list[Floats] = field(default_factory=list)

    def options(self, rng: Random) -> list[Move]:
        if self.state.tick_due:
            return [Tick()]
        script = self.scripts.get(self.state.seat)
        return candidates(self.state) + ([script.decide(self.state, rng)] if script else [])

    def play(self, moves: list[Move], afters: list[State], outlooks: Floats, rng: Random) -> None:
        seat = self.state.seat
        liking = appeal(outlooks, seat).tolist()
        habitual = [i for i, move in enumerate(moves) if isinstance(move, self.habits.get(seat, ()))]
        if seat in self.scripts:
            choice = len(moves) - 1
        elif habitual and rng.random() < 0.5:
            choice = rng.choice(habitual)
        elif rng.random() < SLIPS:
            choice = rng.randrange(len(moves))
        else:
            choice = max(range(len(moves)), key=lambda index: liking[index] + NOISE * rng.gauss())
        self.visited.append(afters[choice])
        self.chosen.append(outlooks[choice].copy())
        self.best.append(outlooks[liking.index(max(liking))].copy())
        self.state = afters[choice]
        if (
            self.state.tick_due
            and not (ticked := apply(self.state, Tick())[0]).players[self.state.seat].bankrupt
        ):
            self.state = ticked

    def targets(self) -> list[Floats]:
        """For each position but the last: the outlook of the best move, corrected by what came later.

        Only surprises are carried back, not the cost of a poor move, so every game teaches good play.
        """
        trace = TRACE ** (1 / len(self.state.players))
        found, surprise = [], np.zeros_like(self.best[0])
        for step in reversed(range(1, len(self.visited))):
            found.append(self.best[step] + trace * surprise)
            surprise = found[-1] - self.chosen[step - 1]
        return found[::-1]


def _other_numbers(market: Companies, rng: Random) -> Companies:
    """An owner of the box may put in numbers that are not ours."""
    prices, volumes = rng.uniform(0.7, 1.4), rng.uniform(0.7, 1.3)
    companies = []
    for kind, price, volume in market:
        size = rng.uniform(0.75, 1.25)
        companies.append(Company(kind, round(price * prices * size), round(volume * volumes * size)))
    return tuple(sorted(companies))


def _practice(seats: int, rng: Random) -> Practice:
    state = replace(start(Options(rng.choices(list(Length), (3, 6, 1))[0]), seats), market=MARKET)
    if rng.random() < 0.15:
        state = replace(state, market=_other_numbers(state.market, rng))
    if rng.random() < 0.15:
        players = [
            Player(rng.randint(5, 50), rng.choice((0, 0, 20, 50)), (rng.choice((0, 0, 15, 40)), 0, 0))
            for _ in range(seats)
        ]
        state = replace(state, players=tuple(players))
    game = Practice(state)
    if rng.random() < 0.3:
        for seat in rng.sample(range(seats), rng.randint(1, seats - 1)):
            if rng.random() < 0.6:
                game.scripts[seat] = rng.choice((Chain, Borrower, Swapper))()
            else:
                game.habits[seat] = rng.choice(HABITS)
    return game


def self_play(forecaster: Forecaster, games: list[Practice], rng: Random) -> Lesson:
    """Plays games with equally many seats side by side, so that the networks run on large batches."""
    while going := [game for game in games if not game.state.over]:
        options = [game.options(rng) for game in going]
        afters = [
            [apply(g.state, move)[0] for move in moves] for g, moves in zip(going, options, strict=True)
        ]
        outlooks = forecaster.outlooks([state for states in afters for state in states])
        shares = np.split(outlooks, list(accumulate(map(len, options)))[:-1])
        for game, moves, states, share in zip(going, options, afters, shares, strict=True):
            game.play(moves, states, share, rng)
    seen = encode([state for game in games for state in game.visited[:-1]])
    targets = np.array([target for game in games for target in game.targets()], np.float32)
    chances = np.maximum(targets[:, :, CHANCE], 1e-6) * seen.alive
    chances /= chances.sum(axis=1, keepdims=True)
    return Lesson(seen.inputs, seen.alive, chances, (targets[:, :, WORTH] - seen.guess) / 2)


def _study(winning: Learner, earning: Learner, batches: list[Lesson], rate: float) -> None:
    inputs = np.concatenate([batch.inputs.reshape(-1, batch.inputs.shape[2]) for batch in batches])
    layers = winning.network.layers(inputs)
    scores = np.split(layers[-1], list(accumulate(batch.alive.size for batch in batches))[:-1])
    misses = [
        (softmax(score.reshape(batch.alive.shape) - 1000 * (1 - batch.alive)) - batch.chances).ravel()
        for score, batch in zip(scores, batches, strict=True)
    ]
    winning.descend(winning.network.gradients(layers, np.concatenate(misses) / len(inputs)), rate)
    layers = earning.network.layers(inputs)
    errors = layers[-1].ravel() - np.concatenate([batch.earnings.ravel() for batch in batches])
    errors = np.clip(errors, -1, 1) * np.concatenate([batch.alive.ravel() for batch in batches])
    earning.descend(earning.network.gradients(layers, errors / len(inputs)), rate)


def train(epochs: int, seed: int, folder: Path) -> Forecaster:
    rng, picker = Random(seed), np.random.default_rng(seed)
    sizes = (encode([start(Options(), 2)]).inputs.shape[2], *HIDDEN)
    forecaster = Forecaster(Network.random(sizes, seed), Network.random(sizes, seed + 1))
    winning, earning = Learner(forecaster.winning, 0.02), Learner(forecaster.earning, 0.02)
    memory = {seats: deque[Lesson](maxlen=REMEMBERED) for seats in GAMES}
    for epoch in trange(epochs, unit="epoch", disable=None):
        for seats, count in GAMES.items():
            memory[seats].append(self_play(forecaster, [_practice(seats, rng) for _ in range(count)], rng))
        pools = [Lesson(*map(np.concatenate, zip(*lessons, strict=True))) for lessons in memory.values()]
        positions = sum(len(pool.inputs) for pool in pools)
        rate = 0.0015 * min(1, 1.5 * (1 - epoch / epochs)) + 0.00005
        for _ in range(STEPS):
            picks = [picker.integers(len(p.inputs), size=200 * len(p.inputs) // positions) for p in pools]
            batches = [Lesson(*(a[pick] for a in pool)) for pool, pick in zip(pools, picks, strict=True)]
            _study(winning, earning, batches, rate)
    forecaster.save(folder)
    return forecaster


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn Business Club's weights by self-play.")
    parser.add_argument("--epochs", type=int, default=EPOCHS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="default: over the shipped weights")
    arguments = parser.parse_args()
    gc.set_threshold(100_000)  # Positions make no cycles, and looking for them takes a tenth of the time.
    train(arguments.epochs, arguments.seed, arguments.out)


if __name__ == "__main__":
    main()
