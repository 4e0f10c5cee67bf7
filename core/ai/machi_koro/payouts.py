"""What a roll would really pay, by trying it under the rules."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from core.ai.machi_koro.lookahead import Lookahead
from core.ai.network import Floats
from core.games.machi_koro.moves import Move, Pass
from core.games.machi_koro.state import Phase, State


def purses(states: Sequence[State]) -> Floats:
    """The evaluation that sees nothing but coins."""
    return np.array([[city.coins for city in state.cities] for state in states], np.float32)


def gains(state: State, move: Move) -> list[float]:
    """What each purse can expect to gain from a move, up to the next building."""
    [after] = Lookahead(state, [move]).weigh(purses)
    return [coins - city.coins for coins, city in zip(after, state.cities, strict=True)]


def payout(state: State, roller: int, total: int) -> int:
    """What the awaited seat would gain if that roller threw that total and kept it."""
    # The Harbor's question is the last stop before income.
    kept = replace(state, phase=Phase.HARBOR, seat=roller, dice=(total,), bonus=0)
    return round(gains(kept, Pass())[state.seat])
