"""Tastes for the players of training games, so that the network meets every kind of city."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from core.ai.machi_koro.batch import Ints, counts
from core.ai.machi_koro.batch_turns import CARD_COLUMNS, Purchases
from core.ai.network import Floats
from core.games.machi_koro.data import COUNTED_BY, PILE
from core.games.machi_koro.state import Cards, Options


@dataclass(frozen=True)
class Style:
    """By default, none: the move with the best chance."""

    noise: float = 0.0
    """The noise that is added to each move's chance of winning."""
    favourites: Cards = field(default_factory=dict)
    """The cards to collect, and how many of each."""
    favourite_bonus: float = 0.0
    """The chance of winning that a favourite is worth giving up."""


class Styles:
    """Many styles as arrays."""

    def __init__(self, styles: Sequence[Style]) -> None:
        self._noise = np.array([style.noise for style in styles], np.float32)
        self._favourites = counts([style.favourites for style in styles])
        self._bonus = np.array([style.favourite_bonus for style in styles], np.float32)

    def purchases(self, choice: Purchases, chances: Floats, styles: Ints, rng: np.random.Generator) -> Ints:
        """Gives the purchase in each position, from the buyer's chances after each and the style named."""
        bonus = self._noise[styles, None] * rng.standard_exponential(choice.possible.shape, np.float32)
        wanted = choice.batch.cards[:, 0] < self._favourites[styles]
        bonus[:, CARD_COLUMNS] += wanted * self._bonus[styles, None]
        # In a game that is all but decided moves differ little, and the bonus must not drown them.
        best = choice.spread(chances).max(axis=1, keepdims=True)
        return choice.best(chances + (4 * best * (1 - best) * bonus)[choice.rows, choice.columns])


def draw_style(options: Options, rng: Random) -> Style:
    favourites = {}
    for card in rng.sample(options.cards, rng.choice((0, 0, 0, 1, 2, 4))):
        favourites[card] = rng.randint(1, PILE)
        # A factory is no use without its suppliers.
        if suppliers := [other for other in COUNTED_BY[card] if other in options.cards]:
            favourites[rng.choice(suppliers)] = rng.randint(3, PILE + 1)
    return Style(rng.choice((0.002, 0.005, 0.015)), favourites, rng.choice((0.02, 0.05, 0.15)))
