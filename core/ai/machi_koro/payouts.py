"""What a roll would really pay, by trying it under the rules."""

from collections.abc import Sequence

import numpy as np

from core.ai.machi_koro.lookahead import Lookahead
from core.ai.network import Floats
from core.games.machi_koro.moves import Move
from core.games.machi_koro.state import State


def purses(states: Sequence[State]) -> Floats:
    """The evaluation that sees nothing but coins."""
    return np.array([[city.coins for city in state.cities] for state in states], np.float32)


def gains(state: State, move: Move) -> list[float]:
    """What each purse can expect to gain from a move, up to the next building."""
    [after] = Lookahead(state, [move]).weigh(purses)
    return [coins - city.coins for coins, city in zip(after, state.cities, strict=True)]
