"""Games played on from one move, side by side, with the network choosing for every seat.

A result is the first chance plus every surprise on the way, where a roll counts at its average over all the
ways it could fall. At a game's end that is the win less the luck of the dice, as in the `duel` benchmark.
"""

from collections.abc import Iterator
from itertools import count

import numpy as np

from core.ai.machi_koro.batch import CARDS, COLUMN, Batch, Flags, Ints, counts
from core.ai.machi_koro.batch_turns import Purchases, Rolls
from core.ai.machi_koro.lookahead import Lookahead
from core.ai.machi_koro.value_net import ValueNet
from core.ai.network import Floats
from core.ai.protocol import PlayOuts
from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import Phase, State
from core.games.machi_koro.supply import DECKS

AT_ONCE = 32
_MOST_TURNS = 400
# The work of weighing a batch of positions, and each city in it.
_BATCH_WORK, _CITY_WORK = 900, 5


def play_outs(net: ValueNet, state: State, move: Move, seed: int, turns: int | None) -> Iterator[PlayOuts]:
    lookahead, seats = Lookahead(state, [move]), len(state.cities)
    values = net(lookahead.leaves)
    # A column for each leaf comes out as the odds of reaching it.
    [settled] = lookahead.settle(np.hstack([values, np.eye(len(values))]).tolist())
    chance, odds = settled[state.seat], np.tile(np.array(settled[seats:], np.float32), (AT_ONCE, 1))
    over = np.array([leaf.phase is Phase.OVER for leaf in lookahead.leaves])
    leaves = Batch.of(lookahead.leaves)
    for number in count():
        rng = np.random.default_rng([seed, number])
        drawn = _draw(odds, rng.random(AT_ONCE, np.float32))
        games = _Games(net, state, leaves[drawn], values[drawn, state.seat], rng)
        games.keep(~over[drawn])
        games.play(turns or _MOST_TURNS)
        yield PlayOuts((chance + games.surprises).tolist(), games.work)


class _Games:
    """The running games are kept with the acting seat first. `_seats` says where that leaves the mover."""

    def __init__(
        self, net: ValueNet, state: State, batch: Batch, chances: Floats, rng: np.random.Generator
    ) -> None:
        self._net, self._rng, self._layout = net, rng, state.options.layout
        self._games, self._seats = np.arange(AT_ONCE), batch.wait[:, state.seat]
        self._batch, self._chances = batch.in_order_of_play(), chances
        self._decks = counts([state.deck] * AT_ONCE)
        # Drawn beforehand, so that a game has the same dice and cards after either move.
        self._dice, self._cards = rng.random((2, AT_ONCE, _MOST_TURNS), np.float32)
        self._drawn = np.zeros(AT_ONCE, np.int_)
        self.surprises, self.work = np.zeros(AT_ONCE), _BATCH_WORK

    def keep(self, going: Flags) -> None:
        self._batch, self._games, self._seats = self._batch[going], self._games[going], self._seats[going]

    def play(self, turns: int) -> None:
        if self._batch.building.any():
            self._buy()
        for turn in range(turns):
            if not len(self._batch):
                break
            self._refill()
            self._roll(self._dice[self._games, turn])
            self._buy()

    def _weigh(self, batch: Batch) -> Floats:
        self.work += _BATCH_WORK + _CITY_WORK * batch.coins.size
        return self._net.chances(batch)

    def _advance(self, expected: Floats, reached: Floats) -> None:
        cells = np.arange(len(expected)), self._seats
        self.surprises[self._games] += expected[cells] - self._chances[self._games]
        self._chances[self._games] = reached[cells]

    def _roll(self, dice: Floats) -> None:
        rolls = Rolls(self._batch)
        chances = self._weigh(rolls.after)
        odds = rolls.odds(rolls.spread(chances[:, 0]))
        thrown = rolls.index(_draw(odds, dice))
        self._advance(rolls.expected(chances, odds), chances[thrown])
        self._batch = rolls.after[thrown]

    def _buy(self) -> None:
        choice = Purchases(self._batch)
        chances = self._weigh(choice.after)
        best = choice.index(choice.best(chances[:, 0]))
        after, chances = choice.after[best], chances[best]
        self._invest(after, chances)
        self._advance(chances, chances)
        self._seats = (self._seats - after.acting[:, 0]) % after.seats
        self._batch = after.in_order_of_play()
        self.keep(after.to_build[:, 0] > 0)

    def _invest(self, batch: Batch, chances: Floats) -> None:
        """Changes the batch and its chances where a coin on the Tech Startup is worth it."""
        rows = np.flatnonzero(batch.cards[:, 0, COLUMN[Card.TECH_STARTUP]] * batch.coins[:, 0])
        if rows.size:
            tried = batch[rows]
            tried.coins[:, 0] -= 1
            tried.invested[:, 0] += 1
            weighed = self._weigh(tried)
            pays = weighed[:, 0] > chances[rows, 0]
            for kept, found in (
                (batch.coins, tried.coins),
                (batch.invested, tried.invested),
                (chances, weighed),
            ):
                kept[rows[pays]] = found[pays]

    def _refill(self) -> None:
        market = self._batch.market
        for kinds, piles in DECKS[self._layout]:
            belongs = np.array([card in kinds for card in CARDS])
            while True:
                left = self._decks[self._games] * belongs
                rows = np.flatnonzero((np.count_nonzero(market * belongs, axis=1) < piles) & left.any(axis=1))
                if not rows.size:
                    break
                games = self._games[rows]
                cards = _draw(left[rows], self._cards[games, self._drawn[games]])
                market[rows, cards] += 1
                self._decks[games, cards] -= 1
                self._drawn[games] += 1


def _draw(weights: Floats, luck: Floats) -> Ints:
    """Picks a column for each row, by a number from 0 up to 1."""
    sums = weights.cumsum(axis=1, dtype=np.float64)
    columns: Ints = (sums <= luck[:, None] * sums[:, -1:]).sum(axis=1)
    return columns
