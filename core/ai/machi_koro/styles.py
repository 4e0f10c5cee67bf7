"""Tastes for the players of training games, so that the network meets every kind of city."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from core.games.machi_koro.data import COUNTED_BY, PILE, Card
from core.games.machi_koro.moves import Build, Move
from core.games.machi_koro.state import Options, State


@dataclass(frozen=True)
class Style:
    noise: float
    """The noise that is added to each move's chance of winning."""
    favourites: Mapping[Card, int]
    """The cards to collect, and how many of each."""
    favourite_bonus: float
    """The chance of winning that a favourite is worth giving up."""

    def choose(self, state: State, candidates: Sequence[Move], chances: Sequence[float], rng: Random) -> Move:
        # In a game that is all but decided moves differ little, and the noise must not drown them.
        scale = 4 * max(chances) * (1 - max(chances))

        def utility(pair: tuple[Move, float]) -> float:
            move, chance = pair
            bonus = self.noise * rng.expovariate(1)
            if isinstance(move, Build) and state.city.cards.get(move.card, 0) < self.favourites.get(
                move.card, 0
            ):
                bonus += self.favourite_bonus
            return chance + scale * bonus

        return max(zip(candidates, chances, strict=True), key=utility)[0]


def draw_style(options: Options, rng: Random) -> Style:
    favourites = {}
    for card in rng.sample(options.cards, rng.choice((0, 0, 1, 2, 4))):
        favourites[card] = rng.randint(1, PILE)
        # A factory is no use without its suppliers.
        if suppliers := [other for other in COUNTED_BY[card] if other in options.cards]:
            favourites[rng.choice(suppliers)] = rng.randint(3, PILE + 1)
    return Style(rng.choice((0.002, 0.005, 0.015)), favourites, rng.choice((0.02, 0.05, 0.15)))
