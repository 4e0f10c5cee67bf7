"""Games that the networks play to learn from."""

from dataclasses import dataclass, field, replace
from itertools import accumulate
from random import Random

import numpy as np

from core.ai.business_club.features import encode
from core.ai.business_club.plans import candidates
from core.ai.business_club.value_net import CHANCE, WORTH, ValueNet, utility
from core.ai.business_club.yardsticks import Borrower, Chain, Swapper
from core.ai.network import Floats
from core.ai.protocol import Opponent
from core.ai.training import Samples
from core.games.business_club.data import Company, Length, market_of
from core.games.business_club.moves import Assessment, Audit, Crisis, Move, Pass, Tick
from core.games.business_club.rules import apply
from core.games.business_club.state import Companies, Options, Player, State
from core.games.business_club.turns import start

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


@dataclass
class TrainingGame:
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

    def play(self, moves: list[Move], afters: list[State], values: Floats, rng: Random) -> None:
        seat = self.state.seat
        utilities = utility(values, seat).tolist()
        habitual = [i for i, move in enumerate(moves) if isinstance(move, self.habits.get(seat, ()))]
        if seat in self.scripts:
            choice = len(moves) - 1
        elif habitual and rng.random() < 0.5:
            choice = rng.choice(habitual)
        elif rng.random() < SLIPS:
            choice = rng.randrange(len(moves))
        else:
            choice = max(range(len(moves)), key=lambda index: utilities[index] + NOISE * rng.gauss())
        self.visited.append(afters[choice])
        self.chosen.append(values[choice].copy())
        self.best.append(values[utilities.index(max(utilities))].copy())
        self.state = afters[choice]
        if (
            self.state.tick_due
            and not (ticked := apply(self.state, Tick())[0]).players[self.state.seat].bankrupt
        ):
            self.state = ticked

    def targets(self) -> list[Floats]:
        """For each position but the last: the value of the best move, corrected by what came later.

        Only surprises are carried back, not the cost of a poor move, so every game teaches good play.
        """
        trace = TRACE ** (1 / len(self.state.players))
        found, surprise = [], np.zeros_like(self.best[0])
        for step in reversed(range(1, len(self.visited))):
            found.append(self.best[step] + trace * surprise)
            surprise = found[-1] - self.chosen[step - 1]
        return found[::-1]


def _other_numbers(market: Companies, rng: Random) -> Companies:
    """The market with other prices and volumes, as an owner of the box may put in."""
    prices, volumes = rng.uniform(0.7, 1.4), rng.uniform(0.7, 1.3)
    companies = []
    for kind, price, volume in market:
        size = rng.uniform(0.75, 1.25)
        companies.append(Company(kind, round(price * prices * size), round(volume * volumes * size)))
    return tuple(sorted(companies))


def new_game(seats: int, rng: Random) -> TrainingGame:
    """Deals a game of any length. Some have other prices, other starting cash, or scripted seats."""
    state = replace(start(Options(rng.choices(list(Length), (3, 6, 1))[0]), seats), market=MARKET)
    if rng.random() < 0.15:
        state = replace(state, market=_other_numbers(state.market, rng))
    if rng.random() < 0.15:
        players = [
            Player(rng.randint(5, 50), rng.choice((0, 0, 20, 50)), (rng.choice((0, 0, 15, 40)), 0, 0))
            for _ in range(seats)
        ]
        state = replace(state, players=tuple(players))
    game = TrainingGame(state)
    if rng.random() < 0.3:
        for seat in rng.sample(range(seats), rng.randint(1, seats - 1)):
            if rng.random() < 0.6:
                game.scripts[seat] = rng.choice((Chain, Borrower, Swapper))()
            else:
                game.habits[seat] = rng.choice(HABITS)
    return game


def play(value_net: ValueNet, games: list[TrainingGame], rng: Random) -> Samples:
    """Plays games with equally many seats side by side, so that the networks run on large batches.

    Gives inputs, who is still in the game, and the chances and earnings to learn, by position and seat.
    """
    while going := [game for game in games if not game.state.over]:
        options = [game.options(rng) for game in going]
        afters = [
            [apply(g.state, move)[0] for move in moves] for g, moves in zip(going, options, strict=True)
        ]
        values = value_net.evaluate([state for states in afters for state in states])
        shares = np.split(values, list(accumulate(map(len, options)))[:-1])
        for game, moves, states, share in zip(going, options, afters, shares, strict=True):
            game.play(moves, states, share, rng)
    seen = encode([state for game in games for state in game.visited[:-1]])
    targets = np.array([target for game in games for target in game.targets()], np.float32)
    chances = np.maximum(targets[:, :, CHANCE], 1e-6) * seen.alive
    chances /= chances.sum(axis=1, keepdims=True)
    return seen.inputs, seen.alive, chances, (targets[:, :, WORTH] - seen.guess) / 2
