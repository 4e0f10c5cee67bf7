"""Games that the network plays to learn from."""

from dataclasses import replace
from random import Random

import numpy as np

from core.ai.business_club.batch import Batch, Flags, Indices
from core.ai.business_club.batch_baskets import BASKETS, CHAIN
from core.ai.business_club.batch_turns import ASSESSMENT, AUDIT, CRISIS, LOANS, PASS, TRADES, TURNS, branches
from core.ai.business_club.features import encode
from core.ai.business_club.value_net import CHANCE, WORTH, ValueNet, utility
from core.ai.network import Floats
from core.ai.training import Samples, joined
from core.games.business_club.data import Company, Kind, Length
from core.games.business_club.drawn_markets import Outline, draw_companies
from core.games.business_club.edition import BUILT_IN, Edition, LoanTerms
from core.games.business_club.state import Options, Player, State, goods_of
from core.games.business_club.turns import start

TRACE = 0.7
"""The share of a surprise that is carried back one whole round."""
NOISE, SLIPS = 0.015, 0.03
CLASSIC, OTHER_EDITIONS, ODD_STARTS, WITH_HABITS = 0.18, 0.1, 0.1, 0.25
"""Shares of the games. The rest of the editions are drawn markets."""
# Training draws from outlines of its own, so that retuning the game's does not change what it writes.
OUTLINES = [
    Outline(mines, mine_price, largest, (5, 8.5), (4.5, 7.5), steepness=(1.4, 2.0), tilt=(1.1, 1.25))
    for mines, mine_price, largest in (
        ((15,) * 6 + (10, 10), (5, 9), (20, 25)),
        ((15,) * 7 + (10,), (10, 15), (20, 25)),
        ((20,) * 6 + (15, 10), (9, 13), (20, 25, 30)),
        ((20,) * 6 + (15, 10), (14, 19), (20, 25, 30)),
        ((25, 25) + (20,) * 5 + (10,), (14, 17), (25, 30)),
        ((25,) * 6 + (15, 10), (15, 20), (25, 30)),
        ((25,) * 4 + (20, 20, 15, 15), (21, 26), (25, 30)),
    )
]


def _leaning(turns: list[int], by: float) -> Floats:
    leaning = np.zeros(TURNS, np.float32)
    leaning[turns] = by
    return leaning


_NO_CHAIN = [TRADES.start + index for index, shape in enumerate(BASKETS) if shape != CHAIN]
HABITS = np.array(
    [
        _leaning([], 0),
        *(_leaning(turns, 0.15) for turns in ([AUDIT], [CRISIS, ASSESSMENT], [LOANS.start])),
        _leaning([PASS], 0.08),
        _leaning(_NO_CHAIN, -1),
        _leaning([*_NO_CHAIN, CRISIS, ASSESSMENT, AUDIT, LOANS.start, LOANS.start + 1], -1),
    ]
)
"""What a seat adds to each turn's utility. Habits lead to positions that the best play avoids."""


def _other_edition(drawn: Edition, rng: Random) -> Edition:
    """Numbers with no pattern, as an owner of the box may put in."""
    prices, volumes = rng.uniform(0.6, 1.7), rng.uniform(0.7, 1.4)
    companies = []
    for kind, price, volume in drawn.companies:
        size, bargain = rng.uniform(0.75, 1.25), rng.uniform(0.7, 1.3)
        companies.append(
            Company(kind, round(price * prices * size * bargain) + 1, round(volume * volumes * size))
        )
    loan = LoanTerms(rng.randint(10, 40), rng.choice((0, 3, 5, 8)), rng.randint(10, 25), rng.randint(15, 30))
    cash = max(rng.randint(12, 40), min(each.price for each in companies if each.kind is Kind.MINE))
    return Edition(cash, loan, companies=tuple(sorted(companies)))


def new_game(seats: int, rng: Random) -> State:
    """Deals a game of any length."""
    edition, luck = Edition(companies=draw_companies(rng.choice(OUTLINES), rng)), rng.random()
    if luck < CLASSIC + OTHER_EDITIONS:
        edition = BUILT_IN if luck < CLASSIC else _other_edition(edition, rng)
    state = start(Options(rng.choices(list(Length), (12, 7, 1))[0], edition), seats)
    if rng.random() >= ODD_STARTS:
        return state
    players = [
        Player(rng.randint(0, 70), rng.choice((0, 0, 20, 50)), goods_of(rng.randrange(3), stock))
        for stock in rng.choices((0, 0, 15, 40), k=seats)
    ]
    return replace(state, players=tuple(players), round=rng.randint(1, 12))


class Tables:
    """Games with equally many seats that go on side by side. A new one takes the place of each that ends."""

    def __init__(self, seats: int, games: int, rng: Random) -> None:
        self._seats, self._rng, self._luck = seats, rng, np.random.default_rng(rng.getrandbits(64))
        self._batch, self._habits = self._deal(games)

    def play(self, value_net: ValueNet, turns: int) -> Samples:
        """Gives inputs, who is still in, and the chances and earnings to learn, by position and seat.

        What is learned of a position is the value of its best turn, corrected by what came later. Only
        surprises are carried back, not the cost of a poor turn, so every game teaches good play.
        """
        steps = [(encode(self._batch), *self._turn(value_net)) for _ in range(turns)]
        trace, samples = TRACE ** (1 / self._seats), []
        following = steps[-1][2]
        for seen, best, chosen, ended in reversed(steps):
            following = best + trace * (following - chosen) * ~ended[:, None, None]
            chances = np.maximum(following[..., CHANCE], 1e-6) * seen.alive.T
            chances /= chances.sum(axis=1, keepdims=True)
            earnings = following[..., WORTH] - seen.guess.T
            samples.append((seen.inputs.transpose(1, 0, 2).copy(), seen.alive.T, chances, earnings))
        return joined(samples)

    def _turn(self, value_net: ValueNet) -> tuple[Floats, Floats, Flags]:
        """Plays a turn of each game. Gives the values of the best turn and the chosen one, and what ended."""
        batch, rows = self._batch, np.arange(self._batch.size)
        found = branches(batch)
        values = value_net.evaluate(found.after)
        utilities = found.table(utility(values, batch.seat[found.parent]))
        noise = np.where(self._luck.random((batch.size, 1)) < SLIPS, 0.3, NOISE)
        liked = (
            utilities + HABITS[self._habits[rows, batch.seat]] + self._luck.normal(0, noise, utilities.shape)
        )
        best, chosen = found.find(rows, utilities.argmax(1)), found.find(rows, liked.argmax(1))
        self._batch = found.after.take(chosen)
        if (ended := self._batch.over.copy()).any():
            fresh, self._habits[ended] = self._deal(int(ended.sum()))
            self._batch.put(ended, fresh)
        return values[best], values[chosen], ended

    def _deal(self, games: int) -> tuple[Batch, Indices]:
        """New games, and each seat's row of HABITS."""
        shape = games, self._seats
        has_habit = (self._luck.random((games, 1)) < WITH_HABITS) & (self._luck.random(shape) < 0.6)
        habits = self._luck.integers(1, len(HABITS), shape) * has_habit
        return Batch.of([new_game(self._seats, self._rng) for _ in range(games)]), habits
