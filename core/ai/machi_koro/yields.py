"""What cities earn as they stand, worked out by trying every roll under the rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from core.ai.machi_koro.lookahead import Lookahead
from core.ai.network import Floats
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import City, State
from core.games.machi_koro.turns import first_phase


def turn_of(state: State, cities: Sequence[City], seat: int) -> State:
    """The start of a seat's turn among these cities."""
    return State(tuple(cities), state.market, state.deck, state.options, first_phase(cities[seat]), seat=seat)


def incomes(state: State, cities: Sequence[City], purses: Sequence[int]) -> list[float]:
    """Each seat's mean gain from a round of rolls that all begin with these purses.

    Every roller chooses what pays them most, and extra turns count.
    """
    cities = [replace(city, coins=coins) for city, coins in zip(cities, purses, strict=True)]

    def gains(leaves: Sequence[State]) -> Floats:
        rows = [[*(city.coins for city in leaf.cities), leaf.again] for leaf in leaves]
        return np.array(rows, np.float32) - np.array([*purses, 0], np.float32)

    total = np.zeros(len(cities))
    for seat in range(len(cities)):
        [[*gained, again]] = Lookahead(turn_of(state, cities, seat)).weigh(gains)
        total += np.array(gained) / (1 - again)
    return list(total.tolist())


def odds(state: State, move: Move | None, holds: Callable[[State], bool]) -> float:
    """The chance that something holds when the roller comes to build, if they play for it."""

    def met(leaves: Sequence[State]) -> Floats:
        return np.array([[holds(leaf)] * len(leaf.cities) for leaf in leaves], np.float32)

    [chances] = Lookahead(state, None if move is None else [move]).weigh(met)
    return chances[state.seat]
