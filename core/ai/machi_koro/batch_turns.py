"""The two halves of a turn, the roll and the purchase, for many positions in which seat 0 acts."""

from itertools import pairwise

import numpy as np

from core.ai.machi_koro.batch import CARDS, LANDMARKS, STANDING, Batch, Flags, Ints
from core.ai.machi_koro.batch_income import collect
from core.ai.network import Floats
from core.games.machi_koro.data import (
    AIRPORT_COINS,
    FIRED_BY,
    HARBOR_BONUS,
    HARBOR_FROM,
    LANDMARK_COSTS,
    SPECS,
    Colour,
    Landmark,
)
from core.games.machi_koro.moves import Build, Erect, Move, Pass

# The throws that differ: dice, total, whether they are doubles, and in how many ways of 36 they fall.
_THROWS = [
    *((1, total, False, 6) for total in range(1, 7)),
    *((2, total, False, 6 - abs(total - 7) - (total % 2 == 0)) for total in range(3, 12)),
    *((2, total, True, 1) for total in range(2, 13, 2)),
]
_DICE, _TOTAL, _DOUBLES, _WAYS = (np.array(column) for column in zip(*_THROWS, strict=True))
# [dice - 1, throw]
_ODDS = np.array([(dice == _DICE) * _WAYS / 36 for dice in (1, 2)], np.float32)
# A result is a total, and whether another turn follows.
_RESULTS = 2 * len(FIRED_BY)
# Less than this is the rounding of a sum of odds.
_TIE = 1e-6

PURCHASES: tuple[Move, ...] = (Pass(), *map(Build, CARDS), *map(Erect, LANDMARKS))
CARD_COLUMNS, LANDMARK_COLUMNS = slice(1, 1 + len(CARDS)), slice(1 + len(CARDS), None)
PRICES = np.array([0, *(SPECS[card].cost for card in CARDS), *LANDMARK_COSTS.values()], np.float32)
_GRANTS = np.array([0, *(SPECS[card].grant for card in CARDS), *[0] * len(LANDMARKS)], np.float32)
_BOUGHT = np.eye(len(PURCHASES), dtype=np.float32)[:, CARD_COLUMNS]
_ERECTED = np.array([0] * (1 + len(CARDS)) + [1 << bit for bit in range(len(LANDMARKS))])
_PURPLE = np.array([SPECS[card].colour is Colour.PURPLE for card in CARDS])


class Branches:
    """The positions that can follow those of a batch: `after` has one for each true cell of `possible`."""

    def __init__(self, batch: Batch, possible: Flags) -> None:
        self.batch, self.possible = batch, possible
        self.columns, self.rows = np.nonzero(possible.T)
        self.after = batch[self.rows]

    def spread(self, values: Floats) -> Floats:
        """Turns [position after, ...] into [position, branch, ...], with 0 where there is no branch."""
        table = np.zeros((*self.possible.shape, *values.shape[1:]), np.float32)
        table[self.rows, self.columns] = values
        return table

    def index(self, branches: Ints) -> Ints:
        """Gives the place in `after` of one branch of each position."""
        size = len(self.batch)
        return np.searchsorted(self.columns * size + self.rows, branches * size + np.arange(size))


class Rolls(Branches):
    """Every result of a roll, up to the building."""

    def __init__(self, batch: Batch) -> None:
        self._station, self._tower, park, harbor = (
            batch.has(landmark)[:, :1] > 0
            for landmark in (
                Landmark.TRAIN_STATION,
                Landmark.RADIO_TOWER,
                Landmark.AMUSEMENT_PARK,
                Landmark.HARBOR,
            )
        )
        self._rows = np.arange(len(batch))[:, None]
        self._plain = 2 * (_TOTAL - 1) + _DOUBLES * park
        self._raised = self._plain + 2 * HARBOR_BONUS * (harbor & (_TOTAL >= HARBOR_FROM))
        possible = np.zeros((len(batch), _RESULTS), np.bool_)
        for results in (self._plain, self._raised):
            possible[self._rows, results * (self._station | (_DICE == 1))] = True
        super().__init__(batch, possible)
        self.after.building[:], self.after.again[:, 0] = True, self.columns % 2
        starts = np.searchsorted(self.columns, range(0, _RESULTS + 1, 2))
        for total, (start, end) in enumerate(pairwise(starts), 1):
            if start < end:
                collect(self.after[start:end], total)

    def odds(self, liking: Floats, dice: Ints | int = 0, bar: Floats | float = 1.0) -> Floats:
        """Gives [position, result], if the roller makes each choice by its liking for the results.

        `dice` is a fixed number of them, or 0. A throw is taken again if it is below `bar` times the mean.
        """
        plain, raised = liking[self._rows, self._plain], liking[self._rows, self._raised]
        kept, liked = np.where(raised > plain, self._raised, self._plain), np.maximum(plain, raised)
        least = (liked @ _ODDS.T * np.reshape(bar, (-1, 1)))[..., None] - _TIE
        again = _ODDS * (self._tower[..., None] & (liked[:, None] < least))
        final = _ODDS - again + again.sum(axis=2, keepdims=True) * _ODDS
        one, two = (final * liked[:, None]).sum(axis=2).T
        rolls_two = self._station[:, 0] & np.where(dice, np.equal(dice, 2), two > one + _TIE)
        cells, weights = self._rows * _RESULTS + kept, final[self._rows[:, 0], rolls_two.astype(np.int_)]
        odds = np.bincount(cells.ravel(), weights.ravel(), self.possible.size)
        return odds.reshape(self.possible.shape).astype(np.float32)

    def expected(self, values: Floats, odds: Floats | None = None) -> Floats:
        """Gives [position, seat] from the values after. Unless odds are given, the roller chooses best."""
        table = self.spread(values)
        mean: Floats = np.einsum("pr,prs->ps", self.odds(table[..., 0]) if odds is None else odds, table)
        return mean


def on_sale(batch: Batch) -> Flags:
    """Gives [position, purchase]: what seat 0 could build, if it had the coins."""
    offered = np.ones((len(batch), len(PURCHASES)), np.bool_)
    offered[:, CARD_COLUMNS] = (batch.market > 0) & ~(_PURPLE & (batch.cards[:, 0] > 0))
    offered[:, LANDMARK_COLUMNS] = STANDING[batch.goal[:, 0] & ~batch.landmarks_built[:, 0]]
    return offered


class Purchases(Branches):
    """Every way to end a turn, before the market is refilled or a coin invested."""

    def __init__(self, batch: Batch) -> None:
        super().__init__(batch, on_sale(batch) & (batch.coins[:, :1] >= PRICES))
        after, columns = self.after, self.columns
        idle = (columns == 0) * batch.has(Landmark.AIRPORT)[self.rows, 0]
        after.coins[:, 0] += (_GRANTS - PRICES)[columns] + idle * AIRPORT_COINS
        after.cards[:, 0] += _BOUGHT[columns]
        after.market[:] -= _BOUGHT[columns]
        after.landmarks_built[:, 0] |= _ERECTED[columns]
        after.acting[:] = ~after.again
        after.building[:] = after.again[:] = False

    def best(self, liking: Floats) -> Ints:
        """Gives the purchase that is liked best in each position, from a liking by position after."""
        columns: Ints = np.where(self.possible, self.spread(liking), -np.inf).argmax(axis=1)
        return columns
