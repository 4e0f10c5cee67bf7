"""Many positions as arrays, so that NumPy can weigh them all at once."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from core.ai.network import Floats
from core.games.machi_koro.data import LANDMARK_COSTS, Card, Landmark
from core.games.machi_koro.state import Cards, Options, Phase, State, Supply

Ints = NDArray[np.int_]
Flags = NDArray[np.bool_]

CARDS = tuple(Card)
COLUMN = {card: column for column, card in enumerate(CARDS)}
LANDMARKS = tuple(LANDMARK_COSTS)
# Every set of landmarks. The bits of its index say which of them stand.
LANDMARK_SETS = [
    tuple(landmark for bit, landmark in enumerate(LANDMARKS) if index >> bit & 1)
    for index in range(2 ** len(LANDMARKS))
]
STANDING = np.array(
    [[landmark in landmarks_built for landmark in LANDMARKS] for landmarks_built in LANDMARK_SETS], np.float32
)
_NUMBER: Floats = STANDING.sum(axis=1)
_PRICE: Floats = STANDING @ np.array(list(LANDMARK_COSTS.values()), np.float32)
_NONE: Cards = {}
_BUILD, _TURN_ENDING = Phase.BUILD, (Phase.REFILL, Phase.INVEST)


@dataclass(frozen=True)
class Batch:
    """Positions with the same number of seats, each either between two turns or about to build.

    The axes are [position, seat, card], as far as they apply.
    """

    cards: Floats
    closed: Floats
    coins: Floats
    invested: Floats
    landmarks_built: Ints
    """An index of LANDMARK_SETS."""
    market: Floats
    goal: Ints
    """The landmarks that win, likewise."""
    options: Floats
    """Harbor, Millionaire's Row, the whole market."""
    acting: Ints
    building: Flags
    again: Flags

    @classmethod
    def of(cls, states: Sequence[State]) -> Self:
        shape = len(states), len(states[0].cities)
        cities = [city for state in states for city in state.cities]
        turns = np.frombuffer(b"".join(map(_turn, states)), np.int8).reshape(len(states), -1)
        return cls(
            cards=counts([city.cards for city in cities]).reshape(*shape, -1),
            closed=counts([city.closed or _NONE for city in cities]).reshape(*shape, -1),
            coins=np.array([city.coins for city in cities], np.float32).reshape(shape),
            invested=np.array([city.invested for city in cities], np.float32).reshape(shape),
            landmarks_built=np.array([landmark_set(city.landmarks) for city in cities]).reshape(shape),
            market=counts([state.market for state in states]),
            goal=turns[:, 6:].astype(np.int_),
            options=turns[:, 3:6].astype(np.float32),
            acting=turns[:, :1].astype(np.int_),
            building=turns[:, 1:2] > 0,
            again=turns[:, 2:3] > 0,
        )

    def __len__(self) -> int:
        return len(self.coins)

    def __getitem__(self, rows: Ints | Flags | slice) -> "Batch":
        """Gives some of the positions: views for a slice, otherwise copies that may be changed."""
        return Batch(*(getattr(self, name)[rows] for name in _ARRAYS))

    @property
    def seats(self) -> int:
        return int(self.coins.shape[1])

    @cached_property
    def wait(self) -> Ints:
        """How many seats act before this one."""
        return (np.arange(self.seats) - self.acting) % self.seats

    @cached_property
    def landmarks(self) -> Floats:
        return STANDING[self.landmarks_built]

    @cached_property
    def to_build(self) -> Floats:
        return _NUMBER.take(self.goal & ~self.landmarks_built)

    @cached_property
    def to_pay(self) -> Floats:
        return _PRICE.take(self.goal & ~self.landmarks_built)

    def granted(self, *landmarks: Landmark) -> "Batch":
        """Gives the batch as if every city had these too, as far as they are in the game."""
        return replace(self, landmarks_built=self.landmarks_built | self.goal & landmark_set(landmarks))

    def has(self, landmark: Landmark) -> Floats:
        return self.landmarks[..., LANDMARKS.index(landmark)]

    def in_order_of_play(self) -> "Batch":
        """Gives the batch with its seats renumbered, so that seat 0 acts."""
        cells = np.arange(len(self))[:, None], (np.arange(self.seats) + self.acting) % self.seats
        by_seat = {name: getattr(self, name)[cells] for name in _ARRAYS[:5]}
        return replace(self, acting=np.zeros_like(self.acting), **by_seat)


_ARRAYS = [field.name for field in fields(Batch)]


def of_rivals(values: Floats) -> Floats:
    """For each seat, the sum over all the others."""
    others: Floats = np.einsum("ps...->p...", values)[:, None] - values
    return others


def counts(hands: Sequence[Cards]) -> Floats:
    """Gives [hand, card]."""
    # Positions one move apart share nearly all their mappings, so each is read once.
    identities, rows = list(map(id, hands)), {}
    for identity, hand in dict(zip(identities, hands, strict=True)).items():
        row = rows[identity] = bytearray(len(CARDS))
        for card, copies in hand.items():
            row[COLUMN[card]] = copies if copies < 255 else 255
    joined = b"".join(map(rows.__getitem__, identities))
    return np.frombuffer(joined, np.uint8).reshape(len(hands), -1).astype(np.float32)


@cache
def landmark_set(landmarks: tuple[Landmark, ...]) -> int:
    """Gives their index in LANDMARK_SETS."""
    return sum(1 << LANDMARKS.index(landmark) for landmark in landmarks)


def _turn(state: State) -> bytes:
    building = state.phase is _BUILD
    acting = state.seat + (state.phase in _TURN_ENDING and not state.again)
    return bytes((acting, building, building and state.again)) + _options(state.options)


@cache
def _options(options: Options) -> bytes:
    whole = options.layout is Supply.WHOLE
    return bytes((options.harbor, options.millionaires_row, whole, landmark_set(options.landmarks)))
