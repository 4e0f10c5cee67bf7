"""Many positions as arrays, so that NumPy can weigh them all at once."""

from collections.abc import Sequence
from copy import copy
from functools import cache

import numpy as np
from numpy.typing import NDArray

from core.ai.network import Floats
from core.games.machi_koro.data import LANDMARK_COSTS, Card, Landmark
from core.games.machi_koro.state import Cards, Options, Phase, State, Supply

CARDS = tuple(Card)
COLUMN = {card: column for column, card in enumerate(CARDS)}
LANDMARKS = tuple(LANDMARK_COSTS)
# Every set of landmarks. The bits of its index say which of them stand.
LANDMARK_SETS = [
    tuple(landmark for bit, landmark in enumerate(LANDMARKS) if index >> bit & 1)
    for index in range(2 ** len(LANDMARKS))
]
_STANDING = np.array(
    [[landmark in landmarks_built for landmark in LANDMARKS] for landmarks_built in LANDMARK_SETS], np.float32
)
_COSTS = np.array(list(LANDMARK_COSTS.values()), np.float32)
_NONE: Cards = {}
_BUILD, _TURN_ENDING = Phase.BUILD, (Phase.REFILL, Phase.INVEST)


class Batch:
    """Positions with the same number of seats, each either between two turns or about to build.

    The axes are [position, seat, card], as far as they apply.
    """

    def __init__(self, states: Sequence[State]) -> None:
        shape = len(states), len(states[0].cities)
        cities = [city for state in states for city in state.cities]
        self.seats = shape[1]
        self.cards = _counts([city.cards for city in cities]).reshape(*shape, -1)
        self.closed = _counts([city.closed or _NONE for city in cities]).reshape(*shape, -1)
        self.market = _counts([state.market for state in states])
        self.coins = np.array([city.coins for city in cities], np.float32).reshape(shape)
        self.invested = np.array([city.invested for city in cities], np.float32).reshape(shape)

        turns = np.frombuffer(b"".join(map(_turn, states)), np.int8).reshape(len(states), -1)
        self.building, self.again = turns[:, 1:2] > 0, turns[:, 2:3] > 0
        self.wait = (np.arange(self.seats) - turns[:, :1]) % self.seats
        """How many seats act before this one."""
        self.options = turns[:, 3:6].astype(np.float32)
        """Harbor, Millionaire's Row, the whole market."""
        self._goal = turns[:, 6:]
        self._set_skyline(np.array([_landmark_set_number(city.landmarks) for city in cities]).reshape(shape))

    def _set_skyline(self, landmarks_built: NDArray[np.int_]) -> None:
        self.landmarks_built = landmarks_built
        self.landmarks = _STANDING[landmarks_built]
        missing = _STANDING[self._goal & ~landmarks_built]
        self.to_build: Floats = missing.sum(axis=-1)
        self.to_pay: Floats = missing @ _COSTS

    def granted(self, *landmarks: Landmark) -> "Batch":
        """Gives the batch as if every city had these too, as far as they are in the game."""
        other = copy(self)
        other._set_skyline(self.landmarks_built | self._goal & _landmark_set_number(landmarks))
        return other

    def has(self, landmark: Landmark) -> Floats:
        return self.landmarks[..., LANDMARKS.index(landmark)]


def of_rivals(values: Floats) -> Floats:
    """For each seat, the sum over all the others."""
    others: Floats = values.sum(axis=1, keepdims=True) - values
    return others


def _counts(hands: Sequence[Cards]) -> Floats:
    # Positions one move apart share nearly all their mappings, so each is read once.
    identities, rows = list(map(id, hands)), {}
    for identity, hand in dict(zip(identities, hands, strict=True)).items():
        row = rows[identity] = bytearray(len(CARDS))
        for card, copies in hand.items():
            row[COLUMN[card]] = copies if copies < 255 else 255
    joined = b"".join(map(rows.__getitem__, identities))
    return np.frombuffer(joined, np.uint8).reshape(len(hands), -1).astype(np.float32)


@cache
def _landmark_set_number(landmarks: tuple[Landmark, ...]) -> int:
    return sum(1 << LANDMARKS.index(landmark) for landmark in landmarks)


def _turn(state: State) -> bytes:
    building = state.phase is _BUILD
    acting = state.seat + (state.phase in _TURN_ENDING and not state.again)
    return bytes((acting, building, building and state.again)) + _options(state.options)


@cache
def _options(options: Options) -> bytes:
    whole = options.layout is Supply.WHOLE
    return bytes((options.harbor, options.millionaires_row, whole, _landmark_set_number(options.landmarks)))
