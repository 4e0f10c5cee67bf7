"""Games that the network plays, many side by side, to learn from or to try plans against.

A position's target is TD(λ) with the luck taken out. Each step is judged over all its rolls or moves, not the
one that happened, so a bad roll or an odd purchase teaches nothing false. That leaves the players free to try
any strategy: they only decide which positions are seen.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from core.ai.machi_koro.batch import CARDS, COLUMN, Batch, Ints, counts
from core.ai.machi_koro.batch_turns import Purchases, Rolls
from core.ai.machi_koro.shopping import Lists, ShoppingList
from core.ai.machi_koro.styles import Style, Styles
from core.ai.machi_koro.value_net import ValueNet
from core.ai.network import Floats
from core.games.machi_koro.data import Card
from core.games.machi_koro.state import State
from core.games.machi_koro.supply import DECKS

Player = Style | ShoppingList
# Games of an untrained network can drag on.
_LAST_ROUND = 60


class Step(NamedTuple):
    """The positions of all running games at which a roll was due, or a purchase."""

    positions: Batch
    cells: Ints
    """[position, seat]: each city's number among those of all the games."""
    estimated: Floats
    """The chances by the network alone."""
    looked_ahead: Floats
    """The chances after looking one step ahead."""


def targets(steps: Sequence[Step], trace: float) -> list[Floats]:
    """Gives the chances to learn for each step. `trace` is λ."""
    surprise, found = np.zeros(steps[0].cells.size, np.float32), []
    for step in reversed(steps):
        wanted = step.looked_ahead + trace * surprise[step.cells]
        surprise[step.cells] = wanted - step.estimated
        wanted = np.maximum(wanted, 0)
        found.append(wanted / wanted.sum(axis=1, keepdims=True))
    return found[::-1]


@dataclass(frozen=True)
class Played:
    steps: list[Step]
    wins: Floats
    """[game, seat]: 1 for a win, less what each roll added to the seat's chance beyond its expectation.

    The mean is that of the wins themselves, but it takes far fewer games to find.
    """


class Games:
    """Games with equally many seats, from their first positions. `players` has one for each seat of each."""

    def __init__(self, net: ValueNet, starts: Sequence[State], players: Sequence[Player], seed: int) -> None:
        self._net, self._rng = net, np.random.default_rng(seed)
        self._batch = Batch.of(starts)
        self._cells = np.arange(len(players)).reshape(len(starts), -1)
        self._listed = np.array([isinstance(player, ShoppingList) for player in players])
        self._lists = Lists([p if isinstance(p, ShoppingList) else ShoppingList((), 0) for p in players])
        self._styles = Styles([p if isinstance(p, Style) else Style() for p in players])
        self._decks = counts([state.deck for state in starts])
        self._layouts = np.array([state.options.layout for state in starts])
        self._steps: list[Step] = []
        self._luck, self._latest = np.zeros((2, len(players)), np.float32)

    def play(self) -> Played:
        seats = self._batch.seats
        self._refill(self._batch)
        self._latest[self._cells] = self._net.chances(self._batch)
        for _ in range(_LAST_ROUND * seats):
            self._buy(self._roll())
            if not len(self._batch):
                break
        return Played(self._steps, (self._latest - self._luck).reshape(-1, seats))

    def _roll(self) -> Batch:
        # The position is learned as a purchase saw it, before the refill.
        seen, batch = self._batch, self._batch[np.arange(len(self._batch))]
        self._refill(batch)
        rolls, rollers = Rolls(batch), self._cells[:, 0]
        chances = self._net.chances(rolls.after)
        odds = rolls.odds(rolls.spread(chances[:, 0]))
        self._note(seen, rolls.expected(chances, odds))
        gains = rolls.spread(rolls.after.coins[:, 0] - batch.coins[rolls.rows, 0])
        by_list = rolls.odds(gains, self._lists.dice[rollers], self._lists.bar[rollers])
        odds = np.where(self._listed[rollers, None], by_list, odds)
        thrown = rolls.index(self._draw(odds))
        self._luck[self._cells] += chances[thrown] - rolls.expected(chances, odds)
        self._latest[self._cells] = chances[thrown]
        return rolls.after[thrown]

    def _buy(self, batch: Batch) -> None:
        choice, buyers = Purchases(batch), self._cells[:, 0]
        chances = self._net.chances(choice.after)
        self._note(batch, chances[choice.index(choice.best(chances[:, 0]))])
        by_style = self._styles.purchases(choice, chances[:, 0], buyers, self._rng)
        bought = choice.index(np.where(self._listed[buyers], self._lists.purchases(batch, buyers), by_style))
        after, self._latest[self._cells] = choice.after[bought], chances[bought]
        going = after.to_build[:, 0] > 0
        after, self._cells = after[going], self._cells[going]
        self._invest(after)
        self._cells = np.where(after.acting, np.roll(self._cells, -1, axis=1), self._cells)
        self._batch = after.in_order_of_play()

    def _note(self, positions: Batch, looked_ahead: Floats) -> None:
        self._steps.append(Step(positions, self._cells, self._latest[self._cells], looked_ahead))

    def _invest(self, batch: Batch) -> None:
        may = batch.cards[:, 0, COLUMN[Card.TECH_STARTUP]] * batch.coins[:, 0] > 0
        if (rows := np.flatnonzero(may & ~self._listed[self._cells[:, 0]])).size:
            invested = batch[rows]
            invested.coins[:, 0] -= 1
            invested.invested[:, 0] += 1
            chances = self._net.chances(invested)
            better = chances[:, 0] > self._latest[self._cells[rows, 0]]
            batch.coins[rows[better], 0] -= 1
            batch.invested[rows[better], 0] += 1
            self._latest[self._cells[rows[better]]] = chances[better]

    def _refill(self, batch: Batch) -> None:
        games = self._cells[:, 0] // batch.seats
        for layout, decks in DECKS.items():
            for kinds, piles in decks:
                rows, belongs = np.flatnonzero(self._layouts[games] == layout), [c in kinds for c in CARDS]
                while rows.size:
                    left = self._decks[games[rows]] * belongs
                    short = (np.count_nonzero(batch.market[rows] * belongs, axis=1) < piles) & left.any(
                        axis=1
                    )
                    rows, drawn = rows[short], self._draw(left[short])
                    batch.market[rows, drawn] += 1
                    self._decks[games[rows], drawn] -= 1

    def _draw(self, weights: Floats) -> Ints:
        """Draws a column for each row."""
        sums = weights.cumsum(axis=1)
        columns: Ints = (sums <= self._rng.random((len(sums), 1)) * sums[:, -1:]).sum(axis=1)
        return columns
