"""Shopping lists: fixed plans that never look at a rival."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from core.ai.machi_koro.batch import LANDMARKS, Batch, Ints
from core.ai.machi_koro.batch_turns import CARD_COLUMNS, PRICES, PURCHASES, on_sale
from core.ai.machi_koro.payouts import gains
from core.games.machi_koro.candidates import moves
from core.games.machi_koro.data import LANDMARK_COSTS, START_CARDS, Card, Landmark
from core.games.machi_koro.moves import Build, Dice, Erect, Move
from core.games.machi_koro.state import Phase, State

Item = Card | Landmark
ALWAYS = max(LANDMARK_COSTS.values())


@dataclass(frozen=True)
class ShoppingList:
    """Buys its list in order, on top of the starting cards, and then the missing landmarks.

    It skips what is sold out, and goes straight to the landmarks once its purse covers them all.
    """

    items: Sequence[Item]
    dice: int
    """How many it rolls with the Train Station; 0 for the number that pays more."""
    saves: int = ALWAYS
    """It waits for an item that it is at most so many coins short of, and otherwise looks further down."""
    bar: float = 1.0
    """It takes a roll again that pays less than this share of the average."""
    dearest_first: bool = False
    """The order of the landmarks that the list leaves out."""

    def decide(self, state: State, rng: Random) -> Move:
        options = moves(state)
        if state.phase is Phase.BUILD:
            [column] = Lists([self]).purchases(Batch.of([state]).in_order_of_play(), np.array([0]))
            return PURCHASES[int(column)]
        if state.phase is Phase.DICE and self.dice:
            return Dice(self.dice)
        if state.phase in (Phase.DICE, Phase.REROLL, Phase.HARBOR):
            kept, other = (gains(state, move)[state.seat] for move in options)
            bar = self.bar if state.phase is Phase.REROLL else 1
            # A roll that is just the average is kept, however the sum of the odds was rounded.
            return options[bar * other - kept > 1e-6]
        return options[0]


class Lists:
    """Many shopping lists as arrays by list and line."""

    def __init__(self, lists: Sequence[ShoppingList]) -> None:
        lines = max(len(each.items) for each in lists)
        # Lines that ask for no copies pad the shorter lists, so that all end with their landmarks.
        self._columns, self._copies = np.zeros((2, len(lists), lines + len(LANDMARKS)), np.int_)
        for row, each in enumerate(lists):
            wanted: Counter[Item] = Counter(START_CARDS)
            items = (*each.items, *(LANDMARKS[::-1] if each.dearest_first else LANDMARKS))
            for line, item in enumerate(items, -len(items)):
                wanted[item] += 1
                self._columns[row, line], self._copies[row, line] = _COLUMN[item], wanted[item]
        self._saves = np.array([each.saves for each in lists])
        self.dice = np.array([each.dice for each in lists])
        self.bar = np.array([each.bar for each in lists], np.float32)

    def purchases(self, batch: Batch, lists: Ints) -> Ints:
        """Gives the column of PURCHASES that seat 0 takes in each position, by the list named for it."""
        rows, columns, coins = np.arange(len(batch)), self._columns[lists], batch.coins[:, :1]
        held = np.zeros((len(batch), len(PURCHASES)), np.float32)
        held[:, CARD_COLUMNS] = batch.cards[:, 0]
        short = PRICES[columns] - coins
        due = on_sale(batch)[rows[:, None], columns] & (held[rows[:, None], columns] < self._copies[lists])
        due &= short <= self._saves[lists, None]
        due[:, : -len(LANDMARKS)] &= coins < batch.to_pay[:, :1]
        line = due.argmax(axis=1)
        chosen: Ints = columns[rows, line] * (due & (short <= 0))[rows, line]
        return chosen


_COLUMN: dict[Item, int] = {
    move.card if isinstance(move, Build) else move.landmark: column
    for column, move in enumerate(PURCHASES)
    if isinstance(move, Build | Erect)
}
